"""export to a folder: what it writes, what it refuses, and what it leaves alone."""

import hashlib
import json
import os
import resource
import shutil
import unittest
from pathlib import Path

from harness import MATCHED, ROOT, CommandTest

PICTURES = sorted((ROOT / "levels/orchard").rglob("*.png"))[:2]
KIT = {"kind": "kit", "version": 1, "name": "Vases", "$schema": "kit.json", "bot": "greedy",
       "things": {"vase": {"hp": 2}}, "rules": {"square": "piece"}, "art": {"vase": "art/vase.png"}}
VASE = {"legend": {"V": {"thing": "vase"}}, "board": {"cells": ["......."] * 6 + ["...V..."]}}


def tree(folder):
    return {str(path.relative_to(folder)): path.read_bytes() if path.is_file() else None
            for path in Path(folder).rglob("*")}


class ExportTest(CommandTest):
    def export(self, *words, status=0, **options):
        return self.run_command("export", *(words or ["pack"]), "-o", "out", status=status, **options)

    def load(self, path):
        return json.loads(self.read(path))

    def ids(self):
        return [level["id"] for level in self.load("out/index.json")["levels"]]

    def kit(self, folder="pack", picture=0):
        self.write(f"{folder}/game.kit.json", json.dumps(KIT))
        self.write(f"{folder}/art/vase.png", PICTURES[picture].read_bytes())

    def assert_refused(self, cause, *words, status=2, **options):
        before = tree(".")
        complaint = self.export(*words, status=status, **options).stderr
        self.assertIn(cause, complaint)
        self.assertEqual(tree("."), before)
        return complaint


class Contents(ExportTest):
    def test_a_level_loses_only_what_its_designer_needs(self):
        self.kit()
        self.level("pack/1.json", **VASE, kit="game.kit.json", name="One", notes="secret",
                   target={"winRate": [0, 100]}, ignore=["dead-cell"], meta={"music": "calm"},
                   **{"$schema": "level.json"})
        self.run_command("solve", "pack/1.json", "--write")
        self.assertEqual(self.export().stdout, "out: 1 level\n")
        source, shipped = self.load("pack/1.json"), self.load("out/levels/1.json")
        self.assertEqual(set(source) - set(shipped),
                         {"$schema", "notes", "target", "ignore", "solutions"})
        self.assertEqual(shipped["kit"], {key: KIT[key] for key in ("name", "rules", "things", "art")})
        self.assertEqual({**source, **shipped, "kit": "game.kit.json"}, source)
        games = [self.run_json("replay", path, "--play", source["solutions"]["1"])["states"]
                 for path in ("pack/1.json", "out/levels/1.json")]
        self.assertEqual(games[0], games[1])

    def test_the_index_has_the_order_and_every_file(self):
        self.kit()
        for name in ["10", "2", "index"]:
            self.level(f"pack/{name}.json", kit="game.kit.json", moves=10 + len(name))
        self.level("pack/forest/1.json", **VASE, kit="../game.kit.json")
        self.export()
        index = self.load("out/index.json")
        self.assertEqual((index["kind"], index["version"], index["name"]), ("index", 1, "Vases"))
        self.assertEqual(index["levels"], [{"id": name, "file": f"levels/{name}.json"}
                                           for name in ["2", "10", "forest/1", "index"]])
        self.assertEqual(index["files"], {name: hashlib.sha256(contents).hexdigest()
                                          for name, contents in tree("out").items()
                                          if contents and name != "index.json"})
        shutil.rmtree("pack")
        self.run_command("validate", "out", "--strict")
        self.run_command("fmt", "out", "--check")

    def test_odd_names_stay_as_they_are(self):
        names = ['a "b" <c>\\', "line\nbreak", "森林/一"]
        for name in names:
            self.level(f"pack/{name}.json")
        self.export()
        self.assertEqual(self.ids(), names)
        self.assertEqual(len(self.codes("out/levels")), 3)

    def test_a_path_that_climbs_still_leads_to_its_picture(self):
        self.kit()
        os.mkdir("pack/other")
        self.level("pack/1.json", kit={"art": {"red": "other/../art/vase.png"}})
        self.export()
        self.run_command("validate", "out", "--strict")

    def test_a_missing_picture_is_told_once_and_left_out(self):
        self.kit()
        os.remove("pack/art/vase.png")
        self.level("pack/1.json", kit="game.kit.json")
        self.level("pack/2.json", kit="game.kit.json")
        self.assertEqual(self.export().stderr.count("art/vase.png"), 1)
        self.assertCountEqual(tree("out/levels"), ["1.json", "2.json"])


