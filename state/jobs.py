"""The work that is due in each shard, and who is doing it."""

from collections import defaultdict
from collections.abc import Collection

from state import keys
from state.backends.base import Backend, Clock, counted, together
from state.games import Games
from state.records import Job, StoreUnavailable
from state.scripts import script

TALK_GRACE_MS = 3_600_000  # so that old talk goes an hour's worth at a time, not line by line

_DUE = script("jobs.due")
_RENEW = script("jobs.renew")
_POSTPONE = script("jobs.postpone")
_COUNT = script("jobs.count")


class Jobs:
    def __init__(self, backend: Backend, clock: Clock, games: Games) -> None:
        self._backend = backend
        self._clock = clock
        self._games = games

    async def due(self) -> list[Job]:
        """Jobs that are due or whose lease has run out. The same sweep drops old talk."""
        shards = await together(self._sweep(shard) for shard in keys.SHARDS)
        failures = [found for found in shards if isinstance(found, StoreUnavailable)]
        jobs = [job for found in shards if isinstance(found, list) for job in found]
        if failures and not jobs:
            raise failures[0]
        return jobs

    async def renew(self, jobs: Collection[Job], owner: str) -> list[Job]:
        """Extends the leases that the owner still has, and returns the jobs that it has lost."""
        by_shard: defaultdict[str, list[str]] = defaultdict(list)
        for job in jobs:
            by_shard[keys.job_shard(job)].append(keys.job_member(job))
        now = self._clock()
        replies = await together(
            self._backend.run(_RENEW, keys.job_keys(shard), [owner, now, *counted(members)])
            for shard, members in by_shard.items()
        )
        return [keys.parse_job(member) for lost in replies for member in lost]

    async def postpone(self, job: Job, owner: str, seconds: float) -> None:
        """Gives the lease up. The job falls due after this time, or sooner if it is woken."""
        due = self._clock() + round(seconds * 1000) if seconds > 0 else 0
        job_keys = keys.job_keys(keys.job_shard(job))
        await self._backend.run(_POSTPONE, job_keys, [keys.job_member(job), owner, due])

    async def backlog(self) -> int:
        """Unfinished jobs: due, under way or postponed."""
        counts = await together(self._backend.run(_COUNT, keys.job_keys(shard)) for shard in keys.SHARDS)
        return sum(int(count) for (count,) in counts)

    async def _sweep(self, shard: str) -> list[Job] | StoreUnavailable:
        """A failure is returned, so that one dead Cluster node does not hide the others' jobs."""
        now = self._clock()
        sets = [keys.job_keys(shard)[0], keys.ageing(shard)]
        try:
            count, *found = await self._backend.run(_DUE, sets, [now, now - TALK_GRACE_MS])
            for game in found[int(count) :]:
                await self._games.drop_old_talk(game)
        except StoreUnavailable as failure:
            return failure
        return [keys.parse_job(member) for member in found[: int(count)]]
