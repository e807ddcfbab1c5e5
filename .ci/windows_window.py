"""Plays the Windows build's window under Wine: alone, and in rooms against the Linux build. `.ci/windows` runs it.

Wine has no screen reader, so each control is clicked where the Linux window has it.
"""

import argparse
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

from desktop import INKS, Window, clipboard, desktop, screen, visible_window
from processes import BETWEEN_CLICKS_SECONDS, LOOPBACK, PATIENCE_SECONDS, run, running, until

HOSTING = ("Opponent", "Online", "Invite a friend", "Host on this network", "Copy link")
# Each control's centre, by its name.
Places = dict[str, tuple[str, str]]


class WineWindow:
    def __init__(self, places: Places, save: Path) -> None:
        self.places, self.save = places, save
        self.id = visible_window("tictactoe.exe")
        until("the first picture", lambda: INKS["X"] in screen(self.id))

    def click(self, *names: str) -> None:
        for name in names:
            run("xdotool", "mousemove", "--window", self.id, *self.places[name])
            time.sleep(2 * BETWEEN_CLICKS_SECONDS)
            self.changes_by("click", "1")

    def changes_by(self, *action: str) -> None:
        before = screen(self.id)
        run("xdotool", *action)
        until(f"an answer to {action}", lambda: screen(self.id) != before)

    def press(self, key: str) -> None:
        run("xdotool", "windowfocus", "--sync", self.id)
        time.sleep(BETWEEN_CLICKS_SECONDS)
        run("xdotool", "key", key)

    def has_saved(self, words: str) -> None:
        until(f"{words!r} in {self.save}", lambda: self.save.exists() and words in self.save.read_text())


class Check:
    def __init__(self, windows_game: str, linux_game: str, home: Path, environment: dict[str, str]) -> None:
        self.windows_game, self.linux_game, self.home = windows_game, linux_game, home
        self.environment = environment | {"TICTACTOE_LISTEN": f"{LOOPBACK}:0"}
        self.places: Places = {}

    @contextmanager
    def linux(self, *arguments: str, first_control: str = "Player") -> Iterator[Window]:
        environment = self.environment | {"TICTACTOE_DATA_DIR": tempfile.mkdtemp(dir=self.home)}
        with running(self.linux_game, *arguments, env=environment) as process:
            yield Window(process, "^tictactoe$", first_control)

    @contextmanager
    def windows(self, *arguments: str, folder: str = "") -> Iterator[WineWindow]:
        """With no folder named, it saves in the user's own."""
        usual = Path(os.environ["WINEPREFIX"], "drive_c/users", os.environ["USER"], "AppData/Roaming/tictactoe")
        environment = self.environment | {"TICTACTOE_DATA_DIR": folder}
        log = self.home / "errors.log"
        with (
            log.open("w") as errors,
            running("wine", self.windows_game, *arguments, env=environment, stderr=errors) as process,
        ):
            window = WineWindow(self.places, Path(folder or usual, "save.json"))
            yield window
            window.press("ctrl+q")
            assert process.wait(PATIENCE_SECONDS) == 0
        # A thread can panic and leave the window playing.
        assert "panicked" not in log.read_text(), log.read_text()

    def note_and_click(self, window: Window, *names: str) -> None:
        for name in names:
            self.places[name] = window.centre(name)
            window.click(name)

    def play_alone(self) -> None:
        with self.linux() as linux:
            self.note_and_click(linux, "Friend", "Play", "a3, empty", "b3, empty", "c3, empty", "Home", "Resume")
        with self.windows() as window:
            window.click("Friend", "Play", "a3, empty")
            window.press("7")
            window.has_saved('"move":"a1"')
        with self.windows() as window:
            window.click("Resume", "b3, empty")
            window.press("8")
            window.has_saved('"move":"b1"')
            window.press("ctrl+c")
            until("the game on the clipboard", lambda: clipboard() == "classic a3 a1 b3 b1")
            window.click("c3, empty")
            window.has_saved('"move":"c3"')
            record = self.home / "record"
            record.write_text("5x5k4 c3 e5")
            with running("xclip", "-quiet", "-selection", "clipboard", str(record), stderr=subprocess.DEVNULL):
                # Wine takes a second or two to hear of another program's clipboard.
                time.sleep(3)
                window.press("ctrl+v")
                window.has_saved("5x5k4")

    def open_a_dropped_file(self) -> None:
        (self.home / "my game.txt").write_text("gomoku h8 i9")
        with self.windows(f"Z:{self.home}/my game.txt".replace("/", "\\")) as window:
            window.has_saved("gomoku")

    def join_linux(self) -> None:
        with self.linux() as linux:
            self.note_and_click(linux, *HOSTING)
            link = linux.control("Link").name.removeprefix("Link, ")
            with self.windows("open", link, folder=str(self.home / "guest")) as window:
                linux.says("Your friend is here")
                for mine, key, theirs in [("a3", "7", "a1"), ("b3", "8", "b1")]:
                    linux.click(f"{mine}, empty")
                    press_until_seen(window, key, linux, f"{theirs}, O")
                linux.click("c3, empty")
                linux.says("You win!")
                window.has_saved("classic a3 a1 b3 b1 c3")

    def host_linux(self) -> None:
        with self.windows(folder=str(self.home / "host")) as window:
            window.click(*HOSTING)
            link = until("a link on the clipboard", lambda: re.findall(r"http://.*#room=.*", clipboard()))[0]
            page = HTTPConnection(link.split("/")[2], timeout=PATIENCE_SECONDS)
            page.request("GET", "/")
            assert b"app-" in page.getresponse().read(), "the site is not inside"
            with self.linux("open", link, first_control="b2, empty") as linux:
                for key, theirs, mine in [("1", "a3", "a1"), ("2", "b3", "b1")]:
                    press_until_seen(window, key, linux, f"{theirs}, X")
                    linux.click(f"{mine}, empty")
                press_until_seen(window, "3", linux, "c3, X")
                linux.control("X wins: 1")
                window.has_saved("classic a3 a1 b3 b1 c3")


def press_until_seen(window: WineWindow, key: str, friend: Window, cell: str) -> None:
    """Nothing here can tell when the friend's move has arrived, and until it has, the key does nothing."""

    def is_seen() -> bool:
        window.press(key)
        return any(name.startswith(cell) for name, _ in friend.controls())

    until(cell, is_seen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("windows_game", type=os.path.abspath)
    parser.add_argument("linux_game", type=os.path.abspath)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, desktop("x11", Path(home)) as environment:
        # Away from dist/web, so that only the site in the executable can be served.
        os.chdir(home)
        check = Check(arguments.windows_game, arguments.linux_game, Path(home), environment)
        check.play_alone()
        check.open_a_dropped_file()
        check.join_linux()
        check.host_linux()
    print("windows: played by mouse and keys, resumed, copied and pasted, and joined and hosted the Linux build")


if __name__ == "__main__":
    main()
