"""Plays Ultimate's Master against OpenSpiel's C++ MCTSBot or a CodinGame bot, with the first move alternating.

Needs `pip install open_spiel`, which is the referee. MCTSBot is given the simulations that it runs in Master's time
from the empty board, then more as its simulations get shorter. Its time is CPU time and Master's is the wall clock's,
so a busy machine favours MCTSBot. A CodinGame bot keeps its own time, which on that site is 100 ms a move.
"""

import argparse
import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pyspiel  # type: ignore[import-not-found]

# isort: split
from openspiel_common import Ask, UltimateRound, cell_name, conversation

# The settings of OpenSpiel's own MCTS example.
EXPLORATION = 2.0
ROLLOUTS = 1
MEMORY_MB = 1000

Opponent = Callable[[UltimateRound], str]


class MctsBot:
    """MCTSBot, with its simulations a second measured anew by each search."""

    def __init__(self, seconds: float, seed: int) -> None:
        self.seconds = seconds
        self.seed = seed
        self.rate = 50_000.0
        self.searches: list[tuple[int, float]] = []

    @contextmanager
    def new_game(self) -> Iterator[Opponent]:
        self.search(UltimateRound())
        yield self.move

    def effort(self) -> str:
        simulations, seconds = (statistics.median(column) for column in zip(*self.searches))
        return f"{simulations:.0f} simulations in {seconds * 1000:.0f} ms of CPU time"

    def search(self, game: UltimateRound) -> tuple[list[int], int, float]:
        """The actions of the best move, with the simulations and CPU seconds that finding it took."""
        self.seed += 1
        evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, self.seed)
        simulations = max(100, round(self.rate * self.seconds))
        bot = pyspiel.MCTSBot(
            game.state.get_game(), evaluator, EXPLORATION, simulations, MEMORY_MB, True, self.seed, False
        )
        start = time.process_time()
        root = bot.mcts_search(game.state)
        seconds = time.process_time() - start
        if root.explore_count == simulations:
            self.rate = simulations / seconds
        best = root.best_child()
        actions = [best.action]
        if actions not in game.moves().values():
            # A free move: the same tree has the cell too, unless the board was proven at first sight.
            chosen = game.state.child(best.action)
            actions.append(best.best_child().action if best.children else bot.step(chosen))
        return actions, root.explore_count, seconds

    def move(self, game: UltimateRound) -> str:
        actions, simulations, seconds = self.search(game)
        self.searches.append((simulations, seconds))
        return next(cell for cell, its_actions in game.moves().items() if its_actions == actions)


class CodinGameBot:
    """A program that reads the last move and the legal ones as rows and columns, and answers with one of them."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.seconds: list[float] = []

    @contextmanager
    def new_game(self) -> Iterator[Opponent]:
        with conversation(self.path) as ask:
            yield lambda game: self.move(ask, game)

    def effort(self) -> str:
        return f"{statistics.median(self.seconds) * 1000:.0f} ms"

    def move(self, ask: Ask, game: UltimateRound) -> str:
        places = {cell_name(column, row): f"{row} {column}" for row in range(9) for column in range(9)}
        last, legal = places.get(game.record.split()[-1], "-1 -1"), [places[cell] for cell in game.moves()]
        start = time.perf_counter()
        row, column, *_ = ask("\n".join([last, str(len(legal)), *legal])).split()
        self.seconds.append(time.perf_counter() - start)
        return cell_name(int(column), int(row))


def play(ask: Ask, opponent: Opponent, master: str) -> str:
    """One game's result for Master."""
    game = UltimateRound()
    while moves := game.moves():
        cell = ask(game.record) if game.turn() == master else opponent(game)
        if cell not in moves:
            raise SystemExit(f"{game.record}\nwas answered with {cell}")
        game.play(cell, moves[cell])
    return {f"{master}-won": "win", "tie": "tie"}.get(game.status(), "loss")


def wilson_interval(score: float, games: int) -> tuple[float, float]:
    """The 95% interval. Ties narrow the true spread, so this one errs on the wide side."""
    spread = 1.96**2 / games
    margin = math.sqrt(spread * score * (1 - score) + spread**2 / 4)
    return (score + spread / 2 - margin) / (1 + spread), (score + spread / 2 + margin) / (1 + spread)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", help="the path of tictactoe")
    parser.add_argument("--codingame", metavar="PATH", help="play this bot, not MCTSBot")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--time", type=int, default=100, help="milliseconds a move (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    bot = CodinGameBot(options.codingame) if options.codingame else MctsBot(options.time / 1000, options.seed)
    results: Counter[str] = Counter()
    with conversation(options.executable, "move", "-", "--time", str(options.time), "--seed", str(options.seed)) as ask:
        for index in range(options.games):
            with bot.new_game() as opponent:
                results[play(ask, opponent, "xo"[index % 2])] += 1
            print(f"{results['win']} wins, {results['tie']} ties, {results['loss']} losses", flush=True)
    score = (results["win"] + results["tie"] / 2) / options.games
    low, high = wilson_interval(score, options.games)
    print(f"Master scores {score:.1%} over {options.games} games (95% interval {low:.1%} to {high:.1%})")
    print(f"The other's median move: {bot.effort()}")


if __name__ == "__main__":
    main()
