"""generate: what it promises of its levels, and what it says when it cannot keep that."""

import json
import os
import pathlib
import shutil
import signal
import subprocess
import unittest

from harness import MATCHED, PROGRAM, ROOT, CommandTest, environment

CRATES = {"colors": 4, "moves": 10, "goals": {"crate": "all"},
          "board": {"cells": ["#.....#"] + ["......."] * 4 + ["..111..", ".11111."]}}


def files_in(folder):
    return {path.name: path.read_bytes() for path in pathlib.Path(folder).iterdir()}


class Generate(CommandTest):
    def setUp(self):
        super().setUp()
        self.level("pack/1.json", **CRATES)

    def generate(self, *words, status=0):
        return self.run_command("generate", "--like", "pack", *words, status=status)

    def assert_green(self, folder):
        for level in self.run_json("validate", "--strict", folder)["levels"]:
            self.assertEqual(level["findings"] + level["advice"], [])

    def test_a_curve_is_green_and_on_target(self):
        made = self.run_json("generate", "--like", "pack", "--count", 3, "--win-rate", "80..40",
                             "-o", "new")
        self.assertEqual(made["summary"], {"sources": 1, "wanted": 3, "written": 3})
        self.assert_green("new")
        for level, percent in zip(made["levels"], [80, 60, 40]):
            target = json.loads(self.read(level["path"]))["target"]
            self.assertEqual(target, {"winRate": [percent - 5, percent + 5]})
            self.assertAlmostEqual(level["winRate"], percent / 100, delta=0.0201)

    def test_a_seed_gives_the_same_files_on_any_threads(self):
        for folder, seed, jobs in [("a", 3, 1), ("b", 3, 4), ("c", 4, 4)]:
            self.generate("--count", 1, "--seed", seed, "--jobs", jobs, "-o", folder)
        self.assertEqual(files_in("a"), files_in("b"))
        self.assertNotEqual(list(files_in("a").values()), list(files_in("c").values()))

    def test_nothing_is_overwritten_or_made_twice(self):
        self.write("new/generated-1-01.json", "notes")
        for _ in range(2):
            self.generate("--count", 1, "-o", "new")
        files = files_in("new")
        self.assertEqual(files.pop("generated-1-01.json"), b"notes")
        self.assertEqual(len({str(json.loads(text)["board"]) for text in files.values()}), 2)

    def test_a_kit_is_named_from_the_output_and_its_required_fields_are_set(self):
        shutil.copytree(ROOT / "levels/orchard", "game")
        self.run_command("generate", "--like", "game/01.json", "game/03.json", "--count", 1,
                         "--with", "Pot", "-o", "far/away")
        level = json.loads(self.read("far/away/generated-1-01.json"))
        self.assertEqual(level["kit"], "../../game/orchard.kit.json")
        self.assertEqual(list(level["meta"]), ["season"])
        self.assertIn("pot", level["goals"])
        self.assert_green("far")

    def test_another_bot_is_named_in_the_target(self):
        self.generate("--count", 1, "--bot", "random", "--win-rate", 30, "-o", "new")
        self.assertEqual(json.loads(self.read("new/generated-1-01.json"))["target"],
                         {"winRate": [25, 35], "bot": "random"})

    def test_broken_sources_are_left_out(self):
        self.write("pack/2.json", "{")
        self.level("pack/3.json", **MATCHED)
        said = self.generate("--count", 1, "-o", "new").stderr
        for words in ["pack/2.json:1", "initial-match", "2 levels with errors are left out",
                      "only 1 level to learn from"]:
            self.assertIn(words, said)
        os.remove("pack/1.json")
        self.assertIn("no level to learn from", self.generate("-o", "none", status=1).stderr)
        self.assertFalse(os.path.exists("none"))

    def test_falling_short_is_said(self):
        self.level("pack/1.json", moves=1, goals={"prism": 3})
        said = self.generate("--count", 1, "--bot", "random", "-o", "new", status=1).stderr
        self.assertIn("level 1 was not found at 50%, since levels like these are won less", said)
        self.assertIn("only 0 of 1 level could be written", said)

    def test_an_interrupt_keeps_the_levels_so_far(self):
        line = [PROGRAM, "generate", "--like", "pack", "--count", "1000", "-o", "new"]
        with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              env=environment()) as process:
            process.stdout.readline()
            process.send_signal(signal.SIGTERM)
        self.assertEqual(process.returncode, -signal.SIGTERM)
        self.assertEqual([name for name in files_in("new") if name.startswith(".")], [])
        self.assert_green("new")

    def test_wrong_usage(self):
        for words, cause in [([], "-o FOLDER"), (["-o", "pack/1.json"], "-o FOLDER"),
                             (["-o", "new", "--win-rate", "80..130"], "such as 80..30"),
                             (["-o", "new", "--count", "0"], "from 1"),
                             (["-o", "new", "--with", "vase"], "one of crate, jelly")]:
            self.assertIn(cause, self.generate(*words, status=2).stderr)
        self.assertIn("--like PACK", self.run_command("generate", "-o", "new", status=2).stderr)
        self.run_command("tune", "pack", "--win-rate", "80..30", status=2)


if __name__ == "__main__":
    unittest.main()
