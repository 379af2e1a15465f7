"""Choosing whose win rate a level is judged by, and seeing the players' forecast."""

import json
import re

from harness import level
from inspecting import InspectorTest
from preview import Preview

OPEN = ["....."] * 5
# Where the bot always wins, this forecasts 50%.
FIT = {"bot": "greedy", "slope": 1, "offset": -4.5951, "spread": 0.5}


def easy(**keys):
    return level(*OPEN, moves=2, **keys)


class Bots(InspectorTest):
    def choose(self, name, shown, *keys):
        choice = self.editor.find(name, "combo box")
        self.editor.click(choice)
        self.editor.find(shown, within=choice)
        self.editor.key(*keys, "Return")
        self.editor.wait_for(lambda: all(part.role != "list" for part in choice.walk()),
                             "the list to close")

    def strip(self):
        return self.editor.find("Findings").parent.parent.parent.parent

    def test_a_target_gets_a_skill_and_all_of_the_sliding_is_one_undo_step(self):
        editor = self.open(easy(target={"winRate": [0, 1]}))
        editor.find("casual", within=self.strip())
        self.press("Goals")
        self.choose("Target’s bot", "Player bot", "End", "Up")
        self.expect_keys(target={"winRate": [0, 1], "bot": "player:50"})

        x, y, width, height = editor.box(self.reach(self.control("Skill", "slider")))
        editor.drag((x + 20, y + height // 2), (x + width // 2, y + height // 2),
                    (x + width - 1, y + height // 2))
        editor.key("Left")
        editor.find("player:99", within=self.strip())
        editor.find(re.compile("^Too easy: the player:99 bot wins 100%"), "list item", self.strip())
        editor.key("ctrl+z")
        editor.find("player:50", within=self.strip())

        preview = Preview(editor, 5, 5)
        preview.press("Watch a Bot")
        preview.find("This level’s bot")
        editor.key("Up", "Return")
        preview.find("Player bot, skill 50: 1 played")

    def test_a_kits_forecast_is_shown_made_its_bot_and_removed(self):
        kit = self.write("pack/game.kit.json", {"kind": "kit", "version": 1, "calibration": FIT})
        editor = self.open(easy(kit="game.kit.json"))
        self.press("Difficulty")
        self.control("Casual bot")
        self.control(re.compile("^Players’ forecast: 50%, likely 2.–7.%$"))

        editor.key("ctrl+k")
        editor.click(editor.find("Players", within=editor.find("Kit pages")))
        editor.find(re.compile("^Where the greedy bot wins half of its games"))
        self.choose("Kit’s bot", "Players’ forecast", "End")
        editor.find("· 50% win", within=self.strip())
        editor.find("forecast", within=self.strip())
        editor.key("ctrl+h")
        editor.find("greedy", within=editor.find("First Cleared").parent.parent)

        editor.click("Remove the Calibration")
        editor.find(re.compile("has no calibration"), "list item", self.strip())
        editor.key("ctrl+z")
        editor.find("· 50% win", within=self.strip())
        editor.key("ctrl+s")
        self.expect(lambda: json.loads(kit.read_text("utf-8")),
                    {"kind": "kit", "version": 1, "bot": "forecast", "calibration": FIT})

    def test_a_pack_and_the_difficulty_page_follow_each_levels_bot(self):
        self.write("pack/game.kit.json", {"kind": "kit", "version": 1, "calibration": FIT})
        for number, bot in enumerate(["forecast", "player:5"], 1):
            self.write(f"pack/{number}.json",
                       easy(kit="game.kit.json", target={"winRate": [45, 55], "bot": bot}))
        self.write("pack/3.json", easy(target={"winRate": [45, 55], "bot": "forecast"}))
        editor = self.start(self.home / "pack")
        rows = editor.find("Levels")
        self.expect(lambda: [row.name for row in rows.children],
                    ["1: 50% forecast", "2: 100% player:5, off target", "3: Has errors"])
        self.inspector = editor.find("Inspector pages").parent
        self.press("Difficulty")
        self.control("On target, 45–55%")
        self.expect(lambda: self.control("Win rate by limit").description, "2 moves: 50%")
        self.press("Find Seeds")
        self.control("Add seed 2, 50% win")

    def test_painting_goes_on_while_the_best_bot_plays(self):
        editor = self.open(level(*["." * 16] * 16, moves=900, goals={"score": 10 ** 9},
                                 target={"winRate": [0, 1], "bot": "player:100"}))
        editor.key("numbersign", "Right", "numbersign")
        self.expect_saved(lambda saved: saved["board"]["cells"][0][:3], "##.")
        self.assertIsNone(editor.search(re.compile("% win$"), within=self.strip()))
