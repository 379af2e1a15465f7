"""Every catalogue in po/ translates all the marked text, as `scripts/translations check` judges."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
HEADER = (SOURCE / "po/zh_CN.po").read_text("utf-8").partition("\n\n")[0]


def translations(root, action):
    return subprocess.run([root / "scripts/translations", action], capture_output=True,
                          encoding="utf-8", check=False)


class Catalogues(unittest.TestCase):
    def test_they_are_complete(self):
        done = translations(SOURCE, "check")
        self.assertEqual(done.returncode, 0, "\n" + done.stderr)

    def test_all_are_built(self):
        self.assertCountEqual((SOURCE / "po/LINGUAS").read_text("utf-8").split(),
                              [path.stem for path in SOURCE.glob("po/*.po")])


class Check(unittest.TestCase):
    """In a project with one marked text."""

    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in ["engine", "editor/kit", "po", "scripts"]:
            (self.root / folder).mkdir(parents=True)
        (self.root / "editor/kit/presets.kit.json").write_text("{}", "utf-8")
        shutil.copy(SOURCE / "scripts/translations", self.root / "scripts")
        (self.root / "engine/new.c").write_text('f(_("Seed %d"));\n', "utf-8")
        self.catalogue = self.root / "po/zh_CN.po"

    def check(self, entry):
        self.catalogue.write_text(f"{HEADER}\n\n{entry}\n", "utf-8")
        return translations(self.root, "check")

    def test_it_passes_a_translation(self):
        self.assertEqual(self.check('#, c-format\nmsgid "Seed %d"\nmsgstr "种子 %d"').returncode, 0)

    def test_it_refuses_each_fault_and_says_what_to_do(self):
        for fault, entry in {
            "missing": "",
            "untranslated": '#, c-format\nmsgid "Seed %d"\nmsgstr ""',
            "fuzzy": '#, fuzzy, c-format\nmsgid "Seed %d"\nmsgstr "种子 %d"',
            "wrong argument": '#, c-format\nmsgid "Seed %d"\nmsgstr "种子 %s"',
        }.items():
            with self.subTest(fault):
                done = self.check(entry)
                self.assertEqual(done.returncode, 1)
                self.assertIn("scripts/translations update", done.stderr)

    def test_update_adds_new_text_and_drops_old(self):
        self.check('msgid "Gone"\nmsgstr "没了"')
        self.assertEqual(translations(self.root, "update").returncode, 0)
        self.assertIn('msgid "Seed %d"', self.catalogue.read_text("utf-8"))
        self.assertNotIn("Gone", self.catalogue.read_text("utf-8"))


if __name__ == "__main__":
    unittest.main()
