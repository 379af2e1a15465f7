"""Lines, rotation, replacing, and pasting the tables of other tools."""

import re

from harness import RIGHT, level
from test_painting import PaintingTest


class Tools(PaintingTest):
    def test_a_line_by_mouse_and_by_keys(self):
        editor = self.open(level(*["...."] * 4))
        editor.click("Line")
        editor.drag_cells("a1", "a4", "d4")
        self.expect_board("#...", ".#..", "..#.", "...#")
        editor.drag_cells("c3", "d1", "b2", button=RIGHT)
        editor.key("ctrl+1", "ctrl+6", "Home", "Next", "space", "Right", "Right", "space")
        self.expect_board("#...", "....", "....", "####")
        editor.key("ctrl+z")
        self.expect_board("#...", "....", "....", "...#")

    def test_rotating_the_board_and_a_selection(self):
        editor = self.open(level("rgb", "y..", board={"specials": ["-..", "..."]},
                                 portals=[{"from": "a2", "to": "c1"}]))
        editor.choose("Edit the Board", "Rotate Right")
        self.expect_board("yr", ".g", ".b", specials=[".|", "..", ".."])
        self.expect_saved(lambda saved: saved["portals"], [{"from": "a1", "to": "b3"}])
        editor.key("ctrl+z", "shift+Right", "shift+Down", "ctrl+shift+r")
        self.expect_board("g.b", "ry.", specials=["...", "|.."])
        editor.key("Home", "shift+End", "ctrl+r")
        editor.find("Not rotated. The board has no room for 1 × 3 cells.")

    def test_a_high_well_says_why_it_does_not_rotate(self):
        editor = self.open(level(*["...."] * 17, mode="falling", goals={"lines": 1}))
        editor.key("ctrl+r")
        editor.find("Not rotated. A board has at most 16 columns.")
        self.assertEqual(editor.size, (4, 17))


class Questions(PaintingTest):
    def choose_thing(self, dialog, row, place):
        """Opens a row's list, and chooses the item at that place, from 0."""
        editor = self.editor
        chooser = editor.find(row, "combo box", dialog)
        editor.click(chooser)
        editor.find("Gap", within=chooser)
        editor.key("Home", *["Down"] * place, "Return")
        editor.wait_until_gone("Gap", within=chooser)

    def test_replacing_on_the_board_and_in_a_selection(self):
        editor = self.open(level("s.s", "1s."))
        editor.click("Moss")
        editor.choose("Edit the Board", "Replace…")
        editor.answer("Replace")
        self.expect_board("m.m", "1m.")
        editor.click("Blocked")
        editor.key("ctrl+z", "Right", "shift+Right", "ctrl+e")
        dialog = editor.dialog()
        editor.find("Replace in the Selection", "label", dialog)
        self.choose_thing(dialog, "With", 5)  # red
        editor.answer("Replace")
        self.expect_board("s.r", "1s.")

    def test_the_rows_of_a_json_array_paste_without_a_question(self):
        editor = self.open(level("."))
        editor.desktop.copy('["r","g","b","y"],\n["g","b","y","r"],\n["b","y","r","g"]\n')
        editor.key("ctrl+v")
        self.expect(lambda: editor.size, (4, 3))
        self.expect_board("rgby", "gbyr", "byrg")

    def test_a_table_of_numbers_asks_what_they_stand_for(self):
        editor = self.open(level("."))
        editor.desktop.copy("2,2,2,2,2,\n2,1,1,1,2,\n2,2,2,2,2\n")
        editor.key("ctrl+v")
        editor.answer("Cancel")
        self.assertEqual(editor.size, (1, 1))

        editor.key("ctrl+v")
        dialog = editor.dialog()
        editor.find(re.compile("table of 5 × 3 cells"), within=dialog)
        self.choose_thing(dialog, "“2” on 12 cells", 2)  # blocked
        editor.answer("Paste")
        self.expect_board("#####", "#...#", "#####")

        editor.desktop.copy("2;1")
        editor.key("ctrl+z", "ctrl+v")
        editor.answer("Paste")
        self.expect_board("#.")
