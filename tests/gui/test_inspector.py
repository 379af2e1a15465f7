"""The inspector's pages and the live verdict."""

import re

from harness import level
from inspecting import WHEEL_DOWN, InspectorTest

OPEN = ["....."] * 5


class Settings(InspectorTest):
    def test_level_page(self):
        editor = self.open(level("....#", *OPEN[1:]))
        self.fill("Name", "<b>A & B")
        self.fill("Width", "12")
        self.press("Deal White")
        self.fill("Red weight", "3")
        self.fill("Seeds", "4, 5")
        self.fill("Moves", "15")
        editor.key("Up")
        self.expect_keys(name="<b>A & B", width=12, seeds=[4, 5], moves=16, colors={
            "red": 3, "green": 1, "blue": 1, "yellow": 1, "purple": 1, "white": 1})
        self.expect_saved(lambda saved: saved["board"]["cells"][0], "....#.......")

        editor.key("ctrl+z")
        self.expect(lambda: self.field("Moves").text, "20")
        self.press("Roll a seed")
        self.expect_saved(lambda saved: (saved["seeds"][0], saved["seeds"][1] != 5), (4, True))

    def test_the_top_of_a_tab_takes_clicks_although_a_divider_is_near(self):
        editor = self.open(level(*OPEN))
        editor.wait_until_idle()
        x, y, width, _ = editor.box(editor.find("Goals", within=editor.find("Inspector pages")))
        editor.click((x + width // 2, y + 3))
        self.control("Add Goal")

    def test_wrong_typing_and_scrolling_change_nothing(self):
        editor = self.open(level(*OPEN))
        self.fill("Moves", "1000")
        self.control("Moves: enter a whole number from 1 to 999.")
        editor.key("Escape")
        self.expect(lambda: self.field("Moves").text, "20")

        top = self.field("Name").extents[1]
        editor.click(self.field("Moves"), WHEEL_DOWN)
        editor.wait_for(lambda: self.field("Name").extents[1] < top, "the page to scroll")
        self.assertEqual(self.field("Moves").text, "20")
        self.assertFalse(editor.find("Undo", "button").has("sensitive"))

    def test_the_first_click_selects_a_number_and_the_next_places_the_cursor(self):
        editor = self.open(level(*OPEN))
        self.press("Goals")
        for name, digits in ("Lowest win rate", "35"), ("Highest win rate", "45"):
            editor.click(self.reach(self.field(name)))
            editor.type(digits)
        self.expect_keys(target={"winRate": [35, 45]})

        editor.double_click(self.field("Lowest win rate"))
        editor.type("4")
        editor.wait_until_idle()
        x, y, width, height = editor.box(self.field("Lowest win rate"))
        editor.click((x + width * 3 // 4, y + height // 2))
        editor.type("0")
        self.expect_keys(target={"winRate": [40, 45]})

    def test_goals_page(self):
        self.open(level("1....", *OPEN[1:], solutions={"1": "a2-a3"}))
        self.press("Goals")
        self.press("Remove Score goal")
        self.control("A level needs a goal. Add another one first.")
        self.fill("Score for star 1", "500")
        self.fill("Lowest win rate", "30")
        self.fill("Highest win rate", "50")
        self.scroll_and_press("Ignore dead-cell")
        self.press("Add Goal")
        self.press("Add Crate goal")
        self.expect_keys(goals={"score": 30, "crate": "all"}, stars=[500],
                         target={"winRate": [30, 50]}, ignore=["dead-cell"])
        self.scroll_and_press("Crate: all")
        self.scroll_and_press("Remove Score goal")
        self.expect_keys(goals={"crate": 1})

        self.scroll_and_press("Ignore dead-cell")
        self.scroll_and_press("Remove solution 1")
        self.expect_keys(solutions=None, ignore=None)

    def test_drops_notes_and_the_mode_by_keyboard(self):
        editor = self.open(level(*OPEN))
        self.fill("Free Swap boosters", "2")
        editor.key("Tab", "space")
        self.tab_to(self.control("Add Drop", "button"))
        editor.key("space")
        self.expect_keys(boosters={"swap": 2}, rules={"specials": False},
                         drops=[{"piece": "cargo", "every": 4, "total": 3}])
        self.tab_to(self.control("Notes", "text box"))
        editor.type("Two")
        editor.key("Return", "x", "Tab")
        mode = self.control("Mode", "combo box")
        editor.wait_for(lambda: mode.extents[1] < editor.window.extents[3], "the page to scroll")
        editor.key("space")
        editor.find("Falling blocks", within=mode)
        editor.key("Down", "Return")
        self.field("Sequence")
        self.expect_keys(mode="falling", notes="Two\nx", drops=None)
        self.assertIsNone(editor.search("Deal Red", within=self.inspector))
        self.assertIsNone(editor.search("Hint boosters", within=self.inspector))


class LiveBalance(InspectorTest):
    def test_the_verdict_follows_edits(self):
        editor = self.open(level(".rr..", *OPEN[1:]))
        strip = editor.find("Findings").parent.parent.parent.parent
        editor.find("Solvable in 1 move", within=strip)
        editor.find("· 100% win", within=strip)
        place = strip.extents
        editor.key("r")
        editor.find("Cannot be played", within=strip)
        editor.click(editor.find(re.compile("a1, b1 and c1"), "list item", strip))
        self.assertEqual(strip.extents, place)
        editor.key("ctrl+z")
        editor.find("Solvable in 1 move", within=strip)
        editor.find("· 100% win", within=strip)

    def test_the_chart_of_a_timed_level_reads_in_seconds(self):
        self.open(level(*OPEN, moves=None, seconds=30))
        self.press("Difficulty")
        chart = self.control("Win rate by limit")
        self.expect(lambda: chart.description, "30 seconds: 100%")

    def test_a_stale_chart_takes_no_click_and_its_keys_start_from_the_levels_limit(self):
        # With the long limit, the bot's games outlast any input.
        editor = self.open(level(*["." * 16] * 16, moves=900, goals={"score": 10 ** 9}))
        self.fill("Moves", "2")
        self.press("Difficulty")
        chart = self.control("Win rate by limit")
        self.expect(lambda: chart.description, "2 moves: 0%")
        middle = editor.point(chart)
        with editor.stopped():
            editor.key("ctrl+z")
            editor.click(middle)
            editor.key("Right")
        self.expect_keys(moves=901)

    def test_the_chart_sets_the_limit_and_a_found_seed_is_added(self):
        editor = self.open(level(*OPEN, moves=6, goals={"red": 15}, target={"winRate": [80, 100]}))
        self.press("Difficulty")
        self.control("Too hard for 80–100%")
        self.control(re.compile(r"^Red, \d+ short$"))

        x, y, width, height = editor.box(self.control("Win rate by limit"))
        editor.click((x + width - 6, y + height // 2))
        self.expect_keys(moves=12)
        editor.key(*["Right"] * 18)
        self.expect_keys(moves=30)
        self.control("On target, 80–100%")

        self.press("Find Seeds")
        self.press(re.compile(r"^Add seed 2, \d+% win$"))
        editor.key("Escape")
        editor.wait_until_gone("Try More", within=self.inspector)
        self.expect_keys(seeds=[1, 2])
