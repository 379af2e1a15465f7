"""What the tests of the Overview share."""

import json
import re

from harness import EditorTest

OVERVIEW_PATIENCE_SECONDS = 120  # generating and tuning are slow under a sanitizer


class OverviewTest(EditorTest):
    def setUp(self):
        super().setUp()
        self.pack = self.home / "pack"

    def open_overview(self, **options):
        editor = self.start(self.pack, **options)
        editor.click("Overview")
        self.table = editor.find("Table of levels")
        return editor

    def wait_long_for(self, name, within=None):
        return self.editor.wait_for(lambda: self.editor.search(name, within=within), repr(name),
                                    OVERVIEW_PATIENCE_SECONDS)

    def rows(self):
        return [row.name for row in self.table.children if row.name]

    def titles(self):
        return [name.split(";")[0] for name in self.rows()]

    def row(self, title):
        return self.editor.find(re.compile(f"^{re.escape(title)};"), within=self.table)

    def cell(self, title, column):
        x, _, width, _ = self.editor.box(self.editor.find(column, "button"))
        return x + width - 12, self.editor.point(self.row(title))[1]

    def select(self, first, last=None):
        self.editor.click(self.cell(first, "Size"))
        if last:
            self.editor.click(self.cell(last, "Size"), holding="shift")

    def files(self):
        return {path.name: path.read_bytes() for path in self.pack.glob("[!.]*")}

    def read(self, name):
        return json.loads((self.pack / name).read_text("utf-8"))

    def order(self):
        path = self.pack / "matchsmith-order.txt"
        return path.read_text("utf-8").split() if path.exists() else None
