"""Uses a program as a player and a club would, and keeps what it stores, for later releases' tests to open.

usage: stored_files.py PROGRAM crates/cli/tests/released/RELEASE

It needs the websockets package.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

PROGRAM, FOLDER = (Path(path).resolve() for path in sys.argv[1:])
QUICK = "--threads 1 --visits 20"
IMPORTED = "(;SZ[9]KM[7.5]PB[Crane]PW[Heron]RE[W+R];B[aa]C[A poor start];W[ee];B[ia];W[cc];B[ai](;W[gg])(;W[gc]))"
BOOK = "(;SZ[5]GN[First stone]DI[20k]AB[ba]AW[aa];B[ab]C[RIGHT])"


def ponnuki(arguments: str, typed: str = "") -> str:
    """Runs a command in the current folder. `typed` has a comma between its lines."""
    command, lines = [str(PROGRAM), *arguments.split()], typed.replace(", ", "\n")
    return subprocess.run(command, input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def be_a_player() -> None:
    ponnuki(f"learn {QUICK}", "1, d4")
    walls = ", ".join(f"d{row}, e{row}" for row in range(1, 8))
    series = "--edition justgames --name Ann --opponent Bo -s 7"
    ponnuki(f"{series} --mode manual {QUICK}", f"start, {walls}, pass, b4, pass, pass, dead b4, accept, accept")
    for name in ("game.sgf", "game.txt", "game.csv", "go.save.bo"):
        ponnuki(f"games export 1 {name}")
    ponnuki(f"-s 9 --new {QUICK}", "e5, resign")
    ponnuki(f"-s 9 --new --clock 10m --level 10k {QUICK}", "e5")

    Path("imported.sgf").write_text(IMPORTED)
    ponnuki("games import imported.sgf")
    ponnuki("games tag 4 club")
    ponnuki("games names Crane")
    ponnuki(f"games review --tag club {QUICK}")
    ponnuki(f"-l imported.sgf {QUICK}", "next 1, comment Far from the centre, triangle e5")

    Path("book.sgf").write_text(BOOK)
    ponnuki(f"learn book.sgf {QUICK}", "a4")
    ponnuki("-R 5 k")


def ask(socket: ClientConnection, request: dict[str, Any]) -> dict[str, Any]:
    """Sends a request, and gives the updates that came before its answer, by their types."""
    socket.send(json.dumps(request))
    updates: dict[str, Any] = {}
    while "done" not in updates:
        update = json.loads(socket.recv(timeout=60))
        if update["type"] == "refused":
            sys.exit(f"{request} was refused: {update['body']}")
        updates[update["type"]] = update.get("body")
    return updates


def be_a_club(link: str, sockets: ExitStack) -> None:
    def arrive(**hello: object) -> ClientConnection:
        socket = sockets.enter_context(connect(link.replace("http", "ws", 1).rstrip("/") + "/socket", proxy=None))
        socket.send(json.dumps({"hello": {"version": 1, **hello}}))
        return socket

    ann, bo = arrive(lobby=True), arrive(lobby=True)
    anns_key = ask(ann, {"type": "join", "name": "Ann", "rank": "5k"})["key"]
    bos_key = ask(bo, {"type": "join", "name": "Bo", "rank": "5k"})["key"]
    Path("member").write_text(bos_key + "\n")
    ponnuki("serve organiser Bo")

    challenge = ask(ann, {"type": "challenge", "size": "9", "colour": "black"})["challenged"]
    game = ask(bo, {"type": "accept", "challenge": challenge})["started"]
    black, _ = arrive(key=anns_key, game=game), arrive(key=bos_key, game=game)
    ask(black, {"game": {"type": "select", "at": [4, 4]}})
    ask(black, {"game": {"type": "say", "text": "hello"}})

    ask(bo, {"type": "real_game", "black": "Ann", "white": "Bo", "result": "white"})
    ask(bo, {"type": "new_tournament", "format": {"name": "Open", "system": "mcmahon", "rounds": 2}})
    acts: list[dict[str, Any]] = [
        {"act": "enter", "name": "Ann"},
        {"act": "enter", "name": "Cy", "rank": "3k"},
        {"act": "pair", "round": 1},
        {"act": "result", "round": 1, "board": 1, "result": "jigo"},
    ]
    for act in acts:
        ask(bo, {"type": "change_tournament", "id": 1, **act})
    ask(bo, {"type": "class", "act": "teach_empty", "size": "9"})
    ask(bo, {"type": "class", "act": "assign", "title": "Week one", "set": 1, "first": 1, "count": 3})
    ponnuki("players import -", "Di 2d")
    ponnuki("players export")


def keep(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for source, name in (("ponnuki.sqlite", "ponnuki.sqlite"), ("club/ponnuki.sqlite", "club.sqlite")):
        (folder / name).unlink(missing_ok=True)
        # The copy takes in the write-ahead log.
        with closing(sqlite3.connect(source)) as database, closing(sqlite3.connect(folder / name)) as copy:
            database.backup(copy)
    for name in ("game.sgf", "game.txt", "game.csv", "go.save.bo", "go.players", "member", ".go_strength"):
        shutil.copy(name, folder / name.lstrip("."))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        os.environ.update(HOME=home, PONNUKI_HOME=home, PONNUKI_NET_FOLDERS="", LANGUAGE="en")
        be_a_player()
        serve = [str(PROGRAM), "serve", "--name", "Tengen club", "--listen", "127.0.0.1:0", "--threads", "1"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, encoding="utf-8") as club, ExitStack() as sockets:
            sockets.callback(club.terminate)
            assert club.stdout
            be_a_club(club.stdout.readline().strip(), sockets)
        keep(FOLDER)
