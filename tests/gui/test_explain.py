"""The Explain page, its edits on the board, the heat maps and the lost game."""

import re

from harness import EditorTest, level

CORNERS = level(*["....."] * 4, "2.1.2", colors=4, moves=4, goals={"crate": "all"})
REMOVAL = "Remove “Crate” from a5 and e5"
DONE = "Point at an edit to see it, and click to apply it."


class Explain(EditorTest):
    def explain(self, contents):
        editor = self.open(contents)
        editor.click("Why?")
        editor.find(DONE)
        return editor

    def rows(self):
        return [row for row in self.editor.find("Edits").children if row.role == "list item"]

    def rates(self):
        return [int(re.search(r": (\d+)% win", row.name)[1]) for row in self.rows()]

    def caption(self, text):
        return self.editor.search(text, "label", self.editor.board.parent)

    def test_an_edit_is_shown_by_pointing_and_applied_as_one_step(self):
        editor = self.explain(CORNERS)
        editor.find(re.compile("^“Crate” is still on (a5|e5)"))
        self.assertEqual(self.rates(), sorted(self.rates(), reverse=True))
        crate = editor.color_at(editor.cell("a5"))
        row = editor.find(re.compile(REMOVAL), "list item")
        editor.hover(row)
        editor.wait_for(lambda: self.caption(REMOVAL), "the caption")
        editor.wait_for(lambda: editor.color_at(editor.cell("a5")) != crate, "the crate to go")
        self.assertFalse(editor.find("Undo").has("sensitive"), "pointing edited the level")

        editor.click(row)
        self.expect_saved(lambda saved: saved["board"]["cells"][4], "..1..")
        editor.key("ctrl+z")
        self.expect_saved(lambda saved: saved["board"]["cells"][4], "2.1.2")
        self.assertFalse(editor.find("Undo").has("sensitive"))

    def test_the_keyboard_shows_and_applies_an_edit(self):
        editor = self.explain(CORNERS)
        wanted = editor.find(re.compile("^6 moves instead of 4"), "list item")
        editor.key("Tab", "Tab", "Tab")
        editor.key(*["Down"] * [row.name for row in self.rows()].index(wanted.name))
        editor.wait_for(lambda: self.caption("6 moves instead of 4"), "the caption")
        editor.key("Return")
        self.expect_saved(lambda saved: saved["moves"], 6)

    def test_painting_drops_the_edits_and_new_ones_keep_the_paint(self):
        editor = self.explain(CORNERS)
        row = editor.point(editor.find(re.compile(REMOVAL), "list item"))
        cell = editor.cell("c1")
        with editor.stopped():
            editor.click(cell)
            editor.click(row)
        self.expect_saved(lambda saved: saved["board"]["cells"][::4], ["..#..", "2.1.2"])
        editor.hover((9999, 9999))
        editor.find(DONE)
        editor.click(editor.find(re.compile("^6 moves instead of 4"), "list item"))
        self.expect_saved(lambda saved: (saved["moves"], saved["board"]["cells"][0]), (6, "..#.."))

    def test_rows_take_their_places_only_once_the_pointer_has_left(self):
        editor = self.explain(CORNERS)
        ranked = self.rates()
        spot, cell = editor.point(self.rows()[-1]), editor.cell("a1")
        with editor.stopped():
            editor.click(cell)
            editor.key("ctrl+z")
            editor.hover(spot)
        editor.wait_for(lambda: editor.find("Redo").has("sensitive"), "the undo")
        editor.find(DONE)
        self.assertCountEqual(self.rates(), ranked)
        self.assertNotEqual(self.rates(), ranked, "this level's edits must arrive out of order")
        editor.hover((9999, 9999))
        self.expect(self.rates, ranked)

    def test_the_win_rate_stays_whole_beside_the_page(self):
        editor = self.open({**CORNERS, "target": {"winRate": [99, 100], "bot": "player:10"}})
        rate = editor.find(re.compile(r"^· \d+% win$"))
        width = rate.extents[2]
        editor.click("Why?")
        editor.find("Explain page")
        editor.wait_for(lambda: self.rows(), "an edit")
        self.assertEqual(rate.extents[2], width)

    def test_each_heat_map_has_a_legend(self):
        editor = self.explain(CORNERS)

        def corner():
            x, y = editor.cell("e5")
            return editor.color_at((x - 18, y - 18))
        plain = corner()
        editor.click("Show Heat Maps")
        editor.find("Lost games that leave it")
        editor.wait_for(lambda: corner()[0] > corner()[1] + 100, "e5 to be hot")
        editor.click("First Cleared")
        editor.find("The usual move; grey is never")
        editor.click("Clears")
        editor.find("Moves of a game that clear it")
        editor.key("ctrl+h")
        self.expect(corner, plain)

    def test_a_lost_game_is_played_to_its_end(self):
        editor = self.explain({**level(*["....."] * 5, moves=None, seconds=5, goals={"red": 7},
                                       colors=4, seeds=None)})
        editor.click("Watch a Lost Game")
        editor.find("Lost game: 2 of 2 played")
        editor.find(re.compile("(?i)out of time|time is up|time’s up"))

    def test_it_shares_its_room_and_says_when_there_is_nothing_to_explain(self):
        self.write("pack/1.json", level("rrr..", ".....", "....."))
        editor = self.start(self.home / "pack")
        pack = editor.find("Show the Pack")
        editor.click("Explain")
        editor.find("Mend the errors first", within=editor.find("Explain page"))
        editor.find(re.compile("^This level cannot be played yet"))
        self.assertFalse(pack.has("pressed"))
        editor.click("Kit")
        editor.wait_until_gone("Explain page")
        editor.key("ctrl+i")
        editor.wait_until_gone("Kit page")
        editor.key("ctrl+i")
        editor.wait_for(lambda: pack.has("pressed"), "the pack to come back")
