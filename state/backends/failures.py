"""Turns the client library's errors into one clear line."""

import re

from redis import exceptions

from state.records import StoreError, StoreUnavailable

CLIENT_ERRORS = (exceptions.RedisError, exceptions.RedisClusterException, OSError)
USUAL_CURE = "check that it is running, and its address"

_REFUSALS = {
    r"No master found": "has no master: check that the Sentinels are running, and the service's name",
    r"MISCONF|No space left": "cannot write to its disk: free some space",
    r"\bOOM\b|maxmemory": "is out of memory: raise its maxmemory",
    r"READONLY|read only replica": "is a read-only replica: point REDIS_URL at the master",
    r"NOREPLICAS": "has too few replicas to accept writes: bring a replica back",
    r"LOADING|loading the dataset": "is still loading its data: wait a moment",
    r"\bBUSY\b": "is busy with a script: wait a moment",
}
_CLUSTER_TROUBLE = (
    exceptions.ClusterError,
    exceptions.TryAgainError,
    exceptions.AskError,
    exceptions.RedisClusterException,
)


def explain(error: Exception, server: str, cure: str = USUAL_CURE) -> StoreError:
    """The library's own words are left out: they can quote a password or a script's arguments."""
    for pattern, reason in _REFUSALS.items():
        if re.search(pattern, str(error)):
            return StoreUnavailable(f"{server} {reason}.")
    if isinstance(error, exceptions.AuthenticationError) or "AUTH" in str(error):
        return StoreError(f"{server} refused the login: check the user name and password in REDIS_URL.")
    if isinstance(error, exceptions.NoPermissionError):
        return StoreError(f"{server} denied a command: let this user run scripts on the keys pr:*.")
    if isinstance(error, _CLUSTER_TROUBLE):
        return StoreUnavailable(f"{server} is down or failing over: check that all its nodes are running.")
    if "DB index" in str(error) or "SELECT is not allowed" in str(error):
        return StoreError(f"{server} has no such database: correct the number at the end of REDIS_URL.")
    if isinstance(error, exceptions.ResponseError):
        return StoreError(
            f"{server} refused a command: Plainroll needs Redis 6 or later, and the keys pr:* to itself."
        )
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return StoreError(f"{server} has an untrusted certificate: add ?ssl_ca_certs=FILE to REDIS_URL.")
    return StoreUnavailable(f"{server} cannot be reached: {cure}.")
