"""`plainroll doctor` and `plainroll setup`."""

import logging
import os
import sys
from collections.abc import Callable

import typer
from dotenv import set_key

from adapters.platform import Finding, Memory, Platform, PlatformError
from plainroll import logs
from plainroll.cli.stores import store_of
from plainroll.serve import platforms
from plainroll.settings import ENV_FILE, BadSettings, Settings, load_settings
from state.connect import scratch_store
from state.records import StoreError

Build = Callable[[Settings, Memory], Platform | None]


async def doctor() -> None:
    settings = load_settings()
    logs.configure("text", settings.secrets, logging.CRITICAL)
    findings = [await _check_store(settings)]
    for build in (platforms.telegram, platforms.matrix):
        findings += (await _check_platform(build, settings))[1]
    if not settings.has_platform:
        findings.append(Finding(False, "No platform is set up: run `plainroll setup`."))
    _print(findings)
    if not all(finding.ok for finding in findings):
        raise typer.Exit(1)


async def setup() -> None:
    """Each platform is saved as soon as it works. All else in the file stays as it is."""
    logs.configure("text", [], logging.CRITICAL)
    print("Leave an answer empty to skip that platform.\n")
    for build, questions in ((platforms.telegram, _ask_telegram), (platforms.matrix, _ask_matrix)):
        while answers := questions():
            settings = Settings.model_validate(
                dict(load_settings()) | {k.lower(): v or None for k, v in answers.items()}
            )
            connected, findings = await _check_platform(build, settings)
            _print(findings)
            if connected:
                _save(answers)
                break
    if not load_settings().has_platform:
        raise BadSettings("No platform was set up, and nothing was written.")
    print("Start the bot with ./run or `plainroll serve`, then add it to a chat.")


def _ask_telegram() -> dict[str, str]:
    token = _ask("Telegram bot token (send /newbot to @BotFather)", secret=True)
    return {"TELEGRAM_TOKEN": token} if token else {}


def _ask_matrix() -> dict[str, str]:
    if not (homeserver := _ask("Matrix homeserver, as https://matrix.example.org")):
        return {}
    user = _ask("The bot's Matrix user, as @plainroll:example.org")
    password = _ask("Its password (empty to give an access token instead)", secret=True)
    token = "" if password else _ask("Its access token", secret=True)
    return {
        "MATRIX_HOMESERVER": homeserver,
        "MATRIX_USER": user,
        "MATRIX_PASSWORD": password,
        "MATRIX_TOKEN": token,
    }


def _ask(question: str, *, secret: bool = False) -> str:
    hidden = secret and sys.stdin.isatty()
    return str(typer.prompt(question, default="", show_default=False, hide_input=hidden)).strip()


def _save(answers: dict[str, str]) -> None:
    try:
        os.close(os.open(ENV_FILE, os.O_CREAT | os.O_WRONLY, 0o600))
        ENV_FILE.chmod(0o600)
        for name, value in answers.items():
            set_key(ENV_FILE, name, value)
    except (OSError, UnicodeError) as error:
        raise BadSettings(
            f"{ENV_FILE} cannot be written ({error}): save it as UTF-8 in a folder of yours."
        ) from None
    print(f"Saved in {ENV_FILE.absolute()}.\n")


async def _check_store(settings: Settings) -> Finding:
    try:
        async with store_of(settings) as store:
            await store.ping()
            return Finding(True, f"Games are kept in {store.description}.")
    except StoreError as error:
        return Finding(False, str(error))


async def _check_platform(build: Build, settings: Settings) -> tuple[bool, list[Finding]]:
    """Whether it lets the bot in, and all that was found. Needs no store, so a broken one hides nothing."""
    try:
        async with scratch_store() as store:
            if (platform := build(settings, store.values)) is None:
                return False, []
            try:
                await platform.connect()
                return True, await platform.checkup()
            finally:
                await platform.close()
    except (PlatformError, BadSettings) as error:
        return False, [Finding(False, str(error))]


def _print(findings: list[Finding]) -> None:
    for finding in findings:
        mark = typer.style("ok ", fg="green") if finding.ok else typer.style("FIX", fg="red", bold=True)
        typer.echo(f"{mark} {finding.text}")
