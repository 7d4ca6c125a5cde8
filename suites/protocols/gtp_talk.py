"""One seeded GTP conversation."""

import json
from pathlib import Path
from random import Random
from typing import Any

import seeded_games as games
from agreement import ONE_VISIT_LIMITS, Differs, candidates, figures, near, same
from peers import Json, Peers
from seeded_games import Board, seen

DEBUGGING = {"kata-benchmark", "kata-debug-print-tc", "debug_moves"}
OPTIONS = ["ownership", "ownershipStdev", "movesOwnership", "movesOwnershipStdev", "pvVisits", "pvEdgeVisits"]
PARAMS: dict[str, list[object]] = {
    "playoutDoublingAdvantage": [0, 1.5, -0.5],
    "analysisWideRootNoise": [0, 0.1],
    "analysisIgnorePreRootHistory": [True, False],
    "ignorePreRootHistory": [True, False],
    "rootPolicyOptimism": [0, 0.5],
    "maxTimePondering": [3],
}
REFUSED = [
    *["dance", "boardsize 1", "boardsize 99", "komi 0.3", "play B", "play G A1", "play B Z99", "kata-raw-nn 8"],
    *["kata-set-rules cricket", "kata-set-rules koSIMPLEkomi5", 'kata-set-rules {"komi":5}', "kata-set-rules koNONE"],
    *["kata-set-rule ko NONE", "kata-set-param dance 1", "kata-set-param maxVisits 0", "kata-get-param dance"],
    *["set_position B A1 W A1", "set_position B A1 W A2 W B1", "kata-analyze dance true", "fixed_handicap 1"],
]


def fields(words: list[str]) -> Json:
    """Keys with their values. One value stands alone, unless the key always has a list."""
    found: dict[str, list[Any]] = {}
    values: list[Any] = []
    for word in words:
        try:
            values.append(float(word))
        except ValueError:
            if word == "pass" or word[0].isupper():
                values.append(word)
            else:
                values = found.setdefault(word, [])
    return {key: it[0] if len(it) == 1 and not key.startswith("pv") else it for key, it in found.items()}


def analysis(line: str) -> tuple[list[Json], Json]:
    moves, _, root = line.partition(" rootInfo ")
    return [fields(part.split()) for part in moves.split("info ")[1:]], fields(root.split())


