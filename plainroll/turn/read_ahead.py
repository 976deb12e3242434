"""Reads a sentence while the store is still writing it to disk, so that the turn waits for only one write.

This is a guess at what the turn will ask the parser, made from the cached table. It changes nothing, and the
turn uses the reading only if it does ask exactly that.
"""

import asyncio
import time
from contextlib import suppress

from adapters.messages import Incoming
from plainroll.commands.context import Context
from plainroll.commands.services import Services
from plainroll.language import MAX_LINE
from plainroll.requests.lookup import split_command
from plainroll.turn import answers, sentences
from plainroll.turn.handlers import own_words

_LOOP_PASSES_TO_SEND = 3  # the write must be on its way first, since parsing blocks the loop


async def read_ahead(services: Services, incoming: Incoming) -> None:
    for _ in range(_LOOP_PASSES_TO_SEND):
        await asyncio.sleep(0)
    text = own_words(incoming)
    if len(text) > MAX_LINE or split_command(text) or not (ctx := _likely_context(services, incoming)):
        return
    with suppress(Exception):  # the turn will meet it again, and count it against the line
        asked = sentences.parser_input(ctx, text, answers.answerable(ctx))
        services.early_reading = asked, asked.read()


def _likely_context(services: Services, incoming: Incoming) -> Context | None:
    """Only for a known player's line in a chat that follows already, where opening a turn changes nothing."""
    if incoming.kind != "line" or incoming.inert or not (incoming.sender and incoming.sender.account):
        return None
    if (cached := services.tables.cached_for(incoming.chat)) is None:
        return None
    table_id, table = cached
    chat, player = table.follower(incoming.chat), table.player_with([incoming.sender.account])
    if table.campaign and player and chat and chat.public and not chat.gone:
        return Context(services, incoming, table_id, table, player, time.time())
    return None
