"""Checks that the rules agree with OpenSpiel's at every move of seeded random games.

Needs `pip install open_spiel`.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Callable

from openspiel_common import Ask, GridRound, Round, UltimateRound, conversation

GAMES: dict[str, Callable[[], Round]] = {
    "6x4k4": lambda: GridRound("6x4k4", "mnk(m=6,n=4,k=4)", 6, 4),
    "ultimate": UltimateRound,
    "gomoku": lambda: GridRound("gomoku", "gomoku", 15, 15),
}


def check(game: Round, ask: Ask, chance: random.Random) -> int:
    """Plays a game out, comparing every position, and gives the number compared."""
    positions = 0
    while True:
        answer = json.loads(ask(game.record))
        if "error" in answer:
            raise SystemExit(f"{game.record}\nwas refused: {answer['error']}")
        moves = game.moves()
        ours = (answer["status"], answer["turn"], [move["cell"] for move in answer["moves"]])
        if (ours[0], ours[1], sorted(ours[2])) != (game.status(), game.turn(), sorted(moves)):
            raise SystemExit(f"{game.record}\nours: {ours}\nOpenSpiel: {(game.status(), game.turn(), list(moves))}")
        positions += 1
        if not moves:
            return positions
        game.play(*chance.choice(list(moves.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", help="the path of tictactoe")
    parser.add_argument("--games", type=int, default=10_000, help="games of each kind (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with conversation(options.executable, "analyse", "-", "--time", "0", "--json") as ask:
        for name, start in GAMES.items():
            chance = random.Random(options.seed)
            results: Counter[str] = Counter()
            positions = 0
            for _ in range(options.games):
                game = start()
                positions += check(game, ask, chance)
                results[game.status()] += 1
            print(f"{name}: {options.games} games and {positions} positions agree; {dict(results)}", flush=True)


if __name__ == "__main__":
    main()
