#!/usr/bin/python3 -B
"""Reads the public declarations of the JavaScript and C# bindings from their sources, one a line.

As a script it prints those that no release has listed yet, for RELEASE/LANGUAGE.txt:

    tests/compat/surfaces.py javascript|csharp
"""

import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
BINDINGS = HERE.parents[1] / "bindings"


def code_of(pattern):
    """The files without comments, but with the marks on what TypeScript leaves out of the types."""
    text = "".join(path.read_text("utf-8") for path in sorted(BINDINGS.glob(pattern)))
    return re.sub(r"(?s)/\*.*?\*/|//[^\n]*", lambda comment: "@internal" * ("@internal" in comment[0]), text)


def squeezed(text):
    return " ".join(text.split())


def csharp():
    code = code_of("csharp/Runtime/*.cs")
    for heading, name, body in re.findall(r"(?ms)^    public ([^\n]*?(\w+)(?: : [^\n]*)?)\n    {(.*?)^    }", code):
        yield heading
        pattern = r"\w+ = [^,]+" if heading.startswith("enum") else r"public ([^{;]*?)\s*(?:=>|{|;|: \w+\()"
        yield from (f"{name}: {squeezed(member)}" for member in re.findall(pattern, body))


def javascript_members(body):
    body = re.sub(r"(?m)^  @internal\n.*", "", body)
    for member in re.findall(r"(?m)^  ([\w[].*?)(?: {|;)$", body):
        if not re.search(r"#|\bMade\b", member):  # these are private
            yield member


def javascript():
    index = re.sub(r"@internal\n.*", "", code_of("js/src/index.ts"))
    exported = set(re.findall(r"\w+", " ".join(re.findall(r"{([^}]*)}", index))))
    code = code_of("js/src/*.ts")
    types = re.findall(r"(?ms)^export ((?:abstract class|class|interface) (\w+)[^\n]*) {(.*?)^}", code)
    for heading, name, body in types:
        if name in exported or f"extends {name} " in code:
            yield heading
            yield from (f"{name}: {member}" for member in javascript_members(body))
    for heading, name in re.findall(r"(?m)^export (function (\w+).*) {", code):
        if name in exported | {"init"}:
            yield heading
    for name, definition in re.findall(r"(?m)^export type (\w+) = (.*);", code):
        if listed := re.match(r"\(typeof (\w+)\)", definition):
            definition = re.search(rf"(?s)const {listed[1]} = \[(.*?)]", code)[1]
        if name in exported:
            yield from (f"{name}: {word}" for word in re.findall(r'["`].*?["`]', definition))


SURFACES = {"javascript": javascript, "csharp": csharp}


def released(language):
    return {line for path in HERE.glob(f"release-*/{language}.txt") for line in path.read_text("utf-8").splitlines()}


if __name__ == "__main__":
    listed = released(sys.argv[1])
    print(*[line for line in SURFACES[sys.argv[1]]() if line not in listed], sep="\n")
