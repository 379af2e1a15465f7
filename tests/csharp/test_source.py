"""The Unity package's C source is the whole library: test_source.py LIBRARY_SOURCE...

Compiling it takes longer, and is left to test_packages.py.
"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/flatten-library"
LIBRARY_SOURCES = sys.argv[1:]


def first_line(text):
    """Each file starts with a comment that states its job."""
    return re.search(r"/\*.*", text)[0]


class FlatSource(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run([SCRIPT, folder], check=True)
        cls.texts = {file.name: file.read_text("utf-8") for file in folder.iterdir()}

    def test_it_has_each_source_of_the_library_and_no_other(self):
        self.assertCountEqual([first_line(text) for name, text in self.texts.items() if name.endswith(".c")],
                              [first_line(Path(source).read_text("utf-8")) for source in LIBRARY_SOURCES])

    def test_it_has_each_header_that_it_includes(self):
        included = set(re.findall(r'(?m)^#include "(.+)"', "".join(self.texts.values())))
        self.assertIn("matchsmith_core_level.h", included)
        self.assertEqual(included - self.texts.keys(), set())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
