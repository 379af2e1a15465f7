"""The Kit page, and levels whose kit is a file."""

import json
import re

from dropping import DropTest
from harness import level
from preview import Preview

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
VASES = level("a...", *["...."] * 3, kit="orchard.kit.json", legend={"a": {"thing": "vase"}},
              goals={"vase": "all"})


def read(path):
    return json.loads(path.read_text("utf-8"))


class KitPage(DropTest):
    def write_kit(self, **vase):
        return self.write("pack/orchard.kit.json",
                          {"kind": "kit", "version": 1, "things": {"vase": {"title": "Vase", **vase}}})

    def write_picture(self, name, color):
        path = self.home / name
        self.editor.desktop.run("convert", "-size", "8x8", f"xc:rgb{color}", f"PNG24:{path}")
        return path

    def control(self, name, role=None):
        return self.editor.find(name, role, self.editor.find("Kit page"))

    def press(self, name, role=None):
        self.editor.click(self.control(name, role))

    def show_vase(self):
        self.editor.key("ctrl+k")
        self.press("Vase", "button")

    def set_hit_points(self, number):
        x, y, _, height = self.editor.box(self.control("Thing’s hit points"))
        self.editor.click((x + 12, y + height // 2))
        self.editor.key("ctrl+a")
        self.editor.type(str(number))
        self.control(re.compile(f"after {number} hits"))

    def expect_color(self, cell, color):
        self.expect(lambda: self.editor.color_at(self.editor.cell(cell)), color)

    def test_a_blocker_is_invented_painted_proved_and_beaten(self):
        editor = self.open(level("..bbyb", "..ygpy", "rrgrpg", rules={"refill": False}))
        editor.click("Kit")
        self.press("Classic", "button")
        self.press("Add a Thing…", "button")
        self.press("Blocker", "button")
        self.set_hit_points(2)
        size = self.control("Thing’s size", "combo box")
        editor.click(size)
        editor.find("Several cells", within=size)
        editor.key("Down", "Return")
        self.control(re.compile("2×2 cells. It breaks after 2 hits"))
        self.press("Choose a Picture")
        editor.find("pack", within=editor.dialog())  # the chooser starts beside the level
        editor.choose_file(self.write_picture("pie.png", MAGENTA))

        editor.click(editor.find("Blocker", "button", editor.find("Kit Things").parent))
        editor.click_cell("a1")
        self.expect_color("b1", MAGENTA)
        editor.click("Goals")
        editor.click("Add Goal")
        editor.click("Add Blocker goal")
        editor.find(re.compile("^Solvable in 2 moves"))

        preview = Preview(editor, 6, 3)
        preview.find("Blocker: 1 left")
        preview.drag("f1-e1")
        preview.settle("Score: done")
        preview.find("Blocker: 1 left")
        preview.drag("d3-c3")
        preview.find("Level Won")

        self.expect_saved(lambda saved: saved.get("big"), [{"thing": "blocker", "at": "a1"}])
        kit = read(self.path.parent / read(self.path)["kit"])
        self.assertEqual(kit["things"], {"blocker": {"title": "Blocker", "hp": 2, "size": [2, 2]}})
        self.assertEqual(kit["art"], {"blocker": "art/pie.png"})

    def test_a_rename_names_the_levels_and_updates_them(self):
        kit = self.write_kit()
        other = self.write("pack/other.json", VASES)
        editor = self.open(VASES)
        editor.click(editor.find("Vase", "button", editor.find("Kit Things").parent))
        self.show_vase()
        self.press("Rename…", "button")
        dialog = editor.dialog()
        editor.find(re.compile(r"pack/level\.json\npack/other\.json$"), within=dialog)
        editor.type("crate")
        editor.find(re.compile("is built in"), within=dialog)
        editor.key("ctrl+a")
        editor.type("urn")
        editor.key("Return")
        editor.leave_dialog(dialog)
        self.control("urn")
        self.expect(lambda: self.control("Title", "text box").text, "Urn")
        self.expect_saved(lambda saved: saved["goals"], {"urn": "all"}, other)
        self.expect(lambda: list(read(kit)["things"]), ["urn"])
        self.assertEqual(read(self.path)["legend"], {"a": {"thing": "urn"}})

        editor.click_cell("d4")
        self.expect_saved(lambda saved: saved["board"]["cells"][3], "...a")
        editor.key("ctrl+k", "ctrl+z", "ctrl+z")
        editor.find("A change to the kit was undone")
        editor.key("ctrl+k")
        self.expect(lambda: self.control("Title", "text box").text, "Vase")

    def test_the_board_takes_clicks_where_the_closed_pages_divider_was(self):
        editor = self.open(level(*["." * 12] * 4))
        editor.key("ctrl+k")
        x, _, width, _ = editor.box(editor.find("Kit page"))
        editor.key("ctrl+k")
        self.expect(lambda: editor.cell("a2")[0] < x + width, True)
        editor.click((x + width, editor.cell("a2")[1]))
        self.expect_saved(lambda saved: "".join(saved.get("board", {}).get("cells", [])).count("#"), 1)

    def fill(self, name, text):
        self.press(name, "text box")
        self.editor.key("ctrl+a")
        self.editor.type(text)

    def test_texts_effects_rules_and_fields_are_edited_and_a_thing_is_deleted(self):
        kit = self.write_kit()
        editor = self.open(VASES)
        self.show_vase()
        self.fill("Title", "Urn <b>")
        self.press("Add a Break Effect", "button")
        self.control(re.compile("When it breaks, it blasts along its row"))
        self.expect_saved(lambda saved: saved["things"],
                          {"vase": {"title": "Urn <b>", "onBreak": [{"blast": "row"}]}}, kit)
        editor.key("ctrl+z", "ctrl+z")
        self.expect_saved(lambda saved: saved["things"], {"vase": {"title": "Vase"}}, kit)

        self.press("Delete the Thing", "button")
        editor.answer("Delete")
        self.control(re.compile("was removed from pack/level.json"))
        self.press("Fields")
        self.press("Add a Field", "button")
        self.fill("Field’s key", "music")
        self.press("Rules")
        self.fill("Kit’s name", "Orchard")
        self.press("Bombs fire twice", "checkbox")
        self.expect_saved(lambda saved: saved,
                          {"kind": "kit", "version": 1, "name": "Orchard", "rules": {"bombTwice": True},
                           "fields": {"music": {"type": "text"}}}, kit)
        self.assertNotIn("legend", read(self.path))

    def test_a_refused_choice_is_explained_and_taken_back(self):
        self.write_kit(hp=9)
        editor = self.open(VASES)
        self.show_vase()
        self.press("Fall", "checkbox")
        self.control(re.compile("^Not changed.*7 hit points at most"))
        editor.wait_for(lambda: not self.control("Fall", "checkbox").has("checked"), "no tick")
        self.assertFalse(editor.find("Undo", "button").has("sensitive"))

    def test_a_picture_is_dropped_and_then_changed_on_disk(self):
        self.write_kit()
        self.open(VASES)
        self.editor.key("ctrl+k")
        self.drop(self.control("Vase", "button"), self.write_picture("vase.png", MAGENTA))
        self.expect_color("a1", MAGENTA)
        self.write_picture("pack/art/vase.png", CYAN)
        self.expect_color("a1", CYAN)
        (self.home / "pack/art/vase.png").unlink()
        self.editor.find(re.compile(r'"art/vase\.png" is not in'))

    def test_a_kit_that_changes_or_goes_missing_costs_no_edit(self):
        kit = self.write_kit()
        editor = self.open(VASES)
        editor.find(re.compile("^Solvable"))
        editor.key("Right", "numbersign")
        editor.find(re.compile("^b1 · Blocked"))
        kit.unlink()
        editor.find(re.compile(r'orchard\.kit\.json" does not exist'))
        self.write_kit(hp=0)
        editor.find(re.compile(r"^orchard\.kit\.json, line"))
        self.write_kit(hitBy=[])
        editor.find(re.compile("^Unsolvable"))
        self.expect_saved(lambda saved: saved["board"]["cells"][0], "a#..")
        editor.key("ctrl+z")
        self.expect_saved(lambda saved: saved["board"]["cells"][0], "a...")

    def test_a_kits_edits_are_drafted_and_asked_about(self):
        kit = self.write_kit()
        editor = self.open(VASES)
        self.show_vase()
        self.set_hit_points(4)
        editor.process.terminate()
        editor.wait_for_exit()

        editor = self.start()
        editor.answer("Restore")
        editor.find(re.compile("^a1 · Vase, 4 hit points"))
        self.assertNotIn("hp", read(kit)["things"]["vase"])
        editor.key("ctrl+q")
        dialog = editor.dialog()
        editor.find(re.compile(r"level\.json and its kit$"), within=dialog)
        editor.click(editor.find("Save", "button", dialog))
        self.assertEqual(editor.wait_for_exit(), 0)
        self.assertEqual(read(kit)["things"]["vase"]["hp"], 4)
