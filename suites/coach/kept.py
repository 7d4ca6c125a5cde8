"""Runs ponnuki on people's games, and keeps its answers."""

import hashlib
import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

from people import Game


class Kept:
    """An answer is used again for as long as the program, its flags and its folders of nets are the same."""

    def __init__(self, folder: Path, ponnuki: str) -> None:
        self.folder, self.ponnuki = folder, ponnuki
        self.build = hashlib.sha256(Path(ponnuki).read_bytes()).hexdigest()

    def run(self, command: str, game: Game, flags: list[str]) -> dict[str, Any]:
        """What the command prints with --json, and the `seconds` and `core_seconds` that it took."""
        settings = [self.build, command, flags, os.environ.get("PONNUKI_NET_FOLDERS")]
        run = hashlib.sha256(json.dumps(settings).encode()).hexdigest()[:12]
        path = self.folder / run / f"{game.name}.json"
        if not path.exists():
            began, used = time.monotonic(), os.times().children_user
            call = [self.ponnuki, command, "-", "--json", *flags]
            answer = json.loads(
                subprocess.run(call, input=game.sgf(), text=True, capture_output=True, check=True).stdout
            )
            answer |= {"seconds": time.monotonic() - began, "core_seconds": os.times().children_user - used}
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(answer))
        return dict(json.loads(path.read_text()))
