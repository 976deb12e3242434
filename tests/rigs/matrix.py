"""People on Matrix: stock nio clients, which share no code with the adapter."""

import asyncio
import io
from collections import defaultdict
from dataclasses import dataclass

import aiohttp
import nio
from nio.crypto.attachments import decrypt_attachment
from nio.store import SqliteMemoryStore

PATIENCE = 30
ENCRYPTION = {"type": "m.room.encryption", "state_key": "", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}
SYNC_FILTER = {"room": {"timeline": {"limit": 100}}}


async def until(condition, describe=lambda: "", seconds=PATIENCE):
    """Wait for the condition to return something true, and return that."""
    deadline = asyncio.get_running_loop().time() + seconds
    while not (result := condition()):
        assert asyncio.get_running_loop().time() < deadline, f"Waited in vain. {describe()}"
        await asyncio.sleep(0.01)
    return result


def keycap(number):
    return f"{number}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"


def _checked(response):
    assert not isinstance(response, nio.ErrorResponse), response
    return response


def _id(event):
    return getattr(event, "id", event)


@dataclass(frozen=True)
class Event:
    """An event as a person's client shows it: decrypted."""

    id: str
    sender: str
    type: str
    content: dict
    encrypted: bool = False
    redacts: str | None = None

    @property
    def relation(self):
        return self.content.get("m.relates_to", {})

    @property
    def body(self):
        """Of an edit, the new text."""
        return self.content.get("m.new_content", self.content).get("body", "")

    text = body  # as a Telegram message calls it

    @property
    def thread(self):
        return self.relation["event_id"] if self.relation.get("rel_type") == "m.thread" else None

    @property
    def html(self):
        return self.content.get("m.new_content", self.content).get("formatted_body", "")

    @property
    def reply_to(self):
        return self.relation.get("m.in_reply_to", {}).get("event_id")

    @property
    def replaces(self):
        return self.relation["event_id"] if self.relation.get("rel_type") == "m.replace" else None

    @property
    def mentions(self):
        return self.content["m.mentions"].get("user_ids", [])


class Person:
    def __init__(self, url, name, login):
        self.name = name
        self.id = login["user_id"]
        self.account = f"matrix:{self.id}"
        config = nio.AsyncClientConfig(store=SqliteMemoryStore, max_timeout_retry_wait_time=0.5)
        self.client = nio.AsyncClient(url, config=config)
        self.client.restore_login(self.id, login["device_id"], login["access_token"])
        self.timelines = defaultdict(list)
        self._syncing = None

    @classmethod
    async def online(cls, url, name, login):
        person = cls(url, name, login)
        _checked(await person.client.keys_upload())
        person._syncing = asyncio.create_task(person._sync())
        return person

    async def _sync(self):
        try:
            while True:
                response = await self.client.sync(timeout=10_000, sync_filter=SYNC_FILTER)
                for room, news in _checked(response).rooms.join.items():
                    self.timelines[room] += news.timeline.events
                if self.client.should_upload_keys:
                    await self.client.keys_upload()
        finally:
            await self.client.close()

    async def close(self):
        self._syncing.cancel()
        await asyncio.wait([self._syncing])

    def sees(self, room_id):
        events = self.timelines[room_id]
        for index, event in enumerate(events):
            if isinstance(event, nio.MegolmEvent):
                events[index] = self.client.olm._decrypt_megolm_no_error(event, room_id) or event
        return [
            Event(
                event.event_id,
                event.sender,
                event.source["type"],
                event.source["content"],
                event.decrypted,
                getattr(event, "redacts", None),
            )
            for event in events
        ]

    async def request(self, method, path, body=None):
        """Any call of the client API that the rig has no method for."""
        url = f"{self.client.homeserver}/_matrix/client/{path}"
        headers = {"Authorization": f"Bearer {self.client.access_token}"}
        async with aiohttp.request(
            method, url, json=body, headers=headers, raise_for_status=True
        ) as response:
            return await (response.json() if response.content_type == "application/json" else response.read())

    async def create_room(self, invite=(), *, encrypted=False, direct=False, wait=True, **options):
        """Invite people, who join, and user ids, which are waited for unless `wait` is false."""
        request = {
            "invite": [_id(guest) for guest in invite],
            "is_direct": direct,
            "initial_state": [ENCRYPTION] if encrypted else [],
            **options,
        }
        room = Room((await self.request("POST", "v3/createRoom", request))["room_id"], self)
        await room.wait_for_member(self)
        for guest in invite:
            if isinstance(guest, Person):
                await room.join(guest)
            elif wait:
                await room.wait_for_member(guest)
        return room

    async def download(self, event):
        file = event.content.get("file")
        address = (file or event.content)["url"].removeprefix("mxc://")
        data = await self.request("GET", f"v1/media/download/{address}")
        return (
            decrypt_attachment(data, file["key"]["k"], file["hashes"]["sha256"], file["iv"]) if file else data
        )


