"""Settings, from the environment or a `.env` file in the current folder."""

import io
from pathlib import Path
from typing import Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from engine.errors import BadFile
from engine.files.text import decode

ENV_FILE = Path(".env")


class BadSettings(Exception):
    """One line that names the setting and the cure."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", str_strip_whitespace=True)

    telegram_token: SecretStr | None = None
    telegram_api_url: str | None = None
    telegram_allow: str = ""
    telegram_webhook_url: str | None = None
    telegram_webhook_secret: SecretStr | None = None
    telegram_webhook_listen: str = "127.0.0.1:8443"

    matrix_homeserver: str | None = None
    matrix_user: str | None = None
    matrix_password: SecretStr | None = None
    matrix_token: SecretStr | None = None
    matrix_allow: str = ""

    redis_url: SecretStr | None = None
    plainroll_data: Path = Field(default_factory=lambda: user_data_path("plainroll"))
    plainroll_health: str = "127.0.0.1:9464"
    plainroll_pacing: bool = True
    plainroll_lines_per_minute: int = Field(default=120, ge=0)
    plainroll_log: Literal["text", "json"] = "text"

    @field_validator("plainroll_data")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @property
    def has_matrix(self) -> bool:
        return any((self.matrix_homeserver, self.matrix_user, self.matrix_password, self.matrix_token))

    @property
    def has_platform(self) -> bool:
        return self.has_matrix or self.telegram_token is not None

    @property
    def secrets(self) -> list[str]:
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]


def load_settings() -> Settings:
    """The environment wins over the file."""
    try:
        given = Settings()
        from_file = {name.lower(): value for name, value in read_env_file().items() if value}
        return Settings.model_validate(
            from_file | {name: getattr(given, name) for name in given.model_fields_set}
        )
    except ValidationError as error:
        problem = error.errors()[0]
        raise BadSettings(f"{str(problem['loc'][0]).upper()} is not usable: {problem['msg']}.") from None


def read_env_file() -> dict[str, str | None]:
    try:
        text = decode(ENV_FILE.read_bytes()) if ENV_FILE.is_file() else ""
    except (OSError, BadFile) as error:
        raise BadSettings(f"{ENV_FILE} cannot be read: {error}") from None
    # A password may hold a dollar sign, so nothing is expanded.
    return dotenv_values(stream=io.StringIO(text), interpolate=False)


def reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value().strip() if secret else None


def listed(setting: str) -> list[str]:
    return setting.replace(",", " ").split()


def address(setting: str, name: str) -> tuple[str, int]:
    host, _, port = setting.rpartition(":")
    if not (port.isascii() and port.isdigit() and int(port) < 65536):
        raise BadSettings(f"{name} should be an address and a port, such as 127.0.0.1:9464.")
    return host.strip("[]") or "127.0.0.1", int(port)
