"""A private desktop session, and the game's window in it, found by name as a screen reader finds it."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from processes import BETWEEN_CLICKS_SECONDS, PATIENCE_SECONDS, run, running, until

# The marks' colours in the Night theme, as the X server holds them.
INKS = {"X": bytes.fromhex("ffa34d"), "O": bytes.fromhex("ff8bc5")}


def set_accessibility(switch: str, is_on: bool) -> None:
    method = ("--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set")
    setting = ("string:org.a11y.Status", f"string:{switch}", f"variant:boolean:{str(is_on).lower()}")
    run("dbus-send", "--print-reply", *method, *setting)


@contextmanager
def desktop(system: str, home: Path) -> Iterator[dict[str, str]]:
    """A private session with a screen reader switched on. Gives the environment for the game."""
    for name in ("WAYLAND_DISPLAY", "PULSE_SERVER", "PULSE_RUNTIME_PATH", "AT_SPI_BUS_ADDRESS", "XDG_CONFIG_HOME"):
        os.environ.pop(name, None)
    bus = f"unix:path={home}/bus"
    os.environ.update(HOME=str(home), XDG_RUNTIME_DIR=str(home), TICTACTOE_DATA_DIR=str(home / "data"))
    os.environ.update(DBUS_SESSION_BUS_ADDRESS=bus, GSETTINGS_BACKEND="memory", WINIT_X11_SCALE_FACTOR="1")
    with ExitStack() as stack:
        daemon = ("dbus-daemon", "--session", "--nofork", f"--address={bus}")
        stack.enter_context(running(*daemon, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        until("the session bus", (home / "bus").exists)
        for switch in ("IsEnabled", "ScreenReaderEnabled"):
            set_accessibility(switch, True)
        environment = dict(os.environ)
        if system == "wayland":
            weston = ("weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config")
            stack.enter_context(running(*weston, "--width=420", "--height=680", "--socket=wl", f"--log={home}/log"))
            until("Weston", (home / "wl").exists)
            environment["WAYLAND_DISPLAY"] = "wl"
            del environment["DISPLAY"]
        yield environment


def screen(*window: str) -> bytes:
    """The pixels of a window, or of the whole display."""
    part = ("-id", *window) if window else ("-root",)
    return subprocess.run(["xwd", "-silent", *part], check=True, stdout=subprocess.PIPE).stdout


def clipboard() -> str:
    command = ["xclip", "-selection", "clipboard", "-out"]
    return subprocess.run(command, check=False, capture_output=True, text=True, timeout=PATIENCE_SECONDS).stdout


def visible_window(window_class: str) -> str:
    search = ["xdotool", "search", "--onlyvisible", "--class", window_class]
    return until("the window", lambda: subprocess.run(search, check=False, capture_output=True).stdout).decode().strip()


class Window:
    def __init__(self, process: subprocess.Popen[bytes], window_class: str, first_control: str = "Player") -> None:
        self.process = process
        # AccessKit can drop a call that comes just as it joins the bus, so the window is looked for in between.
        until("the game on the accessibility bus", self.applications)
        self.id = visible_window(window_class)
        self.control(first_control)
        run("xdotool", "windowfocus", "--sync", self.id)

    def applications(self) -> list[Any]:
        # It connects to the bus as it is imported, so not before the session is there.
        import pyatspi  # type: ignore[import-not-found]
        from gi.repository import GLib  # type: ignore[import-not-found]

        if self.process.poll() is not None:
            raise RuntimeError(f"the game ended with status {self.process.returncode}")
        try:
            return [app for app in pyatspi.Registry.getDesktop(0) if app and app.get_process_id() == self.process.pid]
        except GLib.Error:  # Another program left the bus meanwhile.
            return []

    def controls(self) -> list[tuple[str, Any]]:
        from gi.repository import GLib

        found, waiting = [], self.applications()
        try:
            while waiting:
                node = waiting.pop()
                node.clearCache()
                found.append((node.name or "", node))
                waiting.extend(child for child in node if child)
        except GLib.Error:  # The screen changed while it was being read.
            return []
        return found

    def find(self, what: str, fits: Callable[[str], bool]) -> Any:
        try:
            return until(what, lambda: [node for name, node in self.controls() if fits(name)])[0]
        except TimeoutError:
            print("On the screen:", [name for name, _ in self.controls() if name], file=sys.stderr)
            raise

    def control(self, name: str) -> Any:
        return self.find(repr(name), lambda whole: whole == name or whole.startswith(f"{name},"))

    def says(self, words: str) -> None:
        self.find(f"the words {words!r}", lambda name: words in name)

    def centre(self, name: str) -> tuple[str, str]:
        self.control(name)
        time.sleep(BETWEEN_CLICKS_SECONDS)
        box = self.control(name).queryComponent().getExtents(1)  # From the window's corner.
        return str(box.x + box.width // 2), str(box.y + box.height // 2)

    def click(self, *names: str) -> None:
        for name in names:
            run("xdotool", "mousemove", "--window", self.id, *self.centre(name), "click", "1")

    def press(self, key: str) -> None:
        run("xdotool", "key", key)

    def shows_more(self, mark: str, than: int) -> None:
        """Waits for the screen to have more pixels in a mark's colour."""
        until(f"more of {mark} on the screen", lambda: screen().count(INKS[mark]) > than)

    def has_no_opengl(self) -> None:
        loaded = Path(f"/proc/{self.process.pid}/maps").read_text()
        assert "libxkbcommon" in loaded and not re.search("libGL|libEGL|libOpenGL|libvulkan|-egl|_dri", loaded), loaded

    def has_quit(self) -> None:
        assert self.process.wait(PATIENCE_SECONDS) == 0
