"""The JSON Schema, judged by an outside validator against the writer and the reader."""

import json
import os
import subprocess
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parents[2]
PROBE = os.environ["FORMAT_PROBE"]
SCHEMA = json.loads((ROOT / "schemas/level.schema.json").read_bytes())
VALIDATOR = Draft202012Validator(SCHEMA)

SWAP = {"version": 1, "width": 2, "height": 1, "moves": 9, "goals": {"score": 1}}
FALLING = {**SWAP, "mode": "falling", "width": 4, "height": 4}
ABSENT = object()
DROP = {"piece": "cargo", "every": 1}

# For each key, values that are wrong in either mode.
WRONG = {
    "$schema": [1],
    "version": [ABSENT, 0, 2, "1"],
    "mode": ["tetris"],
    "name": [7, "x" * 201],
    "notes": ["x" * 10001],
    "width": [ABSENT, 0, 17, 4.5, "4"],
    "height": [ABSENT, 0, 33],
    "seeds": [1, [], [-1], [2**32], [1, 1], list(range(65))],
    "moves": [ABSENT, 0, 1000, True],
    "seconds": [60],
    "goals": [ABSENT, {}, {"score": 0}, {"score": 10**9 + 1}, {"score": "all"}, {"gold": 1}],
    "stars": [[1, 2, 3, 4], [1, 1], [-1], [2**53]],
    "target": [{}, {"winRate": [1]}, {"winRate": [0, 101]}, {"winRate": [0.4, 0.6]}],
    "solutions": [[], {"x": ""}, {"01": ""}, {"1": ["a1-b1"]}],
    "ignore": ["dead-cell", ["unsolvable"], ["nothing"]],
    "meta": [[], "text"],
    "board": [[], {"walls": []}, {"cells": []}, {"cells": "...."}],
    "author": ["me"],
}
WRONG_IN_SWAP = {
    "height": [17],
    "goals": [{"lines": 1}, {"red": "all"}, {"crate": "some"}],
    "colors": [1, 9, {"red": 1}, {"red": 1, "pink": 1}, {"red": 1, "blue": 1001}],
    "boosters": [{"hint": 100}, {"hint": -1}, {"rocket": 1}],
    "rules": [{"refill": 0}, {"match": "blob"}, {"deadlock": "win"}, {"gravity": True}],
    "portals": [[{"from": "a1"}], [{"from": "a0", "to": "a1"}], [{"from": "a1", "to": "b1"}] * 2],
    "drops": [
        [DROP] * 33,
        [{"piece": "cargo"}],
        [{**DROP, "piece": "crate"}],
        [{**DROP, "every": 1000001}],
        [{**DROP, "total": 1000001}],
        [{**DROP, "atOnce": 1000001}],
        [{**DROP, "at": []}],
    ],
    "board": [
        {"cells": ["."]},
        {"cells": ["..", ".."]},
        {"cells": [".x"]},
        {"cells": [".6"]},
        {"specials": [".*"]},
        {"floor": [".4"]},
        {"locks": [".~"]},
        {"spawners": [".^"]},
        {"exits": ["..."]},
    ],
    "shapes": [{"I": 1}],
    "sequence": ["I"],
    "fallMs": [800],
}
WRONG_IN_FALLING = {
    "width": [3],
    "height": [3],
    "goals": [{"red": 1}, {"lines": "all"}],
    "shapes": [{}, {"Q": 1}, {"I": 0}],
    "sequence": ["IQ", "I" * 2001],
    "fallMs": [49, 5001],
    "board": [{"cells": ["...r"] * 4}, {"floor": ["...."] * 4}],
    "colors": [5],
    "boosters": [{}],
    "rules": [{}],
    "portals": [[]],
    "drops": [[]],
}


def reader_accepts(level):
    status = subprocess.run([PROBE, "read"], input=json.dumps(level).encode()).returncode
    return {0: True, 1: False}[status]


def changes(base, wrong):
    for key, values in wrong.items():
        for value in values:
            yield {k: v for k, v in {**base, key: value}.items() if v is not ABSENT}


class SchemaTest(unittest.TestCase):
    def test_is_a_schema_that_describes_each_key(self):
        Draft202012Validator.check_schema(SCHEMA)
        for key, schema in SCHEMA["properties"].items():
            self.assertIn("description", schema, key)

    def test_accepts_all_that_the_writer_produces(self):
        output = subprocess.run([PROBE, "write"], stdout=subprocess.PIPE, check=True).stdout
        levels = [json.loads(text) for text in output.split(b"\0")[:-1]]
        for level in levels:
            VALIDATOR.validate(level)

        # So neither side has a key, a goal or a layer that the other lacks.
        keys = SCHEMA["properties"]
        self.assertEqual({key for level in levels for key in level}, set(keys))
        for key in "goals", "board", "boosters", "rules", "shapes":
            written = {inner for level in levels for inner in level.get(key, {})}
            self.assertEqual(written, set(keys[key]["properties"]))

    def test_accepts_the_sample_levels(self):
        for folder in "levels", "tests/format/canonical":
            for path in (ROOT / folder).rglob("*.json"):
                with self.subTest(path):
                    VALIDATOR.validate(json.loads(path.read_bytes()))

    def test_both_accept_a_drop_with_numbers_that_mean_no_limit(self):
        level = {**SWAP, "drops": [{**DROP, "every": 10**6, "total": 10**6, "atOnce": 10**6}]}
        self.assertTrue(VALIDATOR.is_valid(level) and reader_accepts(level))

    def test_refuses_what_the_reader_refuses(self):
        for base, own in (SWAP, WRONG_IN_SWAP), (FALLING, WRONG_IN_FALLING):
            self.assertTrue(VALIDATOR.is_valid(base) and reader_accepts(base))
            for level in [*changes(base, WRONG), *changes(base, own)]:
                with self.subTest(json.dumps(level)[:300]):
                    self.assertFalse(VALIDATOR.is_valid(level))
                    self.assertFalse(reader_accepts(level))


if __name__ == "__main__":
    unittest.main()
