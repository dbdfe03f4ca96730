#!/usr/bin/env python3
"""Check that each translation is current and complete, or bring it up to date for Qt Linguist.

    catalogue.py LUPDATE [--update]

The command line stays in English, because scripts read it, so its sources are left out.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent


def refresh(lupdate, catalogue):
    folders = [ROOT / name for name in ("core", "ui", "app/studio")]
    subprocess.run([lupdate, "-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h", "-I", ROOT,
                    *folders, "-ts", catalogue], check=True)


def messages(catalogue):
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment")): message.find("translation")
            for context in ElementTree.parse(catalogue).iter("context") for message in context.iter("message")}


def faults(lupdate, catalogue):
    with tempfile.TemporaryDirectory() as folder:
        fresh = shutil.copy(catalogue, folder)
        refresh(lupdate, fresh)
        current = messages(fresh)
    for key in messages(catalogue).keys() - current.keys():
        yield f"no longer used: {key[1]!r}"
    for (_, source, _), translation in current.items():
        forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
        if translation.get("type") or not all(forms):
            yield f"not translated: {source!r}"
        elif any(set(re.findall(r"%L?([1-9])", form)) != set(re.findall(r"%L?([1-9])", source)) for form in forms):
            yield f"its placeholders differ: {source!r}"


def main():
    found = []
    for catalogue in sorted(HERE.glob("*.ts")):
        if "--update" in sys.argv:
            refresh(sys.argv[1], catalogue)
        else:
            found += [f"{catalogue.name}: {fault}" for fault in faults(sys.argv[1], catalogue)]
    if found:
        sys.exit("\n".join([*found, "Build the target update_translations, then translate what is new."]))


if __name__ == "__main__":
    main()
