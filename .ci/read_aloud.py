"""Has the real window read aloud through the real Speech Dispatcher and eSpeak NG, and checks what they were given.

    xvfb-run -a /usr/bin/python3 .ci/read_aloud.py EXECUTABLE

The sound goes nowhere, so it needs no sound card.
"""

import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL

from desktop import Window, desktop, set_accessibility
from processes import executable_argument, running, until

CONFIGURATION = 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "/dev/null"\n'
# What the server hands to the synthesizer, after the language that it has set.
UTTERANCE = re.compile(r"^language=(\S+)$.*?<speak>(.*?)</speak>", re.MULTILINE | re.DOTALL)
QUIET_SECONDS = 1.5
FIRST_STEP = ("en", "Finish your line. You have two in a line. One more wins!")


class Listener:
    def __init__(self, log: Path) -> None:
        self.log = log
        self.heard_before = 0

    def said(self) -> list[tuple[str, str]]:
        """Since the last step: each language, and the words."""
        found = UTTERANCE.findall(self.log.read_text(errors="replace"))[self.heard_before :]
        return [(language.split("-")[0], re.sub("<.*?>", "", words)) for language, words in found]

    def hears(self, *wanted: tuple[str, str]) -> None:
        """These, and nothing else."""
        until(f"the voice to say {wanted}", lambda: len(self.said()) >= len(wanted))
        time.sleep(QUIET_SECONDS)
        assert self.said() == list(wanted), self.said()
        self.heard_before += len(wanted)


@contextmanager
def speech_dispatcher(home: Path) -> Iterator[Listener]:
    (home / "speechd.conf").write_text(CONFIGURATION)
    (home / ".libao").write_text("default_driver=null\n")
    options = ("--run-single", "--timeout=0", "--log-level=5", f"--log-dir={home}", f"--config-dir={home}")
    with running("speech-dispatcher", *options, stdout=DEVNULL, stderr=DEVNULL):
        until("Speech Dispatcher", (home / "speech-dispatcher/speechd.sock").exists)
        yield Listener(home / "speech-dispatcher.log")


def leave_it_to_a_screen_reader(window: Window, voice: Listener) -> None:
    window.click("Menu", "Settings", "Read aloud", "Close", "Learn", "Finish your line")
    voice.hears()
    window.click("Read aloud")
    voice.hears(FIRST_STEP)


def read_unasked(window: Window, voice: Listener) -> None:
    set_accessibility("ScreenReaderEnabled", False)
    window.click("c3, empty")
    voice.hears(("en", "Yes! Three in a row. You win!"))
    window.click("Close", "Close", "Menu", "Settings")
    window.click("Language", "Deutsch", "Schließen", "Schließen", "Spielen", "Tipp")
    voice.hears(("de", "Durch welches freie Feld gehen die meisten Reihen?"))


def main() -> None:
    executable = executable_argument(__doc__)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        desktop("x11", Path(home)) as environment,
        speech_dispatcher(Path(home)) as voice,
        running(executable, env=environment) as process,
    ):
        window = Window(process, "tictactoe")
        leave_it_to_a_screen_reader(window, voice)
        read_unasked(window, voice)
    print("Speech Dispatcher read a lesson and a hint, each in its language, and nothing unasked over a screen reader")


if __name__ == "__main__":
    main()
