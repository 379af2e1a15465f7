"""An open level follows its file when another program renames it, as `git mv` does."""

import json

from harness import EditorTest, level

BLANK = ["...."] * 3


def first_row(saved):
    return saved.get("board", {}).get("cells", BLANK)[0]


class MovedFiles(EditorTest):
    def paint(self, key):
        self.editor.key(key)
        self.editor.wait_for(lambda: self.editor.window.name.startswith("•"), "the edit")

    def move(self, old, new):
        (self.home / new).parent.mkdir(exist_ok=True)
        self.path = (self.home / old).rename(self.home / new)

    def files(self):
        return sorted(str(path.relative_to(self.home)) for path in self.home.glob("[!.]*/**/*.json"))

    def wait_for_draft_of(self, name):
        def drafts():
            return [path.read_text("utf-8") for path in self.home.glob(".local/**/*.draft")]
        self.editor.wait_for(lambda: any(f"{name}\n" in text for text in drafts()), "the draft")

    def test_a_level_alone_without_edits_and_with_them(self):
        editor = self.open(level(*BLANK))
        self.move("pack/level.json", "pack/gate.json")
        self.expect(lambda: editor.window.name, "gate.json")
        editor.find("The file was moved to “pack/gate.json”")

        self.paint("r")
        self.move("pack/gate.json", "cave/well.json")
        self.expect(lambda: editor.window.name, "• well.json")
        self.move("cave", "mine")
        editor.find("mine/")
        self.expect_saved(first_row, "r...", self.home / "mine/well.json")
        self.assertEqual(self.files(), ["mine/well.json"])

    def test_a_file_that_is_deleted_is_said_to_be_and_a_save_brings_it_back(self):
        editor = self.open(level("r...", *BLANK[1:]))
        self.path.unlink()
        editor.find("The file is gone from disk. Save to keep the level")
        editor.key("ctrl+s")
        self.expect(self.files, ["pack/level.json"])
        self.expect_saved(first_row, "r...")

    def test_a_save_that_comes_before_the_news(self):
        editor = self.open(level(*BLANK))
        self.paint("r")
        with editor.stopped():
            self.move("pack/level.json", "pack/gate.json")
            editor.key("ctrl+s")
        self.expect(lambda: first_row(json.loads(self.path.read_text("utf-8"))), "r...")
        self.assertEqual(self.files(), ["pack/gate.json"])

    def test_a_pack_is_renumbered(self):
        self.write("pack/1.json", level(*BLANK, name="Gate", moves=2))
        self.write("pack/2.json", level(*BLANK, name="Well", moves=2))
        editor = self.start(self.home / "pack")
        rows = editor.find("Levels")

        def titles():
            return [row.name.split(":")[0] for row in rows.children]
        self.expect(titles, ["Gate", "Well"])
        editor.key("ctrl+Page_Down")
        self.expect(lambda: editor.window.name, "Well")
        self.paint("r")
        with editor.stopped():
            self.move("pack/1.json", "pack/3.json")
            self.move("pack/2.json", "pack/1.json")
        self.expect(titles, ["Well, unsaved", "Gate"])
        self.expect_saved(lambda saved: (saved["name"], first_row(saved)), ("Well", "r..."))
        self.assertEqual(self.files(), ["pack/1.json", "pack/3.json"])

    def test_a_draft_follows_while_the_editor_runs_and_after_it_has_ended(self):
        editor = self.open(level(*BLANK))
        self.paint("r")
        self.wait_for_draft_of("pack/level.json")
        self.move("pack/level.json", "cave/gate.json")
        self.wait_for_draft_of("cave/gate.json")
        editor.kill()

        self.move("cave/gate.json", "cave/well.json")
        editor = self.start()
        editor.answer("Restore")
        self.expect(lambda: editor.window.name, "• well.json")
        self.expect_saved(first_row, "r...")
        self.assertEqual(self.files(), ["cave/well.json"])
