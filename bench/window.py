"""Compares our window with other programs': start to first picture, memory, idle CPU and size.

    cargo xtask dist
    xvfb-run -a python3 bench/window.py target/dist/tictactoe /usr/games/sgt-unruly /usr/games/four-in-a-row

They take turns, so that a busy machine slows all. Each start has an empty home folder. It needs xdotool.
"""

import argparse
import ctypes
import os
import select
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SETTLE_SECONDS = 3
IDLE_SECONDS = 10
SUBSTRUCTURE_NOTIFY_MASK = 1 << 19
MAP_NOTIFY = 19
PATIENCE_SECONDS = 30
STRIP = 200
# From Home: a round against the computer, with a hint at each turn.
ROUND = ["Return", *["h", "Return"] * 4]


class Display:
    """Hears from the X server at the moment a window appears, which polling would miss."""

    def __init__(self) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.xlib.XGetImage.restype = ctypes.c_void_p
        self.xlib.XDefaultRootWindow.restype = ctypes.c_ulong
        self.connection = ctypes.c_void_p(self.xlib.XOpenDisplay(None))
        if not self.connection:
            raise SystemExit("There is no display. Run this under xvfb-run.")
        root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.connection))
        self.xlib.XSelectInput(self.connection, root, ctypes.c_long(SUBSTRUCTURE_NOTIFY_MASK))

    def forget_events(self) -> None:
        self.xlib.XSync(self.connection, True)

    def wait_for_window(self) -> int:
        event = (ctypes.c_ulong * 24)()  # An XEvent, which begins with its type.
        while ctypes.c_int(event[0]).value != MAP_NOTIFY:
            if self.xlib.XPending(self.connection):
                self.xlib.XNextEvent(self.connection, event)
            elif not select.select([self.xlib.XConnectionNumber(self.connection)], [], [], PATIENCE_SECONDS)[0]:
                raise SystemExit("No window appeared.")
        return int(event[5])

    def wait_for_picture(self, window: int) -> None:
        """A window that is not yet painted has one colour down a strip near its corner, or two."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            image = ctypes.c_void_p(
                self.xlib.XGetImage(self.connection, ctypes.c_ulong(window), 100, 0, 1, STRIP, ctypes.c_ulong(-1), 2)
            )
            colours = {self.xlib.XGetPixel(image, 0, y) for y in range(STRIP)}
            self.xlib.XDestroyImage(image)
            if len(colours) > 2:
                return
            time.sleep(0.0005)
        raise SystemExit("No picture appeared.")


@contextmanager
def started(program: Path, display: Display) -> Iterator[tuple[int, int, float]]:
    """Gives the process's id, its window, and the milliseconds until that had a picture."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY", "PATH") if name in os.environ}
        environment |= {"HOME": home, "XDG_RUNTIME_DIR": home, "LIBGL_ALWAYS_SOFTWARE": "1"}
        # Neither may wait for a session bus. Caches of shaders and fonts last, as they do for a player.
        environment |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "XDG_CACHE_HOME": os.environ["XDG_CACHE_HOME"]}
        display.forget_events()
        start = time.perf_counter()
        with subprocess.Popen([program], env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                window = display.wait_for_window()
                display.wait_for_picture(window)
                yield process.pid, window, (time.perf_counter() - start) * 1000
            finally:
                process.kill()


def cpu_milliseconds(pid: int) -> float:
    """Summed over the threads, from the scheduler's count in nanoseconds."""
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


def resident_mebibytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def start_milliseconds(program: Path, display: Display) -> float:
    with started(program, display) as (_, _, milliseconds):
        return milliseconds


def idle_cost(program: Path, display: Display) -> tuple[float, float]:
    """Memory and CPU."""
    with started(program, display) as (pid, _, _):
        time.sleep(SETTLE_SECONDS)
        before = cpu_milliseconds(pid)
        time.sleep(IDLE_SECONDS)
        return resident_mebibytes(pid), max(0.0, cpu_milliseconds(pid) - before)


def mebibytes_in_a_round(program: Path, display: Display) -> float:
    with started(program, display) as (pid, window, _):
        subprocess.run(["xdotool", "windowfocus", "--sync", str(window), "key", "--delay", "1200", *ROUND], check=True)
        return resident_mebibytes(pid)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ours", type=Path)
    parser.add_argument("peers", type=Path, nargs="+")
    parser.add_argument("--starts", type=int, default=21, help="starts timed for each program")
    parser.add_argument("--idles", type=int, default=3, help="idle spells measured for each program")
    arguments = parser.parse_args()
    programs: list[Path] = [program.resolve() for program in (arguments.ours, *arguments.peers)]

    display = Display()
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        # These come first, and so warm the caches for the timed starts.
        idles = [[idle_cost(program, display) for program in programs] for _ in range(arguments.idles)]
        starts = [[start_milliseconds(program, display) for program in programs] for _ in range(arguments.starts)]
        in_round = max(mebibytes_in_a_round(programs[0], display) for _ in range(arguments.idles))

    print("| Medians | Start to picture | Memory | CPU in 10 idle seconds | Executable |\n|---|---|---|---|---|")
    medians = [statistics.median(times) for times in zip(*starts, strict=True)]
    for index, program in enumerate(programs):
        memory, cpu = (statistics.median(run[index][figure] for run in idles) for figure in range(2))
        size = program.stat().st_size / 1e6
        print(f"| {program.name} | {medians[index]:.0f} ms | {memory:.0f} MiB | {cpu:.1f} ms | {size:.1f} MB |")
    print(f"\nIn a classic round we take {in_round:.0f} MiB at most.")
    for peer, median in zip(programs[1:], medians[1:], strict=True):
        print(f"Our start takes {medians[0] / median:.2f} times as long as that of {peer.name}.")


if __name__ == "__main__":
    main()
