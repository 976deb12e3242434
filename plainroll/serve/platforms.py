"""Builds an adapter for each platform that is configured. Each library is imported only if it is needed."""

from adapters.platform import Memory, Platform
from plainroll.commands.menu import menu
from plainroll.settings import BadSettings, Settings, address, listed, reveal


def configured_platforms(settings: Settings, memory: Memory) -> dict[str, Platform]:
    platforms = [build(settings, memory) for build in (telegram, matrix)]
    return {platform.name: platform for platform in platforms if platform}


def telegram(settings: Settings, memory: Memory) -> Platform | None:
    if not (token := reveal(settings.telegram_token)):
        return None
    from adapters.telegram import Telegram, Webhook

    webhook = None
    if settings.telegram_webhook_url:
        if not (secret := reveal(settings.telegram_webhook_secret)):
            raise BadSettings(
                "A webhook needs TELEGRAM_WEBHOOK_SECRET too; `openssl rand -hex 32` makes one."
            )
        host, port = address(settings.telegram_webhook_listen, "TELEGRAM_WEBHOOK_LISTEN")
        webhook = Webhook(settings.telegram_webhook_url, secret, host, port)
    return Telegram(
        token,
        memory,
        api_url=settings.telegram_api_url,
        webhook=webhook,
        commands=menu(),
        allowed=listed(settings.telegram_allow),
        paced=settings.plainroll_pacing,
    )


def matrix(settings: Settings, memory: Memory) -> Platform | None:
    if not settings.has_matrix:
        return None
    credential = settings.matrix_password or settings.matrix_token
    if not (settings.matrix_homeserver and settings.matrix_user and credential):
        raise BadSettings("Matrix needs MATRIX_HOMESERVER, MATRIX_USER, and MATRIX_PASSWORD or MATRIX_TOKEN.")
    from adapters.matrix import Matrix

    return Matrix(
        settings.matrix_homeserver,
        settings.matrix_user,
        memory,
        settings.plainroll_data / "matrix",
        password=reveal(settings.matrix_password),
        token=reveal(settings.matrix_token),
        allowed=listed(settings.matrix_allow),
        paced=settings.plainroll_pacing,
    )
