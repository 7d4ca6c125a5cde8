"""Rules and games as clients send them, with all the irregular moves that a client may."""

import json
from collections import Counter
from collections.abc import Iterator
from random import Random

from peers import Json

COLUMNS = "ABCDEFGHJKLMNOPQRST"
NAMES = [
    *["chinese", "Chinese-OGS", "chinese_kgs", "japanese", "Korean", "aga", "BGA", "french", "aga-button", "nz"],
    *["new zealand", "NewZealand", "tromp-taylor", "TrompTaylor", "GOE", "ing", "stone_scoring", "ancient-area"],
    "ancient-territory",
]
# Each axis has a key in an object, in the one-word form and in a configuration.
AXES: list[tuple[str, str, str, list[str | bool]]] = [
    ("ko", "ko", "koRule", ["SIMPLE", "POSITIONAL", "SITUATIONAL"]),
    ("scoring", "score", "scoringRule", ["AREA", "AREA", "TERRITORY"]),
    ("tax", "tax", "taxRule", ["NONE", "SEKI", "ALL"]),
    ("suicide", "sui", "multiStoneSuicideLegal", [False, True]),
    ("hasButton", "button", "hasButton", [False, False, True]),
    ("whiteHandicapBonus", "whb", "whiteHandicapBonus", ["0", "N", "N-1"]),
    ("friendlyPassOk", "fpok", "friendlyPassOk", [False, True]),
]

Point = tuple[int, int]
Move = tuple[str, Point | None]
Stones = frozenset[tuple[Point, str]]
# How often each thing that is worth testing has come up.
seen: Counter[str] = Counter()


def axes(dice: Random) -> Json:
    chosen = {key: dice.choice(values) for key, _, _, values in AXES if dice.random() < 0.8} or {"ko": "SIMPLE"}
    if chosen.get("scoring") == "TERRITORY":
        # KataGo has no button there.
        chosen.pop("hasButton", None)
    return chosen


def rules(dice: Random, komi: float | None = None) -> str | Json:
    """A name, an object or the one-word form. The last two hold the komi, if one is given."""
    form, chosen = dice.choice(["name", "object", "word"]), axes(dice)
    seen[f"rules by {form}"] += 1
    if form == "name":
        return dice.choice(NAMES)
    if komi is not None:
        seen["komi inside the rules"] += 1
        chosen["komi"] = komi
    if form == "object":
        return chosen
    short = {key: word for key, word, _, _ in AXES} | {"komi": "komi"}
    return "".join(f"{short[key]}{int(value) if isinstance(value, bool) else value}" for key, value in chosen.items())


def text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def komi(dice: Random) -> float:
    return dice.randrange(-6, 20) / 2


def other(colour: str) -> str:
    return "W" if colour == "B" else "B"


class Board:
    """It knows only enough to find the moves that are worth sending. The engines judge them."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.points = [(x, y) for y in range(height) for x in range(width)]
        self.stones: dict[Point, str] = {}
        self.ko: Point | None = None
        self.boards: Counter[Stones] = Counter()

    def name(self, point: Point | None) -> str:
        return "pass" if point is None else f"{COLUMNS[point[0]]}{self.height - point[1]}"

    def neighbours(self, point: Point) -> list[Point]:
        x, y = point
        around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        return [(x, y) for x, y in around if 0 <= x < self.width and 0 <= y < self.height]

    def without_liberty(self, stones: dict[Point, str], start: Point) -> list[Point]:
        chain = [start]
        for point in chain:
            for near in self.neighbours(point):
                if near not in stones:
                    return []
                if stones[near] == stones[start] and near not in chain:
                    chain.append(near)
        return chain

    def outcome(self, colour: str, point: Point) -> tuple[set[Point], list[Point]]:
        """The stones that a move takes, and those that it loses."""
        stones = self.stones | {point: colour}
        enemies = [near for near in self.neighbours(point) if stones.get(near) == other(colour)]
        taken = {stone for near in enemies for stone in self.without_liberty(stones, near)}
        return taken, [] if taken else self.without_liberty(stones, point)

    def is_playable(self, colour: str, point: Point) -> bool:
        return point not in self.stones and len(self.outcome(colour, point)[1]) != 1

    def after(self, colour: str, point: Point) -> Stones:
        taken, lost = self.outcome(colour, point)
        return frozenset((at, it) for at, it in (self.stones | {point: colour}).items() if at not in {*taken, *lost})

    def play(self, colour: str, point: Point | None) -> None:
        self.boards[frozenset(self.stones.items())] += 1
        if point is None:
            self.ko = None
        elif self.is_playable(colour, point):
            taken, lost = self.outcome(colour, point)
            seen["a retaken ko"] += point == self.ko and len(taken) == 1
            seen["a suicide of several stones"] += bool(lost)
            alone = all(self.stones.get(near) == other(colour) for near in self.neighbours(point))
            self.ko = next(iter(taken)) if alone and len(taken) == 1 else None
            self.stones = dict(self.after(colour, point))

    def diagram(self, dice: Random) -> list[Move]:
        """Sets black stones, or stones of both sides. Some may lack liberties."""
        colours = dice.choice(["B", "BW"])
        points = dice.sample(self.points, dice.randint(1, len(self.points) // (4 - len(colours))))
        stones = {point: dice.choice(colours) for point in points}
        self.stones |= stones
        return [(colour, point) for point, colour in stones.items()]

    def moves(self, dice: Random, colour: str, faults: float) -> Iterator[Move]:
        """An opening that may be a handicap or a diagram, and then a game. It plays each move."""
        opening = dice.choice(["", "", "", "BB", "BBB", "B-B", "B-B-B", "B-B-B-", "WW", "BBWW", "W", "-B", "BBWB"])
        seen["passes between handicap stones"] += "B-B" in opening
        seen["two white moves in a row"] += "WW" in opening
        disorder = dice.choice([0, 0, 0.06])
        for number in range(len(opening) + dice.choice([0, 1, 3, dice.randrange(2 * len(self.points))])):
            planned = opening[number : number + 1].replace("-", "W")
            colour = planned or (other(colour) if dice.random() < disorder else colour)
            open_points = [point for point in self.points if self.is_playable(colour, point)]
            if opening[number : number + 1] == "-" or not open_points or not planned and dice.random() < 0.07:
                point = None
            elif dice.random() < faults:
                point = dice.choice(self.points)
            else:
                # Captures are preferred, since they lead to kos.
                captures = [point for point in open_points if len(self.outcome(colour, point)[0]) == 1]
                point = dice.choice(captures if captures and dice.random() < 0.6 else open_points)
            if point is not None and self.boards[self.after(colour, point)] >= 2:
                # KataGo would end the game with no result, where we leave that to the client.
                point = None
            self.play(colour, point)
            yield colour, point
            colour = other(colour)
