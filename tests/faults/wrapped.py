"""The real `plainroll serve`, with two things added from outside: lines that break it, and a witness."""

import os
import signal
import sys
from dataclasses import replace
from functools import partialmethod

from adapters.messages import Span, plain
from plainroll.cli import main
from plainroll.tables.log import LogEntry
from plainroll.tables.model import FORMAT
from plainroll.turn import handlers
from plainroll.turn.direct import DirectTurns
from plainroll.turn.drainer import InboxDrainer
from state.tables import TableStore

RAISES = "poisoned"
KILLS = "deadly"
WITNESS = "witness"
DIRECT = "a line was played before it was stored"


async def troubled(ctx):
    """Fails after the real handler, and so with the table already changed."""
    await handlers.handle(ctx)
    if RAISES in plain(ctx.incoming.text):
        raise RuntimeError("this line always fails")
    if KILLS in plain(ctx.incoming.text):
        os.kill(os.getpid(), signal.SIGKILL)


def witnessed(commit):
    """Each commit also logs its line, shown to no chat. That is the record of what was played, in order."""

    async def commit_with_line(tables, change):
        text = (Span(text=change.line.document),)
        entry = LogEntry(format=FORMAT, at=0, kind="reply", only_in=WITNESS, text=text, permanent=True)
        return await commit(tables, replace(change, entries=(entry.to_store([]), *change.entries)))

    return commit_with_line


def noted(play):
    async def play_and_note(turns, incoming):
        if played := await play(turns, incoming, troubled):
            print(DIRECT, file=sys.stderr, flush=True)
        return played

    return play_and_note


def serve(folder, environment, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), sys.stderr.fileno())
    InboxDrainer.drain = partialmethod(InboxDrainer.drain, handle=troubled)
    DirectTurns.play = noted(DirectTurns.play)
    TableStore.commit = witnessed(TableStore.commit)
    sys.argv[1:] = ["serve"]
    main()
