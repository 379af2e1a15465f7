"""What was released still works. A release that adds something adds a folder of its own here,
and the folders of earlier ones never change.
"""

import re
import tempfile
import unittest
from pathlib import Path

from recordings import HERE, differences, load, run, run_on_copy
from surfaces import SURFACES, released

LEVELS = load("levels/*.json")
RECORDINGS = load("recordings/*.json")


class Reproduced(unittest.TestCase):
    def test_every_recording(self):
        for path, recording in RECORDINGS.items():
            with self.subTest(str(path)):
                status, output = run_on_copy(recording["command"], path.parents[1], recording.get("written"))
                self.assertEqual(status, recording["status"])
                found = differences(recording["output"], output, recording["typesOnly"])
                self.assertEqual(list(found)[:5], [])

    def test_every_save_loads(self):
        saves = {path.stem: path for path in HERE.glob("release-*/saves/*.save")}
        for level in LEVELS:
            with self.subTest(level.name):
                loaded = run(["loader", level, saves[level.stem]], HERE)[1]
                self.assertIn("save", loaded)

    def test_the_bindings_keep_every_declaration(self):
        for language, declarations in SURFACES.items():
            self.assertEqual(released(language) - set(declarations()), set())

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
        for path in load("typed/*.json"):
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


if __name__ == "__main__":
    unittest.main()
