"""Single keys that cross tables. Each change is safe to repeat."""

import json

from state.store import Store

TABLES_REMEMBERED = 20


class Directory:
    def __init__(self, store: Store) -> None:
        self._values = store.values

    async def accounts(self, account: str) -> list[str]:
        """All of one person's accounts. The first is the one whose characters they play."""
        return await self._list(f"linked:{account}") or [account]

    async def link(self, first: str, second: str) -> None:
        accounts = list(dict.fromkeys(await self.accounts(first) + await self.accounts(second)))
        for account in accounts:
            await self._values.put(f"linked:{account}", json.dumps(accounts))

    async def unlink(self, account: str) -> None:
        # Their own key goes last, so that a repeat still finds the others.
        for each in sorted(await self.accounts(account), key=account.__eq__):
            await self._values.delete(f"linked:{each}")

    async def private_chats(self, account: str) -> list[str]:
        chats = [await self._values.get(f"private-chat:{each}") for each in await self.accounts(account)]
        return [chat for chat in chats if chat]

    async def opened_private_chat(self, account: str, chat: str) -> None:
        if await self._values.get(f"private-chat:{account}") != chat:
            await self._values.put(f"private-owner:{chat}", account)
            await self._values.put(f"private-chat:{account}", chat)

    async def closed_private_chat(self, chat: str) -> None:
        account = await self._values.get(f"private-owner:{chat}")
        if account and await self._values.get(f"private-chat:{account}") == chat:
            await self._values.delete(f"private-chat:{account}")
        await self._values.delete(f"private-owner:{chat}")

    async def tables(self, account: str) -> list[str]:
        """Where this person plays: first the table that they last joined or picked."""
        accounts = sorted(await self.accounts(account), key=account.__ne__)
        return list(
            dict.fromkeys([table_id for each in accounts for table_id in await self._list(f"games:{each}")])
        )

    async def put_first(self, account: str, table_id: str) -> None:
        tables = list(dict.fromkeys([table_id, *await self._list(f"games:{account}")]))
        await self._values.put(f"games:{account}", json.dumps(tables[:TABLES_REMEMBERED]))

    async def forget_table(self, account: str, table_id: str) -> None:
        key = f"games:{account}"
        tables = [each for each in await self._list(key) if each != table_id]
        await (self._values.put(key, json.dumps(tables)) if tables else self._values.delete(key))

    async def _list(self, key: str) -> list[str]:
        return list(json.loads(await self._values.get(key) or "[]"))
