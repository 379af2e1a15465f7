"""Taps, tutorials, a kit's things and the sound switch in the playtest pane."""

import re

from harness import EditorTest, level
from preview import Preview


def one_tap():
    """Won by tapping the row blaster on a1."""
    return level("yrgr", "bgyb", goals={"red": 2}, rules={"refill": False, "fire": "touch"},
                 board={"specials": ["-...", "...."]})


class PlaytestRules(EditorTest):
    def play(self, contents):
        editor = self.open(contents)
        return editor, Preview(editor, contents["width"], contents["height"])

    def test_win_with_a_tapped_special_by_mouse_and_by_keyboard(self):
        editor, preview = self.play(one_tap())
        preview.click("a1")
        preview.find("Level Won")
        editor.wait_until_idle()
        preview.press("Store as Proof")
        preview.find("This game is the level’s proof.")
        self.expect_saved(lambda saved: saved.get("solutions"), {"1": "a1"})

        preview.press("Play Again")
        preview.wait_until_gone("Level Won")
        editor.key("space", "space")
        preview.find("Level Won")

    def test_record_a_tutorial_and_play_it(self):
        editor, preview = self.play(level("rgrr", "####", "bbyb", seeds=[4, 5], boosters={"hammer": 1},
                                          goals={"red": 3, "blue": 3}, rules={"refill": False}))
        lesson = [{"move": "d3-c3", "text": "Blue <b>first</b> & fast"}, {"move": "a1-b1", "text": "Now red"}]
        preview.press("Record a Tutorial")
        preview.find(re.compile("keeps only seed 4"))
        for number, step in enumerate(lesson, 1):
            preview.wait_for_room_above("Line for This Move")
            preview.drag(step["move"])
            preview.settle(re.compile(f"Move {number} is {step['move']}"))
            editor.type(step["text"])
            editor.key("Return")
        preview.press("Store")
        preview.find(lesson[0]["text"])
        self.expect_saved(lambda saved: (saved["seeds"], saved.get("tutorial")), ([4], lesson))

        self.assertFalse(preview.find("Hammer").has("sensitive"))
        preview.drag("a1-b1")
        preview.drag("c3-d3")
        preview.settle("Now red")
        preview.find("Red: 3 left")
        preview.drag("a1-b1")
        preview.find("Level Won")

        editor.click("Undo")
        preview.wait_until_gone("Level Won")
        self.expect_saved(lambda saved: (saved["seeds"], saved.get("tutorial")), ([4, 5], None))

    def test_a_kits_thing_is_a_goal_and_is_named_when_it_loses_the_game(self):
        fuse = {"title": "<Fuse> & %s", "onTurn": [{"lose": True}]}
        _, preview = self.play(level("rgrr", "####", "bbyb", "###f", kit={"things": {"fuse": fuse}},
                                     legend={"f": {"thing": "fuse"}}, goals={"fuse": "all"}))
        preview.find("<Fuse> & %s: 1 left")
        preview.drag("a1-b1")
        preview.find("Lost to “<Fuse> & %s”")

    def test_the_sound_switch_is_remembered(self):
        editor, preview = self.play(one_tap())
        preview.press("Seed, Sound and Speed")
        preview.find("Seed to Play")
        if not preview.search("Play Sounds"):
            self.skipTest("the editor was built without sound")
        self.assertTrue(preview.find("Play Sounds").has("checked"))
        editor.key("Tab", "Tab", "Tab")
        editor.wait_for(lambda: preview.find("Play Sounds").has("focused"), "the switch to have the focus")
        editor.key("space")
        editor.wait_for((self.home / ".local/state/matchsmith/playtest.ini").exists, "the switch to be kept")
        editor.kill()

        editor, preview = self.play(one_tap())
        preview.press("Seed, Sound and Speed")
        self.assertFalse(preview.find("Play Sounds").has("checked"))
        editor.key("Escape")
        preview.wait_until_gone("Play Sounds")
