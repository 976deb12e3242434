"""Structured logs that hold no secrets and no chat text.

structlog is imported when it is first needed, as it takes a tenth of the time to the terminal's prompt.
"""

from __future__ import annotations

import logging
import sys
import traceback
from collections.abc import Sequence
from types import TracebackType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from structlog.typing import EventDict, FilteringBoundLogger, Processor, WrappedLogger


def logger() -> FilteringBoundLogger:
    import structlog

    found: FilteringBoundLogger = structlog.get_logger()
    return found


def configure(style: str, secrets: Sequence[str], level: int = logging.INFO) -> None:
    import structlog

    longest_first = sorted(secrets, key=len, reverse=True)  # one may hold another

    def without_secrets(_logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
        for key, value in event.items():
            for secret in longest_first:
                if isinstance(value, str) and secret in value:
                    event[key] = value = value.replace(secret, "[secret]")
        return event

    renderer: Processor = structlog.processors.JSONRenderer()
    if style == "text":
        renderer = structlog.dev.ConsoleRenderer(colors=sys.stderr.isatty(), pad_level=False, pad_event_to=0)
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            _place_of_error,
            without_secrets,
            renderer,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )
    # Libraries quote request addresses, which hold the bot token, and events, which hold chat text.
    logging.basicConfig(handlers=[_LibraryErrors()], level=logging.ERROR, force=True)
    logging.captureWarnings(True)
    sys.excepthook = _log_crash


def _log_crash(_type: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
    logger().critical("Plainroll stopped on a bug; please report this line", exc_info=error)


class _LibraryErrors(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        place = f"{record.name}:{record.lineno}"
        logger().error("a library reported an error", library=place, exc_info=error)


def _place_of_error(_logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
    """An exception's message may quote what someone typed, so only its type and place are kept."""
    given = event.pop("exc_info", None)
    if error := given if isinstance(given, BaseException) else given and sys.exception():
        frames = traceback.extract_tb(error.__traceback__)[-6:]
        event["error"] = type(error).__name__
        event["at"] = " > ".join(map(_place, frames))
    return event


def _place(frame: traceback.FrameSummary) -> str:
    return f"{'/'.join(frame.filename.split('/')[-2:])}:{frame.lineno}"