class Refusals(ExportTest):
    def test_every_level_with_errors_is_named(self):
        self.level("pack/good.json")
        self.level("pack/matched.json", **MATCHED)
        self.level("pack/hopeless.json", goals={"crate": 1})
        self.write("pack/torn.json", '{"version": 1,')
        complaint = self.assert_refused("nothing was exported", status=1)
        for name in ["matched", "hopeless", "torn"]:
            self.assertIn(f"pack/{name}.json:", complaint)
        self.assertNotIn("good", complaint)

    def test_doubts_can_be_ignored(self):
        self.level("pack/1.json", target={"winRate": [0, 1]})
        self.assertIn("--ignore", self.assert_refused("[off-target]", status=1))
        self.export("pack", "--ignore", "off-target")
        self.level("pack/1.json", goals={"red": 10000})
        self.assert_refused("[unproven]", "pack", "--budget", 10, status=1)
        self.export("pack", "--budget", 10, "--ignore", "unproven")

    def test_a_level_that_its_kit_makes_too_large(self):
        things = {f"thing-{i}": {"help": "x" * 1000} for i in range(200)}
        self.write("pack/game.kit.json", json.dumps({"kind": "kit", "version": 1, "things": things}))
        self.level("pack/1.json", kit="game.kit.json", meta={"text": "x" * 900000})
        self.assert_refused("[too-large]", status=1)

    def test_a_path_that_cannot_be_read(self):
        self.level("pack/1.json")
        self.assert_refused("nothing was exported", "pack", "typo")

    def test_ids_that_repeat_or_are_no_text(self):
        self.level("a/1.json")
        self.level("b/1.json")
        self.assert_refused('two levels have the id "1"', "a", "b")
        self.level(os.fsdecode(b"c/\xff.json"))
        self.assert_refused("not UTF-8", "c")

    def test_two_kits_with_different_pictures_of_one_name(self):
        for picture, folder in enumerate(["a", "b"]):
            self.kit(folder, picture)
            self.level(f"{folder}/{folder}.json", kit="game.kit.json")
        self.assert_refused("out/levels/art/vase.png: two kits", "a", "b")

    def test_a_folder_inside_the_pack_must_be_left_out_of_it(self):
        self.level("1.json")
        self.assert_refused("inside the pack", ".")
        self.write(".matchsmithignore", "out/\n")
        self.export(".")
        self.export(".")
        self.assertEqual(self.ids(), ["1"])

    def test_sources_are_never_written_over(self):
        self.level("out/levels/1.json", notes="mine")
        self.assert_refused("being exported", "out/levels")
        self.assert_refused("being exported", "out/levels/1.json")
        self.level("pack/1.json")
        self.assert_refused("out/levels/1.json: no export wrote it")

    def test_a_link_to_the_sources_is_not_followed(self):
        self.kit()
        self.level("pack/1.json", kit="game.kit.json")
        os.makedirs("out/levels")
        os.symlink("../../pack/art", "out/levels/art")
        self.assert_refused("a link is in the way")

    def test_an_index_of_another_program_or_release(self):
        self.level("pack/1.json")
        for text in ["", "[]", '{"kind": "index", "version": 2, "files": {}}']:
            self.write("out/index.json", text)
            self.assert_refused("out/index.json")

    def test_a_file_in_place_of_the_folder(self):
        self.level("pack/1.json")
        self.write("out", "mine")
        self.assert_refused("out: it is not a folder")


class Again(ExportTest):
    def setUp(self):
        super().setUp()
        self.level("pack/1.json")
        self.level("pack/forest/2.json")
        self.export()

    def test_only_what_it_wrote_is_removed(self):
        self.write("out/levels/1.json.meta", "of the game's engine")
        untouched = os.stat("out/levels/1.json").st_ino
        os.rename("pack/forest/2.json", "pack/3.json")
        self.export()
        self.assertCountEqual(tree("out/levels"), ["1.json", "1.json.meta", "3.json"])
        self.assertEqual(os.stat("out/levels/1.json").st_ino, untouched)

    def test_a_file_that_was_changed_is_neither_replaced_nor_removed(self):
        self.level("out/levels/forest/2.json", moves=30)
        self.assert_refused("forest/2.json: it was changed")
        self.assert_refused("forest/2.json: it was changed", "pack/1.json")

    def test_an_index_cannot_lead_out_of_the_levels(self):
        index = self.load("out/index.json")
        for path in ["../pack/1.json", "levels/../../pack/1.json", os.path.abspath("pack/1.json")]:
            index["files"][path] = hashlib.sha256(self.read("pack/1.json")).hexdigest()
        self.write("out/index.json", json.dumps(index))
        self.export()
        self.assertTrue(os.path.exists("pack/1.json"))

    def test_a_full_disk_changes_nothing(self):
        self.level("pack/1.json", moves=20)
        self.level("pack/new/3.json", meta={"text": "x" * 5000})
        os.remove("pack/forest/2.json")
        self.assert_refused("cannot write out/levels/new/3.json", preexec_fn=lambda:
                            resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)))

    def test_an_export_that_was_cut_off_is_finished(self):
        old_index = self.read("out/index.json")
        self.level("pack/1.json", moves=20)
        self.level("pack/3.json")
        self.export()
        whole = tree("out")
        self.write("out/index.json", old_index)
        self.export()
        self.assertEqual(tree("out"), whole)


class RecordsInAPack(ExportTest):
    def test_they_are_no_level_however_large_or_torn(self):
        self.level("pack/1.json", meta={"kind": "records"})
        records = json.dumps({"attempts": [{"moves": "x" * 2000000}], "kind": "records"})
        self.write("pack/large.json", records)
        self.write("pack/torn.json", '{"version": 1, "kind": "records", "attempts": [{')
        self.assertEqual(self.codes("pack", "--strict"), {"pack/1.json": []})
        self.assertIn("skipped", self.run_command("validate", "pack/torn.json").stderr)
        self.assertIn("records", self.run_command("solve", "pack/torn.json", status=2).stderr)

    def test_a_level_that_calls_itself_records_is_still_checked(self):
        for kind in "records", "index":
            self.level("pack/1.json", kind=kind)
            self.assertEqual(self.codes("pack", "--strict", status=1), {"pack/1.json": ["unknown-key"]})


if __name__ == "__main__":
    unittest.main()
