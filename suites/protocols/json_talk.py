"""One seeded conversation in the JSON protocol."""

from random import Random

import seeded_games as games
from agreement import ONE_VISIT_LIMITS, candidates, figures, near, ownership, same
from peers import Json, Peers
from seeded_games import Board, seen

FLAGS = ["Ownership", "OwnershipStdev", "MovesOwnership", "MovesOwnershipStdev", "PVVisits"]
OVERRIDES: dict[str, list[object]] = {
    "reportAnalysisWinratesAs": ["BLACK", "WHITE", "SIDETOMOVE"],
    "playoutDoublingAdvantage": [0, 1.5, -0.5],
    "playoutDoublingAdvantagePla": ["BLACK", "WHITE"],
    "ignorePreRootHistory": [False, False, True],
    "ignoreAllHistory": [False, True],
    "rootPolicyOptimism": [0, 1],
    "wideRootNoise": [0, 0.1],
    "maxPlayouts": [1, 3],
    "maxTime": [1000],
    "conservativePass": [True],
}
# Both refuse these, but for the last two, which they warn of.
FAULTS: list[Json] = [
    {"komi": 1e9},
    {"rules": "cricket"},
    {"rules": {"dance": True}},
    {"boardXSize": 1},
    {"maxVisits": 0},
    {"analyzeTurns": [999]},
    {"initialPlayer": "G"},
    {"includePolicy": 1},
    {"whiteHandicapBonus": "7"},
    {"overrideSettings": {"maxTime": "soon"}},
    {"initialStones": [["B", "pass"]]},
    {"allowMoves": [{}]},
    {"dance": 1, "sing": 2},
    {"overrideSettings": {"dance": 1}},
]


def greet(peers: Peers) -> None:
    # KataGo 1.16.4 crashes on clear_cache.
    for action in ["query_version", "query_models", "terminate_all"]:
        peers.send(games.text({"id": "a", "action": action}))
        (ours,), (theirs,) = (peer.results(1) for peer in peers.both)
        figures(action, ours, theirs, ["engine"])
        for model, expected in zip(ours.get("models", []), theirs.get("models", []), strict=True):
            figures("a model", model, expected)


def query(dice: Random, board: Board) -> Json:
    asked: Json = {"id": "q", "boardXSize": board.width, "boardYSize": board.height, "includePolicy": True}
    asked["rules"] = games.rules(dice, dice.choice([None, games.komi(dice)]))
    if dice.random() < 0.3:
        asked["initialStones"] = [[colour, board.name(point)] for colour, point in board.diagram(dice)]
    moves = board.moves(dice, dice.choice("BBW"), faults=0.003)
    asked["moves"] = [[colour, board.name(point)] for colour, point in moves]
    turns = range(len(asked["moves"]) + 1)
    listed = [board.name(point) for point in dice.sample([*board.points, None], dice.choice([0, 1, 3]))]
    restriction = [{"player": dice.choice("BW"), "moves": listed, "untilDepth": dice.choice([1, 3])}]
    overrides = {key: dice.choice(values) for key, values in OVERRIDES.items() if dice.random() < 0.2}
    optional: list[tuple[float, str, object]] = [
        (0.6, "komi", games.komi(dice)),
        (0.2, "initialPlayer", dice.choice("BW")),
        (0.1, "whiteHandicapBonus", dice.choice(["0", "N", "N-1"])),
        (0.5, "analyzeTurns", dice.sample(turns, min(3, len(turns)))),
        (0.8, "maxVisits", dice.choice([1, 1, 1, 6])),
        (0.2, "analysisPVLen", 1),
        (0.3, dice.choice(["allowMoves", "avoidMoves"]), dice.choice([restriction, restriction, []])),
        (0.6, "overrideSettings", overrides),
        *((0.3, f"include{flag}", True) for flag in FLAGS),
    ]
    asked |= {key: value for chance, key, value in optional if dice.random() < chance}
    return asked | (dice.choice(FAULTS) if dice.random() < 0.12 else {})


def converse(peers: Peers, dice: Random, board: Board) -> None:
    asked = query(dice, board)
    peers.send(games.text(asked))
    ours, theirs = (peer.results(len(asked.get("analyzeTurns", [0]))) for peer in peers.both)
    for kind in ("error", "warning"):
        same(
            f"the fields with a {kind}",
            *(sorted(it["field"] for it in replies if kind in it) for replies in (ours, theirs)),
        )
        seen[f"a JSON {kind}"] += any(kind in it for it in ours)
    results = (
        sorted((it for it in replies if "rootInfo" in it), key=lambda it: it["turnNumber"])
        for replies in (ours, theirs)
    )
    for result, expected in zip(*results, strict=True):
        compare(asked, result, expected)


def compare(asked: Json, ours: Json, theirs: Json) -> None:
    turn = f"turn {theirs['turnNumber']}"
    root, expected = ours["rootInfo"], theirs["rootInfo"]
    same("the turn", ours["turnNumber"], theirs["turnNumber"])
    same(f"{turn}'s player", root["currentPlayer"], expected["currentPlayer"])
    figures(turn, ours, theirs)
    figures(f"{turn}'s rootInfo", root, expected, ["scoreMean"])
    seen["a candidate in JSON"] += len(candidates(ours["moveInfos"], theirs["moveInfos"]))

    restricted = False
    for key in ("allowMoves", "avoidMoves"):
        for entry in asked.get(key, []):
            restricted = True
            if entry["player"] == root["currentPlayer"]:
                barred = [
                    it["move"] for it in ours["moveInfos"] if (it["move"] in entry["moves"]) != (key == "allowMoves")
                ]
                same(f"{turn}'s moves that {key} bars", barred, [])
                seen["an empty allowMoves"] += key == "allowMoves" and not entry["moves"]
    same(f"whether {turn} has moves", bool(ours["moveInfos"]), bool(theirs["moveInfos"]))
    # A side that is left with no move passes, where KataGo stops.
    if not restricted:
        same(f"{turn}'s visits", root["visits"], expected["visits"])
    if root["visits"] == 1:
        for key, limit in ONE_VISIT_LIMITS.items():
            near(f"{turn}'s {key}", root[key], expected[key], limit)
        if "ownership" in theirs:
            ownership(ours["ownership"], theirs["ownership"], asked["boardXSize"])
        if "ownershipStdev" in theirs:
            near("ownershipStdev", ours["ownershipStdev"], theirs["ownershipStdev"], 0.01)
