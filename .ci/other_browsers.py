"""Plays a round of the built site in Firefox or WebKitGTK, with real clicks and keys.

xvfb-run -a python3 .ci/other_browsers.py firefox|webkit
"""

import argparse
import functools
import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from browsers import Page, firefox, webkit
from processes import LOOPBACK, run, until

SITE = Path(__file__).parent.parent / "dist/web"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


@contextmanager
def served() -> Iterator[str]:
    with ThreadingHTTPServer((LOOPBACK, 0), functools.partial(QuietHandler, directory=str(SITE))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{server.server_port}/"
        server.shutdown()


def play(page: Page, address: str) -> None:
    control, enter = "\ue009", "\ue007"
    page.send("Navigate", {"url": address})
    page.click("Friend", "X's name")
    for letter in "Zoë":
        page.press(letter)
    page.find("X wins: 0, Zoë")
    page.click("Play", "a3, empty", "a1, empty")
    page.press("2")
    page.find("b3, X")
    page.press(control, "c")
    until("the copied game", lambda: clipboard() == "classic a3 a1 b3")
    page.click("b1, empty")
    page.click("Menu")
    page.find("Copy game", then="found?.focus();")
    page.press(enter)
    until("the game copied by its button", lambda: clipboard() == "classic a3 a1 b3 b1")
    page.click("c3, empty")
    page.find("X wins: 1")

    page.send("Refresh", {})
    page.find("X wins: 1")
    page.click("Computer", "Master", "Play", "b2, empty")
    page.find(r"[a-c]\d, O")
    page.press(control, "v")
    page.find("Pasted game: Classic")
    page.find("b1, O")


def clipboard() -> str:
    return run("sh", "-c", "xclip -out -selection clipboard 2>/dev/null || true")


def main() -> None:
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("browser", choices=browsers)
    name = parser.parse_args().browser
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, XDG_CACHE_HOME=home, DBUS_SESSION_BUS_ADDRESS="disabled:")
        with served() as address, browsers[name](Path(home)) as send:
            play(Page(send), address)
    print(f"{name}: won a round by clicks and keys, copied it, reloaded, saw the computer move, and pasted")


if __name__ == "__main__":
    main()
