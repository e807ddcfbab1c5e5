"""Firefox and WebKitGTK, each driven through its own WebDriver commands: by Marionette, and by HTTP."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from processes import BETWEEN_CLICKS_SECONDS, LOOPBACK, PATIENCE_SECONDS, connect, reserved_port, running, until

# Takes a command's name and its parameters, and gives its value.
Driver = Callable[[str, dict[str, Any]], Any]
WEBKIT_PATHS = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions", "Refresh": "refresh"}
WEBKIT_PATHS["SwitchToFrame"] = "frame"


@contextmanager
def firefox(home: Path) -> Iterator[Driver]:
    port = reserved_port()
    # The game must not need WebGL. The proxy keeps its own requests on this machine.
    preferences = {"marionette.port": port, "webgl.disabled": True, "network.proxy.type": 1}
    preferences |= {"network.proxy.socks_port": reserved_port(), "network.proxy.socks_remote_dns": True}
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
    port = reserved_port()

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
