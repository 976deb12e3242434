"""A tiny program that runs the private Redis until its last user has gone, even by `kill -9`.

Usage: keeper.py USERS_LOCK SERVER_LOCK_DESCRIPTOR COMMAND...
"""

import fcntl
import os
import subprocess
import sys
import threading


def main(users_lock: str, server_lock: str, *command: str) -> None:
    users = os.open(users_lock, os.O_RDWR)
    # The server holds the lock too, so that no second one starts if only the keeper is killed.
    server = subprocess.Popen(command, pass_fds=[int(server_lock)])

    def stop_when_unused() -> None:
        # Held until this process ends, so a newcomer waits for the old server to be gone.
        fcntl.flock(users, fcntl.LOCK_EX)
        server.terminate()
        try:
            server.wait(timeout=10)
        except subprocess.TimeoutExpired:
            server.kill()  # every write that it acknowledged is on disk already

    threading.Thread(target=stop_when_unused, daemon=True).start()
    server.wait()
    os.close(int(server_lock))


if __name__ == "__main__":
    main(*sys.argv[1:])
