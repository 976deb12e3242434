"""The file that goes with an entry. Files are fetched or drawn when they are sent, and never stored."""

import asyncio
from collections.abc import Mapping

from adapters.messages import Attachment, File, Text, platform_of
from adapters.platform import Platform, PlatformError, Rejected
from engine.kernel.views import SheetView
from plainroll.delivery.compose import MAX_RELAYED_BYTES, MAX_RELAYED_MB, carries_file, name_of
from plainroll.logs import logger
from plainroll.present.sheets import sheet_text
from plainroll.present.text import lines
from plainroll.tables.log import LogEntry
from plainroll.words import say

DOWNLOAD_TRIES = 3


async def file_of(entry: LogEntry, platforms: Mapping[str, Platform]) -> tuple[File | None, Text]:
    """The file, or else a remark that says why there is none."""
    if entry.document:
        return File(entry.document.name, entry.document.mime, entry.document.content.encode()), ()
    if entry.card:
        return await asyncio.to_thread(_card, entry.card)
    if entry.attachment and carries_file(entry):
        return await _fetched(entry.attachment, platforms.get(platform_of(entry.chat or "")))
    return None, ()


def without_file(entry: LogEntry) -> LogEntry:
    """What to post instead, in a chat that would not take the file."""
    text = sheet_text(entry.card) if entry.card else lines([entry.text, say("relay.refused")])
    return entry.model_copy(update={"attachment": None, "card": None, "document": None, "text": text})


def _card(view: SheetView) -> tuple[File | None, Text]:
    from plainroll.present.card import draw_card, missing_glyphs

    try:
        remark = sheet_text(view) if missing_glyphs(view) else ()
        return File("sheet.png", "image/png", draw_card(view), picture=True), remark
    except Exception:  # it would fail on every retry, and hold up all later posts
        logger().exception("a card could not be drawn")
        return None, sheet_text(view)


async def _fetched(attachment: Attachment, source: Platform | None) -> tuple[File | None, Text]:
    name = name_of(attachment)
    # A few tries only: the other app being down must not hold this chat up.
    for attempt in range(DOWNLOAD_TRIES):
        await asyncio.sleep(attempt)
        try:
            if source:
                content = await source.download(attachment, MAX_RELAYED_BYTES)
                return File(name, attachment.mime, content, picture=attachment.kind == "picture"), ()
        except Rejected:
            break
        except PlatformError:
            continue
    return None, say("relay.not_fetched", name=name, most=MAX_RELAYED_MB)
