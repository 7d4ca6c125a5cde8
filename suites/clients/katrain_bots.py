"""Has KaTrain start our engine as it would KataGo, and make two moves with each of its bots."""

import sys
import time
from pathlib import Path

from katrain.core.ai import generate_ai_move
from katrain.core.base_katrain import KaTrainBase
from katrain.core.constants import OUTPUT_ERROR, OUTPUT_KATAGO_STDERR
from katrain.core.engine import KataGoEngine
from katrain.core.game import Game

CRATES = Path(__file__).resolve().parents[2] / "crates"


def main() -> int:
    complaints: list[str] = []

    def log(message: str, level: int = 0) -> None:
        if level == OUTPUT_ERROR or (level == OUTPUT_KATAGO_STDERR and "error" in message.lower()):
            complaints.append(message)

    katrain = KaTrainBase(force_package_config=True)
    katrain.log = log
    config = katrain.config("engine") | {
        "katago": sys.argv[1],
        "model": str(CRATES / "engine/nets/built-in.bin.gz"),
        "humanlike_model": str(CRATES / "neural/tests/nets/15-human.bin.gz"),
        "max_visits": 30,
        "allow_recovery": False,
    }
    engine = KataGoEngine(katrain, config)
    # Its human-style bots complain of any other size.
    game = katrain.game = Game(katrain, engine, game_properties={"SZ": 19})
    bots, failed = katrain.config("ai"), 0
    for bot, settings in bots.items():
        moves = [generate_ai_move(game, bot, settings)[0] for _ in range(2)]
        while not game.current_node.analysis_complete and not complaints:
            time.sleep(0.01)
        if complaints or not all(moves) or len(game.current_node.ownership) != 361:
            print(f"{bot}: {moves} {complaints}")
            failed += 1
    engine.shutdown(finish=False)
    print(f"{len(bots) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
