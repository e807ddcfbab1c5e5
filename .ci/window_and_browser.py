"""Plays the real window against Firefox: through a server that is killed in mid-round, and then hosted by the window.

    xvfb-run -a /usr/bin/python3 .ci/window_and_browser.py EXECUTABLE

The executable must have the site in it. The browser gets its link by scanning the QR code on the screen.
"""

import os
import subprocess
import tempfile
from pathlib import Path

from browsers import Page, firefox
from desktop import Window, desktop
from processes import LOOPBACK, executable_argument, reserved_port, run, running, serving, until


def scan(window: Window, home: Path) -> str:
    window.control("QR code of the link")
    picture = home / "screen.pnm"

    def read() -> str:
        run("sh", "-c", f"xwd -root -silent | xwdtopnm >{picture} 2>/dev/null")
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", str(picture)]
        return subprocess.run(command, check=False, capture_output=True, text=True).stdout.strip()

    link = until("a QR code that scans", read)
    window.control(f"Link, {link}")
    return link


def take_turns(window: Window, page: Page, mine: str, theirs: str) -> None:
    window.click(f"{mine}, empty")
    page.find(f"{mine}, X")
    until("the tab's title", lambda: "Your turn" in page.evaluate("return document.title"))
    page.click(f"{theirs}, empty")
    window.control(f"{theirs}, O")


def win(window: Window, page: Page) -> None:
    window.click("c3, empty")
    window.says("You win!")
    page.find("X wins: 1")


def listens(process: subprocess.Popen[bytes]) -> list[str]:
    lines = run("ss", "--listening", "--tcp", "--numeric", "--processes", "--no-header").splitlines()
    return [line.split()[3] for line in lines if f"pid={process.pid}," in line]


def through_a_server(executable: str, environment: dict[str, str], page: Page, home: Path) -> None:
    port = reserved_port()
    environment = environment | {"TICTACTOE_SERVER": f"{LOOPBACK}:{port}"}
    with running(executable, env=environment) as process:
        window = Window(process, "tictactoe")
        with serving(executable, home / "rooms", port) as server:
            window.click("Opponent", "Online", "Invite a friend")
            page.send("Navigate", {"url": scan(window, home)})
            window.says("Your friend is here")
            take_turns(window, page, "a3", "a1")
            server.kill()
        page.find("Reconnecting…")
        window.click("b3, empty")
        window.says("Your move will be sent")
        with serving(executable, home / "rooms", port):
            page.find("b3, X")
            page.click("b1, empty")
            window.control("b1, O")
            win(window, page)
        window.click("Home")
        window.control("Play")
        window.press("ctrl+q")
        window.has_quit()


def hosted(executable: str, environment: dict[str, str], page: Page, home: Path) -> None:
    environment = environment | {"TICTACTOE_LISTEN": f"{LOOPBACK}:0"}
    with running(executable, env=environment) as process:
        window = Window(process, "tictactoe")
        window.click("Opponent", "Online", "Invite a friend")
        window.control("Host on this network")
        assert listens(process) == []
        window.click("Host on this network")
        page.send("Navigate", {"url": (link := scan(window, home))})
        window.says("Your friend is here")
        take_turns(window, page, "a3", "a1")
        process.kill()
    page.find("Reconnecting…")
    with running(executable, env=environment) as process:
        window = Window(process, "tictactoe", first_control="a1, O")
        window.says("Your friend is here")
        assert listens(process) == [link.split("/")[2]]
        page.send("Refresh", {})
        take_turns(window, page, "b3", "b1")
        win(window, page)
        window.click("Home", "Hosting", "Stop hosting")
        until("the port to close", lambda: listens(process) == [])


def main() -> None:
    executable = executable_argument(__doc__)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        # Away from dist/web, so that only the site in the executable can be served.
        os.chdir(home)
        with desktop("x11", home) as environment, firefox(home) as send:
            send("SetWindowRect", {"x": 600, "y": 0, "width": 600, "height": 850})
            through_a_server(executable, environment, Page(send), home)
            hosted(executable, environment, Page(send), home)
    print("the window played Firefox from its QR code, past a killed server, and again as a host that was killed")


if __name__ == "__main__":
    main()
