"""Plays a round of the built site in Firefox or WebKitGTK, with real clicks and keys.

Firefox has WebGL turned off. WebKitGTK stands in for an old iPhone: it has a phone's size, and SIMD turned off.

xvfb-run -a python3 .ci/other_browsers.py firefox|webkit
"""

import argparse
import functools
import os
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from browsers import Page, firefox, webkit
from desktop import clipboard
from processes import BETWEEN_CLICKS_SECONDS, LOOPBACK, until

SITE = Path(__file__).parent.parent / "dist/web"
PHONE_PAGE = b'<!doctype html><body style="margin: 0"><iframe src="./" width=375 height=553 style="border: 0"></iframe>'


class SiteHandler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path != "/phone.html":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(PHONE_PAGE)

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


@contextmanager
def served() -> Iterator[str]:
    with ThreadingHTTPServer((LOOPBACK, 0), functools.partial(SiteHandler, directory=str(SITE))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{server.server_port}/"
        server.shutdown()


def open_game(page: Page, address: str, is_phone: bool) -> None:
    """WebKitGTK's window cannot be as narrow as a phone, so there the game is in a frame of that size."""
    page.send("Navigate", {"url": address + ("phone.html" if is_phone else "")})
    if is_phone:
        page.send("SwitchToFrame", {"id": 0})
        assert page.evaluate("return [innerWidth, innerHeight]") == [375, 553]


def play(page: Page) -> None:
    control, enter = "\ue009", "\ue007"
    page.click("Friend", "X's name")
    for letter in "Zoë":
        page.press(letter)
    page.find("Zoë, X")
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

    page.evaluate("window.isOld = true; setTimeout(() => location.reload())")
    time.sleep(BETWEEN_CLICKS_SECONDS)
    until("the reload", lambda: page.evaluate("return !window.isOld"))
    page.find("X wins: 1")
    page.click("Opponent", "Master", "Play", "b2, empty")
    page.find(r"[a-c]\d, O")
    page.press(control, "v")
    page.find("Pasted game: Classic")
    page.find("b1, O")


def main() -> None:
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("browser", choices=browsers)
    name = parser.parse_args().browser
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, XDG_CACHE_HOME=home, DBUS_SESSION_BUS_ADDRESS="disabled:")
        os.environ["JSC_useWasmSIMD"] = "false"
        with served() as address, browsers[name](Path(home)) as send:
            page = Page(send)
            open_game(page, address, is_phone=name == "webkit")
            play(page)
            fetched = page.evaluate("return performance.getEntriesByType('resource').map((it) => it.name).join()")
            assert ("worker.wasm" if name == "webkit" else "worker_simd.wasm") in fetched, fetched
    print(f"{name}: won a round by clicks and keys, copied it, reloaded, saw the computer move, and pasted")


if __name__ == "__main__":
    main()
