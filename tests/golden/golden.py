#!/usr/bin/env python3
"""Hold the command line to what release 1 (commit 690d704) answered: a seed keeps its result.

    golden.py CLI PREFIX       check the cases of cases.txt whose names begin with PREFIX
    golden.py CLI --record     record the cases that have no answer yet; CLI must be a released program

A later release may add keys to the JSON that it prints. Exported text must be the same to the byte. Two answers are
corrected: Homebrewery's ranges have a word joiner after the dash, without which they were misread, and Inform's plurals
follow English, where the release wrote "tin of teas".
"""

import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PRINTED = "printed.jsonl"
# Memory is measured, and the text of a drawing depends on the installed fonts.
UNSTABLE_KEYS = {"peak_memory"}
UNSTABLE_SUFFIXES = {".svg"}


def cases():
    for line in (HERE / "cases.txt").read_text(encoding="utf-8").splitlines():
        if words := shlex.split(line, comments=True):
            yield words[0], words[1:]


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.suffix not in UNSTABLE_SUFFIXES]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def answer(cli, arguments):
    """The files that the command writes, and with --json what it prints, by name."""
    with tempfile.TemporaryDirectory() as out:
        command = [cli, *(word.replace("OUT", out) for word in arguments)]
        done = subprocess.run(command, cwd=HERE / "inputs", capture_output=True)
        if done.returncode != 0:
            sys.exit(f"{shlex.join(arguments)} failed:\n{done.stderr.decode()}")
        return {PRINTED: done.stdout} if "--json" in arguments else files_in(Path(out))


def holds(actual, recorded):
    if isinstance(recorded, dict):
        keys = recorded.keys() - UNSTABLE_KEYS
        return isinstance(actual, dict) and all(key in actual and holds(actual[key], recorded[key]) for key in keys)
    if isinstance(recorded, list):
        return isinstance(actual, list) and len(actual) == len(recorded) and all(map(holds, actual, recorded))
    return actual == recorded


def agrees(name, actual, recorded):
    if name == PRINTED:
        return holds(*([json.loads(line) for line in text.splitlines()] for text in (actual, recorded)))
    return actual == recorded


def check(cli, name, arguments):
    actual, recorded = answer(cli, arguments), files_in(HERE / "recorded" / name)
    if not recorded or actual.keys() != recorded.keys():
        print(f"{name}: made {sorted(actual)}, where the release made {sorted(recorded)}")
        return False
    differing = [file for file in recorded if not agrees(file, actual[file], recorded[file])]
    for file in differing:
        print(f"{name}: {file} differs from the release's:\n{actual[file].decode()[:2000]}")
    return not differing


def record(cli):
    for name, arguments in cases():
        folder = HERE / "recorded" / name
        if folder.exists():
            continue
        for file, contents in answer(cli, arguments).items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(contents)


def main():
    cli, prefix = str(Path(sys.argv[1]).resolve()), sys.argv[2]
    if prefix == "--record":
        return record(cli)
    outcomes = [check(cli, name, arguments) for name, arguments in cases() if name.startswith(prefix)]
    print(f"{sum(outcomes)} of {len(outcomes)} cases agree with the release")
    return 0 if outcomes and all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
