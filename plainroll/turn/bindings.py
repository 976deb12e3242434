"""Which inbox an event goes to, and at which table a line is played."""

from adapters.messages import Incoming
from plainroll.commands.services import Services
from plainroll.tables.model import Table
from state.inbox import FAILED_LINE_SECONDS
from state.keys import home_table
from state.records import InboxLine
from state.store import Store


async def inbox_for(store: Store, event: Incoming) -> str:
    """News of a move goes into the new chat's inbox, ahead of what is typed there."""
    if event.kind != "moved" or event.moved_to is None:
        return event.chat
    if event.chat not in await _addresses_of(store, event.moved_to):
        await store.inbox.bind(event.moved_to, await store.inbox.bound(event.chat))
        await store.values.put(f"formerly:{event.moved_to}", event.chat)
    return event.moved_to


async def home_if_parted(
    services: Services, chat: str, line: InboxLine, table_id: str, table: Table
) -> str | None:
    """A table's own list of chats is the truth. A chat that is bound to it but not listed goes home."""
    if table_id == home_table(chat) or _lists(table, chat):
        return None
    addresses = await _addresses_of(services.store, chat)
    if (home := home_table(addresses[-1])) == table_id:
        return None
    newest = await services.tables.read(table_id)
    if any(_lists(newest, address) for address in addresses):
        return None
    await services.store.inbox.bind(chat, home, done=line.number - 1 if chat == line.chat else 0)
    return home


async def table_to_visit(store: Store, line: InboxLine, table_id: str) -> str:
    """A retried line goes where it first went, since only that table knows if it was played."""
    key = f"visit:{line.number}:{line.chat}"
    return await store.values.put_new(key, table_id, seconds=FAILED_LINE_SECONDS)


async def _addresses_of(store: Store, chat: str) -> list[str]:
    """A chat's address, then those that it had before."""
    addresses = [chat]
    while (former := await store.values.get(f"formerly:{addresses[-1]}")) not in (None, *addresses):
        addresses.append(str(former))
    return addresses


def _lists(table: Table, chat: str) -> bool:
    follower = table.follower(chat)
    return follower is not None and follower.public
