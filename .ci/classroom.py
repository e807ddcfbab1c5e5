"""The real window holds a class of two browsers and two terminals, on two servers behind nginx that are both killed.

    xvfb-run -a /usr/bin/python3 .ci/classroom.py EXECUTABLE

The executable must have the site in it.
"""

import csv
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import PIPE

from browsers import Page, firefox
from desktop import Window, desktop
from processes import LOOPBACK, PATIENCE_SECONDS, executable_argument, reserved_port, running, serving, until
from proxies import PROXY, nginx
from window_and_browser import scan

# Each terminal is O. It loses the first round, and then starts the second and would win it.
TERMINAL_MOVES = b"a1\nb1\na3\nb3\nc3\n"


@contextmanager
def servers(executable: str, home: Path, ports: list[int]) -> Iterator[None]:
    """They end by being killed."""
    with ExitStack() as stack:
        for index, port in enumerate(ports):
            stack.callback(stack.enter_context(serving(executable, home / f"rooms-{index}", port, *PROXY)).kill)
        yield


def join_in_a_browser(stack: ExitStack, home: Path, link: str, name: str, left: int) -> Page:
    (home / name).mkdir()
    page = Page(stack.enter_context(firefox(home / name)))
    page.send("SetWindowRect", {"x": left, "y": 0, "width": 500, "height": 850})
    page.send("Navigate", {"url": link})
    page.click("Panda", "Your name")
    for letter in name:
        page.press(letter)
    page.click("Join")
    page.find("Waiting for the class to start")
    return page


def join_in_a_terminal(stack: ExitStack, executable: str, link: str, name: str) -> subprocess.Popen[bytes]:
    terminal = stack.enter_context(running(executable, "play", "--join", link, "--name", name, stdin=PIPE, stdout=PIPE))
    assert terminal.stdin
    terminal.stdin.write(TERMINAL_MOVES)
    terminal.stdin.flush()
    return terminal


def play(page: Page, *turns: str) -> None:
    """Each turn is the partner's move that is waited for, and then the page's own."""
    for turn in turns:
        theirs, own = turn.split()
        page.find(f"{theirs}, O")
        page.click(f"{own}, empty")


def finish_the_pairing(window: Window, ada: Page, cy: Page) -> None:
    for page in (ada, cy):
        play(page, "b1 c3")
        page.find("Round 2 of 2")
    play(ada, "a3 a1", "b3 b1")
    ada.find("Waiting for the next pairing.*")
    window.says("Boards still playing: 1")
    window.click("cy", "cy forfeits")
    window.says("Everyone has played both rounds")


def save_and_delete(window: Window, home: Path) -> None:
    window.click("Save results", "OK", "Delete class", "Confirm")
    saved = until("the results", lambda: list(home.rglob("tictactoe-class.csv")))[0]
    rows = list(csv.reader(saved.read_text("utf-8-sig").splitlines()))
    assert rows[1:] == [[name, "1", "2", "1", "0", "1"] for name in ("ada", "Ben", "cy", "'=Di")], rows


def hold_a_class(stack: ExitStack, executable: str, environment: dict[str, str], home: Path) -> None:
    public_port, ports = reserved_port(), [reserved_port(), reserved_port()]
    environment = environment | {"TICTACTOE_SERVER": f"{LOOPBACK}:{public_port}"}
    # nginx gives its folder to another user, and Firefox refuses a home folder that is not its user's.
    (home / "nginx").mkdir()
    stack.enter_context(nginx(home / "nginx", public_port, ports))
    window = Window(stack.enter_context(running(executable, env=environment)), "tictactoe")
    with servers(executable, home, ports):
        window.click("Opponent", "Online", "Class")
        link, pages, terminals = scan(window, home), [], []
        for in_browser, in_terminal, left in (("ada", "Ben", 500), ("cy", "=Di", 1050)):
            pages.append(join_in_a_browser(stack, home, link, in_browser, left))
            terminals.append(join_in_a_terminal(stack, executable, link, in_terminal))
            window.control(in_terminal)
        window.click("Start")
        for page in pages:
            page.click("a3, empty")
        window.says("cy, =Di, Round 1 of 2, O played a1")
        window.process.kill()
    for page in pages:
        page.find("Reconnecting…")
        play(page, "a1 b3")
    with servers(executable, home, ports):
        window = Window(stack.enter_context(running(executable, env=environment)), "tictactoe", "Next pairing")
        pages[0].send("Refresh", {})
        finish_the_pairing(window, *pages)
        window.click("Finish")
        pages[1].find("Well played, everyone!")
        for terminal in terminals:
            assert terminal.wait(PATIENCE_SECONDS) == 0 and terminal.stdout
            assert b"Place 1, ada, points: 2" in terminal.stdout.read()
        save_and_delete(window, home)
        pages[0].find("This class is no longer on the server.")


def main() -> None:
    executable = executable_argument(__doc__)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        with desktop("x11", Path(folder)) as environment, ExitStack() as stack:
            hold_a_class(stack, executable, environment, Path(folder))
    print("the window held a class of browsers and terminals behind nginx, though it and both servers were killed")


if __name__ == "__main__":
    main()
