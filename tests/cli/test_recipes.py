"""Runs the shell lines of each recipe in docs/ci.md, as the service that it is for would."""

import glob
import os
import re
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

import manual
from harness import PROGRAM, CommandTest, environment

EXAMPLES = manual.examples("docs/ci.md")
RECIPES = {example.heading: example.text for example in EXAMPLES}
CACHED_RUN = RECIPES.pop("A cache")  # one command, and no whole gate
SETUP = re.compile(r"^ *(sudo |apt-get |meson ).*$", re.M)
UNFORMATTED = "levels/untidy.json: not in canonical form"


class Recipe:
    """A recipe's `run_job` returns whether the job passed, and adds its output to `log`."""

    def setUp(self):
        super().setUp()
        os.makedirs("build/cli")
        os.symlink(PROGRAM, "build/cli/matchsmith")
        self.run_command("fmt", self.level("levels/good.json"))
        self.write("levels/manifest.json", '{"version": 3}')
        self.write("levels/.matchsmithignore", "manifest.json\n")
        self.recipe, self.log = RECIPES[self.HEADING], ""

    def shell(self, script, *words, **variables):
        path = os.path.abspath("build/cli") + os.pathsep + os.environ["PATH"]
        done = subprocess.run(["bash", "-eo", "pipefail", "-c", SETUP.sub("", script), "bash", *words],
                              env=environment(PATH=path, **variables), encoding="utf-8", check=False,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.log += done.stdout
        return done.returncode == 0

    def assert_reported(self):
        self.assertRegex(self.log, r"levels/broken.json:1:14: error: .*\[bad-json\]")
        self.assertIn("3 levels, 1 error", self.log)

    def assert_junit(self, pattern):
        cases = [case for path in glob.glob(pattern) for case in ElementTree.parse(path).iter("testcase")]
        self.assertEqual({case.get("name"): [fault.get("type") for fault in case.iter("failure")]
                          for case in cases},
                         {"levels/broken.json": ["bad-json"], "levels/good.json": [],
                          "levels/untidy.json": []})

    def test_a_sound_pack_passes(self):
        self.assertTrue(self.run_job(), self.log)

    def test_an_unformatted_file_alone_fails(self):
        self.level("levels/untidy.json", moves=13)
        self.assertFalse(self.run_job(), self.log)

    def test_a_warning_alone_fails(self):
        shutil.copy("levels/good.json", "levels/twin.json")
        self.assertFalse(self.run_job(), self.log)

    def test_a_broken_and_an_unformatted_file_are_both_reported(self):
        self.write("levels/broken.json", '{"version": 1,}')
        self.level("levels/untidy.json", moves=13)
        self.assertFalse(self.run_job(), self.log)
        self.assertRegex(self.log, UNFORMATTED + "|levels/untidy.json: rewritten")
        self.assert_reported()


class Script(Recipe, CommandTest):
    HEADING = "Levels in CI"

    def run_job(self):
        return self.shell(self.recipe)


class GitHub(Recipe, CommandTest):
    HEADING = "GitHub Actions"

    def run_shard(self, shard):
        """After a step has failed, only those run whose condition says so."""
        passed = True
        for step in self.recipe.replace("${{ matrix.shard }}", shard).split("\n      - ")[1:]:
            script = re.search(r"run: (?:\|\n((?: {10}.*\n?)+)|(.*))", step)
            if script and (passed or "if: ${{ !cancelled() }}" in step):
                passed &= self.shell(script[1] or script[2], GITHUB_WORKSPACE=os.getcwd())
        return passed

    def run_job(self):
        shards = re.search(r"shard: \[(.*)\]", self.recipe)[1].split(", ")
        return all([self.run_shard(shard) for shard in shards])

    def assert_reported(self):
        self.assertEqual(re.findall(r"^::.*?::", self.log, re.M),
                         ["::error file=levels/broken.json,line=1,col=14,title=bad-json::"])


class GitLab(Recipe, CommandTest):
    HEADING = "GitLab CI and Jenkins"

    def run_shard(self, shard, count):
        """All lines share one shell, which stops at the first that fails."""
        script = "\n".join(re.findall(r"^    - (.*)", self.recipe, re.M))
        passed = self.shell(script, CI_NODE_INDEX=str(shard), CI_NODE_TOTAL=str(count))
        self.assertIn("when: always", self.recipe)
        os.rename(re.search(r"junit: ([\w.]+)", self.recipe)[1], f"artifact-{shard}.xml")
        return passed

    def run_job(self):
        count = int(re.search(r"parallel: (\d+)", self.recipe)[1])
        return all([self.run_shard(shard + 1, count) for shard in range(count)])

    def assert_reported(self):
        self.assert_junit("artifact-*.xml")


class PreCommit(Recipe, CommandTest):
    HEADING = "pre-commit"
    changed = "levels/*"

    def run_hook(self, entry, pattern, takes_no_names):
        """A hook also fails when it changes a file."""
        paths = sorted(path for path in glob.glob(self.changed) if re.search(pattern, path))
        before = [self.read(path) for path in paths]
        if not paths:
            return True
        words = [] if takes_no_names else paths
        return self.shell(entry + ' "$@"', *words) and before == [self.read(path) for path in paths]

    def run_job(self):
        hooks = re.findall(r"entry: (.*)\n.*\n +files: (.*)(\n +pass_filenames: false)?", self.recipe)
        return all([self.run_hook(*hook) for hook in hooks])

    def test_a_changed_kit_has_its_levels_checked_again(self):
        self.changed = "levels/game.kit.json"
        self.level("levels/good.json", kit="game.kit.json")
        for fields, passes in ("{}", True), ('{"id": {"type": "text", "required": true}}', False):
            self.run_command("fmt", self.write(self.changed, f'{{"kind": "kit", "version": 1, "fields": {fields}}}'))
            self.assertEqual(self.run_job(), passes, self.log)


@unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
class Parallel(Recipe, CommandTest):
    HEADING = "GNU parallel"

    def run_job(self):
        return self.shell(self.recipe, HOME=os.getcwd())

    def assert_reported(self):
        self.assert_junit("levels-*.xml")


class Cache(CommandTest):
    def test_it_prints_what_a_run_without_it_does(self):
        self.level("levels/good.json")
        words = CACHED_RUN.split()[1:]
        runs = [self.run_command(*line).stdout for line in (words[:2], words, words)]
        self.assertEqual(runs[1:], [runs[0]] * 2)
        self.assertTrue(os.listdir(words[-1]))


class Page(unittest.TestCase):
    def test_every_recipe_is_run(self):
        self.assertCountEqual([example.heading for example in EXAMPLES],
                              [recipe.HEADING for recipe in Recipe.__subclasses__()] + ["A cache"])


if __name__ == "__main__":
    unittest.main()
