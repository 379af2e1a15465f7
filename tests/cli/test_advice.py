"""Advice shows in every format, fails nothing, and can be silenced."""

import unittest
from xml.etree import ElementTree

from harness import ROOT, STARVED, CommandTest

IDLE_RULE = {"rules": {"speedUp": True}}


class Advice(CommandTest):
    def setUp(self):
        super().setUp()
        self.path = self.level(**IDLE_RULE)

    def output(self, form):
        return self.run_command("validate", self.path, "--strict", "--format", form).stdout

    def advised(self, *words):
        level, = self.run_json("validate", *words)["levels"]
        return [item["code"] for item in level["advice"]]

    def test_json_has_a_list_of_its_own(self):
        report = self.run_json("validate", self.path, "--strict")
        level, = report["levels"]
        self.assertEqual((level["ok"], level["findings"]), (True, []))
        self.assertEqual(report["summary"], {"levels": 1, "errors": 0, "warnings": 0})
        item, = level["advice"]
        self.assertEqual((item["code"], item["severity"]), ("no-effect", "advice"))
        line = self.read(self.path).decode().splitlines()[item["line"] - 1]
        self.assertEqual(line[item["column"] - 1:], "true")

    def test_each_code_passes_strict_and_can_be_ignored(self):
        for code in ["missing-goal", "unreachable-star", "unused-drop", "no-effect"]:
            path = ROOT / f"tests/compat/release-2/advised/{code}.json"
            self.assertEqual(self.advised(path, "--strict"), [code])
            self.assertEqual(self.advised(path, "--ignore", code), [])

    def test_it_has_the_shape_of_a_finding(self):
        level, = self.run_json("validate", self.level(**IDLE_RULE, **STARVED))["levels"]
        self.assertEqual(list(level["advice"][0]), list(level["findings"][0]))

    def test_the_list_is_there_when_empty(self):
        level, = self.run_json("validate", self.write("a.json", "{"), status=1)["levels"]
        self.assertEqual(level["advice"], [])

    def test_text_has_one_line(self):
        advice, _verdicts, summary = self.output("text").splitlines()
        self.assertRegex(advice, r"^level.json:\d+:\d+: advice: .* \[no-effect\]$")
        self.assertEqual(summary, "1 level, 0 errors, 0 warnings")

    def test_github_has_a_notice(self):
        notice, _summary = self.output("github").splitlines()
        self.assertRegex(notice, r"^::notice file=level.json,line=\d+,col=\d+,title=no-effect::")

    def test_junit_has_it_in_the_output_of_a_case_that_passes(self):
        suites = ElementTree.fromstring(self.output("junit"))
        self.assertEqual((suites.get("failures"), suites.findall(".//failure")), ("0", []))
        self.assertIn("[no-effect]", suites.find(".//system-out").text)

    def test_the_report_has_it_on_the_card_alone(self):
        self.run_command("report", self.path, "-o", "a.html")
        page = ElementTree.fromstring(self.read("a.html"))
        self.assertEqual(page.find(".//article//span[@class='badge advice']").text, "no-effect")
        self.assertNotIn(b"Needs attention", self.read("a.html"))

    def test_the_flag_and_the_key_silence_it(self):
        self.assertEqual(self.advised(self.path, "--ignore", "unused-drop"), ["no-effect"])
        self.assertEqual(self.advised(self.path, "--ignore", "no-effect"), [])
        self.run_command("fmt", self.level(**IDLE_RULE, ignore=["no-effect", "dead-cell"]))
        self.assertIn(b'"ignore": ["dead-cell", "no-effect"]', self.read(self.path))
        self.assertEqual(self.advised(self.path), [])


if __name__ == "__main__":
    unittest.main()
