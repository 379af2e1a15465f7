"""The C# binding on one runtime, with the library of this build: test_binding.py mono|dotnet"""

import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tools import BUILD, DOTNET, HERE, LEVEL, SOLUTION, SOURCE, compare_with_native, mono_tests, run

RUNTIME = sys.argv.pop(1)
LIBRARY = {"LD_LIBRARY_PATH": str(BUILD / "engine")}
SKIPPED = 77


class Binding(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        if RUNTIME == "mono":
            cls.tests = mono_tests(SOURCE / "bindings/csharp", scratch)
        else:
            run(DOTNET, "build", HERE / "Tests.csproj", "--configuration", "Release", "--artifacts-path", scratch)
            cls.tests = [DOTNET, scratch / "bin/Tests/release/Tests.dll"]

    def test_it_plays_every_game_as_the_native_library_does(self):
        compare_with_native(*self.tests, "trace", env=LIBRARY)

    def test_what_it_adds(self):
        self.assertIn("ok FramesAllocateNothing", run(*self.tests, "checks", env=LIBRARY))

    def test_the_unity_sample_is_won_by_clicks_across_a_restart(self):
        cells = re.findall(r"\w+", SOLUTION)
        clicks = [*cells[:4], "restart", *cells[4:], "a8"]
        output = run(*self.tests, "board", LEVEL, input="\n".join(clicks), env=LIBRARY)
        self.assertRegex(output, r"(?s)Beat \d+: red leaves.*Clicked Won\. Score")


if __name__ == "__main__":
    if RUNTIME == "mono" and not (shutil.which("mcs") and shutil.which("mono")):
        print("Skipped: Mono is not installed. This installs it: scripts/packages runtimes")
        sys.exit(SKIPPED)
    if RUNTIME == "dotnet" and subprocess.run([DOTNET, "--is-installed"], check=False).returncode != 0:
        print("Skipped: .NET is not installed. This installs it, with micromamba: scripts/dotnet --version")
        sys.exit(SKIPPED)
    unittest.main()
