"""What `plainroll doctor` says about Telegram. It changes nothing there."""

from adapters.platform import Finding, PlatformError
from adapters.telegram.api import Api
from adapters.telegram.webhook import Webhook
from adapters.telegram.wire import Me, WebhookInfo


async def checkup(api: Api, webhook: Webhook | None) -> list[Finding]:
    try:
        me = await api.identify()
    except PlatformError as failure:
        return [Finding(False, str(failure))]
    findings = [Finding(True, f"Telegram knows the token as @{me.username}."), _groups(me)]
    try:
        info = await api.read(WebhookInfo, "getWebhookInfo")
    except PlatformError as failure:
        return [*findings, Finding(webhook is None, f"The webhook's state is unknown. {failure}")]
    return [*findings, _delivery(info, webhook)]


def _groups(me: Me) -> Finding:
    if not me.can_join_groups:
        return Finding(False, "The bot may not join groups. Allow it with /setjoingroups at @BotFather.")
    if not me.can_read_all_group_messages:
        return Finding(
            False,
            "Privacy mode is on, so the bot sees casual lines only in groups where it is an admin. "
            "Make it one, or turn the mode off with /setprivacy at @BotFather and re-add it to each group.",
        )
    return Finding(True, "Privacy mode is off. A group that added the bot while it was on must add it again.")


def _delivery(info: WebhookInfo, webhook: Webhook | None) -> Finding:
    if webhook is None:
        if info.url:
            return Finding(
                False,
                "A webhook takes this bot's updates. `plainroll serve` will delete it; "
                "if another program needs it, give Plainroll a TELEGRAM_TOKEN of its own.",
            )
        return Finding(True, "No webhook is set, so the bot can poll for updates.")
    if info.url != webhook.url:
        return Finding(False, "Telegram does not have this webhook's address yet. `plainroll serve` sets it.")
    # Telegram remembers its last error long after it has passed.
    if info.last_error_message and info.pending_update_count:
        return Finding(
            False,
            f"Telegram cannot deliver to the webhook ({info.last_error_message}). "
            f"Check that its address leads to {webhook.host}:{webhook.port}.",
        )
    return Finding(True, "The webhook is set, and no failed update is waiting.")
