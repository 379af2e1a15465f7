"""The C# binding has all of the C headers, with the same types and numbers. This needs no compiler."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PACKAGE = SOURCE / "bindings/csharp"


def code_of(files):
    return re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", "".join(file.read_text("utf-8") for file in sorted(files)))


C = code_of(SOURCE.glob("engine/include/matchsmith/*.h"))
CSHARP = code_of(PACKAGE.glob("Runtime/*.cs"))

# The C# types that may stand for each C type. An enum of C has the type that ENUMS gives.
ENUMS = {"MsThing": "Thing", "MsLayer": "Layer", "MsMode": "GameMode", "MsStatus": "GameStatus",
         "MsPlayResult": "PlayResult", "MsBooster": "Booster", "MsPieceRole": "PieceRole", "MsEventKind": "EventKind"}
TYPES = {"void": "void", "int": "int", "int64_t": "long", "uint32_t": "uint", "size_t": "UIntPtr",
         "unsigned": "ThingColors", "int *": "out int", "char *": "byte[]|IntPtr",
         "MsEventData *": "[Out] GameEvent[]",
         **{f"Ms{name} *": f"{name}Handle|IntPtr" for name in ["Level", "Game", "Findings"]}, **ENUMS}


def functions(pattern, code):
    """For each function's name, the type that it returns and then those of its parameters."""
    found = {}
    for result, name, parameters in re.findall(pattern + r" ([^(;]*?)(ms_\w+)\((.*?)\);", code, re.DOTALL):
        types = [result, *re.findall(r"([^,]+?)\b\w+(?:,|$)", parameters.replace("void", ""))]
        found[name] = [kind.replace("const ", "").strip() for kind in types]
    return found


def pascal_case(name):
    return name.title().replace("_", "")


C_FUNCTIONS = functions("MS_API", C[C.index("#pragma once"):].replace("#define MS_API", ""))
IMPORTS = functions("static extern", CSHARP)
# GetEvents copies whole events, so the functions that read one field of one are not needed.
ONE_FIELD = {name for name in C_FUNCTIONS if name.startswith("ms_event_")} | {"ms_game_event"}


class Whole(unittest.TestCase):
    def test_every_function_is_imported_and_called(self):
        exports = set((SOURCE / "tests/install/exports.txt").read_text().split())
        self.assertEqual(set(C_FUNCTIONS), exports)
        self.assertEqual(set(IMPORTS), exports - ONE_FIELD)
        self.assertEqual(set(re.findall(r"Native\.(ms_\w+)\(", CSHARP)), set(IMPORTS))

    def test_every_import_has_the_types_of_its_header(self):
        for name, types in IMPORTS.items():
            with self.subTest(name):
                for c_type, csharp_type in zip(C_FUNCTIONS[name], types, strict=True):
                    self.assertIn(csharp_type, TYPES[c_type].split("|"))

    def test_an_event_has_a_property_for_each_of_its_functions(self):
        event = re.search(r"(?s)struct GameEvent.*?}", CSHARP)[0]
        self.assertEqual(set(re.findall(r"public \w+ (\w+) =>", event)),
                         {pascal_case(name.removeprefix("ms_event_")) for name in ONE_FIELD - {"ms_game_event"}})

    def test_every_enum_has_the_same_names_and_numbers(self):
        c_enums = {name: body for body, name in re.findall(r"(?s)typedef enum {(.*?)} (\w+);", C)}
        self.assertEqual(set(c_enums), set(ENUMS))
        for name, body in c_enums.items():
            ported = re.search(rf"(?s)enum {ENUMS[name]}\b.*?}}", CSHARP)[0]
            self.assertEqual(dict(re.findall(r"(\w+) = (\d+)", ported)),
                             {pascal_case(key): value for key, value in re.findall(r"MS_[A-Z]+_(\w+) = (\d+)", body)})

    def test_it_uses_nothing_that_il2cpp_lacks_or_strips(self):
        self.assertEqual(set(re.findall(r"using ([\w.]+);", CSHARP)),
                         {"System", "System.Collections.Generic", "System.Collections.ObjectModel",
                          "System.Runtime.InteropServices", "System.Text"})
        self.assertNotRegex(CSHARP, r"\b(dynamic|unsafe|Activator|Reflection|GetType|GetFunctionPointerForDelegate)\b")
        self.assertNotRegex(CSHARP, r"extern (string|\w+Handle) ")


class Manual(unittest.TestCase):
    def test_its_excerpts_are_from_the_samples(self):
        samples = "".join(file.read_text("utf-8") for file in PACKAGE.glob("Samples~/*/*.cs"))
        excerpts = re.findall(r"(?s)```csharp\n(.*?)```", (SOURCE / "docs/unity.md").read_text("utf-8"))
        self.assertGreater(len(excerpts), 3)
        for excerpt in excerpts:
            self.assertIn(" ".join(excerpt.split()), " ".join(samples.split()))


if __name__ == "__main__":
    unittest.main()
