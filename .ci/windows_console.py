"""Types at cmd's prompt under Wine, with the Windows download on the path. `.ci/windows` runs it."""

import argparse
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop import visible_window
from processes import LOOPBACK, PATIENCE_SECONDS, connect, next_line, running, until

# The console writes a space as a move of the cursor, or as itself.
UNSEEN = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\s")


def answer(terminal: int, keys: str, *expected: str) -> None:
    """Types, and waits for the words in order."""
    os.write(terminal, keys.encode())
    output, pattern = b"", ".*".join(re.escape(UNSEEN.sub("", words)) for words in expected)
    while not re.search(pattern, UNSEEN.sub("", output.decode(errors="replace"))):
        assert select.select([terminal], [], [], PATIENCE_SECONDS)[0], f"after {keys!r} came only {output!r}"
        output += os.read(terminal, 4096)


@contextmanager
def console(folder: Path, *command: str) -> Iterator[tuple[int, subprocess.Popen[bytes]]]:
    terminal, other_end = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
    # Until Wine first reads, Enter would arrive as a line feed.
    settings = termios.tcgetattr(other_end)
    settings[0] &= ~termios.ICRNL
    termios.tcsetattr(other_end, termios.TCSANOW, settings)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), other_end)
    with running("setsid", "--ctty", "wine", *command, cwd=folder, **streams) as process:
        yield terminal, process


def type_at_the_prompt(folder: Path) -> None:
    with console(folder, "cmd") as (terminal, _):
        prompt = f"{folder.name}>"
        answer(terminal, "", prompt)
        answer(terminal, "tictactoe move a1 b1 a2 b2\r", "a3", prompt)
        answer(terminal, "echo status %ERRORLEVEL%\r", "status 0", prompt)
        answer(terminal, "tictactoe move b2 b2\r", "tictactoe:", prompt)
        answer(terminal, "echo status %ERRORLEVEL%\r", "status 1", prompt)
        answer(terminal, "tictactoe play --friend\r", "X to move:")
        answer(terminal, "2x\x7f\x1b[Db\r", "X plays b2.", "O to move:")
        answer(terminal, "quit\r", "ties: 0", prompt)
        answer(terminal, "echo status %ERRORLEVEL%\r", "status 0", prompt)
        answer(terminal, "tictactoe --language ru move b2 b2 2>error.txt\r", prompt)
        assert "ход" in (folder / "error.txt").read_text().lower()
        answer(terminal, "tictactoe\r", prompt)
        visible_window("tictactoe.exe")
        answer(terminal, "taskkill /im tictactoe.exe\r", prompt)
        answer(terminal, "exit\r")


def stop_a_server(folder: Path) -> None:
    serve = ("tictactoe.com", "serve", "--listen", f"{LOOPBACK}:0")
    with console(folder, *serve) as (terminal, launcher):
        answer(terminal, "", f"C:\\users\\{os.environ['USER']}\\AppData\\Roaming\\tictactoe\\server")
        answer(terminal, "\x03", "stopping on Ctrl+C")
        assert launcher.wait(PATIENCE_SECONDS) == 0
    with running("wine", *serve, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as launcher:
        port = int(next_line(launcher).removeprefix(f"http://{LOOPBACK}:").removesuffix("/"))
        launcher.kill()
        until("the game to end with its launcher", lambda: connect(port) is None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    type_at_the_prompt(folder)
    stop_a_server(folder)
    print("windows: cmd waited for the commands and got their status, `play` read the keyboard, and `serve` stopped")


if __name__ == "__main__":
    main()
