"""Long polling that confirms an update only once it is stored; the library's loop does so before."""

import asyncio
from contextlib import suppress

from adapters.platform import PlatformError
from adapters.telegram.api import Api, Contested
from adapters.telegram.intake import Intake
from adapters.telegram.outage import Outage
from adapters.telegram.wire import UPDATE_KINDS

_POLL_SECONDS = 25
_GRACE_SECONDS = 10
_BETWEEN_POLLS = 0.015  # so that the lines just stored are answered before the next request is built
_SHORTEST_IDLE_POLL = 0.05  # for a server that answers at once though it has nothing


async def poll(api: Api, intake: Intake) -> None:
    outage = Outage()
    offset = None
    webhook_deleted = await _delete_webhook(api)
    while True:
        try:
            offset = await _poll_once(api, intake, offset)
            outage.end()
        except PlatformError as failure:
            # A webhook set after ours was deleted is someone's choice, and is not fought over.
            if isinstance(failure, Contested) and not webhook_deleted:
                webhook_deleted = await _delete_webhook(api)
            await outage.endure(failure)


async def _poll_once(api: Api, intake: Intake, offset: int | None) -> int | None:
    """Returns the offset that confirms what it stored."""
    clock = asyncio.get_running_loop().time
    began = clock()
    fields = {"offset": offset, "timeout": _POLL_SECONDS, "allowed_updates": UPDATE_KINDS}
    updates = await api.read(list[object], "getUpdates", fields, seconds=_POLL_SECONDS + _GRACE_SECONDS)
    await intake.take(updates)
    ids = [update.get("update_id") for update in updates if isinstance(update, dict)]
    # No offset outlives its use: after a week of silence the ids start anywhere.
    offset = max((each + 1 for each in ids if isinstance(each, int)), default=None)
    await asyncio.sleep(_BETWEEN_POLLS if offset else max(began + _SHORTEST_IDLE_POLL - clock(), 0))
    return offset


async def _delete_webhook(api: Api) -> bool:
    with suppress(PlatformError):
        return await api.call(api.bot.delete_webhook(drop_pending_updates=False))
    return False
