"""What `doctor` and `setup` ask. It never opens the key store, so it is safe beside a running bot."""

from adapters.matrix.account import Account
from adapters.matrix.folder import Login
from adapters.matrix.signing import published
from adapters.platform import Finding, PlatformError


async def checkup(account: Account) -> list[Finding]:
    try:
        login = await account.sign_in()
        return [
            Finding(True, f"The Matrix homeserver at {account.client.homeserver} answers."),
            Finding(True, f"Logged in to Matrix as {login.user}, device {login.device}."),
            await _keys(account, login),
        ]
    except PlatformError as error:
        return [Finding(False, str(error))]


async def _keys(account: Account, login: Login) -> Finding:
    seen = await published(account.client, login)
    folder = account.folder.path
    if not seen.fingerprint:
        return Finding(True, f"Matrix encryption keys will be made in {folder} when the bot starts.")
    if not account.folder.store_of(login).exists():
        if account.has_fixed_device:
            return Finding(False, account.lost_keys_advice())
        return Finding(
            False,
            f"The Matrix key store is missing from {folder}. Restore it, or start the bot, "
            "which will log in as a new device that cannot read earlier encrypted lines.",
        )
    if not seen.cross_signed:
        return Finding(
            False,
            "The bot's Matrix device is not cross-signed, so some clients will keep encrypted lines from it. "
            "Start it once with MATRIX_PASSWORD set, or give it an account that no other client has used.",
        )
    return Finding(True, f"The Matrix key store is in {folder}, and the device is cross-signed.")
