"""What each chat is owed from a table: everything after its cursor."""

from collections.abc import Sequence

from state import keys
from state.backends.base import Argument, Backend, Clock, counted
from state.records import Job, Owed, Sent
from state.scripts import Script, script
from state.tables import TableStore, parse_entries, table_keys
from state.values import FIELD

_CLAIM = script("outbox.claim")
_PLAN = script("outbox.plan", durable=True)
_ADVANCE = script("outbox.advance", durable=True)


class Outbox:
    def __init__(self, backend: Backend, clock: Clock, tables: TableStore) -> None:
        self._backend = backend
        self._clock = clock
        self._tables = tables

    async def claim(self, job: Job, owner: str) -> Owed | None:
        """Takes or renews the lease. None if another owner has it, or nothing is owed, which ends the job."""
        return _owed(await self._run(_CLAIM, job, owner, self._clock()))

    async def plan(self, job: Job, owner: str, upto: int | None) -> bool:
        """Saves, or clears, where the post about to be sent ends. False if the lease was lost."""
        return bool(await self._run(_PLAN, job, owner, self._clock(), [] if upto is None else [upto]))

    async def advance(self, job: Job, owner: str, upto: int, sent: Sequence[Sent] = ()) -> Owed | None:
        """Moves the cursor on, clears the plan, records the messages sent, and claims again."""
        labels: list[str] = []
        copies: list[str] = []
        for post in sent:
            label = keys.message_label(job.chat, post.message)
            labels += keys.label_field(label), " ".join(map(str, post.entries))
            for number in post.entries:
                copies += keys.copy_field(job.chat, number), post.message
        now = self._clock()
        args = [upto, keys.LABELS.ms_left(now), *counted(labels), *counted(copies)]
        return _owed(await self._run(_ADVANCE, job, owner, now, args))

    async def copy_of(self, table_id: str, chat: str, entry_number: int) -> Sent | None:
        """The message that showed an entry in a chat; the last, if it took several."""
        buckets = keys.LABELS.live(table_id, self._clock())
        reply = await self._backend.run(FIELD, buckets, [keys.copy_field(chat, entry_number)])
        if not reply:
            return None
        return Sent(
            reply[0], tuple(await self._tables.labelled(table_id, keys.message_label(chat, reply[0])))
        )

    async def _run(
        self, lua: Script, job: Job, owner: str, now: int, args: Sequence[Argument] = ()
    ) -> list[str]:
        if job.table_id is None:
            raise ValueError("An outbox job needs a game.")
        return await self._backend.run(
            lua,
            [*table_keys(job.table_id), keys.LABELS.current(job.table_id, now)],
            [keys.job_member(job), job.chat, owner, now, *args],
        )


def _owed(reply: list[str]) -> Owed | None:
    if not reply:
        return None
    return Owed(tuple(parse_entries(reply[2:])), version=int(reply[0]), planned=int(reply[1]) or None)
