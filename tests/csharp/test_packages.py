"""Unpacks what scripts/dist-native built, outside the checkout, and uses it as its manual says.

scripts/check-native runs this.
"""

import json
import os
import re
import shutil
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import DOTNET, SEED, SOLUTION, SOURCE, compare_with_native, mcs, mono_library, mono_tests, run

PACKAGES = Path(os.environ["MATCHSMITH_PACKAGES"])
EXPORTS = (SOURCE / "tests/install/exports.txt").read_text().split()
WORDS = "\n".join(["nonsense", "hint", *SOLUTION.split()]) + "\n"
WON = r"(?s)Not possible.*Won, with \d of 3 stars"


def unpack(test_class, pattern):
    test_class.scratch = Path(test_class.enterClassContext(tempfile.TemporaryDirectory()))
    (archive,) = PACKAGES.glob(pattern)
    shutil.unpack_archive(archive, test_class.scratch)
    (folder,) = test_class.scratch.iterdir()
    return folder


class Windows(unittest.TestCase):
    # Wine's folder takes long to make, so it is kept. Without these two parts, Wine downloads nothing.
    WINE = {"WINEPREFIX": str(Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "matchsmith/wine")),
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "WINEDEBUG": "-all", "DISPLAY": ""}

    @classmethod
    def setUpClass(cls):
        cls.folder = unpack(cls, "*-windows-x64.zip")
        Path(cls.WINE["WINEPREFIX"]).mkdir(parents=True, exist_ok=True)

    def compile(self, source):
        program = self.folder / "bin" / source.with_suffix(".exe").name
        run("x86_64-w64-mingw32-gcc", "-Wall", "-Wextra", "-Werror", "-O1", "-I", "include", source,
            "lib/matchsmith.lib", "-o", program, cwd=self.folder)
        return program

    def dump(self, option):
        return run("x86_64-w64-mingw32-objdump", option, self.folder / "bin/matchsmith.dll")

    def test_the_example_is_won(self):
        output = run("wine", self.compile(Path("example/terminal.c")), "example/level.json", SEED, input=WORDS,
                     cwd=self.folder, env=self.WINE)
        self.assertRegex(output, WON)

    def test_it_plays_every_game_as_the_native_library_does(self):
        compare_with_native("wine", self.compile(SOURCE / "tests/ports/trace.c"), env=self.WINE)

    def test_it_exports_the_pinned_functions_and_needs_only_windows(self):
        headers = self.dump("--private-headers")
        self.assertEqual(re.findall(r"(?m)^\t\[ *\d+\] (\w+)$", headers), EXPORTS)
        self.assertEqual(sorted((self.folder / "lib/matchsmith.def").read_text().split()[3:]), EXPORTS)
        self.assertEqual(set(re.findall(r"DLL Name: (\S+)", headers)), {"KERNEL32.dll", "msvcrt.dll"})

    def test_no_store_needs_a_better_aligned_stack_than_windows_gives(self):
        moves = re.findall(r"(vmov\w+) .*(?:%ymm.*\(|\(.*%ymm)", self.dump("--disassemble"))
        self.assertIn("vmovdqu", moves)
        self.assertFalse({"vmovdqa", "vmovaps", "vmovapd"} & set(moves))


class Unity(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.package = unpack(cls, "org.matchsmith.engine-*.tgz")
        cls.level = cls.package / "Samples~/Board/Level.json"

    def empty_project(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def meta(self, path):
        return (self.package / f"{path}.meta").read_text()

    def test_the_example_is_won_on_mono(self):
        project = self.empty_project()
        shutil.copy(self.package / "Plugins/Linux/libmatchsmith.so", project)
        game = mcs(project / "Game.exe", f"-r:{mono_library(self.package, project)}",
                   self.package / "Samples~/Console/ConsoleGame.cs")
        self.assertRegex(run("mono", game, self.level, SEED, input=WORDS), WON)

    def test_the_example_is_won_on_dotnet(self):
        project = self.empty_project()
        run(DOTNET, "build", self.package / "Samples~/Console", "-warnaserror", "--artifacts-path", project)
        game = project / "bin/ConsoleGame/debug/ConsoleGame.dll"
        self.assertRegex(run(DOTNET, game, self.level, SEED, input=WORDS), WON)

    def test_the_source_alone_plays_every_game_as_the_native_library_does(self):
        """As in a player for iOS, the engine is part of the program. There is no libmatchsmith.so to load."""
        project = shutil.copytree(self.package / "Plugins/Source", self.empty_project() / "player")
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda file: run("clang", "-std=c11", "-Wall", "-Werror", "-Wno-psabi", "-fPIC", "-O1",
                                           "-c", file.name, cwd=project), project.glob("*.c")))
        run("clang", "-shared", "-Wl,--no-undefined", *project.glob("*.o"), "-o", project / "player.so")
        compare_with_native("env", f"LD_PRELOAD={project / 'player.so'}",
                            *mono_tests(self.package, project, "UNITY_IOS"), "trace")

    def test_the_linux_library_needs_only_an_old_libc(self):
        library = self.package / "Plugins/Linux/libmatchsmith.so"
        self.assertEqual(re.findall(r"NEEDED.*\[(.*)\]", run("readelf", "--dynamic", library)), ["libc.so.6"])
        self.assertEqual(sorted(run("nm", "--dynamic", "--defined-only", "--just-symbols", library).split()), EXPORTS)
        needed = run("nm", "--dynamic", "--undefined-only", library)
        self.assertNotIn("gettext", needed)
        self.assertLessEqual(max(map(int, re.findall(r"GLIBC_2\.(\d+)", needed))), 14)

    def test_every_asset_has_a_guid_of_its_own_that_stays(self):
        paths = [str(path.relative_to(self.package)) for path in self.package.rglob("*") if path.suffix != ".meta"]
        guids = {path: re.search(r"(?m)^guid: ([0-9a-f]{32})$", self.meta(path))[1] for path in paths
                 if "~" not in path or path.startswith("Samples~/Board/")}
        self.assertEqual(len(set(guids.values())), len(list(self.package.rglob("*.meta"))))
        self.assertEqual(guids["Runtime/Matchsmith.Engine.asmdef"], "bca4cd4de3f7504e860547b083249b5e")

    def test_each_platform_gets_one_form_of_the_engine(self):
        def platforms(path):
            return set(re.findall(r"(\w*)\n    second:\n      enabled: 1", self.meta(path)))

        self.assertEqual(platforms("Plugins/Linux/libmatchsmith.so"), {"Editor", "Linux64"})
        self.assertEqual(platforms("Plugins/Windows/matchsmith.dll"), {"Editor", "Win64"})
        self.assertIn("OS: Linux", self.meta("Plugins/Linux/libmatchsmith.so"))
        self.assertIn("OS: Windows", self.meta("Plugins/Windows/matchsmith.dll"))
        internal = set(re.findall(r"(?<!!)UNITY_(\w+)", (self.package / "Runtime/Native.cs").read_text()))
        self.assertIn("IOS", internal)
        for file in self.package.glob("Plugins/Source/*.[ch]"):
            self.assertEqual({name.upper() for name in platforms(f"Plugins/Source/{file.name}")}, internal)

    def test_the_manifest_names_its_version_and_its_sample(self):
        manifest = json.loads((self.package / "package.json").read_bytes())
        self.assertTrue((PACKAGES / f"{manifest['name']}-{manifest['version']}.tgz").is_file())
        self.assertTrue((self.package / manifest["samples"][0]["path"] / "MatchBoard.cs").is_file())


if __name__ == "__main__":
    unittest.main()
