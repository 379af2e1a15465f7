"""matchsmith new and fmt."""

import json
import os
import unittest

from harness import MATCHED, CommandTest


class New(CommandTest):
    def test_it_is_valid_and_canonical(self):
        for flags, size in [("", [9, 9]), ("--width 4 --height 1", [4, 1]),
                            ("--width 16 --height 16", [16, 16]), ("--mode falling", [10, 20]),
                            ("--mode falling --width 5 --height 32", [5, 32])]:
            self.run_command("new", "a.json", "--force", *flags.split())
            level = json.loads(self.read("a.json"))
            self.assertEqual([level["width"], level["height"]], size)
            self.run_command("validate", "a.json", "--strict")
            self.run_command("fmt", "a.json", "--check")

    def test_it_overwrites_only_with_force(self):
        self.write("a.json", "precious")
        self.assertIn("--force", self.run_command("new", "a.json", status=2).stderr)
        self.assertEqual(self.read("a.json"), b"precious")

    def test_a_missing_folder(self):
        self.assertIn("cannot write", self.run_command("new", "no/a.json", status=2).stderr)


class Fmt(CommandTest):
    def test_check_only_reports(self):
        before = self.read(self.level("a.json"))
        self.run_command("new", "b.json")
        self.assertEqual(self.run_command("fmt", ".", "--check", status=1).stdout,
                         "./a.json: not in canonical form\n")
        self.assertEqual(self.read("a.json"), before)

    def test_check_names_a_difference_that_cannot_be_seen(self):
        self.run_command("new", "a.json")
        text, mark = self.read("a.json"), b"\xef\xbb\xbf"
        crlf = text.replace(b"\n", b"\r\n")
        for contents, said in [(crlf, ": only its line ends differ"),
                               (text.replace(b"\n", b"\r", 2), ": only its line ends differ"),
                               (mark + text, ": only a byte order mark differs"),
                               (mark + crlf, ": only a byte order mark and its line ends differ"),
                               (text[:-1], ": only the last line end is missing\n"),
                               (mark + crlf.replace(b"  ", b" "), "\n")]:
            self.write("a.json", contents)
            self.assertIn("a.json: not in canonical form" + said,
                          self.run_command("fmt", "--check", "a.json", status=1).stdout)
            self.run_command("fmt", "a.json")
            self.assertEqual(self.read("a.json"), text)

    def test_it_keeps_the_meaning_and_then_leaves_the_file_alone(self):
        path = self.level(**MATCHED, meta={"id": 9007199254740993})
        before = json.loads(self.read(path))
        self.assertIn("rewritten", self.run_command("fmt", path).stdout)
        self.assertEqual(json.loads(self.read(path)), before)
        inode = os.stat(path).st_ino
        self.assertEqual(self.run_command("fmt", path).stdout, "")
        self.assertEqual(os.stat(path).st_ino, inode)

    def test_a_broken_file_is_kept_and_stops_nothing(self):
        self.write("a.json", '{"version": 1,}')
        self.level("b.json")
        self.assertIn("a.json:1:", self.run_command("fmt", ".", status=1).stderr)
        self.assertEqual(self.read("a.json"), b'{"version": 1,}')
        self.run_command("fmt", "b.json", "--check")


if __name__ == "__main__":
    unittest.main()
