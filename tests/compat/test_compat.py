"""What was released still works. A release that adds something adds a folder of its own here,
and the folders of earlier ones never change.
"""

import json
import re
import string
import subprocess
import tempfile
import unittest
from pathlib import Path

from recordings import PROGRAMS, differences, run, run_on_copy

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def load(folder):
    paths = sorted(HERE.glob(f"release-*/{folder}/*.json"))
    return {path: json.loads(path.read_bytes()) for path in paths}


LEVELS = load("levels")
RECORDINGS = load("recordings")


class Reproduced(unittest.TestCase):
    def test_every_recording(self):
        for path, recording in RECORDINGS.items():
            with self.subTest(str(path)):
                status, output = run_on_copy(recording["command"], path.parents[1])
                self.assertEqual(status, recording["status"])
                found = differences(recording["output"], output, recording["typesOnly"])
                self.assertEqual(list(found)[:5], [])

    def test_every_save_loads(self):
        saves = {path.stem: path for path in HERE.glob("release-*/saves/*.save")}
        for level in LEVELS:
            with self.subTest(level.name):
                loaded = run(["loader", level, saves[level.stem]], HERE)[1]
                self.assertIn("save", loaded)

    def formatted(self, path, contents):
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, path.name).write_bytes(contents)
            self.assertEqual(run(["matchsmith", "fmt", path.name], scratch)[0], 0)
            return Path(scratch, path.name).read_bytes()

    def test_canonical_bytes_come_back_from_one_line(self):
        for path in LEVELS:
            with self.subTest(path.name):
                squeezed = re.sub(rb"\n *", b"", path.read_bytes())
                self.assertEqual(self.formatted(path, squeezed), path.read_bytes())

    def test_canonical_kits_come_back_too(self):
        kits = list(HERE.glob("release-*/kits/*.kit.json"))
        self.assertTrue(kits)
        for path in kits:
            squeezed = re.sub(rb"\n *", b"", path.read_bytes())
            self.assertEqual(self.formatted(path, squeezed), path.read_bytes())

    def test_levels_as_people_type_them_become_the_canonical_ones(self):
        for path in load("typed"):
            with self.subTest(path.name):
                self.assertEqual(self.formatted(path, path.read_bytes()),
                                 (path.parents[1] / "levels" / path.name).read_bytes())


class Comparison(unittest.TestCase):
    def test_only_new_keys_and_new_wording_pass(self):
        recorded = {"seeds": [1, 2], "ok": True, "message": "a"}
        self.assertFalse(list(differences(recorded, {**recorded, "message": "b", "new": 1})))
        for change in [{"seeds": [1]}, {"seeds": [1, 3]}, {"ok": 1}, {"message": None}]:
            self.assertTrue(list(differences(recorded, {**recorded, **change})), change)
        self.assertTrue(list(differences(recorded, {"seeds": [1, 2], "ok": True})))
        self.assertFalse(list(differences(recorded, {**recorded, "seeds": [7]}, types_only=True)))
        self.assertTrue(list(differences(recorded, {**recorded, "seeds": []}, types_only=True)))


def words_of_schema(node, path=""):
    """Yields each key, named value and symbol that the schema allows, with its path."""
    for key, child in node.get("properties", {}).items():
        yield f"{path}/{key}"
        yield from words_of_schema(child, f"{path}/{key}")
    for child in node.get("oneOf", []) + ([node["items"]] if "items" in node else []):
        yield from words_of_schema(child, path)
    for value in node.get("enum", []) + [node.get("const")]:
        if isinstance(value, str) and value not in ("swap", "lines", "shuffle"):  # the defaults
            yield f"{path}={value}"
    if path.startswith("/board/") and "pattern" in node:
        yield from (f"{path}={symbol}" for symbol in string.printable.strip()
                    if re.fullmatch(node["pattern"], symbol))


def words_of_level(value, path=""):
    if isinstance(value, dict):
        for key, child in value.items():
            yield f"{path}/{key}"
            yield from words_of_level(child, f"{path}/{key}")
    elif isinstance(value, list):
        for child in value:
            yield from words_of_level(child, path)
    elif isinstance(value, str):
        yield from (f"{path}={word}" for word in (value if path.startswith("/board/") else [value]))


class Complete(unittest.TestCase):
    """Whatever a release adds must be recorded here too."""

    def test_the_levels_use_every_key_and_symbol(self):
        schema = json.loads((ROOT / "schemas/level.schema.json").read_bytes())
        allowed = {*words_of_schema(schema), *words_of_schema(schema["$defs"]["withoutLegend"])}
        used = {word for level in LEVELS.values() for word in words_of_level(level)}
        self.assertLessEqual({"/drops/atOnce", "/drops/piece=prism", "/board/floor=~"}, allowed)
        self.assertEqual(allowed - used, set())

    def test_every_level_has_a_recorded_game(self):
        played = {path.parents[1] / recording["command"][2] for path, recording in RECORDINGS.items()
                  if recording["command"][1] == "replay"}
        self.assertEqual(set(LEVELS) - played, set())

    def test_every_finding_code_is_recorded(self):
        codes = set(re.findall(r'\] = "([a-z-]+)"', (ROOT / "engine/core/findings.c").read_text("utf-8")))
        self.assertIn("bad-json", codes)
        self.assertEqual(codes - set(re.findall(r'"code": "(.*?)"', json.dumps([*RECORDINGS.values()]))), set())

    def test_every_command_and_flag_is_recorded(self):
        def helped(pattern, *words):
            text = subprocess.check_output([PROGRAMS["matchsmith"], *words, "--help"], encoding="utf-8")
            return set(re.findall(pattern, text, re.MULTILINE))

        commands = helped(r"^  ([a-z]+)  ")
        self.assertIn("validate", commands)
        for command in commands:
            used = {word for recording in RECORDINGS.values() for word in recording["command"]
                    if recording["command"][1] == command}
            self.assertEqual(helped(r"^ +(?:-\w, )?(--[a-z-]+)", command) - used, {"--help"}, command)

    def test_every_public_function_is_called_and_has_its_type_pinned(self):
        for name in (ROOT / "tests/install/exports.txt").read_text().split():
            self.assertIn(f"{name}(", (HERE / "client.c").read_text() + (HERE / "loader.c").read_text())
            self.assertIn(f"FUNCTION({name},", (HERE / "released_api.c").read_text())


if __name__ == "__main__":
    unittest.main()
