"""Games: a snapshot, a permanent log, expiring talk and a shelf, all changed by one atomic commit."""

from collections.abc import Iterable, Sequence
from itertools import chain

from state import keys
from state.backends.base import Argument, Backend, Clock, counted
from state.records import Commit, Committed, Entry, Job, Saved
from state.scripts import script
from state.values import FIELD

TALK_MS = 7 * keys.DAY_MS
MOST_TALK = 10_000

_LOAD = script("games.load")
_COMMIT = script("games.commit", durable=True)
_HISTORY = script("games.history")
_RECENT = script("games.recent")
_PICK = script("games.pick")
_AGE = script("games.age", durable=True)


class Games:
    def __init__(self, backend: Backend, clock: Clock) -> None:
        self._backend = backend
        self._clock = clock

    async def load(self, game: str) -> Saved:
        version, *snapshot = await self._backend.run(_LOAD, [keys.key("game", game)])
        return Saved(int(version), *snapshot)

    async def commit(self, commit: Commit) -> Committed:
        game, line, now = commit.game, commit.line, self._clock()
        shard = keys.shard(game)
        inbox = [keys.key("inbox", line.chat)] if keys.shard(line.chat) == shard else []
        labels = keys.LABELS.live(game, now) if commit.erase else [keys.LABELS.current(game, now)]
        (outcome,) = await self._backend.run(
            _COMMIT,
            [*game_keys(game), keys.key("shelf", game), keys.ageing(shard), *inbox, *labels],
            [
                *(
                    game,
                    line.chat,
                    line.number,
                    commit.version,
                    commit.next_version,
                    bool(inbox),
                    commit.erase,
                ),
                *(now, TALK_MS, MOST_TALK, keys.LABELS.ms_left(now)),
                *_changes(commit),
            ],
        )
        return Committed(outcome)

    async def last_done(self, game: str, chat: str) -> int:
        """The number of the chat's last line to have had its effect on this game, or 0."""
        reply = await self._backend.run(FIELD, [keys.key("game", game)], [f"done:{chat}"])
        return int(reply[0]) if reply else 0

    async def history(self, game: str, *, after: int = 0, limit: int = 500) -> list[Entry]:
        """A page of the permanent log."""
        if limit <= 0:
            return []
        args = [max(after, 0) + 1, limit]
        return parse_entries(await self._backend.run(_HISTORY, [keys.key("log", game)], args))

    async def recent(self, game: str, count: int) -> list[Entry]:
        """The end of the permanent log, oldest first."""
        reply = await self._backend.run(_RECENT, [keys.key("game", game), keys.key("log", game)], [count])
        return parse_entries(reply)[::-1]

    async def entry(self, game: str, number: int) -> Entry | None:
        return next(iter(await self._pick(game, [number] if number > 0 else [])), None)

    async def find(self, game: str, label: str) -> list[Entry]:
        """The entries that carry a label, oldest first."""
        return await self._pick(game, await self.labelled(game, label))

    async def labelled(self, game: str, label: str) -> list[int]:
        buckets = keys.LABELS.live(game, self._clock())
        reply = await self._backend.run(FIELD, buckets, [keys.label_field(label)])
        return sorted({int(number) for numbers in reply for number in numbers.split()})

    async def bookmark(self, game: str, name: str) -> int:
        """The entry number that a commit gave this name, or 0."""
        return int(await self._from_shelf(game, f"bookmark:{name}") or 0)

    async def shelved(self, game: str, name: str) -> str | None:
        return await self._from_shelf(game, f"kept:{name}")

    async def drop_old_talk(self, game: str) -> None:
        talk_keys = [keys.key("talk", game), keys.ageing(keys.shard(game))]
        await self._backend.run(_AGE, talk_keys, [game, self._clock(), TALK_MS])

    async def _from_shelf(self, game: str, field: str) -> str | None:
        return next(iter(await self._backend.run(FIELD, [keys.key("shelf", game)], [field])), None)

    async def _pick(self, game: str, numbers: Sequence[int]) -> list[Entry]:
        if not numbers:
            return []
        streams = [keys.key("log", game), keys.key("talk", game)]
        return parse_entries(await self._backend.run(_PICK, streams, numbers))


def game_keys(game: str) -> list[str]:
    shard = keys.shard(game)
    return [*keys.job_keys(shard), *(f"{shard}{kind}:{game}" for kind in ("game", "log", "talk"))]


def parse_entries(reply: Sequence[str]) -> list[Entry]:
    return [Entry(int(reply[at]), reply[at + 1]) for at in range(0, len(reply), 2)]


def _changes(commit: Commit) -> Iterable[Argument]:
    for optional in commit.snapshot, commit.bookmark:
        yield from counted([] if optional is None else [optional])
    yield from counted([*chain.from_iterable(commit.keep)])
    yield from counted(commit.follow)
    yield 2 * len(commit.wake)
    for chat in commit.wake:
        yield from (chat, keys.job_member(Job(chat, commit.game)))
    yield len(commit.entries)
    for entry in commit.entries:
        yield from (entry.permanent, entry.document)
        yield from counted([keys.label_field(label) for label in entry.labels])
