"""Plays the real executable with real clicks and keys, finding each control by name as a screen reader does.

    xvfb-run -a /usr/bin/python3 .ci/real_window.py x11|wayland EXECUTABLE

For Wayland, Weston fills a window on the X display, so the same clicks reach the game through it.
"""

import argparse
import json
import tempfile
from pathlib import Path

from desktop import Window, desktop
from processes import run, running

# By position, whatever the layout.
KEY_CODES = {"digit 4": "13", "digit 6": "15", "keypad 7": "79", "keypad 3": "89", "num lock": "77"}
KEY_CODES["dead circumflex"] = "34"


def win_against_a_friend(window: Window) -> None:
    window.click("Friend", "Play")
    for number, (cell, mark) in enumerate(zip(("a3", "a1", "b3", "b1"), "XOXO", strict=True)):
        window.click(f"{cell}, empty")
        window.control(f"{cell}, {mark}")
        # A mark has about 2,000 pixels, and its score up to 700.
        window.shows_more(mark, than=1500 + 2000 * (number // 2))
    window.click("c3, empty")
    window.control("X wins: 1")


def let_the_computer_answer(window: Window) -> None:
    window.click("New round", "Home", "Opponent", "Master", "Play", "b2, empty")
    window.find("the computer's move", lambda name: name[2:].startswith(", O"))


def resume(window: Window) -> None:
    window.click("Opponent", "Friend")
    window.control("X wins: 1")
    window.click("Opponent", "Master", "Resume")
    window.find("the saved move", lambda name: name[2:].startswith(", O"))


def copy_and_paste(window: Window) -> None:
    window.click("Menu", "Paste")
    window.says("There is no text to paste")
    window.press("Escape")
    window.click("Menu", "Copy game", "Menu", "Paste")
    window.says("Pasted game")


def play_on_a_french_keyboard(window: Window) -> None:
    window.click("Opponent", "Friend", "Menu", "Reset game", "Confirm", "Friend", "X's name")
    run("xdotool", "key", "Z", "o", KEY_CODES["dead circumflex"], "e", "space", "m", "h", "n")
    window.control("Zoê mhn, X")
    window.click("Play")
    window.control("b2, empty")
    run("xdotool", "key", *(KEY_CODES[key] for key in ("digit 4", "digit 6", "num lock", "keypad 7", "keypad 3")))
    for name in ("a2, X", "c2, O", "a3, X", "c1, O"):
        window.control(name)


def fit_a_small_monitor(window: Window) -> None:
    height = int(run("xdotool", "getwindowgeometry", "--shell", window.id).split("HEIGHT=")[1].split()[0])
    room = int(run("xdotool", "getdisplaygeometry").split()[1])
    assert room / 2 < height <= room - 3 * 40, f"{height} pixels leave no room for a title bar in {room}"
    window.click("Menu", "Settings", "Close", "Menu", "Quit")


def speak_japanese(executable: str, environment: dict[str, str], home: Path) -> None:
    japanese = environment | {"LC_ALL": "ja_JP.UTF-8", "LANGUAGE": "", "TICTACTOE_DATA_DIR": str(home / "ja")}
    with running(executable, env=japanese) as process:
        Window(process, "tictactoe", first_control="メニュー")
    (home / "no-fonts.conf").write_text("<fontconfig/>")
    with running(executable, env=japanese | {"FONTCONFIG_FILE": str(home / "no-fonts.conf")}) as process:
        window = Window(process, "tictactoe", first_control="OK")
        window.says("No font for Japanese")
        window.click("OK", "Play")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("system", choices=["x11", "wayland"])
    parser.add_argument("executable")
    arguments = parser.parse_args()
    window_class = "tictactoe" if arguments.system == "x11" else "weston"

    with tempfile.TemporaryDirectory() as home, desktop(arguments.system, Path(home)) as environment:
        with running(arguments.executable, env=environment) as process:
            window = Window(process, window_class)
            win_against_a_friend(window)
            let_the_computer_answer(window)
            window.has_no_opengl()
            window.press("ctrl+q")
            window.has_quit()
        saved = json.loads(Path(home, "data", "save.json").read_text())
        assert saved["session"]["history"]["rounds"][0]["record"] == "classic a3 a1 b3 b1 c3"

        with running(arguments.executable, env=environment) as process:
            window = Window(process, window_class)
            resume(window)
            copy_and_paste(window)
            window.click("Home", "Menu", "Quit")
            window.has_quit()

        if arguments.system == "x11":
            speak_japanese(arguments.executable, environment, Path(home))
            run("setxkbmap", "fr")
            with running(arguments.executable, env=environment) as process:
                play_on_a_french_keyboard(Window(process, window_class))
            with running(arguments.executable, env=environment | {"WINIT_X11_SCALE_FACTOR": "3"}) as process:
                window = Window(process, window_class)
                fit_a_small_monitor(window)
                window.has_quit()
    print(f"{arguments.system}: won a round by clicks, saw the computer move, quit, resumed and pasted, with no OpenGL")


if __name__ == "__main__":
    main()
