"""Installs into a scratch folder, and builds and runs the examples against what was installed."""

import gettext
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = os.environ["MATCHSMITH_BUILD"]
LEVEL = SOURCE / "levels/campaign/01.json"


def run(*command, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        root = cls.scratch / "root"
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", root)
        cls.prefix = root / os.environ["MATCHSMITH_PREFIX"].lstrip("/")
        cls.libraries = next(root.rglob("libmatchsmith.so.1")).parent
        cls.environment = dict(os.environ, LD_LIBRARY_PATH=str(cls.libraries),
                               PKG_CONFIG_PATH=str(cls.libraries / "pkgconfig"))
        cls.seed, cls.solution = next(iter(json.loads(LEVEL.read_text())["solutions"].items()))

    def flags(self, *options):
        return run("pkg-config", f"--define-variable=prefix={self.prefix}", *options, "matchsmith",
                   env=self.environment).split()

    def play(self, program, words):
        return run(program, LEVEL, self.seed, input=words, env=self.environment)

    def test_the_terminal_game_is_won_through_the_shared_library(self):
        program = self.scratch / "terminal"
        run("cc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
            SOURCE / "examples/terminal.c", "-o", program, *self.flags("--cflags", "--libs"))
        self.assertIn("libmatchsmith.so.1", run("readelf", "-d", program))
        output = self.play(program, "nonsense hint " + self.solution)
        self.assertIn("Not possible", output)
        self.assertIn("Won, with", output)

    def test_the_static_library_links_too(self):
        program = self.scratch / "static"
        libraries = [flag.replace("-lmatchsmith", "-l:libmatchsmith.a")
                     for flag in self.flags("--cflags", "--libs", "--static")]
        run("cc", SOURCE / "examples/terminal.c", "-o", program, *libraries)
        self.assertNotIn("libmatchsmith", run("readelf", "-d", program))
        self.assertIn("Won, with", self.play(program, self.solution))

    def test_python_replays_the_stored_solutions(self):
        output = run("/usr/bin/python3", SOURCE / "examples/replay.py", LEVEL, env=self.environment)
        self.assertRegex(output, rf"seed {self.seed}: won with \d+ points")
        self.assertNotIn("not won", output)

    def test_both_examples_play_a_level_with_its_kit(self):
        kit, level = self.scratch / "game.kit.json", self.scratch / "kitted.json"
        kit.write_text(json.dumps({"kind": "kit", "version": 1, "things": {"vase": {}}}))
        level.write_text(json.dumps({
            "version": 1, "kit": kit.name, "width": 4, "height": 2, "moves": 1, "goals": {"vase": 1},
            "solutions": {"1": "c1-d1"}, "legend": {"a": {"thing": "vase"}},
            "board": {"cells": ["rrgr", "a###"]}}))
        program = self.scratch / "kitted"
        run("cc", SOURCE / "examples/terminal.c", "-o", program, *self.flags("--cflags", "--libs"))
        self.assertRegex(run(program, level, 1, kit, input="c1-d1", env=self.environment), "(?s)vase: 1.*Won")
        self.assertIn("seed 1: won", run("/usr/bin/python3", SOURCE / "examples/replay.py", level,
                                         env=self.environment))

    def test_the_commands_of_the_manual_work(self):
        scripts = re.findall(r"```sh\n(.*?)```", (SOURCE / "docs/embedding.md").read_text(), re.S)
        folder = self.scratch / "reader"
        for name in "examples", "levels":
            shutil.copytree(SOURCE / name, folder / name)
        output = run("bash", "-ec", "".join(scripts), cwd=folder, input="",
                     env=dict(self.environment, PKG_CONFIG_SYSROOT_DIR=str(self.scratch / "root")))
        self.assertRegex(output, r"seed \d+: won with")

    def test_the_exports_are_the_pinned_ones(self):
        symbols = run("nm", "--dynamic", "--defined-only", "--just-symbols",
                      self.libraries / "libmatchsmith.so.1").split()
        pinned = Path(__file__).with_name("exports.txt").read_text().split()
        self.assertEqual(sorted(symbols), pinned)

    def test_the_library_needs_only_libc(self):
        needed = re.findall(r"NEEDED.*\[(\w+)", run("readelf", "-d", self.libraries / "libmatchsmith.so.1"))
        self.assertEqual(set(needed) - {"ld"}, {"libc"})

    def test_the_command_links_no_gtk_and_validates_the_installed_samples(self):
        command = self.prefix / "bin/matchsmith"
        self.assertNotIn("gtk", run("ldd", command))
        run(command, "validate", "--strict", self.prefix / "share/matchsmith/levels")

    def test_the_samples_find_their_schema(self):
        sample = self.prefix / "share/matchsmith/levels/campaign/01.json"
        self.assertTrue((sample.parent / json.loads(sample.read_text())["$schema"]).is_file())

    def test_the_manual_the_completion_and_the_kit_schema_are_there(self):
        for path in ["share/man/man1/matchsmith.1", "share/bash-completion/completions/matchsmith",
                     "share/matchsmith/schemas/kit.schema.json"]:
            self.assertTrue((self.prefix / path).is_file(), path)

    def test_the_editor_has_valid_desktop_data(self):
        if not (self.prefix / "bin/matchsmith-editor").exists():
            self.skipTest("built without the editor")
        share = self.prefix / "share"
        self.assertTrue((share / "icons/hicolor/scalable/apps/org.matchsmith.Editor.svg").is_file())
        self.assertEqual(run("desktop-file-validate", share / "applications/org.matchsmith.Editor.desktop"), "")
        run("appstreamcli", "validate", "--no-net", share / "metainfo/org.matchsmith.Editor.metainfo.xml")

    def test_the_editor_names_no_folder_of_the_build_or_the_source(self):
        editor = self.prefix / "bin/matchsmith-editor"
        if not editor.exists():
            self.skipTest("built without the editor")
        constants = re.findall(r"\]  (.*)", run("readelf", "--string-dump=.rodata", editor, errors="replace"))
        self.assertIn(os.path.join(os.environ["MATCHSMITH_PREFIX"], "share/matchsmith/levels"), constants)
        self.assertFalse({BUILD, f"{BUILD}/", f"{BUILD}/po", f"{SOURCE}/levels"} & set(constants))

    def test_the_catalogue_and_the_desktop_data_are_in_chinese_too(self):
        share = self.prefix / "share"
        if not Path(BUILD, "po/zh_CN").exists() or not (share / "applications").exists():
            self.skipTest("built without translations or the editor")
        with open(share / "locale/zh_CN/LC_MESSAGES/matchsmith.mo", "rb") as catalogue:
            self.assertEqual(gettext.GNUTranslations(catalogue).gettext("Level Editor"), "关卡编辑器")
        for path in ["applications/org.matchsmith.Editor.desktop", "metainfo/org.matchsmith.Editor.metainfo.xml"]:
            self.assertIn("三消", (share / path).read_text("utf-8"))

    def test_a_game_can_have_it_as_a_meson_subproject(self):
        game = self.scratch / "game"
        (game / "subprojects").mkdir(parents=True)
        (game / "subprojects/matchsmith").symlink_to(SOURCE)
        shutil.copy(SOURCE / "examples/terminal.c", game)
        (game / "meson.build").write_text(
            "project('game', 'c')\n"
            "executable('game', 'terminal.c',\n"
            "  dependencies: dependency('matchsmith', fallback: 'matchsmith'))\n")
        run("meson", "setup", "--wrap-mode=default", "--force-fallback-for=matchsmith",
            "-Dmatchsmith:avx2=disabled", game / "build", game)
        run("ninja", "-C", game / "build", "game")
        self.assertFalse((game / "build/subprojects/matchsmith/cli").exists())
        self.assertIn("Won, with", self.play(game / "build/game", self.solution))


class Manual(unittest.TestCase):
    def test_its_excerpts_are_from_the_examples(self):
        excerpts = re.findall(r"```(c|python)\n(.*?)```", (SOURCE / "docs/embedding.md").read_text(), re.S)
        self.assertGreater(len(excerpts), 4)
        for language, excerpt in excerpts:
            example = "terminal.c" if language == "c" else "replay.py"
            self.assertIn(excerpt, (SOURCE / "examples" / example).read_text())


if __name__ == "__main__":
    unittest.main()
