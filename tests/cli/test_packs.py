"""Files in a pack that are no levels, and how to leave them out."""

import os
import unittest
from xml.etree import ElementTree

from harness import HERE, CommandTest


class Foreign(CommandTest):
    def test_each_gets_one_error_that_says_what_it_is(self):
        for name, said in [("foreign-mask.json", r"no Matchsmith level.*move.* in.*\.matchsmithignore"),
                           ("foreign.csv", "this looks like a table, not JSON"),
                           ("lfs-pointer.json", "this is a Git LFS pointer")]:
            level, = self.run_json("validate", HERE / "foreign" / name, status=1)["levels"]
            finding, = level["findings"]
            self.assertRegex(finding["message"], said)


class LeftOut(CommandTest):
    def setUp(self):
        super().setUp()
        self.level("pack/forest/1.json")
        self.level("pack/drafts/2.json", moves=13)
        self.write("pack/forest/list.json", '{"version": 7, "levels": ["1.json"]}')
        self.write("pack/.matchsmithignore", "forest/list.json\ndrafts/\n")

    def test_a_pack_and_its_subfolder(self):
        for path in ["pack", "pack/forest"]:
            self.assertEqual(self.codes(path, "--strict"), {"pack/forest/1.json": []})
        os.chdir("pack/forest")
        self.assertEqual(self.codes("."), {"./1.json": []})

    def test_every_command_skips_it_among_several_paths(self):
        for words in [["validate"], ["fmt"], ["analyze", "--games", 2], ["render", "-o", "art"],
                      ["report", "-o", "a.html"], ["tune", "--win-rate", 100]]:
            done = self.run_command(*words, "pack/forest/1.json", "pack/forest/list.json")
            self.assertRegex(done.stderr, r"list.json is skipped, since .*pack/\.matchsmithignore")

    def test_a_commit_of_nothing_but_such_files_passes(self):
        before = self.read("pack/drafts/2.json")
        self.run_command("fmt", "pack/drafts/2.json")
        self.assertEqual(self.read("pack/drafts/2.json"), before)
        self.assertEqual(self.codes("pack/forest/list.json", "pack/drafts/2.json"), {})
        output = self.run_command("validate", "pack/forest/list.json", "--format", "junit").stdout
        self.assertEqual(ElementTree.fromstring(output).get("tests"), "0")

    def test_a_draft_can_still_be_worked_on(self):
        self.assertEqual(self.codes("pack/drafts"), {"pack/drafts/2.json": []})
        for words in [["solve"], ["analyze", "--games", 2], ["render", "-o", "a.png"]]:
            self.assertNotIn("skipped", self.run_command(*words, "pack/drafts/2.json").stderr)

    def test_a_pack_that_is_all_left_out_does_not_pass(self):
        self.write("pack/.matchsmithignore", "*.json")
        self.assertIn(".matchsmithignore", self.run_command("validate", "pack", status=2).stderr)

    def test_rules_that_cannot_be_read_are_one_problem(self):
        self.write("pack/.matchsmithignore", "drafts/".encode("utf-16"))
        problem, = self.run_json("validate", "pack", "pack/forest/1.json", status=2)["problems"]
        self.assertIn(".matchsmithignore: it is UTF-16", problem["message"])


if __name__ == "__main__":
    unittest.main()
