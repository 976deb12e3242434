"""One line at one table: what a command may look at, and what it leaves to be committed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from adapters.messages import Incoming, Span, Text, platform_of
from adapters.platform import Platform, Unavailable
from engine.kernel.dice.faces import Faces, KeyedFaces
from engine.kernel.errors import Refused
from engine.kernel.model import AnyGame
from engine.kernel.registry import rule_set
from engine.kernel.ruleset import AnyRules
from engine.kernel.turn import Speaker
from plainroll.commands.flood import FloodGuard
from plainroll.people.directory import Directory
from plainroll.tables.log import LogEntry, Reference
from plainroll.tables.model import FORMAT, Campaign, Follower, Player, Table
from plainroll.tables.repository import TableRepository
from plainroll.words import say
from state.records import NewLine
from state.store import Store


def keyed_faces(secret: str) -> Faces:
    return KeyedFaces(bytes.fromhex(secret))


@dataclass
class Services:
    store: Store
    platforms: Mapping[str, Platform]
    faces: Callable[[str], Faces] = keyed_faces
    flood: FloodGuard = field(default_factory=FloodGuard)

    def __post_init__(self) -> None:
        self.tables = TableRepository(self.store)
        self.directory = Directory(self.store)


class Elsewhere(Exception):
    """The line belongs to another table, and is to be handled there instead."""

    def __init__(self, table_id: str) -> None:
        super().__init__(table_id)
        self.table_id = table_id


@dataclass
class Context:
    services: Services
    incoming: Incoming
    table_id: str
    table: Table
    player: Player  # part of the table only once `seat` is called
    now: float
    visiting: bool = False  # the line was sent here from its own chat's table
    replied_to: list[LogEntry] = field(default_factory=list)

    entries: list[LogEntry] = field(default_factory=list)
    follow: list[str] = field(default_factory=list)
    shelf: dict[str, str] = field(default_factory=dict)
    errands: list[NewLine] = field(default_factory=list)  # for other chats' inboxes
    erase: bool = False
    rebound: bool = False
    toast: str = ""
    why: str = ""

    def __post_init__(self) -> None:
        self.chat = self.following(self.incoming.chat, public=not self.visiting)

    @property
    def campaign(self) -> Campaign:
        if self.table.campaign is None:
            raise Refused("games.none")
        return self.table.campaign

    @property
    def game(self) -> AnyGame:
        return self.campaign.game

    @property
    def rules(self) -> AnyRules:
        return rule_set(self.game.rules)

    @property
    def faces(self) -> Faces:
        return self.services.faces(self.campaign.secret)

    @property
    def platform(self) -> Platform:
        name = platform_of(self.incoming.chat)
        if name not in self.services.platforms:
            raise Unavailable(f"{name} is not connected")
        return self.services.platforms[name]

    @property
    def line_id(self) -> str:
        return f"{self.incoming.chat} {self.incoming.id}"

    @property
    def is_gm(self) -> bool:
        return self.table.campaign is not None and self.game.gm == self.player.id

    def seat(self) -> Speaker:
        """The sender, now counted among this table's players."""
        if not self.player.account:
            raise Refused("people.anonymous")
        if self.incoming.sender:
            self.player.name = self.name
        self.table.players[self.player.id] = self.player
        return Speaker(self.player.id, self.player.name)

    @property
    def name(self) -> str:
        return self.incoming.sender.name if self.incoming.sender else ""

    async def is_in_charge(self) -> bool:
        """The GM, or an admin of the chat."""
        if self.is_gm:
            return True
        if self.visiting:
            return False
        account = self.incoming.sender.account if self.incoming.sender else None
        return self.incoming.private or await self.platform.is_admin(self.incoming.chat, account)

    async def owns_table(self) -> bool:
        """An admin of a chat that was bridged in later may not delete or take over others' game."""
        return self.is_gm or (self.chat is self.table.chats[0] and await self.is_in_charge())

    def require_lead(self) -> None:
        if not self.game.leads(self.player.id):
            raise Refused("who.gm_only")

    def add(self, kind: str, **fields: Any) -> LogEntry:
        campaign = self.table.campaign.number if self.table.campaign else None
        entry = LogEntry.model_validate(
            {"format": FORMAT, "at": self.now, "kind": kind, "campaign": campaign} | fields
        )
        self.entries.append(entry)
        return entry

    def post(self, text: Text, **fields: Any) -> LogEntry:
        """Say something in every chat of the table."""
        message = self.incoming.message if self.incoming.kind in ("line", "edit", "press") else None
        about = Reference(chat=self.chat.id, message=message) if message else None
        return self.add("reply", text=text, about=about, **fields)

    def answer(self, text: Text, **fields: Any) -> LogEntry:
        """Say something only where it was asked for."""
        return self.post(text, only_in=self.chat.id, audience=self.chat.player, **fields)

    def reply(self, key: str, /, **values: object) -> LogEntry:
        return self.answer(say(key, **values))

    def announce(self, key: str, /, **values: object) -> LogEntry:
        """Say something in every chat, and keep it in the game's history."""
        return self.post(say(key, **values), permanent=True)

    async def confide(self, player: Player, text: Text) -> bool:
        """Say something in a player's private chats alone. False if they have opened none."""
        chats = await self.services.directory.private_chats(player.account)
        for follower in self.table.followers:
            if follower.player == player.id and follower.address not in chats:
                follower.player = None
        for chat in chats:
            self.following(chat, public=False).player = player.id
        if chats:
            self.add("reply", text=text, audience=player.id)
        return bool(chats)

    def following(self, chat: str, *, public: bool) -> Follower:
        """The table's record of a chat. One that is new, or back, starts at the end of the log."""
        follower = self.table.follower(chat)
        if follower is None:
            follower = Follower(id=chat, address=chat, public=public, gone=True)
            self.table.followers.append(follower)
        if follower.gone or (public and not follower.public):
            follower.gone, follower.public = False, public or follower.public
            self.follow.append(follower.id)
        return follower

    def mention(self, player_id: str) -> Span:
        player = self.table.players[player_id]
        return Span(text=player.name, mention=player.account)

    def tell_chat(self, chat: str, text: Text) -> None:
        """Say something in a chat that does not follow this table."""
        notice = Incoming(id=self.line_id, chat=chat, kind="notice", text=text)
        self.errands.append(NewLine(chat, notice.id, notice.model_dump_json()))
