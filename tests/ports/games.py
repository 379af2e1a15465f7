"""The games that every port plays, and what the recordings say of them.

The list has a line for each game, with five fields between tabs:

    name, the level's bytes in hexadecimal, the kit's (or nothing), the start, words between spaces

The start is a seed, "pick:N" for the seed that the level picks by the chance N, or "save:" and a save
in hexadecimal. The words are those of a save, with "hint" and gifts, and these:

    pass:N    passes N milliseconds, by the function for that
    legal:N   plays legal move number N modulo their count, or the empty word if there is none
    copy      goes on with a copy of the game
    reload    saves the game, and goes on with what loads
"""

import json
import random
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPAT = ROOT / "tests/compat"
RECORDINGS = {path: json.loads(path.read_bytes()) for path in sorted(COMPAT.glob("release-*/recordings/*.json"))}


@dataclass
class Game:
    name: str
    level: bytes
    kit: bytes
    start: str
    words: list = field(default_factory=list)
    # What a recording saw, by the number of words before it. test_reference.py knows the keys.
    recorded: dict = field(default_factory=dict)

    def expect(self, **facts):
        self.recorded.setdefault(len(self.words), {}).update(facts)

    def line(self):
        return "\t".join([self.name, self.level.hex(), self.kit.hex(), self.start, " ".join(self.words)]) + "\n"


def game_of(name, path, start):
    level = path.read_bytes()
    named = re.search(rb'"kit": "(.*?)"', level)
    kit = path.parent / named[1].decode() if named else None
    return Game(name, level, kit.read_bytes() if kit and kit.exists() else b"", str(start))


def from_save(name, level, save):
    return game_of(name, level, "save:" + save.read_bytes().hex())


def replayed(name, release, command, output):
    game = game_of(name, release / command[2], output["seed"])
    for state in output["states"]:
        game.words += [state["move"]] if state["move"] else []
        game.expect(score=state["score"], stars=state["stars"], goals=state["goals"],
                    moves=state.get("movesLeft", -1), milliseconds=state.get("millisecondsLeft", -1))
        if "legal" in state and state is not output["states"][-1]:  # the API lists none after the end
            game.expect(legal=state["legal"])
    if "illegal" in output:
        game.words.append(output["illegal"]["move"])
        game.expect(result=2)
    return game


def client_words(action, turn):
    """What client.c did before it printed a line that starts with this action. Turns count from 0."""
    word = action.split()[0]
    if word == "deal":
        return []
    if word == "gift":
        return ["gift:seconds:45", "gift:moves:2"]
    if turn < 0:
        return [word]
    gifts = ["gift:hint:24", "gift:shuffle:1", "gift:hammer:1", "gift:swap:1"] if turn == 0 else []
    return [*gifts, f"pass:{1700 * (turn % 6)}", *["hint"] * (turn % 2 == 0), word]


def client_session(name, release, command, output):
    game = game_of(name, release / command[1], "pick:1001")
    turn = -2  # two words come before the first turn
    for line in output:
        if seen := re.fullmatch(r"(.*?): (status .*), events (\w+), board (\w+)", line):
            game.words += client_words(seen[1], turn)
            turn += " gives " in seen[1]
            game.expect(summary=seen[2])
            if len(command) == 2:  # with a kit, these hashes hold numbers that a trace does not print
                game.expect(events_hash=seen[3])
        elif seen := re.fullmatch(r"  tutorial (.*), events (\w+), board \w+", line):
            game.expect(kit_events_hash=seen[2])
    if codes := re.findall(r"(?m)^(\S+), with a message", "\n".join(output)):
        game.expect(codes=codes)
    return game


def loaded(name, release, command, output):
    game = from_save(name, release / command[1], release / command[2])
    if "code" in output:
        game.expect(codes=[output["code"]])
    else:
        game.words = ["copy", "legal:0"]
        game.expect(**{key: output[key] for key in ["status", "score", "moves", "milliseconds", "save"]})
    return game


def solved_or_refused(name, release, output):
    """The solutions in the output of validate and solve, and the levels that it found errors in."""
    for level in output.get("levels", [output]):
        path = release / level.get("path", "")
        for seed in level.get("seeds", []):
            if "solution" in seed:
                game = game_of(f"{name}/{level['id']}/{seed['seed']}", path, seed["seed"])
                game.words = list(seed["solution"])
                game.expect(status=1)
                yield game
        if errors := [finding for finding in level.get("findings", []) if finding["severity"] == "error"]:
            game = game_of(f"{name}/{level['id']}", path, "pick:0")
            game.expect(errors=[(error["code"], error.get("line", 0), error.get("column", 0)) for error in errors])
            yield game


def recorded_games():
    for path, recording in RECORDINGS.items():
        release, command, output = path.parents[1], recording["command"], recording["output"]
        name = f"{release.name}/{path.stem}"
        if command[0] == "client":
            yield client_session(name, release, command, output)
        elif command[0] == "loader":
            yield loaded(name, release, command, output)
        elif command[1] == "replay":
            yield replayed(name, release, command, output)
        elif command[1] in ("validate", "solve") and output:
            yield from solved_or_refused(name, release, output)


def saved_games():
    for save in sorted(COMPAT.glob("release-*/saves/*.save")):
        levels = [*COMPAT.glob(f"release-*/levels/{save.stem}.json"), *COMPAT.glob(f"release-*/kits/{save.stem}.json")]
        game = from_save(f"saves/{save.stem}", levels[0], save)
        game.expect(save=save.read_text("ascii").strip())
        game.words.append("legal:1")
        yield game


def sample_kit_games():
    for kit in sorted(ROOT.glob("levels/*/*.kit.json")):
        for path in sorted(kit.parent.glob("[0-9]*.json")):
            game = game_of(f"{kit.parent.name}/{path.stem}", path, "pick:0")
            game.words = [f"legal:{7 * turn}" for turn in range(12)]
            yield game


def random_games(build):
    others = ["hint", "copy", "reload", "pass:1300", "wait:700", "shuffle", "hammer:b2", "swap:a1-b1", "a1-c3",
              "gift:moves:2", "gift:seconds:9", "gift:hint:1", "gift:hammer:1", "gift:swap:1", "gift:shuffle:1", "é"]
    levels = subprocess.check_output([Path(build, "tests/ports/random-levels")]).split(b"\f")[:-1]
    for number, level in enumerate(levels, 1):
        chance = random.Random(number)
        words = [chance.choice(others) if chance.random() < 0.4 else f"legal:{chance.randrange(1000)}"
                 for _ in range(14)]
        yield Game(f"random/{number}", level, b"", f"pick:{chance.getrandbits(32)}", words)


def all_games(build):
    games = [*recorded_games(), *saved_games(), *sample_kit_games(), *random_games(build)]
    for game in games:
        game.words += ["copy", "reload"]
    return games
