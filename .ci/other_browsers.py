"""Plays a round of the built site in Firefox or WebKitGTK, with real clicks and keys.

    xvfb-run -a python3 .ci/other_browsers.py firefox|webkit

Each is driven through its own WebDriver commands: Firefox's by Marionette, and WebKit's by HTTP.
"""

import argparse
import functools
import json
import os
import socket
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from processes import BETWEEN_CLICKS_SECONDS, PATIENCE_SECONDS, run, running, until

SITE = Path(__file__).parent.parent / "dist/web"
LOOPBACK = "127.0.0.1"

# Takes a command's name and its parameters, and gives its value.
Driver = Callable[[str, dict[str, Any]], Any]
WEBKIT_PATHS = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions", "Refresh": "refresh"}


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as server:
        return int(server.getsockname()[1])


def connect(port: int) -> socket.socket | None:
    try:
        return socket.create_connection((LOOPBACK, port), timeout=4 * PATIENCE_SECONDS)
    except ConnectionRefusedError:
        return None


@contextmanager
def firefox(home: Path) -> Iterator[Driver]:
    port = free_port()
    # Software OpenGL is on its list of drivers to distrust. The proxy keeps its own requests on this machine.
    preferences = {"marionette.port": port, "webgl.force-enabled": True, "network.proxy.type": 1}
    preferences |= {"network.proxy.socks_port": free_port(), "network.proxy.socks_remote_dns": True}
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()]
    (home / "user.js").write_text("\n".join([*lines, f'user_pref("network.proxy.socks", "{LOOPBACK}");']))
    command = ("firefox-esr", "--marionette", "--no-remote", "--profile", str(home))
    with running(*command, stdout=DEVNULL, stderr=DEVNULL), until("Firefox", lambda: connect(port)) as connection:
        stream = connection.makefile("rb")

        def receive() -> Any:
            return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1), b":")))))

        def send(name: str, parameters: dict[str, Any]) -> Any:
            message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
            connection.sendall(b"%d:%b" % (len(message), message))
            _, _, error, result = receive()
            if error:
                raise RuntimeError(f"{name}: {error['message']}")
            return result.get("value") if result else None

        receive()
        send("NewSession", {})
        yield send


@contextmanager
def webkit(_: Path) -> Iterator[Driver]:
    port = free_port()

    def request(method: str, path: str, parameters: dict[str, Any]) -> Any:
        with closing(HTTPConnection(LOOPBACK, port, timeout=4 * PATIENCE_SECONDS)) as connection:
            connection.request(method, path, json.dumps(parameters))
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(f"{path}: {value}")
        return value

    with running("WebKitWebDriver", f"--port={port}", f"--host={LOOPBACK}", stdout=DEVNULL, stderr=DEVNULL):
        until("WebKit's driver", lambda: connect(port)).close()
        session = "/session/" + request("POST", "/session", {"capabilities": {}})["sessionId"]
        try:
            yield lambda name, parameters: request("POST", f"{session}/{WEBKIT_PATHS[name]}", parameters)
        finally:
            request("DELETE", session, {})


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


@contextmanager
def served() -> Iterator[str]:
    with ThreadingHTTPServer((LOOPBACK, 0), functools.partial(QuietHandler, directory=str(SITE))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{server.server_port}/"
        server.shutdown()


class Page:
    def __init__(self, send: Driver) -> None:
        self.send = send

    def evaluate(self, script: str, *arguments: str) -> Any:
        return self.send("ExecuteScript", {"script": script, "args": arguments})

    def find(self, name: str, then: str = "") -> list[int]:
        """The centre of what has that name, which is a pattern and may go on after a comma."""
        script = f"""
            const named = new RegExp(`^${{arguments[0]}}(,|$)`);
            const found = [...document.querySelectorAll("main *")].find((it) => named.test(it.ariaLabel ?? it.textContent));
            const box = found?.getBoundingClientRect();
            {then}
            return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);"""
        try:
            return list(until(repr(name), lambda: self.evaluate(script, name)))
        except TimeoutError:
            print("On the page:", self.evaluate("return document.body.innerText"))
            raise

    def click(self, *names: str) -> None:
        for name in names:
            self.find(name)
            time.sleep(BETWEEN_CLICKS_SECONDS)
            x, y = self.find(name)
            press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
            actions = [{"type": "pointerMove", "x": x, "y": y}, *press]
            self.send("PerformActions", {"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]})

    def press(self, *keys: str) -> None:
        actions = [{"type": "keyDown", "value": key} for key in keys]
        actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.send("PerformActions", {"actions": [{"type": "key", "id": "keyboard", "actions": actions}]})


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
    page.click("Computer", "Master", "Play")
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
