"""Starting programs and waiting for them, for the checks that play the real game."""

import argparse
import atexit
import os
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 30
SECONDS_TO_END = 5
# The game takes a quicker click on a control that has just appeared for the second half of a double click.
BETWEEN_CLICKS_SECONDS = 0.55


def executable_argument(description: str | None) -> str:
    """Reads the command line of a check that takes only the game's executable."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("executable", type=os.path.abspath)
    return str(parser.parse_args().executable)


def run(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=PATIENCE_SECONDS).stdout


def until(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return found


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            # An idle Orca does not notice being asked to end.
            with suppress(subprocess.TimeoutExpired):
                process.wait(SECONDS_TO_END)
            process.kill()


def reserved_port() -> int:
    """A port that refuses connections until a server binds it. The system gives it to nobody else meanwhile."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind((LOOPBACK, 0))
    atexit.register(holder.close)
    return int(holder.getsockname()[1])


def connect(port: int) -> socket.socket | None:
    try:
        return socket.create_connection((LOOPBACK, port), timeout=4 * PATIENCE_SECONDS)
    except ConnectionRefusedError:
        return None


def next_line(process: subprocess.Popen[bytes]) -> str:
    watchdog = threading.Timer(4 * PATIENCE_SECONDS, process.kill)
    watchdog.start()
    line = process.stdout.readline() if process.stdout else b""
    watchdog.cancel()
    assert line, f"{process.args!r} has ended, or gone silent"
    return line.decode().strip()


@contextmanager
def serving(executable: str, data: Path, port: int, *options: str) -> Iterator[subprocess.Popen[bytes]]:
    command = (executable, "serve", "--listen", f"{LOOPBACK}:{port}", "--data", str(data), *options)
    with running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert next_line(server) == f"http://{LOOPBACK}:{port}/"
        yield server