class Conversation:
    def __init__(self, peers: Peers, dice: Random, board: Board, folder: Path, settings: Json) -> None:
        self.peers, self.dice, self.board, self.folder, self.settings = peers, dice, board, folder, settings

    def ask(self, command: str) -> tuple[str, str] | None:
        """Both answers, or nothing if both refuse."""
        self.peers.send(command)
        ours, theirs = (peer.reply() for peer in self.peers.both)
        if ours[0] != theirs[0]:
            raise Differs(f"we answer {ours!r}, and KataGo {theirs!r}")
        seen["a refusal"] += ours[0] == "?"
        return (ours[1:].strip(), theirs[1:].strip()) if ours[0] == "=" else None

    def answers(self, command: str) -> tuple[str, str]:
        answers = self.ask(command)
        assert answers, f"both refuse {command}"
        return answers

    def greet(self) -> None:
        """What holds before the client has said anything."""
        ours, theirs = (set(it.split()) for it in self.answers("list_commands"))
        same("the commands that we lack", theirs - ours - DEBUGGING, set())
        same("the version", *self.answers("version"))
        models = [json.loads(it) for it in self.answers("kata-get-models")]
        for model, expected in zip(*models, strict=True):
            figures("a model", model, expected)
        self.check_params()
        self.check_rules()
        self.check_net()

    def run(self) -> None:
        dice, board = self.dice, self.board
        self.answers("clear_board")
        if dice.random() < 0.8:
            self.change_rules()
        self.answers(f"komi {games.komi(dice)}")
        if dice.random() < 0.2:
            key = dice.choice(list(PARAMS))
            value = dice.choice(PARAMS[key])
            self.answers(
                dice.choice(
                    [f"kata-set-param {key} {games.text(value)}", f"kata-set-params {games.text({key: value})}"]
                )
            )
            self.check_params()
        if dice.random() < 0.15:
            self.load_record()
        else:
            for colour, point in board.moves(dice, self.set_up(), faults=0.04):
                self.ask(f"play {colour} {board.name(point)}")
                if dice.random() < 0.06:
                    self.check_net()
            if dice.random() < 0.2:
                for _ in range(dice.randint(1, 3)):
                    self.ask("undo")
            if dice.random() < 0.15:
                self.change_rules()
        same("a bad command's answer", self.ask(dice.choice(REFUSED)), None)
        rules = self.check_rules()
        self.check_net()
        if dice.random() < 0.3:
            self.check_search(rules)
        elif rules["scoring"] == "AREA" and not rules["friendlyPassOk"]:
            self.check_count()

    def change_rules(self) -> None:
        dice = self.dice
        self.answers(f"kata-set-rules {games.text(games.rules(dice))}")
        if dice.random() < 0.1:
            self.answers("kgs-rules " + dice.choice(["chinese", "japanese", "aga", "new_zealand"]))
        if dice.random() < 0.2:
            key, _, _, values = dice.choice([axis for axis in games.AXES if axis[0] not in ("scoring", "hasButton")])
            self.answers(f"kata-set-rule {key} {games.text(dice.choice(values))}")

    def set_up(self) -> str:
        """Sets the first stones, and returns who is to move."""
        dice, board = self.dice, self.board
        kind = dice.choice(["", "", "free", "fixed", "diagram"])
        if kind == "free":
            board.stones = dict.fromkeys(dice.sample(board.points, dice.randint(1, 4)), "B")
            self.answers("set_free_handicap " + " ".join(map(board.name, board.stones)))
        elif kind == "fixed" and (placed := self.ask(f"fixed_handicap {dice.randint(2, 9)}")):
            same("the handicap", *(sorted(it.split()) for it in placed))
            board.stones = {point: "B" for point in board.points if board.name(point) in placed[0].split()}
        elif kind == "diagram":
            if not self.ask(
                "set_position " + " ".join(f"{colour} {board.name(at)}" for colour, at in board.diagram(dice))
            ):
                board.stones = {}
            return "B"
        return "W" if board.stones else "B"

    def load_record(self) -> None:
        """A record as a server writes it: with a handicap that is set or played, or with none."""
        dice, board = self.dice, self.board

        def node(colour: str, point: games.Point | None) -> str:
            board.play(colour, point)
            return f";{colour}[{'' if point is None else chr(97 + point[0]) + chr(97 + point[1])}]"

        stones = [node("B", point) for point in dice.sample(board.points, dice.choice([0, 2, 3]))]
        placing = "AB" + "".join(it[2:] for it in stones)
        # Told not to count moves as a handicap, KataGo ignores HA too, and we believe it.
        if self.settings.get("assumeMultipleStartingBlackMovesAreHandicap", True):
            placing = dice.choice([placing, "".join(stones), ";W[]".join(stones)])
        seen["a record with passes between handicap stones"] += ";W[]" in placing
        moves = []
        for number in range(dice.randint(2, 6)):
            colour = "BW"[(number + bool(stones)) % 2]
            moves.append(node(colour, dice.choice([at for at in board.points if board.is_playable(colour, at)])))
        size = str(board.width) if board.width == board.height else f"{board.width}:{board.height}"
        root = f"FF[4]SZ[{size}]KM[{games.komi(dice)}]" + dice.choice(
            ["", *[f"RU[{games.text(games.rules(dice))}]"] * 4]
        )
        record = f"(;{root}{f'HA[{len(stones)}]{placing}' if stones else ''}{''.join(moves)})"
        self.peers.sent.append(f"# {record}")
        (self.folder / "game.sgf").write_text(record)
        self.answers(f"loadsgf {self.folder / 'game.sgf'} {'' if stones else dice.choice(['', 1, 2, 99])}".strip())

    def check_params(self) -> None:
        for key in PARAMS:
            ours, theirs = (json.loads(it) for it in self.answers(f"kata-get-param {key}"))
            near(key, ours, theirs, 1e-6)

    def check_rules(self) -> Json:
        ours, theirs = (json.loads(it) for it in self.answers("kata-get-rules"))
        # Under territory counting we always agree on the dead stones, so this changes nothing.
        theirs["friendlyPassOk"] &= theirs["scoring"] == "AREA"
        same("the rules", ours, theirs)
        same("the komi", *map(float, self.answers("get_komi")))
        return dict(ours)

    def check_net(self) -> None:
        human = "humanSLProfile" in self.settings and self.dice.random() < 0.5
        answers = self.answers(f"kata-raw-{'human-' if human else ''}nn {self.dice.randrange(8)}")
        ours, theirs = (fields(it.split()) for it in answers)
        figures("the net", ours, theirs)
        seen["a raw output"] += 1

    def check_search(self, rules: Json) -> None:
        dice = self.dice
        options = " ".join(f"{option} true" for option in OPTIONS if dice.random() < 0.3)
        colour = dice.choice(["", "", "B", "W"])
        self.answers("clear_cache")
        after_pass = any(line.endswith(" pass") for line in self.peers.sent) and rules["scoring"] == "TERRITORY"
        # A move is always chosen as if a pass might end the game.
        streams = after_pass or dice.random() < 0.4
        # Until White has a stone, KataGo takes each that its search plays for Black as more handicap.
        is_repeatable = not streams and " O" in self.answers("showboard")[0].rpartition("\n")[0]
        if streams:
            self.peers.send(" ".join(f"kata-analyze {colour} 1 rootInfo true {options}".split()))
            lines = [[peer.line(), peer.line()][1] for peer in self.peers.both]
            self.peers.send("")
            for peer in self.peers.both:
                peer.reply()
        else:
            command = dice.choice(["kata-genmove_analyze", "kata-search_analyze"])
            answers = self.answers(" ".join(f"{command} {colour} 100000 rootInfo true {options}".split()))
            lines = [answer.splitlines()[-2] for answer in answers]
        (ours, our_root), (theirs, their_root) = map(analysis, lines)
        figures("rootInfo", our_root, their_root)
        for candidate, expected in candidates(ours, theirs):
            # A move with one visit has the net's figures, so they show the viewpoint and the advantage.
            both = (candidate, expected)
            is_raw = all(it["visits"] == 1 and it["move"] != "pass" and "isSymmetryOf" not in it for it in both)
            if is_repeatable and is_raw:
                for key in ("winrate", "scoreLead"):
                    near(f"{candidate['move']}'s {key}", candidate[key], expected[key], ONE_VISIT_LIMITS[key])
                seen["a candidate in GTP"] += 1
                seen["a viewpoint in GTP"] += "reportAnalysisWinratesAs" in self.settings

    def check_count(self) -> None:
        # A pass out of turn starts the game anew, and the next may only take the button.
        for colour in "BWBW":
            self.answers(f"play {colour} pass")
        same("the result", *(it.removesuffix(".0") for it in self.answers("final_score")))
        same("the dead stones", *(sorted(it.split()) for it in self.answers("final_status_list dead")))
        seen["a count"] += 1
