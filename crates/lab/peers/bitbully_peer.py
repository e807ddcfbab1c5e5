"""Answers the `four` benchmark with BitBully's scores. It needs `pip install bitbully`."""

import argparse
import sys

import bitbully  # type: ignore[import-not-found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--book", action="store_true", help="use its opening book, as a referee")
    solver = bitbully.BitBully(opening_book="12-ply-dist" if parser.parse_args().book else None)
    for line in sys.stdin:
        board = bitbully.Board([int(digit) - 1 for digit in line.strip()])
        print(solver.mtdf(board), flush=True)


if __name__ == "__main__":
    main()
