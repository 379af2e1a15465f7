"""Playing a level in the playtest pane."""

import re

from harness import EditorTest, level
from preview import Preview


def two_swaps(**keys):
    """Won by a1-b1 and d3-c3, in either order."""
    return level("rgrr", "####", "bbyb", **{"moves": 5, "goals": {"red": 3, "blue": 3},
                                            "rules": {"refill": False}, **keys})


def two_squares(**keys):
    """Won by one square at the left and one at the right."""
    return level(*["...."] * 6, **{"mode": "falling", "moves": 5, "goals": {"lines": 2},
                                   "shapes": {"O": 1}, "fallMs": 5000, **keys})


class PlaytestTest(EditorTest):
    def play(self, contents):
        editor = self.open(contents)
        return editor, Preview(editor, contents["width"], contents["height"])


class Swapping(PlaytestTest):
    def test_win_by_mouse_and_store_the_proof(self):
        editor, preview = self.play(two_swaps(stars=[10, 300, 9000]))
        preview.drag("c1-d1")
        preview.drag("a1-b1")
        preview.settle("Red: done")
        preview.find("4 moves left")
        preview.click("d3", "c3")
        for name in "Level Won", "360 points in 2 moves", "2 of 3 stars", "Score: 360":
            preview.find(name)
        self.assertFalse(editor.find("Undo").has("sensitive"), "playing edited the level")
        editor.wait_until_idle()

        preview.press("Store as Proof")
        preview.find("This game is the level’s proof.")
        self.expect_saved(lambda saved: saved.get("solutions"), {"1": "a1-b1 d3-c3"})

    def test_win_by_keyboard_in_the_whole_window(self):
        editor, preview = self.play(two_swaps())
        preview.press("Fill the Window")
        editor.wait_for(lambda: preview.board.extents[2] > 600, "the pane to fill the window")
        editor.key("Left", "Up", "space", "Right")
        preview.settle("4 moves left")
        editor.key("u")
        preview.find("Red: 3 left")
        editor.key("space", "Left")
        preview.settle("Red: done")
        editor.key(*["Right", "Down"] * 5)
        self.expect(lambda: preview.board.description, "d3, Blue")
        editor.key("Return", "Left")
        preview.find("Level Won")
        editor.key("r")
        preview.find("5 moves left")
        editor.key("Escape")
        editor.wait_for(lambda: preview.board.extents[2] < 600, "the pane to shrink")

    def test_going_to_the_board_or_a_new_level_gives_the_window_back(self):
        editor, preview = self.play(two_swaps())
        preview.press("Fill the Window")
        editor.wait_until_gone("Brush")
        editor.key("ctrl+b", "numbersign")
        self.expect_saved(lambda saved: saved["board"]["cells"][0], "#grr")
        editor.find("Brush")
        preview.press("Fill the Window")
        editor.key("ctrl+n")
        editor.answer("Swap")
        editor.find("Brush")

    def test_input_during_an_animation_and_at_the_very_edge(self):
        editor, preview = self.play(two_swaps(moves=2))
        preview.drag_at_once("a1-b1", "d3-c3")
        preview.settle("Red: done")
        preview.find("1 move left")

        right, bottom = preview.corner(4, 3)
        x, y, width, height = editor.box(preview.board)
        for edge in (right, bottom), (x + 1, y + 1), (x + width - 1, y + height - 1):
            editor.click(edge)
        editor.drag(preview.cell("d3"), preview.cell("e3"))
        preview.click("c3")
        editor.click((right + 1, bottom - 1))
        editor.key("Up")
        self.expect(lambda: preview.board.description, "c2, Blocked")
        preview.find("1 move left")
        editor.click((right - 1, bottom - 1))
        preview.click("c3")
        preview.find("Level Won")

    def test_boosters_cost_no_move_and_earn_no_proof(self):
        boosters = {"hint": 1, "shuffle": 1, "hammer": 1, "swap": 1}
        editor, preview = self.play(two_swaps(boosters=boosters))

        def spent(name):
            editor.wait_for(lambda: not preview.find(name).has("sensitive"), f"{name} to be spent")
            preview.settle("5 moves left")
        for name in "Hint", "Shuffle":
            preview.press(name)
            spent(name)
        preview.press("Restart")
        preview.press("Hammer")
        preview.find("Pick a cell to hit")
        preview.click("c3")
        spent("Hammer")
        preview.press("Take Back")
        preview.press("Free Swap")
        preview.drag("a1-b1")
        spent("Free Swap")
        preview.drag("d3-c3")
        preview.find("Level Won")
        self.assertIsNone(preview.search("Store as Proof"))

    def test_edits_restart_the_game_or_say_why_there_is_none(self):
        editor, preview = self.play(two_swaps(moves=1))
        preview.drag("a1-b1")
        preview.find("Out of Moves")
        editor.click("Red")
        editor.click_cell("b1")
        preview.find("Not Playable Yet")
        preview.find(re.compile("a1, b1, c1 and d1"))
        editor.key("ctrl+z")
        preview.find("Red: 3 left")
        preview.wait_until_gone("Not Playable Yet")

    def test_the_scoreboard_is_drawn_again_once_the_level_can_be_played(self):
        editor, preview = self.play(two_swaps())
        editor.wait_until_idle()
        x, y, _, height = editor.box(preview.find("5 moves left"))
        badge = (x - 3, y + height // 2)
        color = editor.color_at(badge)
        editor.key("Right", "r")
        editor.wait_for(lambda: editor.color_at(badge) != color, "the scoreboard to go")
        editor.key("ctrl+z")
        self.expect(lambda: editor.color_at(badge), color)

    def test_a_timed_level_waits_pauses_and_is_rated(self):
        editor, preview = self.play(two_swaps(moves=None, seconds=600))
        editor.wait_until_idle()
        preview.find("600 seconds left")
        preview.drag("a1-b1")
        preview.wait_until_gone("600 seconds left")
        editor.click("Brush")
        editor.click_cell("a2")
        preview.find("Paused")
        editor.wait_until_idle()
        preview.drag("d3-c3")
        preview.find(re.compile(r"points\nBest combo \d, average \d\.0\nRating: Steady"))

    def test_choose_the_seed_and_the_speed(self):
        editor, preview = self.play(two_swaps())
        preview.drag("a1-b1")
        preview.press("Seed, Sound and Speed")
        preview.find("Seed to Play")
        editor.key("ctrl+a")
        editor.type("4294967296")
        editor.key("Return")
        preview.find(re.compile("A seed is a whole number"))
        editor.key("shift+Tab")
        editor.wait_for(lambda: preview.find("Instant").has("focused"), "the last speed")
        editor.key("space", "Tab", "ctrl+a")
        editor.type("4294967295")
        editor.key("Return")
        preview.wait_until_gone("Seed to Play")
        preview.find("5 moves left")

        preview.drag_at_once("a1-b1", "d3-c3")
        preview.find("Level Won")
        self.assertIsNone(preview.search("Store as Proof"), "the seed is not the level's")


class Watching(PlaytestTest):
    def test_step_through_the_solution_and_watch_a_bot(self):
        editor, preview = self.play(two_swaps())
        preview.press("Solution")
        preview.find("Solution: 0 of 2 played")
        preview.press("Step Forward")
        preview.find("Solution: 1 of 2 played")
        preview.press("Step Back")
        preview.find("Solution: 0 of 2 played")
        preview.press("Play or Pause")
        preview.find("Level Won")
        preview.press("Stop Watching")
        preview.wait_until_gone("Step Forward")

        preview.press("Watch a Bot")
        preview.find("Casual bot")
        editor.key("Down", "Return")
        preview.find("Casual bot: 2 played")
        preview.find("Level Won")


class Falling(PlaytestTest):
    def test_win_by_keyboard_and_by_buttons(self):
        editor, preview = self.play(two_squares())
        preview.find("Next Piece")
        editor.click(preview.board)
        editor.key("Left", "Left", "Up", "Down", "space", "Right", "space")
        preview.press("Store as Proof")
        preview.find("This game is the level’s proof.")
        self.expect_saved(lambda saved: saved.get("solutions"), {"1": "lx rx"})

        preview.press("Play Again")
        preview.find("Click to start")
        for name in "Move Right", "Turn", "Move Down", "Drop", "Move Left", "Drop":
            preview.press(name)
        preview.find("Level Won")

    def test_pieces_fall_only_while_the_pane_is_played(self):
        editor, preview = self.play(two_squares(fallMs=50, moves=1))
        editor.click_cell("a6")
        editor.wait_until_idle()
        preview.find("Click to start")
        preview.find("1 piece left")
        editor.click(preview.board)
        preview.find("Out of Pieces")

    def test_the_well_has_the_inspectors_room_until_a_pause(self):
        editor, preview = self.play(two_squares())
        height, button = preview.board.extents[3], preview.find("Turn").extents
        preview.press("Turn")
        editor.wait_for(lambda: preview.board.extents[3] > height + 200, "the well to grow")
        self.assertEqual(preview.find("Turn").extents, button)
        editor.key("Escape")
        self.expect(lambda: preview.board.extents[3], height)

    def test_another_window_pauses_the_game(self):
        editor, preview = self.play(two_squares())
        editor.click(preview.board)
        preview.wait_until_gone("Click to start")
        editor.key("ctrl+o")
        editor.dialog()
        preview.find("Paused")
