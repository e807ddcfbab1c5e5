"""Plays a round by keyboard with the real Orca listening, and checks what it says.

    xvfb-run -a /usr/bin/python3 .ci/by_ear.py EXECUTABLE

Orca needs no voice for this.
"""

import os
import re
import signal
import sys
import tempfile
import time
from pathlib import Path
from subprocess import DEVNULL

from desktop import Window, desktop
from processes import executable_argument, run, running, until

# Orca reads this file as it starts. Its log holds each thing that it says, with or without a voice to say it in.
CUSTOMISATION = """
import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open({log!r}, "w", buffering=1)
"""
UTTERANCE = re.compile(r"SPEECH OUTPUT: '(.*?)'\s*(?:voice=\w+)?\s*(?:\{.*)?$", re.MULTILINE)
# Long enough for a toast to end, and for anything that would be said twice.
TOAST_SECONDS = 3.0
PAUSE_SECONDS = 0.7


class Listener:
    def __init__(self, log: Path) -> None:
        self.log = log
        self.heard_before = 0

    def said(self) -> str:
        """Since the last step."""
        return " | ".join(UTTERANCE.findall(self.log.read_text(errors="replace"))[self.heard_before :])

    def hears(self, *patterns: str, then_wait: float = PAUSE_SECONDS) -> str:
        """Each pattern must be said exactly once."""
        try:
            until(f"Orca to say {patterns}", lambda: all(re.search(it, self.said()) for it in patterns))
        except TimeoutError:
            print("Orca said:", self.said(), file=sys.stderr)
            raise
        time.sleep(then_wait)
        said = self.said()
        print(said)
        assert all(len(re.findall(pattern, said)) == 1 for pattern in patterns), f"{patterns} twice in: {said}"
        self.heard_before += len(said.split(" | "))
        return said

    def after(self, key: str, *patterns: str, then_wait: float = PAUSE_SECONDS) -> str:
        run("xdotool", "key", key)
        return self.hears(*patterns, then_wait=then_wait)


def choose_master(orca: Listener) -> None:
    orca.after("shift+Tab", "First move, Loser starts")
    orca.after("shift+Tab", "Opponent, Easy")
    orca.after("Return", "Who do you play", "The chick plays anywhere")
    for words in ("Medium, The cat", "Hard, The fox", "Master, The owl"):
        orca.after("Down", words)
    orca.after("Return", "Play push button", "The owl never loses")


def play_a_round(orca: Listener) -> None:
    orca.after("Return", "b2, empty", "You start, as X")
    orca.after("Return", "X played b2", r"The owl played [ac][13]\. Your turn")
    for _ in range(2):
        orca.after("Return", "That cell is taken")
    assert "played" not in orca.after("m", "Sound off", then_wait=TOAST_SECONDS), "old news came back"
    assert "Sound off" not in orca.after("Tab", "Undo push button")
    for name in ("Hint", "Reset round", "Forfeit"):
        orca.after("Tab", f"{name} push button")
    orca.after("Return", r"Give up this round\?", "It counts as a win for the computer", "Cancel push button")
    orca.after("Tab", "Give up push button")
    orca.after("Tab", "Cancel push button")
    assert "played" not in orca.after("Escape", "Forfeit push button")
    # Three hints and the last cell lead to a tie.
    for _ in range(3):
        orca.after("h", "Hint: ")
        orca.after("h", "Hint: Take ")
        orca.after("Return", r"The owl played [a-c][1-3]\. Your turn")
    orca.after("h", "Hint: ")
    orca.after("h", "Hint: Take ")
    orca.after("Return", "New round push button", r"X played [a-c][1-3]\. Perfect play")


def take_a_lesson(orca: Listener) -> None:
    orca.after("Escape", "Play push button")
    for name in ("Game, Classic", "Friend", "Learn"):
        orca.after("Tab", name)
    orca.after("Return", "Finish your line")
    orca.after("Return", "You have two in a line", "c3, empty, hint")
    orca.after("Return", "Next push button", "Three in a row")


def main() -> None:
    executable = executable_argument(__doc__)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, desktop("x11", Path(home)) as environment:
        log = Path(home, "orca.log")
        log.touch()
        Path(home, "orca-customizations.py").write_text(CUSTOMISATION.format(log=str(log)))
        quiet = os.environ | {"SPEECHD_ADDRESS": f"unix_socket:{home}/none", "SPEECHD_CMD": "/bin/false"}
        with running("orca", "--user-prefs", home, env=quiet, stdout=DEVNULL, stderr=DEVNULL) as reader:
            orca = Listener(log)
            orca.hears("Screen reader on")
            # AccessKit 0.25 drops a call that comes just as it joins the bus, and Orca then falls silent for 15 seconds.
            # So Orca gets the news of the opening once that moment has passed.
            reader.send_signal(signal.SIGSTOP)
            with running(executable, env=environment) as process:
                Window(process, "tictactoe")
                reader.send_signal(signal.SIGCONT)
                orca.hears("Play push button")
                choose_master(orca)
                play_a_round(orca)
                take_a_lesson(orca)
                Path(home, "data").rename(Path(home, "moved"))
                Path(home, "data").touch()
                orca.after("Return", "Playing unsaved")
    print("Orca spoke a round and a lesson: each move, refusal, hint, question, warning and result, once each")


if __name__ == "__main__":
    main()
