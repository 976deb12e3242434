"""Cross-signing, which nio lacks and without which newer clients withhold their keys from a device."""

from base64 import b64encode
from dataclasses import dataclass

import nio
from Crypto.Signature import eddsa

from adapters.matrix.account import Account
from adapters.matrix.client import Client, Refusal, endpoint
from adapters.matrix.folder import Login, Seeds
from adapters.matrix.wire import Json, dict_at, str_at


@dataclass(frozen=True, slots=True)
class Published:
    """What other people's clients see of our device."""

    device_keys: Json
    fingerprint: str
    self_signing: Json
    cross_signed: bool


async def published(client: Client, login: Login) -> Published:
    answer = await client.call("POST", endpoint("keys", "query"), {"device_keys": {login.user: []}})
    device_keys = dict_at(answer, "device_keys", login.user, login.device)
    self_signing = dict_at(answer, "self_signing_keys", login.user, "keys")
    return Published(
        device_keys,
        fingerprint=str_at(device_keys, "keys", f"ed25519:{login.device}"),
        self_signing=self_signing,
        cross_signed=any(key in dict_at(device_keys, "signatures", login.user) for key in self_signing),
    )


async def cross_sign(account: Account, login: Login) -> None:
    seen = await published(account.client, login)
    if seen.cross_signed:
        return
    if _Key(login.user, login.seeds.self_signing).id not in seen.self_signing:
        # Always with new seeds: Synapse fails on an identity that it has held before.
        login = login.model_copy(update={"seeds": Seeds()})
        async with account.folder.logging_in():
            account.folder.save(login)
        await _publish_identity(account, login)
    signer = _Key(login.user, login.seeds.self_signing)
    signed: Json = {login.user: {login.device: signer.sign(seen.device_keys)}}
    await account.client.call("POST", endpoint("keys", "signatures", "upload"), signed)


async def _publish_identity(account: Account, login: Login) -> None:
    master = _Key(login.user, login.seeds.master)
    keys: Json = {
        "master_key": master.described("master"),
        "self_signing_key": master.sign(_Key(login.user, login.seeds.self_signing).described("self_signing")),
        "user_signing_key": master.sign(_Key(login.user, login.seeds.user_signing).described("user_signing")),
    }
    path = endpoint("keys", "device_signing", "upload")
    try:
        await account.client.call("POST", path, keys)
    except Refusal as challenge:
        # Replacing an identity whose seeds we do not have takes the password.
        session, proof = str_at(challenge.answer, "session"), account.password_proof
        if not (session and proof):
            raise
        await account.client.call("POST", path, {**keys, "auth": {**proof, "session": session}})


class _Key:
    def __init__(self, user: str, seed: str) -> None:
        self._user = user
        self._private = eddsa.import_private_key(bytes.fromhex(seed))
        self._public = _unpadded(self._private.public_key().export_key(format="raw"))
        self.id = f"ed25519:{self._public}"

    def described(self, usage: str) -> Json:
        return {"user_id": self._user, "usage": [usage], "keys": {self.id: self._public}}

    def sign(self, document: Json) -> Json:
        body = {name: value for name, value in document.items() if name not in ("signatures", "unsigned")}
        signature = eddsa.new(self._private, "rfc8032").sign(nio.Api.to_canonical_json(body).encode())
        return {**body, "signatures": {self._user: {self.id: _unpadded(signature)}}}


def _unpadded(data: bytes) -> str:
    return b64encode(data).decode().rstrip("=")
