"""Which levels the pack list shows: searches, and files that a pack leaves out."""

from harness import EditorTest, level

OPEN = ["...."] * 4


class PackList(EditorTest):
    def open_pack(self):
        self.pack = self.home / "pack"
        for number, name in enumerate(["Gate", "Well", "Wall"], 1):
            self.write(self.pack / f"{number}.json", level(*OPEN, name=name, moves=2))
        editor = self.start(self.pack)
        self.list = editor.find("Levels")
        self.expect(self.titles, ["Gate", "Well", "Wall"])
        return editor

    def titles(self):
        return [row.name.split(":")[0] for row in self.list.children]

    def test_the_list_comes_back_after_a_search_without_a_match(self):
        editor = self.open_pack()
        for text, clear in ("zz", ["Escape"]), ("wz", ["BackSpace"] * 2), ("z", ["BackSpace"]):
            editor.key("ctrl+f")
            editor.type(text)
            editor.find("No level matches")
            editor.key(*clear)
            self.expect(self.titles, ["Gate", "Well", "Wall"])
            editor.wait_until_gone("No level matches")
        editor.key("ctrl+Page_Down")
        self.expect(lambda: editor.window.name, "Well")
        editor.click(self.list.children[2])
        self.expect(lambda: editor.window.name, "Wall")

    def test_an_ignore_file_holds_from_the_start_and_for_new_files(self):
        self.write("pack/.matchsmithignore", "*manifest.json\nbuild/\n")
        self.write("pack/0-manifest.json", "{}")
        editor = self.open_pack()
        self.assertEqual(editor.window.name, "Gate")
        self.write("pack/new-manifest.json", "{}")
        self.write("pack/build/1.json", level(*OPEN, name="Built", moves=2))
        self.write("pack/4.json", level(*OPEN, name="Moat", moves=2))
        self.expect(self.titles, ["Gate", "Well", "Wall", "Moat"])

    def test_the_list_follows_ignore_files_in_the_pack_and_above_it(self):
        editor = self.open_pack()
        self.write("pack/.matchsmithignore", "2.json\n")
        self.expect(self.titles, ["Gate", "Wall"])
        editor.wait_until_idle()
        above = self.write(".matchsmithignore", "pack/3.json\n")
        self.expect(self.titles, ["Gate"])
        above.unlink()
        self.expect(self.titles, ["Gate", "Wall"])

        # The level that is shown stays within reach, after the pack's own.
        self.write("pack/.matchsmithignore", "1.json\n")
        self.expect(self.titles, ["Well", "Wall", "Gate"])
        editor.find("2 levels")
