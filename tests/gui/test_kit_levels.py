"""The inspector with a level that has a kit."""

from harness import level
from inspecting import InspectorTest

OPEN = ["....."] * 5
KIT = {
    "rules": {"refill": False},
    "things": {
        "vase": {"title": "<Vase>", "hp": 2, "can": ["fall", "swap"]},
        "well": {"title": "Well", "hp": "endless"},
    },
    "fields": {
        "story": {"type": "text", "required": True},
        "boss": {"type": "switch"},
        "music": {"type": "choice", "choices": ["calm", "loud"]},
    },
}


class KitLevels(InspectorTest):
    def test_goals_are_found_in_a_full_kit_and_follow_it_when_it_changes(self):
        things = {f"thing-{number}": {} for number in range(254)} | KIT["things"]
        editor = self.open(level(*OPEN, kit={"things": things}))
        self.press("Goals")
        self.press("Add Goal")
        editor.wait_for(lambda: self.control("Find a goal").has("focused") or
                        any(part.has("focused") for part in self.control("Find a goal").walk()),
                        "the search to have the focus")
        editor.type("wel")
        editor.wait_until_gone("Add thing-0 goal", within=self.inspector)
        self.press("Add Well goal")
        self.fill("Well count", "7")
        self.assertIsNone(editor.search("Well: all", within=self.inspector))
        self.expect_keys(goals={"score": 30, "well": 7})

        # The number that the well had is now another thing's.
        things = {**things, "yew": {"title": "Yew"}}
        del things["thing-0"]
        self.write("pack/level.json", level(*OPEN, kit={"things": things}, goals={"yew": 2}))
        self.expect(lambda: self.field("Yew count").text, "2")
        self.assertIsNone(editor.search("Well count", within=self.inspector))

    def test_fields_and_rules(self):
        editor = self.open(level(*OPEN, kit=KIT, meta={"id": 7}))
        self.control("The kit requires “story”.")
        self.fill("story", "Once")
        editor.wait_until_gone("The kit requires “story”.", within=self.inspector)
        self.scroll_and_press("boss", "checkbox")
        self.pick_last("music", "loud")
        self.scroll_and_press("New pieces refill the board", "checkbox")
        self.expect_keys(meta={"id": 7, "story": "Once", "boss": True, "music": "loud"},
                         rules={"refill": True})

        self.press("New pieces refill the board: from the kit")
        self.scroll_and_press("Points")
        self.fill("Points for a piece", "25")
        self.expect_keys(rules=None, points={"piece": 25})

    def test_drops_spawns_and_the_tutorial(self):
        moves = [{"move": "a1-b1", "text": "One"}, {"move": "a2-b2", "text": "Two"}]
        self.open(level(*OPEN, kit={"things": KIT["things"]}, tutorial=moves))
        self.scroll_and_press("Add Drop", "button")
        self.pick_last("When drop 1 comes", "In place of new pieces")
        self.fill("Chance of drop 1", "2.5")
        self.scroll_and_press("Add Spawn", "button")
        self.fill("First pieces of spawn 1", "rrg")
        self.fill("Text of tutorial move 1", "Swap these")
        self.scroll_and_press("Remove Last Move", "button")
        self.expect_keys(drops=[{"piece": "vase", "chance": 2.5, "total": 3}],
                         tutorial=[{"move": "a1-b1", "text": "Swap these"}])
        self.expect_saved(lambda saved: (saved["spawns"][0]["at"], saved["spawns"][0]["first"]),
                          (["a1"], "rrg"))

    def test_typing_a_kits_points_is_one_undo_step(self):
        editor = self.open(level(*OPEN, kit={"things": KIT["things"]}))
        editor.click(editor.find("Kit", "button"))
        tabs = editor.find("Things").parent
        self.inspector = tabs.parent
        editor.click(editor.find("Rules", within=tabs))
        self.fill("Points for a hit", "3")
        editor.wait_until_idle()
        editor.type("5")
        self.expect_saved(lambda saved: saved["kit"].get("points"), {"hit": 35})
        editor.key("ctrl+z")
        self.expect(lambda: self.field("Points for a hit").text, "20")
        self.scroll_and_press("Shapes come in shuffled sets", "checkbox")
        self.expect_saved(lambda saved: (saved["kit"].get("points"), saved["kit"].get("rules")),
                          (None, {"bag": True}))
