"""What someone missed, from the log."""

from collections.abc import Iterable

from adapters.messages import plain
from plainroll.commands import asking
from plainroll.commands.context import Context
from plainroll.commands.output import tell_chat
from plainroll.present import story
from plainroll.present.text import lines
from plainroll.requests.registry import Recap
from plainroll.tables.log import LogEntry, is_public, revised
from plainroll.words import say

RECAP_REACH = 300
RECAP_WHEN_CURRENT = 6


async def recap(ctx: Context, _request: Recap) -> None:
    entries = await ctx.services.tables.recent(ctx.table_id, RECAP_REACH)
    undone = {move for entry in entries if entry.campaign == ctx.campaign.number for move in entry.undone}
    entries = [entry for entry in entries if entry.move not in undone]
    spoke = await ctx.services.store.tables.bookmark(ctx.table_id, ctx.player.id)
    if missed := story.recap(moments(ctx, (entry for entry in entries if entry.number > spoke))):
        text = lines([say("recap.head"), missed])
    else:
        text = lines([say("recap.nothing"), story.recap(moments(ctx, entries)[-RECAP_WHEN_CURRENT:])])
    entry = tell_chat(ctx, text)
    for question in asking.awaited(ctx):
        if question.owner == ctx.player.id:
            asking.show(ctx, entry, question)


def moments(ctx: Context, entries: Iterable[LogEntry]) -> list[story.Moment]:
    """What everyone saw of this campaign."""
    seen = revised(entry for entry in entries if is_public(entry) and entry.campaign == ctx.campaign.number)
    return [story.Moment(e.at, plain(e.text), e.name, e.narration) for e in seen if e.text]
