"""Painting a kit's things, walls and gravity."""

from harness import RIGHT, EditorTest, level

KIT = {"things": {
    "box": {"title": "Box <b>& Co", "help": "Opens for <i>its</i> colour", "hp": 3,
            "color": "painted"},
    "hedge": {"title": "Hedge", "size": "any"},
    "pie": {"title": "Pie", "hp": 4, "size": [2, 2]},
}}


class KitThings(EditorTest):
    def test_hit_points_colour_and_size(self):
        editor = self.open(level(*["......"] * 5, kit=KIT))
        editor.click("Box <b>& Co")
        editor.click("Brush colour: Blue")
        editor.click("Brush hit points")
        editor.key("Down")
        editor.click_cell("a1")
        editor.find("a1 · Box <b>& Co, 2 hit points, Blue (a) · Spawner")
        editor.key("Right", "a")
        self.expect_saved(lambda saved: (saved.get("legend"), saved["board"]["cells"][0]),
                          ({"a": {"thing": "box", "hp": 2, "color": "blue"}}, "aa...."))

        editor.click("Hedge")
        editor.drag_cells("c4", "f5", "a3")
        editor.click("Pie")
        editor.click_cell("f1")
        self.expect_saved(lambda saved: sorted(saved.get("big", []), key=lambda big: big["at"]),
                          [{"thing": "hedge", "at": "a3", "size": [3, 2]},
                           {"thing": "pie", "at": "e1"}])
        editor.click_cell("b4", RIGHT)
        self.expect_saved(lambda saved: saved.get("big"), [{"thing": "pie", "at": "e1"}])

    def test_a_large_kit_is_searched(self):
        things = {f"thing-{number}": {} for number in range(255)}
        editor = self.open(level(*["...."] * 4, kit={"things": {**things, "vase": {}}}))
        editor.click("Find a thing")
        editor.type("vas")
        editor.wait_until_gone("thing-0")
        editor.click("vase")
        editor.click_cell("b2")
        self.expect_saved(lambda saved: saved.get("legend"), {"v": {"thing": "vase"}})


class Flow(EditorTest):
    def corner(self, name):
        """The top left corner of a cell."""
        x, y = self.editor.cell(name)
        half = (self.editor.cell("b1")[0] - self.editor.cell("a1")[0]) / 2
        return x - half, y - half

    def test_a_wall_and_a_bend(self):
        editor = self.open(level(*["...."] * 4))
        editor.click("Wall")
        editor.drag(*map(self.corner, ("b2", "b4", "d4")))
        self.expect_saved(lambda saved: saved.get("board"),
                          {"walls": ["....", "|...", "|__.", "...."]})
        editor.drag(*map(self.corner, ("b2", "b4")), button=RIGHT)

        editor.click("Gravity")
        editor.drag_cells("a1", "d1", "d4")
        self.expect_saved(lambda saved: saved.get("board"), {
            "spawners": ["v...", "vvv.", "....", "...."],
            "exits": ["....", "....", "....", "vvvv"],
            "walls": ["....", "....", ".__.", "...."],
            "gravity": [">>>.", "....", "....", "...."]})
        editor.drag_cells("a1", "d1", button=RIGHT)
        self.expect_saved(lambda saved: saved.get("board"),
                          {"walls": ["....", "....", ".__.", "...."]})
