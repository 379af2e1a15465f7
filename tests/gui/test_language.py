"""The editor in Chinese, on a level with a Chinese name and path."""

import os
import re

from harness import EditorTest, level

CHINESE = {"LOCPATH": os.environ["MATCHSMITH_LOCALES"], "LC_ALL": "en_GB.UTF-8", "LANGUAGE": "zh_CN"}
SAVED = """{
  "version": 1,
  "name": "第二关：果冻",
  "width": 5,
  "height": 4,
  "seeds": [1],
  "colors": 5,
  "moves": 20,
  "goals": {
    "score": 30
  },
  "board": {
    "cells": [
      "rr...",
      ".....",
      ".....",
      "....."
    ]
  }
}
"""


class Chinese(EditorTest):
    def test_a_falling_level_counts_its_pieces_in_their_own_word(self):
        path = self.write("well.json", level(*["...."] * 6, mode="falling", goals={"lines": 1}))
        self.start(path, environment=CHINESE).find("方块数", "text box")

    def test_open_edit_and_save(self):
        path = self.write("关卡包/第一章/开始.json", level(*["....."] * 4, name="第一关"))
        editor = self.start(path, environment=CHINESE)
        self.expect(lambda: editor.window.name, "第一关")
        editor.wait_for(lambda: editor.find("棋盘").has("focused"), "the board to have the focus")

        editor.key("r", "Right", "r", "Right", "r")
        editor.find(re.compile("^a1、b1 和 c1：这些预设棋子开局就会消除"))
        editor.key("ctrl+z")
        editor.find(re.compile("步可通关"))

        # Pasted, because xdotool types a character that no key has by racing to remap one.
        editor.desktop.copy("第二关：果冻")
        name = editor.find("名称", "text box")
        editor.click(name)
        editor.key("ctrl+a", "ctrl+v")
        self.expect(lambda: name.text, "第二关：果冻")
        editor.key("ctrl+s")
        self.expect(lambda: path.read_bytes().decode(), SAVED)
        self.expect(lambda: editor.window.name, "第二关：果冻")
