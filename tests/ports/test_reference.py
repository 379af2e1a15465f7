"""The native trace, which the ports must equal, shows what the recordings show."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

from compare import first_difference, native_trace
from games import RECORDINGS, ROOT, all_games

BUILD = os.environ["MATCHSMITH_BUILD"]
GAMES = all_games(BUILD)
TRACE = native_trace(BUILD, GAMES)


def constants(header, prefix):
    text = (ROOT / "engine/include/matchsmith" / header).read_text()
    return {name.lower().replace("_", "-"): int(value) for name, value in re.findall(prefix + r"(\w+) = (\d+)", text)}


THINGS = constants("things.h", "MS_THING_")
THINGS |= {"empty": THINGS["none"], **{shape: THINGS[f"shape-{shape.lower()}"] for shape in "IOTSZJL"}}
KINDS = constants("events.h", "MS_EVENT_")


def split_into_steps(trace):
    """For each game a list of steps, and for each step its lines by their first word."""
    games = []
    for line in trace[:-1]:
        key, _, rest = line.partition(" ")
        if key == "game":
            games.append([{}])
        elif key == "word":
            games[-1].append({})
        games[-1][-1].setdefault(key, []).append(rest)
    return games


def client_hash(numbers):
    value = 0
    for number in numbers:
        value = (value ^ int(number) % 2**32) * 16777619 % 2**32
    return f"{value:08x}"


class Step:
    """A step of the trace, with an attribute for each kind of fact in Game.recorded."""

    def __init__(self, lines):
        self.lines = lines
        self.findings = [(code, int(line), int(column)) for code, line, column, _ in
                         (finding.split(" ", 3) for finding in lines.get("finding", []))]
        self.codes = [finding[0] for finding in self.findings]
        self.events = [event.split() for event in lines.get("event", [])]
        if "state" in lines:
            self.status, self.score, self.stars, self.moves, self.milliseconds, *self.combos = (
                map(int, lines["state"][0].split()))
            self.goals = {name: int(left) for name, left in re.findall(r"(\S+)=(\d+)", lines["goals"][0])}
            self.legal = lines["legal"][0].split()
            self.save = lines["save"][0]
            self.result = int(lines.get("result", [0])[0])

    @property
    def summary(self):
        return (f"status {self.status}, score {self.score}, stars {self.stars}, left {self.moves} {self.milliseconds}, "
                f"combo {' '.join(map(str, self.combos))}, goals {self.lines['goals'][0]}")

    @property
    def events_hash(self):
        return client_hash(number for kind, beat, thing, special, *cells, _, _, _, _, amount, layer in self.events
                           if int(kind) <= KINDS["goal"]
                           for number in [kind, beat, THINGS[thing], THINGS[special], amount, *cells, layer])

    @property
    def kit_events_hash(self):
        return client_hash(number for event in self.events if int(event[0]) <= KINDS["lose"]
                           for number in [event[0], *event[4:6], *event[8:12]])


STEPS = split_into_steps(TRACE)


class Reference(unittest.TestCase):
    def test_it_shows_what_was_recorded(self):
        self.assertEqual(len(STEPS), len(GAMES))
        for game, steps in zip(GAMES, STEPS):
            with self.subTest(game.name):
                for index, facts in game.recorded.items():
                    step = Step(steps[index])
                    for key in facts.keys() - {"errors"}:
                        self.assertEqual(getattr(step, key), facts[key], f"{key} after {game.words[:index]}")

    def test_a_level_is_refused_with_the_recorded_errors(self):
        """Some errors are the validator's alone, and only the reader promises a place."""
        unread = 0
        for game, steps in zip(GAMES, STEPS):
            if errors := game.recorded.get(0, {}).get("errors"):
                with self.subTest(game.name):
                    step = Step(steps[0])
                    self.assertLessEqual(set(step.codes), {error[0] for error in errors})
                    if "level" not in step.lines:
                        self.assertEqual(step.findings, errors)
                        unread += 1
        self.assertGreater(unread, 5)

    def test_every_recording_that_holds_a_game_is_played(self):
        names = {"/".join(game.name.split("/")[:2]) for game in GAMES}
        for path, recording in RECORDINGS.items():
            holds_moves = re.search("'(states|solution)'", str(recording["output"]))
            if recording["command"][0] in ("client", "loader") or holds_moves:
                self.assertIn(f"{path.parents[1].name}/{path.stem}", names)

    def test_the_games_have_every_kind_of_event_and_every_layer(self):
        steps = [step for game in STEPS for step in game]
        self.assertEqual({int(event.split()[0]) for step in steps for event in step.get("event", [])},
                         set(KINDS.values()))
        self.assertEqual({int(cell[0]) for game in STEPS for cell in game[0].get("board", [""])[0].split()},
                         set(constants("things.h", "MS_LAYER_").values()))


class Comparison(unittest.TestCase):
    def test_it_names_the_game_and_the_words_before_a_difference(self):
        native = ["game one", "word a1-a2", "game two", "word hint", "word b1-b2", "event 1 2"]
        self.assertIsNone(first_difference(native, list(native)))
        self.assertIn("In game two, after [hint b1-b2]", first_difference(native, [*native[:-1], "event 1 3"]))
        self.assertIn("(the end)", first_difference(native, native[:-1]))
        self.assertIn("(the end)", first_difference(native, [*native, "event 1 2"]))

    def test_a_port_fails_by_one_field_of_one_event(self):
        port = ["sh", "-c", '"$0" "$1" | sed "0,/^event 17 /s//event 12 /"', Path(BUILD, "tests/ports/trace")]
        done = subprocess.run([sys.executable, "-B", Path(__file__).with_name("compare.py"), BUILD, *port],
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"native: event 17 .*\n *port: +event 12 ")


if __name__ == "__main__":
    unittest.main()
