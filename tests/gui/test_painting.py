"""Painting on the canvas, by mouse and by keyboard."""

import re
import signal

from harness import RIGHT, EditorTest, level


class PaintingTest(EditorTest):
    def expect_board(self, *cells, **layers):
        """Saves, and compares all the file's layers."""
        self.expect_saved(lambda saved: saved.get("board", {}),
                          {"cells": list(cells), **layers} if cells else layers)


class Mouse(PaintingTest):
    def test_tools(self):
        editor = self.open(level(*["......."] * 4))
        editor.drag_cells("a2", "g2")
        editor.drag_cells("f2", "g2", button=RIGHT)
        self.expect_board(".......", "#####..", ".......", ".......")
        editor.click("Undo")
        self.expect_board(".......", "#######", ".......", ".......")

        editor.click("Flood Fill")
        editor.click("Jelly, 2 layers")
        editor.click_cell("c1")
        editor.click("Rectangle")
        editor.click("Crate, 3 layers")
        editor.drag_cells("b4", "g1", "a3")
        editor.click("Pick")
        editor.click_cell("a2")
        editor.click_cell("g1")
        self.expect_board("......#", "#######", "33.....", "33.....",
                          floor=["222222.", ".......", ".......", "......."])

    def test_a_drag_within_one_frame_keeps_its_corners(self):
        editor = self.open(level(*["...."] * 4))
        path = [editor.cell(name) for name in ("a1", "a4", "d4", "d1")]
        with editor.stopped():
            editor.drag(*path)
        self.expect_board("#..#", "#..#", "#..#", "####")

    def test_mirrors_portals_and_spawners(self):
        editor = self.open(level(*["....."] * 3))
        editor.click("Mirror Left and Right")
        editor.click("Mirror Up and Down")
        editor.click_cell("a1")
        editor.key("ctrl+shift+m")
        editor.click("Spawner")
        editor.click_cell("c1", RIGHT)
        self.expect_board("#...#", ".....", "#...#", spawners=[".v.v.", "v...v", "....."])
        editor.click_cell("c1")
        self.expect_board("#...#", ".....", "#...#")

        editor.key("ctrl+m")
        editor.click("Portal")
        editor.drag_cells("b3", "d1")
        self.expect_saved(lambda saved: saved.get("portals"), [{"from": "b3", "to": "d1"}])
        editor.click_cell("d1", RIGHT)
        self.expect_saved(lambda saved: saved.get("portals"), None)

    def test_resize_from_any_edge(self):
        editor = self.open(level("rg", "by"))
        size = editor.cell("b1")[0] - editor.cell("a1")[0]
        x, y = editor.point("Left edge")
        editor.drag((x, y), (x - size, y), (x - 2 * size, y))
        self.expect_board("..rg", "..by")
        editor.click("Resize")
        editor.click("Top edge: remove cells")
        editor.click("Right edge: add cells")
        editor.key("Escape")
        self.expect(lambda: editor.board.has("focused"), True)
        self.expect_board("..by.")
        editor.key("ctrl+z", "ctrl+z", "ctrl+z", "numbersign")
        self.expect_board("#g", "by")

    def test_clicks_at_the_very_edge_of_the_smallest_board(self):
        editor = self.open(level("."))
        x, _, width, _ = editor.box("Top edge")
        _, y, _, height = editor.box("Left edge")
        editor.click((x + width, y + height))
        editor.click((x - 1, y))
        editor.click("Red")
        self.assertFalse(editor.find("Undo").has("sensitive"))
        editor.click((x + width - 1, y + height - 1))
        self.expect_board("r")

    def test_the_largest_well_has_its_own_palette(self):
        editor = self.open(level(*["." * 16] * 32, mode="falling", goals={"lines": 1}))
        editor.click("Brick")
        self.assertIsNone(editor.search("Portal"))
        editor.drag_cells("b32", "p32")
        editor.key("Prior", "r", "numbersign")
        self.expect_board("." * 15 + "#", *["." * 16] * 30, "." + "x" * 15)


