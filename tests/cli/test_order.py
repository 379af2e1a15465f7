"""A pack's order file, as the commands follow it and as Git merges it."""

import json
import shutil
import subprocess
import unittest

from harness import CommandTest

ORDER = "pack/matchsmith-order.txt"


class Order(CommandTest):
    def setUp(self):
        super().setUp()
        for number in range(1, 5):
            self.level(f"pack/{number}.json", moves=12 + number)
        self.write(ORDER, "[<Garden>]\n3\n1\n\n[Cellar]\n4\n2\n")

    def listed(self):
        return [path[len("pack/"):-len(".json")] for path in self.codes("pack", "--strict")]

    def test_every_command_takes_the_levels_in_that_order(self):
        self.assertEqual(self.listed(), ["3", "1", "4", "2"])
        self.run_command("export", "pack", "-o", "game")
        self.assertEqual([(level["id"], level["episode"])
                          for level in json.loads(self.read("game/index.json"))["levels"]],
                         [("3", "<Garden>"), ("1", "<Garden>"), ("4", "Cellar"), ("2", "Cellar")])
        self.run_command("report", "pack", "-o", "report.html")
        self.assertRegex(self.read("report.html").decode(),
                         r"(?s)>&lt;Garden&gt;</h2>.*>3\.json.*>1\.json.*>Cellar</h2>.*>4\.json")

    def test_a_line_that_names_no_level_fails_the_gate_and_the_export(self):
        self.write(ORDER, "3\nfour\n")
        done = self.run_command("validate", "pack", status=2)
        self.assertIn(f'{ORDER}:2: the pack has no level "four"', done.stderr)
        self.assertIn("4 levels", done.stdout)
        self.assertIn("nothing was exported",
                      self.run_command("export", "pack", "-o", "game", status=2).stderr)

    def merge(self, ours, theirs, *options):
        self.write("base", self.read(ORDER))
        self.write("theirs", self.read(ORDER).replace(*theirs))
        self.write(ORDER, self.read(ORDER).replace(*ours))
        subprocess.run(["git", "merge-file", *options, ORDER, "base", "theirs"], check=True)

    @unittest.skipUnless(shutil.which("git"), "it needs Git")
    def test_branches_that_each_insert_a_level_merge(self):
        self.level("pack/5-a.json", moves=20)
        self.level("pack/5-b.json", moves=21)
        self.merge((b"3\n", b"3\n5-a\n"), (b"4\n", b"4\n5-b\n"))
        self.assertEqual(self.listed(), ["3", "5-a", "1", "4", "5-b", "2"])

        self.level("pack/6-a.json", moves=22)
        self.level("pack/6-b.json", moves=23)
        self.merge((b"1\n", b"1\n6-a\n"), (b"1\n", b"1\n6-b\n"), "--union")
        self.assertEqual(self.listed(), ["3", "5-a", "1", "6-a", "6-b", "4", "5-b", "2"])
