"""Whatever a release adds is recorded here too."""

import json
import re
import string
import subprocess
import unittest

from recordings import HERE, PROGRAMS, load
from surfaces import SURFACES, released

ROOT = HERE.parents[1]
LEVELS = load("levels/*.json")
RECORDINGS = load("recordings/*.json")
NEVER_WRITTEN = "/things/*/hitBy=bare"  # the default of the only things that may list it


def words_of_schema(schema, node, path="", default=None):
    """Yields each key, named value and symbol that the node allows, with its path. A key of the user's
    choice is `*`. Defaults are skipped, since the canonical form leaves them out."""
    default = node.get("default", default)
    children = {**node.get("properties", {}), "*": node.get("additionalProperties")}
    for key, child in children.items():
        if isinstance(child, dict):
            yield f"{path}/{key}"
            yield from words_of_schema(schema, child, f"{path}/{key}")
    barred = {f"{path}/{key}" for key, child in children.items() if child is False}
    for child in alternatives(schema, node):
        yield from set(words_of_schema(schema, child, path, default)) - barred
    for value in node.get("enum", []) + [node.get("const")]:
        if isinstance(value, str) and value != default:
            yield f"{path}={value}"
    if path.startswith("/board/") and "pattern" in node:
        yield from (f"{path}={symbol}" for symbol in string.printable.strip()
                    if re.fullmatch(node["pattern"], symbol))


def alternatives(schema, node):
    """The other nodes that describe a value at the same path."""
    yield from node.get("oneOf", [])
    if "items" in node:
        yield node["items"]
    if node.get("$ref", "").startswith("#/"):
        _, group, name = node["$ref"].split("/")
        yield schema[group][name]


def words_of_file(value, allowed, path=""):
    if isinstance(value, dict):
        for key, child in value.items():
            inner = f"{path}/{key}" if f"{path}/{key}" in allowed else f"{path}/*"
            yield inner
            yield from words_of_file(child, allowed, inner)
    elif isinstance(value, list):
        for child in value:
            yield from words_of_file(child, allowed, path)
    elif isinstance(value, str):
        yield from (f"{path}={word}" for word in (value if path.startswith("/board/") else [value]))


def unused(allowed, files):
    return allowed - {word for file in files for word in words_of_file(file, allowed)}


def read_schema(kind):
    return json.loads((ROOT / f"schemas/{kind}.schema.json").read_bytes())


class Complete(unittest.TestCase):
    def test_the_levels_use_every_key_and_symbol(self):
        schema = read_schema("level")
        allowed = {*words_of_schema(schema, schema), *words_of_schema(schema, schema["$defs"]["withoutLegend"])}
        self.assertLessEqual({"/drops/atOnce", "/drops/piece=prism", "/board/floor=~", "/legend/*/hp"}, allowed)
        # Kits have the next test, and the list of colours is the same under every key.
        self.assertEqual({word for word in unused(allowed, LEVELS.values())
                          if not re.search("^/kit/|/colors?=", word)}, set())

    def test_the_canonical_kits_use_every_key_and_word(self):
        schema = read_schema("kit")
        allowed = set(words_of_schema(schema, schema))
        self.assertLessEqual({"/things/*/onTurn/blast=board", "/fields/*/type=switch", "/rules/bag"}, allowed)
        self.assertEqual(unused(allowed, load("kits/*.kit.json").values()), {NEVER_WRITTEN})

    def test_the_mixed_levels_play_every_trait_and_rule(self):
        schema, levels = read_schema("kit"), load("mixed/*.json").values()
        allowed = {word for word in words_of_schema(schema, schema) if re.match("/(things|rules|points)", word)}
        kits = [level["kit"] for level in levels if "kit" in level]
        self.assertEqual(unused(allowed, [*levels, *kits]) - {"/things/*/title", "/things/*/help"}, {NEVER_WRITTEN})

    def test_every_level_has_a_recorded_game(self):
        played = {path.parents[1] / recording["command"][2] for path, recording in RECORDINGS.items()
                  if recording["command"][1] == "replay"}
        self.assertEqual(set(LEVELS) - played, set())

    def test_every_finding_code_is_recorded(self):
        codes = set(re.findall(r'\] = "([a-z-]+)"', (ROOT / "engine/core/findings.c").read_text("utf-8")))
        self.assertIn("bad-json", codes)
        self.assertEqual(codes - set(re.findall(r'"code": "(.*?)"', json.dumps([*RECORDINGS.values()]))), set())

    def test_every_command_and_flag_is_recorded(self):
        def helped(pattern, *words):
            text = subprocess.check_output([PROGRAMS["matchsmith"], *words, "--help"], encoding="utf-8")
            return set(re.findall(pattern, text, re.MULTILINE))

        commands = helped(r"^  ([a-z]+)  ")
        self.assertIn("validate", commands)
        for command in commands:
            used = {word for recording in RECORDINGS.values() for word in recording["command"]
                    if recording["command"][1] == command}
            self.assertEqual(helped(r"^ +(?:-\w, )?(--[a-z-]+)", command) - used, {"--help"}, command)

    def test_every_key_of_the_json_output_is_recorded(self):
        code = "".join(path.read_text("utf-8") for path in ROOT.glob("cli/*/*.c"))
        keys = set(re.findall(r'(?:ToObject|json_add_number_if|add_text_or_null|add_findings)\(\s*\w+, "(\w+)"', code))
        self.assertLessEqual({"constantError", "advice", "lostTo"}, keys)
        outputs = json.dumps([recording["output"] for recording in RECORDINGS.values()])
        self.assertEqual(keys - set(re.findall(r'"(\w+)": (?!null)', outputs)), set())

    def test_every_skill_is_recorded(self):
        words = {word for recording in RECORDINGS.values() if not recording["typesOnly"]
                 for word in recording["command"]}
        self.assertEqual({f"player:{skill}" for skill in range(101)} - words, set())

    def test_every_declaration_of_the_bindings_is_listed(self):
        for language, declarations in SURFACES.items():
            self.assertEqual(set(declarations()) - released(language), set())

    def test_every_public_function_is_called_and_has_its_type_pinned(self):
        for name in (ROOT / "tests/install/exports.txt").read_text().split():
            self.assertIn(f"{name}(", (HERE / "client.c").read_text() + (HERE / "loader.c").read_text())
            self.assertIn(f"FUNCTION({name},", (HERE / "released_api.c").read_text())


if __name__ == "__main__":
    unittest.main()
