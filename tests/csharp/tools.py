"""Compiles and runs C#, and compares a port with the native library."""

import json
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
BUILD = Path(os.environ["MATCHSMITH_BUILD"]).resolve()
DOTNET = SOURCE / "scripts/dotnet"
LEVEL = SOURCE / "levels/campaign/01.json"
SEED, SOLUTION = next(iter(json.loads(LEVEL.read_bytes())["solutions"].items()))


def run(*command, env=None, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False,
                          env={**os.environ, **(env or {})}, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def compare_with_native(*command, **options):
    return run(sys.executable, "-B", SOURCE / "tests/ports/compare.py", BUILD, *command, **options)


def mcs(output, *arguments):
    run("mcs", "-langversion:7.2", "-warn:4", "-warnaserror", "-optimize", f"-out:{output}", *arguments)
    return output


def mono_library(package, folder, *defines):
    """The binding as an assembly of its own, as Unity compiles it. Each public name must be documented."""
    return mcs(folder / "Matchsmith.Engine.dll", "-target:library", f"-doc:{folder / 'Matchsmith.Engine.xml'}",
               *[f"-define:{name}" for name in defines], *package.glob("Runtime/*.cs"))


def mono_tests(package, folder, *defines):
    library = mono_library(package, folder, *defines)
    sources = [*HERE.glob("*.cs"), *package.glob("Samples~/Board/*.cs")]
    return ["mono", mcs(folder / "Tests.exe", f"-r:{library}", *sources)]
