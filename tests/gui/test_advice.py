"""Advice is a quiet line under the verdict, and no problem."""

import re

from harness import EditorTest, level

OPEN = ["....."] * 5
ADVICE = re.compile("^The clock ")


class Advice(EditorTest):
    def rows(self):
        return [row.name for row in self.list.children if row.role == "list item"]

    def test_advice_is_not_counted_and_can_be_ignored(self):
        editor = self.open(level(*OPEN, moves=2, rules={"speedUp": True}))
        editor.find(ADVICE, "list item")
        editor.find("Solvable in 1 move")
        editor.find("· 100% win")
        self.assertIsNone(editor.search(re.compile(r"^\d+ findings?$")))

        editor.click("Goals")
        editor.click(editor.find("Highest win rate", "text box"))
        editor.key(*["Tab"] * 12)
        editor.wait_for(lambda: editor.find("Ignore no-effect").has("focused"), "its check box")
        editor.key("space")
        editor.find("No errors and no warnings")
        self.assertIsNone(editor.search(ADVICE, "list item"))
        self.expect_saved(lambda saved: saved.get("ignore"), ["no-effect"])
        editor.key("ctrl+z")
        editor.find(ADVICE, "list item")

    def test_advice_comes_after_errors_and_warnings(self):
        editor = self.open(level(*OPEN, moves=2, rules={"speedUp": True},
                                 solutions={"1": "a1-e5"}, target={"winRate": [10, 20]}))
        self.list = editor.find("Findings")
        editor.find("2 findings")
        self.expect(lambda: [bool(ADVICE.search(row)) for row in self.rows()], [False, False, True])
