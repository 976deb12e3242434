"""Delivery under each app's rate limits, in simulated time.

The pipeline, store, workers, courier, pacers and reaction seeding are real; the servers are models.
`pytest tests/host/test_delivery.py -s` prints the figures.
"""

import asyncio
import itertools
import random
from contextlib import asynccontextmanager
from statistics import median, quantiles
from types import SimpleNamespace

import pytest

from adapters.matrix import pacing as matrix_pacing
from adapters.matrix.buttons import Reactions
from adapters.matrix.client import Limited
from adapters.matrix.transactions import put_event
from adapters.messages import Incoming, Sender, Span, plain
from adapters.pacing import Pacer
from adapters.telegram.adapter import GROUP_PACE, OVERALL
from engine.kernel.dice.faces import KeyedFaces
from plainroll.commands.services import Services
from plainroll.serve.workers import Workers
from state.backends.fallback import InProcess
from state.store import Store
from tests.rigs.host import RecordingApp
from tests.rigs.simulated_time import SynapseLimit, now, simulate
from tests.rigs.telegram.limits import RateLimits
from tests.rigs.telegram.objects import Refusal

REQUEST_SECONDS = 0.25
GROUP, ROOM = "telegram:group", "matrix:room"
SEATS = {"Ann": GROUP, "Cleo": GROUP, "Esme": GROUP, "Ben": ROOM, "Dev": ROOM, "Finn": ROOM}
MOVES = ("I shoot the goblin", "I attack the orc", "1", "2", "/roll 2d6+1", "set my hp to 20", "I roll DEX")
TALK = ("nice one", "brb, the kettle is on", "what is behind that door?", "haha", "careful, it has friends")


class PacedApp(RecordingApp):
    def __init__(self, name):
        super().__init__(name)
        self.arrivals = {}
        self.edits = 0

    async def ready(self, chat):
        await self.pacer.ready(chat)

    async def send(self, chat, post):
        await self.request(chat)
        self.chats.setdefault(chat, SimpleNamespace(posts=[]))
        (message,) = await super().send(chat, post)
        self.arrivals[message] = now()
        await self.set_buttons(chat, message, post.buttons)
        return (message,)

    async def edit(self, chat, message, post):
        await self.request(chat)
        self.edits += 1
        await super().edit(chat, message, post)

    async def is_admin(self, chat, account):
        return True


class PacedTelegram(PacedApp):
    drops_repeats = False
    post_length = 4096

    def __init__(self):
        super().__init__("telegram")
        self.pacer, self.limits = Pacer(*OVERALL), RateLimits()
        self.refused = 0

    async def request(self, chat):
        await self.pacer.spend(chat, GROUP_PACE)
        await asyncio.sleep(REQUEST_SECONDS)
        try:
            self.limits.count(SimpleNamespace(id=chat, type="supergroup"))
        except Refusal:
            self.refused += 1


class PacedMatrix(PacedApp):
    def __init__(self, memory):
        super().__init__("matrix")
        self.pacer, self.limit = matrix_pacing.AccountPacer(), SynapseLimit()
        self.reactions = Reactions(memory, self.pacer)

    async def call(self, *_request):
        await asyncio.sleep(REQUEST_SECONDS)
        if delay := await self.limit.refusal():
            raise Limited(delay)
        return {"event_id": "$event"}

    async def request(self, chat):
        await put_event(self, self.pacer, (chat,), {}, turn=chat)

    async def set_buttons(self, chat, message, buttons):
        await self.reactions.offer(chat, message, buttons)


class Bot:
    def __init__(self):
        self.store = Store(InProcess(), "memory", clock=lambda: 10**12 + round(now() * 1000))
        self.telegram, self.matrix = PacedTelegram(), PacedMatrix(self.store.values)
        self.apps = {"telegram": self.telegram, "matrix": self.matrix}
        self.services = Services(self.store, self.apps, faces=lambda _secret: KeyedFaces(bytes(32)))
        self.workers = Workers(self.services)
        self.workers.reading = self.workers.sending = set(self.apps)
        self.typed = {}
        self._ids = (f"line {n}" for n in itertools.count(1))

    @asynccontextmanager
    async def running(self):
        """With no sweep, so a job that fails is never tried again, and `settle` times out."""
        seeding = asyncio.create_task(self.matrix.reactions.tend(self.matrix))
        yield self
        seeding.cancel()

    async def say(self, chat, name, text, **fields):
        line = next(self._ids)
        self.typed[line] = now()
        sender = Sender(account=f"{chat.partition(':')[0]}:{name}", name=name)
        given = {"id": line, "chat": chat, "sender": sender, "message": line, "text": (Span(text=text),)}
        await self.workers.receive([Incoming(**given | fields)])
        return line

    async def settle(self):
        async with asyncio.timeout(120):
            while await self.store.jobs.backlog():  # noqa: ASYNC110
                await asyncio.sleep(1)

    async def bridge(self):
        await self.say(GROUP, "Ann", "/new moves")
        await self.say(GROUP, "Ann", "/bridge")
        await self.settle()
        await self.say(ROOM, "Ben", self.posts(GROUP)[-1].text.splitlines()[-1])
        await asyncio.sleep(60)

    def app(self, chat):
        return self.apps[chat.partition(":")[0]]

    def posts(self, chat):
        return self.app(chat).chats[chat].posts

    async def entries(self):
        found = []
        while entry := await self.services.tables.entry(GROUP, len(found) + 1):
            found.append(entry)
        return found

    async def delays(self, chat, entries):
        """From each line being typed to its entry showing. Fails unless all show, whole and in order."""
        posts, delays, arrivals = {post.id: post for post in self.posts(chat)}, [], []
        for entry in entries:
            copy = await self.store.outbox.copy_of(GROUP, chat, entry.number)
            assert plain(entry.text) in posts[copy.message].text
            arrivals.append(self.app(chat).arrivals[copy.message])
            delays.append(arrivals[-1] - self.typed[entry.message or entry.about.message])
        assert arrivals == sorted(arrivals)
        return delays


