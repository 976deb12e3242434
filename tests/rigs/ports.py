"""Loopback ports that stay free until a test uses them, though other tests run beside it."""

import socket

# Below the ports that the system picks from, for a client's end of a connection or a server on port 0.
PORTS = range(20_000, 32_000)
BLOCK = 100

_claims = []


def _listener(port):
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError:
        return None


def _unused_ports():
    """A process claims a block by holding its first port, and gives out each of the others once."""
    for first in PORTS[::BLOCK]:
        if claim := _listener(first):
            _claims.append(claim)
            for port in range(first + 1, first + BLOCK):
                if probe := _listener(port):
                    probe.close()
                    yield port


_ports = _unused_ports()


def free_port():
    return next(_ports)
