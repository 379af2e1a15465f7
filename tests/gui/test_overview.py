"""The pack as a table and a curve."""

import csv
import re

from harness import RIGHT, level
from overviewing import OverviewTest

OPEN = ["......"] * 6
CRATE = ["......"] * 5 + ["..1..."]


class Overview(OverviewTest):
    def setUp(self):
        super().setUp()
        self.write("pack/1.json", level(*OPEN, name="<b>Gate", moves=9))
        self.write("pack/2.json", level(*CRATE, name="Well", moves=3, goals={"crate": 2}))
        self.write("pack/3.json", level(*OPEN, name="Wall", moves=5, target={"winRate": [10, 20]}))
        self.write("pack/4.json", level(*CRATE, name="Moat", moves=7))

    def test_sort_filter_export_and_open(self):
        editor = self.open_overview()
        editor.find("4 levels · 1 off target · 1 with errors")
        self.assertEqual(self.rows()[2], "Wall; No. 3; Verdict Off target; Win rate 100%; "
                         "Target 10–20%; Size 6×6; Limit 5 moves; Colours 5; Goals score 30")
        editor.click(editor.find("Limit", "button"))
        self.expect(self.titles, ["Well", "Wall", "Moat", "<b>Gate"])
        editor.click(editor.find("Limit", "button"))
        editor.choose("Filters", "Off Target")
        self.expect(self.titles, ["Wall"])

        editor.click("Things")
        editor.click(re.compile("^Crate; First in no. 2, Well; 2 levels; Rests for 1 level"))
        self.expect(self.titles, ["Moat", "Well"])
        editor.click("Export CSV…")
        editor.choose_file(self.home / "table.csv")
        editor.find("Exported the table")
        with open(self.home / "table.csv", encoding="utf-8-sig", newline="") as file:
            self.assertEqual([(row["File"], row["Win rate"]) for row in csv.DictReader(file)],
                             [("4", "100%"), ("2", "0%")])

        editor.click("Boards")
        editor.double_click(editor.find("Well: Unsolvable", within=editor.find("Contact sheet")))
        self.expect(lambda: editor.window.name, "Well")
        editor.wait_for(lambda: editor.board.has("focused"), "the board to have the focus")

    def test_a_cell_is_edited_in_place(self):
        editor = self.open_overview()
        editor.double_click(self.cell("Well", "Goals"))
        editor.type("crat 1")
        editor.key("Return")
        editor.find("“crat” is nothing that this level can have as a goal.")
        editor.key("Home", "Delete", "Delete", "Delete", "Delete")
        editor.type("crate")
        editor.key("Return")
        self.expect(lambda: self.read("2.json")["goals"], {"crate": 1})

        before = self.files()
        editor.double_click(self.cell("Moat", "Limit"))
        editor.type("99")
        editor.key("ctrl+z")
        editor.key("Escape")
        editor.double_click(self.cell("Moat", "Name"))
        editor.type("Ditch")
        self.assertEqual(self.files(), before)
        editor.click(self.cell("Well", "Size"))
        self.expect(self.titles, ["<b>Gate", "Well", "Wall", "Ditch"])

    def test_an_episode_is_named_in_its_first_cell_and_values_are_set_by_the_keys(self):
        editor = self.open_overview()
        for title, name in ("Well", "Cave"), ("Moat", "Keep"), ("Well", "Pit"):
            editor.double_click(self.cell(title, "Episode"))
            editor.type(name)
            editor.key("Return")
            editor.wait_for(lambda: f"Episode {name}" in self.row(title).name, "the episode")
        self.assertEqual(self.order(), ["1", "[Pit]", "2", "3", "[Keep]", "4"])

        self.select("Wall", "Moat")
        editor.key("F2")
        editor.wait_for(lambda: editor.find("Value").has("focused"), "the entry's focus")
        editor.type("40-60")
        editor.key("Return")
        self.expect(lambda: [self.read(f"{number}.json").get("target") for number in (2, 3, 4)],
                    [None, {"winRate": [40, 60]}, {"winRate": [40, 60]}])

    def test_levels_are_dragged_in_the_table_and_in_the_sidebar(self):
        editor = self.open_overview()
        self.select("Wall", "Moat")
        editor.find(re.compile("2 selected"))
        x, y = self.cell("Well", "Size")
        editor.drag(self.cell("Moat", "Size"), self.cell("Wall", "Size"), (x, y - 15))
        self.expect(self.titles, ["<b>Gate", "Wall", "Moat", "Well"])
        self.assertEqual(self.order(), ["1", "3", "4", "2"])

        editor.key("F4")
        first, _, third, _ = editor.find("Levels").children
        x, y = editor.point(third)
        editor.drag(first, (x, y - 15), (x, y + 15))
        self.expect(self.order, ["3", "4", "1", "2"])

    def test_trashing_and_storing_proofs_can_be_undone(self):
        self.write("pack/matchsmith-order.txt", "# Ours\n4\n3\n2\n1\n")
        before = self.files()
        editor = self.open_overview()
        self.select("Well", "<b>Gate")
        editor.key("Delete")
        self.expect(self.titles, ["Moat", "Wall"])
        self.assertEqual(self.order(), ["#", "Ours", "4", "3"])
        self.assertTrue((self.home / ".local/share/Trash/files/2.json").exists())
        editor.key("ctrl+z")
        self.expect(self.files, before)

        editor.find(re.compile("^4 levels · 2 selected"))
        editor.click(self.cell("Well", "Size"), RIGHT)
        editor.click(editor.find("Store Proofs", "menu item"))
        editor.find(re.compile(r"^2\.json: Unsolvable\n\nThese were changed:\n1\.json$"),
                    within=editor.dialog())
        editor.answer("OK")
        self.assertIn("solutions", self.read("1.json"))
        editor.key("ctrl+z")
        self.expect(self.files, before)

    def test_a_drag_over_the_curve_draws_targets(self):
        editor = self.open_overview()
        x, y, width, height = editor.box("Curve of targets")
        editor.drag((x + width * 0.4, y), (x + width * 0.9, y + height))
        self.expect(lambda: [self.read(f"{number}.json").get("target") for number in range(1, 5)][::3],
                    [None, {"winRate": [0, 5]}])
        self.assertEqual(self.read("2.json")["target"], {"winRate": [95, 100]})
        self.assertAlmostEqual(sum(self.read("3.json")["target"]["winRate"]) / 2, 50, delta=5)
        editor.click((x + width * 0.9, y + height / 2))
        editor.wait_for(lambda: self.row("Moat").has("selected"), "the click to select a level")

    def test_faulty_lines_of_the_order_are_shown_and_removed(self):
        self.write("pack/matchsmith-order.txt", "4\ngone\n4\n")
        editor = self.open_overview()
        editor.find(re.compile('^matchsmith-order.txt:2: the pack has no level "gone".* and 1 more$'))
        editor.click("Remove Faulty Lines")
        self.expect(self.order, ["4"])
        editor.wait_until_gone("Remove Faulty Lines")
