"""What the comparisons with OpenSpiel share: a conversation with the executable, and a game kept in both forms."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

import pyspiel  # type: ignore[import-not-found]


class Ask(Protocol):
    def __call__(self, record: str) -> str: ...


@contextmanager
def conversation(*command: str) -> Iterator[Ask]:
    """Starts a command that answers each record with one line."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(record: str) -> str:
            assert process.stdin and process.stdout
            print(record, file=process.stdin, flush=True)
            answer: str = process.stdout.readline()
            if not answer:
                raise SystemExit(f"{command[0]} gave no answer to: {record}")
            return answer.strip()

        try:
            yield ask
        finally:
            # A CodinGame bot does not stop at the end of its input.
            process.kill()


def cell_name(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


class Round:
    """An OpenSpiel state with its record. OpenSpiel counts rows from the top, which only mirrors the game."""

    def __init__(self, name: str, game: str) -> None:
        self.record = name
        self.state = pyspiel.load_game(game).new_initial_state()

    def moves(self) -> dict[str, list[int]]:
        """Each legal cell, with the OpenSpiel actions that play it."""
        raise NotImplementedError

    def play(self, cell: str, actions: list[int]) -> None:
        self.record += f" {cell}"
        for action in actions:
            self.state.apply_action(action)

    def turn(self) -> str | None:
        return None if self.state.is_terminal() else ("x", "o")[int(self.state.current_player())]

    def status(self) -> str:
        if not self.state.is_terminal():
            return "playing"
        return {1: "x-won", 0: "tie", -1: "o-won"}[self.state.returns()[0]]


class GridRound(Round):
    def __init__(self, name: str, game: str, width: int, height: int) -> None:
        super().__init__(name, game)
        self.names = [cell_name(column, row) for row in range(height) for column in range(width)]

    def moves(self) -> dict[str, list[int]]:
        return {self.names[action]: [action] for action in self.state.legal_actions()}


class UltimateRound(Round):
    """In OpenSpiel a free move is two actions: the board, then the cell."""

    def __init__(self) -> None:
        super().__init__("ultimate", "ultimate_tic_tac_toe")

    def moves(self) -> dict[str, list[int]]:
        def cell(board: int, place: int) -> str:
            return cell_name(board % 3 * 3 + place % 3, board // 3 * 3 + place // 3)

        actions = self.state.legal_actions()
        if actions and self.state.action_to_string(actions[0]).startswith("Choose"):
            pairs = [(board, place) for board in actions for place in self.state.child(board).legal_actions()]
            return {cell(board, place): [board, place] for board, place in pairs}
        return {cell(self.state.history()[-1], place): [place] for place in actions}
