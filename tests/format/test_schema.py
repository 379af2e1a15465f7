"""The JSON Schemas, judged by an outside validator against the writer and the reader."""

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
KIT_SCHEMA = json.loads((ROOT / "schemas/kit.schema.json").read_bytes())
KIT_VALIDATOR = Draft202012Validator(KIT_SCHEMA)

KIT = {"kind": "kit", "version": 1}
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
    "goals": [ABSENT, {}, {"score": 0}, {"score": 10**9 + 1}, {"score": "all"}, {"Gold coin": 1}],
    "stars": [[1, 2, 3, 4], [1, 1], [-1], [2**53]],
    "target": [{}, {"winRate": [1]}, {"winRate": [0, 101]}, {"winRate": [0.4, 0.6]},
               {"bot": "casual"}, {"winRate": [1, 2], "bot": "player:101"}],
    "solutions": [[], {"x": ""}, {"01": ""}, {"1": ["a1-b1"]}],
    "ignore": ["dead-cell", ["unsolvable"], ["nothing"]],
    "meta": [[], "text"],
    "board": [[], {"roofs": []}, {"cells": []}, {"cells": "...."}],
    "author": ["me"],
    "kit": [1, "", [], {"kind": "level"}, {"things": {"crate": {}}}],
    "points": [{"moveLeft": -1}, {"moveLeft": 100001}, {"bonus": 1}],
}
WRONG_IN_SWAP = {
    "height": [17],
    "goals": [{"lines": 1}, {"red": "all"}, {"crate": "some"}, {"vase": 1}],
    "colors": [1, 9, {"red": 1}, {"red": 1, "pink": 1}, {"red": 1, "blue": 1001}],
    "boosters": [{"hint": 100}, {"hint": -1}, {"rocket": 1}],
    "rules": [{"refill": 0}, {"match": "blob"}, {"deadlock": "win"}, {"gravity": True},
              {"bag": True}, {"bombRadius": 3}, {"square": True}],
    "legend": [{"a": {"thing": "vase"}}],
    "big": [[{"thing": "pie", "at": "a1"}]],
    "spawns": [[{}], [{"at": ["a1"], "colors": {}}], [{"at": ["a1"], "first": "rx"}]],
    "tutorial": [[{"text": ""}], [{"move": "a1-"}], [{"move": "a1"}] * 21],
    "portals": [[{"from": "a1"}], [{"from": "a0", "to": "a1"}], [{"from": "a1", "to": "b1"}] * 2],
    "drops": [
        [DROP] * 33,
        [{"piece": "cargo"}],
        [{**DROP, "piece": "crate"}],
        [{**DROP, "every": 1000001}],
        [{**DROP, "total": 1000001}],
        [{**DROP, "atOnce": 1000001}],
        [{**DROP, "at": []}],
        [{**DROP, "chance": 5}],
        [{**DROP, "piece": "vase"}],
        [{"piece": "red", "chance": 0}],
        [{"piece": "red", "nth": 10001}],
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
        {"buried": [".a"]},
        {"walls": [".-"]},
        {"gravity": [".v"]},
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
    "rules": [{"refill": True}],
    "points": [{"piece": 1}],
    "legend": [{}],
    "big": [[]],
    "spawns": [[]],
    "tutorial": [[]],
    "portals": [[]],
    "drops": [[]],
}
WRONG_WITH_KIT = {
    "legend": [{"s": {"thing": "vase"}}, {"aa": {"thing": "vase"}}, {",": {"thing": "vase"}},
               {"a": {}}, {"a": {"thing": "crate"}}, {"a": {"thing": "vase", "hp": 0}}],
    "big": [[{"thing": "pie"}], [{"thing": "pie", "at": "a1", "size": [1]}]],
    "goals": [{"lines": 1}, {"dealt": 1}],
    "board": [{"cells": [".a"]}],
}
WRONG_IN_THING = {
    "title": [1, "x" * 201],
    "help": ["x" * 1001],
    "layer": ["specials"],
    "hp": [0, 100, "many"],
    "hitBy": ["blast", ["fire"], ["clear:"]],
    "can": [["fly"]],
    "color": ["red"],
    "size": [2, [2], [0, 1], [17, 1], "large"],
    "wear": ["all"],
    "stops": [1],
    "onBreak": [[{}], [{"lose": True, "every": 2}], [{"lose": True}] * 9, [{"lose": False}]],
    "onTurn": [[{"put": "red", "blast": 1}], [{"put": {}}], [{"put": "red", "at": 16}],
               [{"put": "red", "count": 257}], [{"put": "red", "strip": True}],
               [{"blast": "here"}], [{"blast": 1, "at": 1}], [{"lose": True, "every": 0}]],
    "speed": [1],
}
WRONG_IN_KIT = {
    "kind": [ABSENT, "level"],
    "version": [ABSENT, 2],
    "name": ["x" * 201],
    "rules": [{"fire": "tap"}],
    "points": [{"piece": -1}],
    "things": [[], {"self": {}}, {"homing": {}}, {"1st": {}}, {"x" * 33: {}},
               {f"t{i}": {} for i in range(257)},
               *({"vase": {key: value}} for key, values in WRONG_IN_THING.items()
                 for value in values)],
    "art": [{"red": 1}, {"red": ""}, {"red": "../a.png"}, {"red": "/a.png"}, {"red": []},
            {"bomb": {"pink": "a.png"}}],
    "fields": [{"a": {}}, {"": {"type": "text"}}, {"a": {"type": "choice"}},
               {"a": {"type": "text", "choices": ["x"]}}, {"a": {"type": "date"}}],
    "bot": [40, "player", "player:07", "players"],
    "width": [9],
}


def reader_accepts(value, task="read"):
    status = subprocess.run([PROBE, task], input=json.dumps(value).encode()).returncode
    return {0: True, 1: False}[status]


def written(task):
    output = subprocess.run([PROBE, task], stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(text) for text in output.split(b"\0")[:-1]]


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
        levels = written("write")
        for level in levels:
            VALIDATOR.validate(level)

        # So neither side has a key, a goal or a layer that the other lacks.
        keys = SCHEMA["properties"]
        self.assertEqual({key for level in levels for key in level}, set(keys))
        for key in "goals", "board", "boosters", "rules", "points", "shapes":
            used = {inner for level in levels for inner in level.get(key, {})
                    if inner not in level.get("kit", {}).get("things", {})}
            self.assertEqual(used, set(keys[key]["properties"]))

    def test_accepts_the_sample_levels(self):
        for folder in "levels", "tests/format/canonical":
            for path in (ROOT / folder).rglob("*.json"):
                with self.subTest(path):
                    value = json.loads(path.read_bytes())
                    (KIT_VALIDATOR if "kind" in value else VALIDATOR).validate(value)

    def test_both_accept_a_drop_with_numbers_that_mean_no_limit(self):
        level = {**SWAP, "drops": [{**DROP, "every": 10**6, "total": 10**6, "atOnce": 10**6}]}
        self.assertTrue(VALIDATOR.is_valid(level) and reader_accepts(level))

    def test_refuses_what_the_reader_refuses(self):
        with_kit = {**SWAP, "kit": {"things": {"vase": {}, "pie": {"size": "any"}}}}
        for base, own in (SWAP, WRONG_IN_SWAP), (FALLING, WRONG_IN_FALLING), (with_kit, WRONG_WITH_KIT):
            self.assertTrue(VALIDATOR.is_valid(base) and reader_accepts(base))
            for level in [*changes(base, WRONG), *changes(base, own)]:
                with self.subTest(json.dumps(level)[:300]):
                    self.assertFalse(VALIDATOR.is_valid(level))
                    self.assertFalse(reader_accepts(level))


class KitSchemaTest(unittest.TestCase):
    def test_is_a_schema_whose_parts_the_level_schema_repeats(self):
        """Each file stands alone, since not every validator can follow a reference to another."""
        Draft202012Validator.check_schema(KIT_SCHEMA)
        for part in "properties", "$defs":
            for key, schema in KIT_SCHEMA[part].items():
                self.assertEqual(schema, SCHEMA[part][key], key)

    def test_accepts_all_that_the_writer_produces(self):
        kits = written("write-kits")
        for kit in kits:
            KIT_VALIDATOR.validate(kit)
        things = [thing for kit in kits for thing in kit.get("things", {}).values()]
        effects = [effect for thing in things for effect in thing.get("onTurn", [])]
        for name, objects in ("kit", kits), ("thing", things), ("effect", effects):
            self.assertEqual({key for each in objects for key in each},
                             set(KIT_SCHEMA["$defs"][name]["properties"]))

    def test_refuses_what_the_reader_refuses(self):
        self.assertTrue(KIT_VALIDATOR.is_valid(KIT) and reader_accepts(KIT, "read-kit"))
        for kit in changes(KIT, WRONG_IN_KIT):
            with self.subTest(json.dumps(kit)[:300]):
                self.assertFalse(KIT_VALIDATOR.is_valid(kit))
                self.assertFalse(reader_accepts(kit, "read-kit"))


if __name__ == "__main__":
    unittest.main()