class Keyboard(PaintingTest):
    def test_cursor_symbols_and_undo(self):
        editor = self.open(level("....", "...."))
        self.assertTrue(editor.board.description.startswith("a1 "))
        editor.key("Up", "Left", "r", "Right", "numbersign", "2", "Right", "space", "Down", "at",
                   "Right", "Right", "G", "Delete", "q")
        self.expect_board("r2#.", "..@.")
        editor.key("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+shift+z")
        self.expect_board("r2#.", "..@.")
        editor.key("ctrl+shift+z", "Home", "shift+Right", "s", "alt+Up")
        self.expect_board("ss#.", "..@g")

    def test_text_fields_keep_their_keys(self):
        editor = self.open(level("....", "...."))
        editor.click(editor.find("Name", "text box"))
        editor.type("rg 12")
        editor.key("ctrl+a", "ctrl+x", "ctrl+v", "ctrl+v")
        self.expect_saved(lambda saved: (saved.get("name"), saved.get("board")), ("rg 12rg 12", None))

    def test_select_all_in_an_empty_field_leaves_the_board_alone(self):
        editor = self.open(level("....", "...."))
        editor.click(editor.find("Name", "text box"))
        editor.key("ctrl+a", "ctrl+b", "numbersign")
        self.expect_board("#...", "....")

    def test_alt_and_a_click_pick_without_changing_the_tool(self):
        editor = self.open(level("3..", "..."))
        editor.click("Rectangle")
        editor.desktop.xdotool("keydown", "alt", "mousemove", *editor.point(editor.cell("a1")),
                               "click", 1, "keyup", "alt")
        editor.drag_cells("b1", "c2")
        self.expect_board("333", ".33")


class Selection(PaintingTest):
    def test_move_flip_cut_and_paste_across_levels(self):
        other = self.write("other.json", level("###", "###"))
        editor = self.open(level("rg..", "b...", "....", board={"floor": ["1...", "....", "...."]}))
        editor.click("Select")
        editor.drag_cells("a1", "b2")
        editor.drag_cells("a1", "c2")
        editor.choose("Edit the Board", "Flip Left and Right")
        self.expect_board("....", "..gr", "...b", floor=["....", "...1", "...."])
        editor.key("ctrl+x")
        self.expect(lambda: editor.desktop.clipboard, "cells\ngr\n.b\n\nfloor\n.1\n..\n")
        self.expect_board()

        editor.key("ctrl+o")
        editor.choose_file(other)
        self.expect(lambda: editor.size, (3, 2))
        editor.key("Right", "ctrl+v")
        editor.find("• other.json")
        self.path = other
        self.expect_board("#gr", "#.b", floor=["..1", "..."])

    def test_paste_from_a_spreadsheet_and_from_prose(self):
        editor = self.open(level("..", ".."))
        editor.desktop.copy("<b>no</b> & no")
        editor.key("ctrl+v")
        editor.find(re.compile("Nothing pasted. Line 1: “<” is not a symbol"))
        editor.desktop.copy("#\t\tR\r\n\t2\t\r\n")
        editor.key("ctrl+v")
        self.expect(lambda: editor.size, (3, 2))
        self.expect_board("#.r", ".2.")

    def test_a_slow_clipboard_pastes_into_no_other_level(self):
        self.write("pack/1.json", level("..", ".."))
        editor = self.start(self.write("pack/2.json", level("...")).parent)
        editor.find(re.compile("^2: "), within=editor.find("Levels"))
        owner = editor.desktop.copy("rg")
        owner.send_signal(signal.SIGSTOP)
        self.addCleanup(owner.send_signal, signal.SIGCONT)
        editor.key("ctrl+v", "ctrl+Next")
        self.expect(lambda: editor.window.name, "2.json")
        owner.send_signal(signal.SIGCONT)
        editor.find(re.compile("^Nothing pasted. You left the level"))
        self.assertEqual(editor.window.name, "2.json")

    def test_a_hidden_layer_is_spared_and_the_deal_can_be_kept(self):
        editor = self.open(level("s...", "....", "....", board={"floor": ["1...", "....", "...."]}))
        editor.choose("Layers", "Floor")
        editor.key("ctrl+a", "Delete")
        self.expect_board(floor=["1...", "....", "...."])
        editor.choose("Edit the Board", "Turn the Deal Into Painted Pieces")
        self.expect_saved(lambda saved: bool(re.fullmatch(
            "[rgbyp]{12}", "".join(saved["board"].get("cells", [])))), True)


class Overlays(PaintingTest):
    def expect_change(self, point, act):
        before = self.editor.color_at(point)
        act()
        self.editor.wait_for(lambda: self.editor.color_at(point) != before, "the picture to change")

    def test_ghost_heat_map_and_findings(self):
        editor = self.open(level("_....", ".....", ".....", "#####", "....."))
        finding = editor.find(re.compile("^a5, b5"))
        self.expect_change(editor.cell("c2"), lambda: editor.hover(editor.cell("c2")))
        self.assertEqual(editor.board.description, "c2 · Dealt piece")
        self.expect_change(editor.cell("d3"), lambda: editor.click(finding))
        self.expect(lambda: editor.board.description[:2], "a5")

        editor.click("Heat Map")
        x, y = editor.cell("e1")

        def is_warm():
            red, _, blue = editor.color_at((x - 24, y + 24))
            return red > blue + 20
        editor.wait_for(is_warm, "the heat map")
        self.assertFalse(editor.find("Undo").has("sensitive"), "looking edited the level")
