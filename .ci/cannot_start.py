"""Starts the real executable without something that it needs, and expects one plain message each time.

xvfb-run -a python3 .ci/cannot_start.py EXECUTABLE
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path


def expect(words: str, *, hidden: tuple[str, ...] = (), **variables: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        # The loader finds these empty files first, and gives up as it would on a missing library.
        for library in hidden:
            for ending in ("so", "so.0", "so.1", "so.6"):
                Path(folder, f"{library}.{ending}").touch()
        data = Path(folder, "data")
        private = {"LD_LIBRARY_PATH": folder, "TICTACTOE_DATA_DIR": str(data), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        environment = os.environ | private | {"WAYLAND_DISPLAY": ""} | variables
        result = subprocess.run(
            sys.argv[1:], check=False, env=environment, input="", capture_output=True, text=True, timeout=60
        )
        assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1), result
        assert words in result.stderr, result
        assert not data.exists(), "a failed start leaves the data folder alone"
        print(result.stderr, end="")


expect("there is no display", DISPLAY="")
expect("there is no display", DISPLAY="", WAYLAND_DISPLAY="/nonexistent/wayland-0")
expect("apt install libxkbcommon-x11-0", hidden=("libxkbcommon-x11",))
expect("apt install libxcursor1 libxi6", hidden=("libXcursor", "libXi"))
