"""Takes a chat's lines in order, and gives each exactly one effect."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from adapters.messages import Incoming, platform_of
from adapters.platform import PlatformError, Throttled, Unavailable
from plainroll import metrics
from plainroll.commands.context import Context, Elsewhere, Services
from plainroll.logs import logger
from plainroll.present.text import snippet
from plainroll.tables.log import NewerData
from plainroll.tables.model import Player, Table, player_id
from plainroll.tables.questions import open_questions
from plainroll.tables.repository import VersionedTable
from plainroll.turn import events
from plainroll.turn.closing import close_turn
from plainroll.turn.crashes import CrashWatch
from state.inbox import FAILED_LINE_SECONDS
from state.keys import home_table, message_label
from state.records import Committed, InboxLine, Job, NewLine, StoreError

TRIES = 3
TRIES_WHILE_UNAVAILABLE = 8
MAX_NAME = 40

Handler = Callable[[Context], Awaitable[None]]


class Pipeline:
    def __init__(
        self,
        services: Services,
        owner: str,
        wake: Callable[[Job], None],
        fatal: tuple[type[Exception], ...] = (),
    ) -> None:
        """`wake` hears of new work at once. A `fatal` error ends the run rather than setting a line aside."""
        self._services = services
        self._store = services.store
        self._owner = owner
        self._wake = wake
        self._crashes = CrashWatch(self._store.values)
        self._fatal: tuple[type[Exception], ...] = (StoreError, NewerData, *fatal)

    async def receive(self, events: Sequence[Incoming]) -> None:
        """Make events durable. Only after this may their platform be told that they arrived."""
        lines = [
            NewLine(await self._inbox_for(e), e.id, e.model_dump_json(exclude_defaults=True)) for e in events
        ]
        # Woken early as well, a job's first request shares a round trip with the write that it waits for.
        asyncio.get_running_loop().call_soon(self._wake_for, lines)
        try:
            await self._accept(lines)
        finally:  # on a Cluster, some may have been stored though others were not
            self._wake_for(lines)

    async def drain(self, chat: str, handle: Handler = events.handle) -> None:
        done = None
        while batch := await self._store.inbox.claim(chat, self._owner, done=done):
            # A commit removes its line only from an inbox in the same shard, as a home table's is.
            played = (
                0
                if batch.table_id == home_table(chat)
                else await self._store.tables.last_done(batch.table_id, chat)
            )
            attempt = self._try_watched if batch.interrupted else self._try
            for line in batch.lines:
                moved = line.number > played and await attempt(line, batch.table_id, handle)
                done = line.number
                if moved:
                    break

    async def _try_watched(self, line: InboxLine, table_id: str, handle: Handler) -> bool:
        async with self._crashes.over(line) as has_a_chance:
            if has_a_chance:
                return await self._try(line, table_id, handle)
            logger().error("a line kept killing the bot, and was set aside", chat=line.chat, line=line.number)
            return await self._give_up(line, table_id)

    async def _try(self, line: InboxLine, table_id: str, handle: Handler) -> bool:
        """A line that keeps raising is set aside with an apology, and the next one goes on."""
        while True:
            try:
                return await self._handle(line, table_id, handle)
            except self._fatal:
                raise
            except (Unavailable, Throttled):
                if await self._store.inbox.fail(line) < TRIES_WHILE_UNAVAILABLE:
                    raise
                break
            except Exception:
                logger().exception("a line could not be handled", chat=line.chat, line=line.number)
                if await self._store.inbox.fail(line) >= TRIES:
                    break
        return await self._give_up(line, table_id)

    async def _give_up(self, line: InboxLine, table_id: str) -> bool:
        metrics.FAILED_LINES.inc()
        await self._store.inbox.keep_failed(line)
        try:
            return await self._handle(line, table_id, _apologise)
        except self._fatal:
            raise
        except Exception:
            logger().exception("the apology failed too", chat=line.chat, line=line.number)
            return False

    async def _handle(self, line: InboxLine, table_id: str, handle: Handler) -> bool:
        """True if the line was played at another table, to which the chat may now be bound."""
        started, incoming = time.perf_counter(), _tidied(Incoming.model_validate_json(line.document))
        visiting = rebound = False
        while True:
            loaded = await self._services.tables.take(table_id)
            if not visiting and (
                home := await self._home_if_parted(incoming.chat, line, table_id, loaded.table)
            ):
                table_id, rebound = home, True
                continue
            ctx = await self._context(incoming, table_id, loaded.table, visiting)
            try:
                result = await self._commit(ctx, line, loaded, handle)
            except Elsewhere as elsewhere:
                table_id, visiting = await self._destination(line, elsewhere.table_id), True
                continue
            if result is not Committed.STALE:
                break
        metrics.TURN_SECONDS.observe(time.perf_counter() - started)
        if incoming.receipt:
            with suppress(PlatformError):
                await ctx.platform.answer(incoming.receipt, ctx.toast)
        return rebound or visiting or ctx.rebound

    async def _destination(self, line: InboxLine, table_id: str) -> str:
        """A retried line goes where it first went, since only that table knows if it was played."""
        key = f"visit:{line.number}:{line.chat}"
        return await self._store.values.put_new(key, table_id, seconds=FAILED_LINE_SECONDS)

    async def _commit(
        self, ctx: Context, line: InboxLine, loaded: VersionedTable, handle: Handler
    ) -> Committed:
        was_open, was_seated = open_questions(ctx.table).keys(), ctx.player.id in ctx.table.players
        await handle(ctx)
        commit = await close_turn(ctx, line, loaded, was_open)
        # Steps outside the table come first: they are safe to repeat, and the commit is not repeated.
        if not was_seated and ctx.player.id in ctx.table.players:
            await self._services.directory.put_first(ctx.player.account, ctx.table_id)
        await self._accept(ctx.errands)
        deliveries = [Job(chat, ctx.table_id) for chat in commit.wake]
        for job in deliveries:
            self._wake(job)  # early, as in `receive`
        result = await self._store.tables.commit(commit)
        if result is Committed.DONE:
            self._services.tables.keep(
                ctx.table_id,
                VersionedTable(ctx.table, commit.next_version, commit.snapshot or loaded.snapshot),
            )
        if result is not Committed.STALE:
            self._wake_for(ctx.errands)
            for job in deliveries:
                self._wake(job)
        return result

    async def _context(self, incoming: Incoming, table_id: str, table: Table, visiting: bool) -> Context:
        player = await self._player(incoming, table)
        ctx = Context(self._services, incoming, table_id, table, player, time.time(), visiting)
        if incoming.kind == "line":
            ctx.chat.player = player.id if incoming.private else None
        if incoming.reply_to:
            label = message_label(ctx.chat.id, incoming.reply_to.message)
            ctx.replied_to = await self._services.tables.labelled(table_id, label)
        return ctx

    async def _player(self, incoming: Incoming, table: Table) -> Player:
        if not (incoming.sender and (account := incoming.sender.account)):
            return Player(id="", account="", name="")
        player = table.player_with([account])
        if player is None or len(table.chats) > 1 or incoming.private:
            accounts = await self._services.directory.accounts(account)
            player, account = table.player_with(accounts), accounts[0]
        return player or Player(id=player_id(account), account=account, name=incoming.sender.name)

    async def _home_if_parted(self, chat: str, line: InboxLine, table_id: str, table: Table) -> str | None:
        """A table's own list of chats is the truth. A chat that is bound to it but not listed goes home."""
        if table_id == home_table(chat) or _lists(table, chat):
            return None
        addresses = await self._addresses_of(chat)
        if (home := home_table(addresses[-1])) == table_id:
            return None
        newest = await self._services.tables.read(table_id)
        if any(_lists(newest, address) for address in addresses):
            return None
        await self._store.inbox.bind(chat, home, done=line.number - 1 if chat == line.chat else 0)
        return home

    async def _addresses_of(self, chat: str) -> list[str]:
        """A chat's address, then those that it had before."""
        addresses = [chat]
        while (former := await self._store.values.get(f"formerly:{addresses[-1]}")) not in (None, *addresses):
            addresses.append(str(former))
        return addresses

    async def _inbox_for(self, event: Incoming) -> str:
        """News of a move goes into the new chat's inbox, ahead of what is typed there."""
        if event.kind != "moved" or event.moved_to is None:
            return event.chat
        if event.chat not in await self._addresses_of(event.moved_to):
            await self._store.inbox.bind(event.moved_to, await self._store.inbox.bound(event.chat))
            await self._store.values.put(f"formerly:{event.moved_to}", event.chat)
        return event.moved_to

    async def _accept(self, lines: list[NewLine]) -> None:
        if not lines:
            return
        await self._store.inbox.accept(lines, self._owner)
        for line in lines:
            metrics.LINES.labels(platform_of(line.chat)).inc()

    def _wake_for(self, lines: list[NewLine]) -> None:
        for chat in dict.fromkeys(line.chat for line in lines):
            self._wake(Job(chat))


async def _apologise(ctx: Context) -> None:
    ctx.reply("sorry")


def _lists(table: Table, chat: str) -> bool:
    follower = table.follower(chat)
    return follower is not None and follower.public


def _tidied(incoming: Incoming) -> Incoming:
    """A display name is set inside our own lines, so it is kept to one short line."""
    sender = incoming.sender
    if sender is None or (name := snippet(sender.name, MAX_NAME) or "?") == sender.name:
        return incoming
    return incoming.model_copy(update={"sender": sender.model_copy(update={"name": name})})