class Room:
    """Seen through its creator's client. Wherever an event is asked for, its id will do."""

    def __init__(self, room_id, creator):
        self.id = room_id
        self.chat = f"matrix:{room_id}"
        self.creator = creator
        self._people = {creator.id}
        self._waited_for = set()

    @property
    def events(self):
        return self.creator.sees(self.id)

    @property
    def posts(self):
        """The bot's messages and edits, oldest first."""
        return [e for e in self.events if e.type == "m.room.message" and e.sender not in self._people]

    async def wait_for(self, text, *, seconds=PATIENCE):
        """The bot's first post that holds the text and that no earlier call has returned."""
        found = await until(
            lambda: [
                post for post in self.posts if text in post.body and (post.id, text) not in self._waited_for
            ],
            lambda: f"No {text!r} in {[post.body for post in self.posts]}",
            seconds,
        )
        self._waited_for.add((found[0].id, text))
        return found[0]

    def reactions(self, event):
        """The keys that stand on an event, oldest first."""
        events = self.events
        withdrawn = {other.redacts for other in events}
        standing = (other for other in events if other.type == "m.reaction" and other.id not in withdrawn)
        return [other.relation["key"] for other in standing if other.relation.get("event_id") == _id(event)]

    async def wait_for_member(self, member, *, seen_by=None):
        def joined():
            room = (seen_by or self.creator).client.rooms.get(self.id)
            return room and _id(member) in room.users and _id(member) not in room.invited_users

        await until(joined, lambda: f"{_id(member)} did not join.")

    async def invite(self, guest):
        _checked(await self.creator.client.room_invite(self.id, _id(guest)))

    async def join(self, person):
        _checked(await person.client.join(self.id))
        self._people.add(person.id)
        await self.wait_for_member(person)
        await self.wait_for_member(person, seen_by=person)

    async def kick(self, member):
        _checked(await self.creator.client.room_kick(self.id, _id(member)))

    async def set_state(self, event_type, content, key=""):
        _checked(await self.creator.client.room_put_state(self.id, event_type, content, key))

    async def set_power(self, member, level):
        levels = await self.creator.request("GET", f"v3/rooms/{self.id}/state/m.room.power_levels")
        levels.setdefault("users", {})[_id(member)] = level
        await self.set_state("m.room.power_levels", levels)

    async def upgrade(self):
        """Returns the new room, to which nobody has been invited."""
        answer = await self.creator.request("POST", f"v3/rooms/{self.id}/upgrade", {"new_version": "12"})
        room = Room(answer["replacement_room"], self.creator)
        await room.wait_for_member(self.creator)
        return room

    async def send(self, person, content, event_type="m.room.message"):
        client = person.client
        if client.rooms[self.id].encrypted and client.should_query_keys:
            _checked(await client.keys_query())
        response = _checked(
            await client.room_send(self.id, event_type, content, ignore_unverified_devices=True)
        )
        return Event(response.event_id, person.id, event_type, content)

    async def say(
        self, person, text, *, reply_to=None, thread=None, html=None, mentions=(), msgtype="m.text"
    ):
        content = {"msgtype": msgtype, "body": text, "m.mentions": {"user_ids": [_id(m) for m in mentions]}}
        if html:
            content |= {"format": "org.matrix.custom.html", "formatted_body": html}
        if reply_to or thread:
            content["m.relates_to"] = {"m.in_reply_to": {"event_id": _id(reply_to or thread)}}
        if thread:
            in_thread = {"rel_type": "m.thread", "event_id": _id(thread), "is_falling_back": not reply_to}
            content["m.relates_to"] |= in_thread
        return await self.send(person, content)

    async def edit(self, person, event, text):
        content = {
            "msgtype": "m.text",
            "body": f"* {text}",
            "m.new_content": {"msgtype": "m.text", "body": text},
            "m.relates_to": {"rel_type": "m.replace", "event_id": _id(event)},
        }
        return await self.send(person, content)

    async def redact(self, person, event):
        _checked(await person.client.room_redact(self.id, _id(event)))

    async def react(self, person, event, key):
        """A number stands for its keycap."""
        key = keycap(key) if isinstance(key, int) else key
        relation = {"rel_type": "m.annotation", "event_id": _id(event), "key": key}
        return await self.send(person, {"m.relates_to": relation}, "m.reaction")

    async def send_file(
        self, person, name, data, mime="application/octet-stream", *, caption=None, kind=None
    ):
        """`kind` may be "sticker" or "voice"; otherwise the type decides between picture and file."""
        encrypt = person.client.rooms[self.id].encrypted
        upload, keys = await person.client.upload(io.BytesIO(data), mime, encrypt=encrypt, filesize=len(data))
        url = _checked(upload).content_uri
        content = {"body": caption or name, "info": {"mimetype": mime, "size": len(data)}}
        content |= {"file": {**keys, "url": url}} if encrypt else {"url": url}
        if kind == "sticker":
            return await self.send(person, content, "m.sticker")
        content |= {"filename": name, "msgtype": "m.image" if mime.startswith("image/") else "m.file"}
        if kind == "voice":
            content |= {"msgtype": "m.audio", "org.matrix.msc3245.voice": {}}
        return await self.send(person, content)
