"""Tuning and generating for one level."""

import re

from harness import level
from overviewing import OverviewTest

OPEN = ["......."] * 7


class Shaping(OverviewTest):
    def test_tune_shows_its_change_before_it_makes_it(self):
        editor = self.open(level(*OPEN, goals={"red": 20}, moves=40, target={"winRate": [90, 100]}))
        editor.click("Difficulty")
        editor.click("Tune…")
        dialog = editor.dialog()
        editor.click(editor.find("First win rate", within=dialog))
        editor.key("ctrl+a")
        editor.type("40\t")
        self.wait_long_for(re.compile(r"^\d+% → (3[5-9]|4[0-5])% casual$"), dialog)
        editor.find(re.compile(r"moves instead of 40(.|\n)*Its target becomes 35–45%"), within=dialog)
        self.assertEqual(editor.window.name, "level.json")
        editor.answer("Apply")
        editor.find("On target, 35–45%")
        editor.key("ctrl+z")
        self.expect(lambda: editor.window.name, "level.json")

    def test_a_variant_is_a_copy_after_its_original(self):
        self.write("pack/1.json", level(*OPEN, name="Gate", goals={"red": 20}, moves=40))
        self.write("pack/2.json", level(*OPEN, name="Well"))
        before = self.files()
        editor = self.start(self.pack)
        editor.find("Gate: 100% casual")
        editor.choose("Level Actions", "Make a Harder Variant…")
        self.wait_long_for(re.compile("^100% → "), editor.dialog())
        editor.answer("Add as a New Level")
        self.expect(lambda: editor.window.name, "Gate (harder)")
        editor.find(re.compile(r"^Gate \(harder\): (7[4-9]|8[0-6])% casual$"))
        self.assertEqual([row.name.split(":")[0] for row in editor.find("Levels").children],
                         ["Gate", "Gate (harder)", "Well"])
        self.assertLessEqual(before.items(), self.files().items())

    def test_the_rest_of_a_board_is_filled_in(self):
        rows = ["#......#"] + ["........"] * 5 + ["1.......", "21......"]
        editor = self.open(level(*rows))
        editor.click("Edit the Board")
        editor.click("Fill In the Rest…")
        gallery = editor.dialog()
        self.wait_long_for(re.compile("^([2-9]|10) of 10 found"), gallery)
        editor.click(editor.find("Keep candidate 2", within=gallery))
        editor.answer("Use This One")
        self.expect_saved(lambda saved: saved.get("target"), {"winRate": [45, 55]})
        cells = self.read("level.json")["board"]["cells"]
        self.assertEqual((cells[0][0], cells[6][0], cells[7][:2], cells[7][-2:]), ("#", "1", "21", "12"))
