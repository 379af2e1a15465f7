"""matchsmith validate: verdicts, packs, and each output format."""

import csv
import os
import unittest
from xml.etree import ElementTree

from harness import CASES, MATCHED, STARVED, CommandTest


class Verdicts(CommandTest):
    def test_each_case_gets_its_verdict_and_each_proof_wins(self):
        levels = {level["id"] + ".json": level
                  for level in self.run_json("validate", CASES, status=1)["levels"]}
        cases = list(csv.DictReader(self.read(CASES / "cases.tsv").decode().splitlines(),
                                    delimiter="\t"))
        self.assertCountEqual(levels, [case["level"] for case in cases])
        for case in cases:
            with self.subTest(case["level"]):
                self.check_case(case, levels[case["level"]])

    def check_case(self, case, level):
        wanted = set(case["findings"].split(",")) - {"-"}
        errors = {f["code"] for f in level["findings"] if f["severity"] == "error"}
        self.assertLessEqual(wanted, {finding["code"] for finding in level["findings"]})
        self.assertLessEqual(errors, wanted)
        self.assertEqual(level["ok"], not errors)
        self.assertEqual({seed["verdict"] for seed in level["seeds"]}, {case["verdict"]} - {"-"})
        for seed in level["seeds"]:
            self.assertEqual("solution" in seed, seed["verdict"] == "solvable")
            if "solution" in seed:
                game = self.run_json("replay", level["path"], "--seed", seed["seed"],
                                     "--play", " ".join(seed["solution"]))
                self.assertEqual(game["status"], "won")

    def test_a_level_without_seeds_gets_a_sample(self):
        path = self.level(seeds=None)
        self.assertIn("(sample seeds 1, 2, 3)", self.run_command("validate", path).stdout)
        level = self.run_json("validate", path)["levels"][0]
        self.assertTrue(level["sample"])
        self.assertEqual([seed["seed"] for seed in level["seeds"]], [1, 2, 3])

    def test_a_spent_budget_is_unknown(self):
        path = self.level()
        level = self.run_json("validate", path, "--budget", 1, status=1)["levels"][0]
        self.assertEqual(level["seeds"], [{"seed": 1, "verdict": "unknown"}])
        self.assertEqual(self.codes(path, "--budget", 1, status=1), {path: ["unproven"]})
        self.assertEqual(self.codes(path, "--budget", 1, "--ignore", "unproven"), {path: []})

    def test_off_target(self):
        path = self.level(target={"winRate": [0, 5]})
        self.assertEqual(self.codes(path, status=1), {path: ["off-target"]})
        self.assertEqual(self.codes(path, "--ignore", "off-target"), {path: []})

    def test_strict_and_ignore(self):
        path = self.level(**STARVED)
        self.assertEqual(self.codes(path), {path: ["starved-cell"]})
        self.assertFalse(self.run_json("validate", path, "--strict", status=1)["levels"][0]["ok"])
        self.run_command("validate", path, "--strict", "--ignore", "dead-cell,Starved-Cell")
        self.run_command("validate", self.level(**STARVED, ignore=["starved-cell"]), "--strict")


class Packs(CommandTest):
    def test_output_is_the_same_for_any_jobs_across_batches(self):
        for number in range(1, 301):
            self.level(f"pack/{number}.json", seeds=[number % 290], goals={"red": 3})
        for form in ["text", "json", "junit", "github"]:
            outputs = {self.run_command("validate", "pack", "--format", form, "--jobs", jobs).stdout
                       for jobs in [1, 5]}
            self.assertEqual(len(outputs), 1, form)
        report = self.run_json("validate", "pack")
        self.assertEqual([level["id"] for level in report["levels"]],
                         [str(number) for number in range(1, 301)])
        self.assertEqual(report["summary"], {"levels": 300, "errors": 0, "warnings": 10})

    def test_shards_share_out_the_levels_and_still_find_duplicates(self):
        for number in range(7):
            self.level(f"pack/{number}.json", seeds=[number % 5])
        whole = self.run_json("validate", "pack")["levels"]
        for shard in [1, 2, 3]:
            part = self.run_json("validate", "pack", "--shard", f"{shard}/3")["levels"]
            self.assertEqual(part, whole[shard - 1::3])
        self.assertEqual(self.run_json("validate", "pack", "--shard", "8/9")["levels"], [])
        self.assertIn("pack/1.json", whole[6]["findings"][0]["message"])

    def test_duplicates_can_be_ignored(self):
        self.level("a.json")
        self.level("b.json", name="Copy", meta={"a": 1})
        self.level("c.json", ignore=["duplicate-level"])
        self.assertEqual(self.codes("."),
                         {"./a.json": [], "./b.json": ["duplicate-level"], "./c.json": []})
        self.run_command("validate", ".", "--strict", "--ignore", "duplicate-level")

    def test_a_file_reached_twice_is_no_duplicate(self):
        os.symlink(self.level("a.json"), "link.json")
        self.run_command("validate", ".", "a.json", "--strict")

    def test_one_bad_path_stops_nothing_and_outranks_errors(self):
        self.level("pack/good.json")
        self.write("pack/broken.json", "{")
        os.mkfifo("pack/pipe.json")
        os.symlink(".", "pack/loop")
        report = self.run_json("validate", "missing", "pack", status=2)
        self.assertEqual([level["ok"] for level in report["levels"]], [False, True])
        self.assertEqual([problem["message"].split(":")[0] for problem in report["problems"]],
                         ["cannot read missing", "cannot read pack/pipe.json"])

    def test_no_level_at_all(self):
        self.assertIn("no level found", self.run_command("validate", ".", status=2).stderr)


