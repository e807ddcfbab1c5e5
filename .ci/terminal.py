"""Plays at a real terminal, 40 columns wide: the prompt can be edited, and no sentence runs over the edge.

It follows the system's language there.
"""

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

from processes import PATIENCE_SECONDS, executable_argument

COLUMNS = 40
LEFT, UP, BACKSPACE, INTERRUPT = "\x1b[D", "\x1b[A", "\x7f", "\x03"
ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
# The editor asks for bracketed paste once it is ready for keys.
READY = "\x1b[?2004h"


def answer(terminal: int, keys: str, last_words: str = READY) -> list[str]:
    os.write(terminal, keys.encode())
    output = b""
    while last_words.encode() not in output:
        assert select.select([terminal], [], [], PATIENCE_SECONDS)[0], f"after {keys!r} came only {output!r}"
        output += os.read(terminal, 4096)
    lines = [line.rstrip("\r").rsplit("\r")[-1] for line in ESCAPES.sub("", output.decode()).split("\n")]
    # A command stays on one line, so that it can be copied.
    assert all(len(line) <= COLUMNS or line.startswith("tictactoe play ") for line in lines), lines
    return lines


@contextmanager
def playing(executable: str, locale: str) -> Iterator[int]:
    terminal, games_end = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, COLUMNS, 0, 0))
    environment = os.environ | {"TERM": "xterm", "LANGUAGE": "", "LC_ALL": locale}
    with subprocess.Popen([executable, "play", "--friend"], stdin=games_end, stdout=games_end, env=environment) as game:
        try:
            yield terminal
            answer(terminal, INTERRUPT, ": 0\r\n")
            assert game.wait(PATIENCE_SECONDS) == 0
        finally:
            game.kill()


def main() -> None:
    executable = executable_argument(__doc__)
    with playing(executable, "C.UTF-8") as terminal:
        answer(terminal, "")
        assert "X plays b2." in answer(terminal, f"2x{BACKSPACE}{LEFT}b\r")
        assert "O plays b1." in answer(terminal, f"{UP}{BACKSPACE}1\r")
        assert "This move lets X win." in " ".join(" ".join(answer(terminal, "review\r")).split())
        answer(terminal, "hint\r")
        answer(terminal, "help\r")
    with playing(executable, "ru_RU.UTF-8") as terminal:
        assert answer(terminal, "")[0].startswith("Крестики-нолики")
        for entry in ["b2", "b1", "review", "hint", "help"]:
            answer(terminal, entry + "\r")
    print("terminal: edited an entry, recalled one, followed the language, and every line fitted")


if __name__ == "__main__":
    main()
