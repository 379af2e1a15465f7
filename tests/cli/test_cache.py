"""validate --cache."""

import json
import os
import pathlib
import shutil

from harness import CASES, ROOT, CommandTest, environment


class Cache(CommandTest):
    def files(self):
        """A file that is written again gets another inode."""
        return {path.name: path.stat().st_ino for path in pathlib.Path("cache").iterdir()}

    def output(self, *words, status=0):
        return self.run_command("validate", *words, "--format", "json", status=status).stdout

    def test_a_second_run_judges_nothing_and_says_the_same(self):
        shutil.copytree(ROOT / "levels/orchard", "orchard")
        words = [CASES, "orchard", "--budget", 20000]
        fresh = self.output(*words, status=1)
        self.assertEqual(self.output(*words, "--cache", "cache", status=1), fresh)
        kept = self.files()
        self.assertGreater(len(kept), 9)
        self.assertEqual(self.output(*words, "--cache", "cache", status=1), fresh)
        self.assertEqual(self.files(), kept)

    def test_another_level_kit_or_budget_is_judged_anew(self):
        kit = {"kind": "kit", "version": 1, "things": {"vase": {"hp": 1}}}
        self.write("pack/game.kit.json", json.dumps(kit))
        board = {"kit": "game.kit.json", "legend": {"v": {"thing": "vase"}}, "goals": {"vase": 1},
                 "board": {"cells": ["...v..."] + ["......."] * 6}}
        self.level("pack/1.json", **board)
        words = ["pack", "--cache", "cache", "--budget"]
        self.assertEqual(self.codes(*words, 1000), {"pack/1.json": []})
        self.assertEqual(self.codes(*words, 0, status=1), {"pack/1.json": ["unproven"]})
        self.level("pack/1.json", **{**board, "goals": {"vase": 2}})
        self.assertEqual(self.codes(*words, 1000, status=1), {"pack/1.json": ["unsolvable"]})

        self.level("pack/1.json", **board)
        kit["things"]["vase"]["hitBy"] = []
        self.write("pack/game.kit.json", json.dumps(kit))
        self.assertNotEqual(self.codes(*words, 1000, status=1), {"pack/1.json": []})

    def test_a_damaged_cache_only_costs_time(self):
        self.level("pack/1.json")
        self.level("pack/2.json", goals={"crate": 1})
        fresh = self.output("pack", "--cache", "cache", status=1)
        one, other = pathlib.Path("cache").iterdir()
        good = one.read_bytes()
        for damage in [b"", good[:70], good[:-1], good[:-9] + b"\xff" * 9, other.read_bytes()]:
            one.write_bytes(damage)
            self.assertEqual(self.output("pack", "--cache", "cache", status=1), fresh)
            self.assertEqual(one.read_bytes(), good)

    def test_a_cache_that_cannot_be_written_is_told_and_fails_nothing(self):
        self.level()
        done = self.run_command("validate", "level.json", "--cache", "level.json/cache")
        self.assertIn("no results are kept", done.stderr)

    def test_without_the_flag_nothing_is_kept(self):
        self.level()
        self.run_command("validate", "level.json",
                         env=environment(HOME=os.getcwd(), XDG_CACHE_HOME=os.getcwd()))
        self.assertEqual(os.listdir(), ["level.json"])
