"""Every icon that the editor names is its own, or is in the Adwaita theme that GTK would find."""

import re
import unittest
from pathlib import Path

from gi.repository import GLib

from harness import SOURCE_ROOT


def icons_in(*patterns):
    """Those that are named in the editor's files, as a string or in an element."""
    return {name for pattern in patterns for path in (SOURCE_ROOT / "editor").rglob(pattern)
            for name in re.findall(r"""["'>/]([\w-]+-symbolic)\b""", path.read_text("utf-8"))}


class Icons(unittest.TestCase):
    def test_each_exists(self):
        named = icons_in("*.[ch]", "*.ui", "*.css")
        self.assertIn("edit-undo-symbolic", named)
        themed = {icon.name.split(".")[0] for folder in GLib.get_system_data_dirs()
                  for icon in Path(folder, "icons/Adwaita").rglob("*-symbolic.*")}
        self.assertEqual(named - themed - icons_in("*.gresource.xml"), set())