async def a_busy_table(edits_a_minute):
    """Six players type 600 lines at random moments in ten minutes, half of them meant for the bot."""
    dice = random.Random(1)
    moments = [(dice.uniform(0, 600), n < 600) for n in range(600 + 10 * edits_a_minute)]
    async with Bot().running() as bot:
        await bot.bridge()
        start, before, talk = now(), len(await bot.entries()), []
        for moment, is_line in sorted(moments):
            await asyncio.sleep(start + moment - now())
            name = dice.choice(list(SEATS))
            if not is_line and talk:
                name, line, text = talk[-1]
                await bot.say(SEATS[name], name, f"{text} (edited at {moment})", kind="edit", message=line)
            elif dice.random() < 0.5:
                await bot.say(SEATS[name], name, dice.choice(MOVES))
            else:
                text = dice.choice(TALK)
                talk.append((name, await bot.say(SEATS[name], name, text), text))
        await bot.settle()
        entries, results = (await bot.entries())[before:], {}
        for chat in (GROUP, ROOM):
            relayed = [entry for entry in entries if entry.kind == "said" and entry.chat != chat]
            assert sum(post.text.count("💬") for post in bot.posts(chat)) == len(relayed) > 200
            await bot.delays(chat, relayed)
            replies = [entry for entry in entries if entry.kind == "reply" and entry.only_in in (None, chat)]
            results[chat] = await bot.delays(chat, replies)
        return bot, results


@pytest.mark.parametrize(("edits_a_minute", "seconds"), [(0, 6), (3, 10)])
def test_sixty_lines_a_minute_lose_nothing_and_results_show_promptly(edits_a_minute, seconds):
    bot, results = simulate(a_busy_table(edits_a_minute))
    for chat, delays in results.items():
        within_six, slow = sum(delay <= 6 for delay in delays) / len(delays), quantiles(delays, n=20)[-1]
        print(f"\n{chat}, {edits_a_minute} edits a minute: {len(bot.posts(chat))} posts")
        print(f"{len(delays)} results, {within_six:.1%} within 6 s")
        print(f"median {median(delays):.1f} s, 95% {slow:.1f} s, longest {max(delays):.1f} s")
        assert len(delays) > 150
        assert slow <= seconds
    assert (bot.telegram.refused, bot.matrix.limit.refused) == (0, 1)


def test_hundreds_of_groups_at_once_all_get_their_turn():
    async def scenario():
        async with Bot().running() as bot:
            for group in range(300):
                await bot.say(f"telegram:{group}", "Ann", "/roll 1d6")
            await bot.settle()
            return bot.telegram

    telegram = simulate(scenario())
    assert (len(telegram.arrivals), telegram.refused) == (300, 0)
    assert max(telegram.arrivals.values()) < 13


def test_rooms_share_synapses_budget_in_turn():
    async def scenario():
        async with Bot().running() as bot:
            for _ in range(120):
                for room in "abc":
                    await bot.say(f"matrix:{room}", "Ben", "!roll 1d6")
                await asyncio.sleep(1)
            await bot.settle()
            return bot

    bot = simulate(scenario())
    for room in "abc":
        posts = bot.posts(f"matrix:{room}")
        assert sum(post.text.count("1d6") for post in posts) == 120
        times = [bot.matrix.arrivals[post.id] for post in posts]
        assert max(later - earlier for earlier, later in itertools.pairwise(times)) < 16.5


def test_a_line_that_is_changed_while_it_waits_goes_out_once_as_it_stands():
    async def scenario():
        async with Bot().running() as bot:
            await bot.bridge()
            bot.telegram.pacer.hold(GROUP, 10)
            typo, slip = await bot.say(ROOM, "Ben", "helo all"), await bot.say(ROOM, "Ben", "my password")
            await bot.say(ROOM, "Ben", "hello all", kind="edit", message=typo)
            await bot.say(ROOM, "Ben", "", kind="delete", message=slip)
            await bot.settle()
            return bot

    bot = simulate(scenario())
    assert [post.text for post in bot.posts(GROUP) if "Ben:" in post.text] == ["💬 Ben: hello all"]
    assert bot.telegram.edits == 0