class Formats(CommandTest):
    def test_json_finding(self):
        level = self.run_json("validate", CASES / "initial-match.json", status=1)["levels"][0]
        finding = level["findings"][0]
        self.assertEqual((finding["line"], finding["column"]), (13, 10))
        self.assertEqual(finding["cells"], ["c3", "d3", "e3"])

    def test_text_finding(self):
        lines = self.run_command("validate", CASES / "initial-match.json", status=1).stdout
        self.assertRegex(lines, r"initial-match.json:13:10: error: c3.* \[initial-match\]\n")
        self.assertEqual(lines.splitlines()[1:], ['   13 |       "..rrr",',
                                                  "      |          ^^^",
                                                  "1 level, 1 error, 0 warnings"])

    def test_every_finding_about_cells_points_at_the_first_ones_symbol(self):
        cells = ["#......", "...1..."] + ["......."] * 5
        for changes, cell, symbol in [({"goals": {"crate": 2}}, "d2", "1"),
                                      ({"portals": [{"from": "b7", "to": "a1"}]}, "a1", "#")]:
            path = self.level(board={"cells": cells}, **changes)
            finding = self.run_json("validate", path, status=1)["levels"][0]["findings"][0]
            line = self.read(path).decode().splitlines()[finding["line"] - 1]
            self.assertEqual((finding["cells"], line[finding["column"] - 1]), ([cell], symbol))

    def excerpt(self, contents):
        lines = self.run_command("validate", self.write("a.json", contents), status=1).stdout
        return [line.partition(" | ")[2] for line in lines.splitlines()[1:3]]

    def test_the_mark_allows_for_tabs_and_wide_characters(self):
        self.assertEqual(self.excerpt('{\t"name": "地窖e\u0301\x7f" oops}'),
                         ['{ "name": "地窖e\u0301\\x7f" oops}', " " * 22 + "^"])

    def test_the_quote_spells_out_what_is_not_text(self):
        self.assertEqual(self.excerpt(b'{"a": \x1b[2J}')[0], '{"a": \\x1b[2J}')
        self.assertEqual(self.excerpt(b'{"a": "\xff\0"}')[0], '{"a": "\\xff\\x00"}')

    def test_a_long_line_is_cut_around_the_mark(self):
        for filling in ["x", "xé€𐍈"]:
            quote, marks = self.excerpt('{"a": "%s" ! "%s"}' % (filling * 5000, "y" * 5000))
            self.assertEqual(quote, "…" + (filling * 42)[-42:] + '" ! "' + "y" * 41 + "…")
            self.assertEqual(quote[marks.index("^")], "!")

    def test_the_mark_can_stand_past_the_end(self):
        self.assertEqual(self.excerpt('{"a": 1'), ['{"a": 1', "       ^"])

    def mixed_pack(self, form, *flags):
        paths = [self.level("good.json"), self.level("./bad.json", **MATCHED),
                 self.level("odd.json", **STARVED), "missing.json"]
        return self.run_command("validate", *paths, "--format", form, *flags, status=2).stdout

    def test_junit(self):
        for flags, failures in [([], ["initial-match"]),
                                (["--strict"], ["initial-match", "starved-cell"])]:
            suite = ElementTree.fromstring(self.mixed_pack("junit", *flags)).find("testsuite")
            self.assertEqual([f.get("type") for f in suite.iter("failure")], failures)
            for count, tag in [("tests", "testcase"), ("failures", "failure"), ("errors", "error")]:
                self.assertEqual(int(suite.get(count)), len(list(suite.iter(tag))))
            self.assertEqual((suite.get("tests"), suite.get("errors")), ("4", "1"))
            self.assertIn("missing.json", suite.findtext("testcase/error"))
            self.assertEqual({tuple(case.attrib) for case in suite}, {("classname", "name")})

    def test_github(self):
        lines = self.mixed_pack("github").splitlines()
        self.assertRegex(lines[0], r"^::error file=bad.json,line=\d+,col=7,title=initial-match::c1")
        self.assertRegex(lines[0], r" \(bad.json:\d+:7\)$")
        self.assertRegex(lines[1], r"^::warning file=odd.json,.*title=starved-cell::")
        self.assertRegex(lines[2], r"^::error::cannot read missing.json")

    def test_github_gets_plain_paths(self):
        self.level("pack/a.json", goals={"white": 1})
        absolute = os.path.abspath("pack")
        for given, plain in [(".//pack", "pack"), ("././pack/.", "pack"), (absolute, absolute),
                             ("pack/../pack", "pack/../pack")]:
            output = self.run_command("validate", given, "--format", "github", status=1)
            self.assertIn(f"::error file={plain}/a.json,", output.stdout)


if __name__ == "__main__":
    unittest.main()
