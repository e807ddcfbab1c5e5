"""Checks the layout of the zipped .app, which cannot be run here."""

import argparse
import plistlib
import re
import tempfile
from pathlib import Path
from zipfile import ZipFile

from processes import run

CONTENTS = "Tic-Tac-Toe.app/Contents"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    with ZipFile(archive) as files, tempfile.TemporaryDirectory() as folder:
        assert all(name.startswith(f"{CONTENTS}/") for name in files.namelist()), files.namelist()
        info = plistlib.loads(files.read(f"{CONTENTS}/Info.plist"))
        assert archive.name == f"tictactoe-{info['CFBundleShortVersionString']}-macos.zip"
        assert info["CFBundlePackageType"] == "APPL" and info["NSHighResolutionCapable"] is True
        executable = files.getinfo(f"{CONTENTS}/MacOS/{info['CFBundleExecutable']}")
        assert (executable.create_system, executable.external_attr >> 16) == (3, 0o100755), "it could not be started"
        assert b"The Inter Project Authors" in files.read(f"{CONTENTS}/Resources/THIRD-PARTY-LICENSES.txt")
        icon = files.extract(f"{CONTENTS}/Resources/{info['CFBundleIconFile']}", folder)
        # icns2png reads only the older icon types, which are those of the large sizes.
        run("icns2png", "--extract", "--output", folder, icon)
        sides = {int(re.findall(r"_(\d+)x", picture.name)[0]) for picture in Path(folder).glob("*.png")}
        assert sides >= {256, 512, 1024}, sides
    print("macos: the bundle has its executable, Info.plist, icon and licences in place")


if __name__ == "__main__":
    main()
