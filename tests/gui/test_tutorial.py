"""The tutorial works as it is written."""

import re
import subprocess
from pathlib import Path

import tutorial
from harness import EditorTest, program_path

PAGE = (Path(__file__).resolve().parents[2] / "docs/tutorial.md").read_text("utf-8")
FIRST_RUN, SECOND_RUN = re.findall(r"```console\n\$ matchsmith (.*?)\n(.*?)```", PAGE, re.S)


class Tutorial(EditorTest):
    def expect_run(self, run, status):
        arguments, output = run
        result = subprocess.run([program_path().parents[1] / "cli/matchsmith", *arguments.split()],
                                cwd=self.home, env={"LC_ALL": "C.UTF-8"}, capture_output=True,
                                encoding="utf-8")
        self.assertEqual((result.stdout, result.returncode), (output, status))

    def test_from_an_empty_window_to_a_gate_and_a_page(self):
        pack = self.home / "garden"
        pack.mkdir()
        editor = self.start(pack)
        widths = {}
        for step in tutorial.walk(editor, pack):
            if step == "paint_jelly":
                editor.find(re.compile("^Solvable in 5 moves"))
                editor.find(re.compile("· 98% win"))
            widths[step] = editor.box(editor.board)[2]
        self.assertEqual(widths["tune"], widths["paint_jelly"], "the pie's help widens the palette")

        path = pack / "01.json"
        self.expect_saved(lambda saved: "..33333.." in str(saved), True, path)
        self.expect_run(FIRST_RUN, 0)
        editor.choose("Main Menu", "Export a Playable Page…")
        editor.choose_file(self.home / "garden.html")
        outcome = editor.find(re.compile("^Exported 1 level$|WebAssembly"))
        self.assertEqual((self.home / "garden.html").exists(), "WebAssembly" not in outcome.name)

        path.write_text(path.read_text("utf-8").replace('"moves": 20', '"moves": 40'), "utf-8")
        self.expect_run(SECOND_RUN, 1)
