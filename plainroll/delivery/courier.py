"""Brings one chat up to date with one table: in order, at least once, and as fast as its app allows."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress

import structlog

from adapters.messages import Incoming, Post, platform_of
from adapters.platform import ChatGone, ChatMoved, Platform, PlatformError, Rejected, Throttled
from plainroll import metrics
from plainroll.delivery import compose
from plainroll.delivery.files import file_of, without_file
from plainroll.present.text import lines
from plainroll.tables.log import LogEntry, is_shown, question_label, read_entry, revised, revision_label
from plainroll.tables.model import Follower
from plainroll.tables.questions import open_questions
from plainroll.tables.repository import Tables
from state.records import Job, Owed, Sent
from state.store import Store

NOTICEABLE_WAIT = 0.05  # seconds, after which more may have come in to merge

log = structlog.get_logger()


class Courier:
    def __init__(
        self,
        store: Store,
        tables: Tables,
        platforms: Mapping[str, Platform],
        owner: str,
        receive: Callable[[Sequence[Incoming]], Awaitable[None]],
    ) -> None:
        self.store = store
        self.tables = tables
        self.platforms = platforms
        self.owner = owner
        self.receive = receive

    async def deliver(self, job: Job) -> None:
        """Raises `Unavailable` if the platform is down. The cursor then stays where it is."""
        owed = await self.store.outbox.claim(job, self.owner)
        while owed:
            table = await self.tables.read(job.game or "", owed.version)
            follower = table.follower(job.chat) or Follower(id=job.chat, address=job.chat, gone=True)
            owed = await _Round(self, job, follower.model_copy(), set(open_questions(table))).run(owed)


class _Round:
    """One post, or one change to an earlier post."""

    def __init__(self, courier: Courier, job: Job, chat: Follower, still_open: set[str]) -> None:
        self._courier = courier
        self._outbox = courier.store.outbox
        self._tables = courier.tables
        self._platform = courier.platforms[platform_of(chat.address)]
        self._job = job
        self._game = job.game or ""
        self._chat = chat
        self._still_open = still_open

    async def run(self, owed: Owed) -> Owed | None:
        """Returns what is owed afterwards."""
        owner = self._courier.owner
        waiting = [read_entry(each) for each in owed.entries if each.number <= (owed.planned or each.number)]
        shown = _without_outdated_status([entry for entry in waiting if is_shown(entry, self._chat)])
        entries = compose.next_post(shown, self._chat.address, self._platform.post_length) if shown else []
        upto = entries[-1].number if len(entries) < len(shown) else waiting[-1].number
        sent: list[Sent] = []
        if posted := [entry for entry in entries if entry.kind != "closed"]:
            if await self._had_to_wait():
                return await self._outbox.claim(self._job, owner)
            if self._platform.drops_repeats and not await self._outbox.plan(self._job, owner, upto):
                return None
            try:
                sent = await self._carry_out(posted)
            except Throttled:
                # This attempt surely failed, so the post may grow. An earlier one may not have.
                await self._outbox.plan(self._job, owner, owed.planned)
                return await self._outbox.claim(self._job, owner)
        remaining = await self._outbox.advance(self._job, owner, upto, sent)
        await self._close_buttons([question for entry in entries for question in entry.closed])
        return remaining

    async def _had_to_wait(self) -> bool:
        clock = asyncio.get_running_loop().time
        before = clock()
        await self._platform.ready(self._chat.address)
        return clock() - before > NOTICEABLE_WAIT

    async def _carry_out(self, entries: list[LogEntry]) -> list[Sent]:
        try:
            if entries[0].kind in ("edit", "delete"):
                await self._revise(entries[0])
            elif entries[0].kind in ("status", "pin"):
                await self._show_status(entries[0])
            else:
                messages = await self._platform.send(self._chat.address, await self._post_of(entries))
                metrics.POSTS.labels(self._platform.name).inc()
                return [Sent(message, tuple(entry.number for entry in entries)) for message in messages]
        except ChatMoved as moved:
            old, self._chat.address = self._chat.address, moved.moved_to
            await self._courier.receive(
                [Incoming(id="moved", chat=old, kind="moved", moved_to=moved.moved_to)]
            )
            return await self._carry_out(entries)
        except Rejected as error:
            log.warning("a post was rejected", chat=self._chat.address, cause=str(error))
            if compose.carries_file(entries[0]):
                return await self._carry_out([without_file(entries[0])])
        except ChatGone:
            log.info("a chat is closed to the bot, so its post was dropped", chat=self._chat.address)
        return []

    async def _post_of(self, entries: list[LogEntry]) -> Post:
        chat, reply_to = self._chat.address, await self._reply_target(entries)
        file, remark = await file_of(entries[0], self._courier.platforms)
        return Post(
            key=self._key(entries),
            text=lines([compose.merged_text(entries, chat, threaded=reply_to is not None), remark]),
            buttons=compose.buttons_of(entries, self._still_open),
            reply_to=reply_to,
            spoken=any(entry.from_person for entry in entries),
            file=file,
        )

    async def _reply_target(self, entries: list[LogEntry]) -> str | None:
        """A post is a reply if it begins with one, and the rest is the bot's answer to the same line."""
        first = entries[0]
        about, line = first.about, first.message if first.from_person else first.about and first.about.message
        if about is None or any(e.from_person or not e.about or e.about.message != line for e in entries[1:]):
            return None
        if about.chat == self._chat.id:
            return about.message
        copy = await self._copy_of(about.number)
        return copy.message if copy else None

    async def _revise(self, revision: LogEntry) -> None:
        """Show an edit or a deletion by drawing the whole post again, since it may hold other lines."""
        copy = await self._copy_of(revision.about.number if revision.about else None)
        if copy is None:
            return
        history = await self._entries_in(copy)
        for number in copy.entries:
            history += await self._tables.labelled(self._game, revision_label(number))
        if not (entries := revised(history)):
            await self._platform.delete(self._chat.address, copy.message)
            return
        threaded = await self._reply_target(entries) is not None
        text = compose.merged_text(entries, self._chat.address, threaded=threaded)
        post = Post(self._key([revision]), text, compose.buttons_of(entries, self._still_open), spoken=True)
        await self._platform.edit(self._chat.address, copy.message, post)

    async def _show_status(self, entry: LogEntry) -> None:
        values, key = self._courier.store.values, f"pinned:{self._game}:{self._chat.address}"
        post = Post(self._key([entry]), entry.text)
        if entry.kind == "status" and (message := await values.get(key)):
            await self._platform.edit(self._chat.address, message, post)
        else:
            message = (await self._platform.send(self._chat.address, post))[-1]
            await values.put(key, message)
            await self._platform.pin(self._chat.address, message)

    async def _close_buttons(self, questions: list[str]) -> None:
        """Best effort: a button that is left behind only says that its choice is closed."""
        for question in questions:
            for asking in await self._tables.labelled(self._game, question_label(question)):
                if copy := await self._copy_of(asking.number):
                    buttons = compose.buttons_of(await self._entries_in(copy), self._still_open)
                    with suppress(PlatformError):
                        await self._platform.set_buttons(self._chat.address, copy.message, buttons)

    async def _copy_of(self, number: int | None) -> Sent | None:
        return await self._outbox.copy_of(self._game, self._chat.id, number) if number else None

    async def _entries_in(self, copy: Sent) -> list[LogEntry]:
        return [entry for number in copy.entries if (entry := await self._tables.entry(self._game, number))]

    def _key(self, entries: list[LogEntry]) -> str:
        """The time tells apart entries that got one number, before and after a backup was restored."""
        name = f"{self._game} {self._chat.id} {entries[0].number} {entries[-1].number} {entries[0].at}"
        return hashlib.blake2s(name.encode(), digest_size=16).hexdigest()


def _without_outdated_status(entries: list[LogEntry]) -> list[LogEntry]:
    newest = next((entry for entry in reversed(entries) if entry.kind == "status"), None)
    return [entry for entry in entries if entry.kind != "status" or entry is newest]
