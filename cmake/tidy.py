#!/usr/bin/env python3
"""Run clang-tidy on each target's unity source, so that Qt's headers are parsed once a target and not once a file.

    tidy.py BUILD_FOLDER [PATTERN]
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def tidy(build, source):
    # The commands are g++'s, and clang lacks one of its optimisation flags.
    command = ["clang-tidy", "--quiet", "--extra-arg=-Wno-ignored-optimization-argument", "-p", build, source]
    done = subprocess.run(command, capture_output=True, text=True)
    print(f"{'failed' if done.returncode else 'clean '} {target_of(source)}\n{done.stdout}", end="", flush=True)
    if done.returncode and not done.stdout:
        print(done.stderr)
    return done.returncode == 0


def target_of(source):
    return re.search(r"CMakeFiles/([^/]+)\.dir/", source)[1]


def uses_moc(source):
    return Path(source).parents[2].joinpath(f"{target_of(source)}_autogen.dir").exists()


def main():
    build, pattern = Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else ""
    commands = json.loads((build / "compile_commands.json").read_text())
    sources = [entry["file"] for entry in commands if "/Unity/" in entry["file"]]
    sources = [source for source in sources if re.search(pattern, target_of(source))]
    if not sources:
        sys.exit(f"no target matches {pattern!r}")
    # Tests include the output of moc, which must exist before they can be parsed.
    generators = [f"{target_of(source)}_autogen" for source in sources if uses_moc(source)]
    if generators:
        subprocess.run(["cmake", "--build", build, "--target", *generators], check=True, stdout=subprocess.DEVNULL)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(lambda source: tidy(build, source), sources))) else 1


if __name__ == "__main__":
    sys.exit(main())
