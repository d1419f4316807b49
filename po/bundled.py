"""Prints po/bundled.pot: the bundled texts that xgettext cannot read."""

import json
import re
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[1]
# As in src/content/translation.c.
WORDED = {"name", "leader", "text", "label", "result", "reasons", "trigger"}
SCRIPTED = {"effect", "effects"}
HEADER = r"""# Made by ./dev potfiles from data/examples and data/armies.txt.
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"""


def texts(commands: str) -> Iterator[str]:
    for key, quoted in re.findall(r'([a-z-]+)=("(?:[^"\\]|\\.)*")', commands):
        if key in SCRIPTED:
            yield from texts(json.loads(quoted))
        elif key in WORDED:
            yield json.loads(quoted)


def army_names() -> list[str]:
    """Each paragraph after the first is a name and a list."""
    paragraphs = (ROOT / "data/armies.txt").read_text("utf-8").split("\n\n")
    return [paragraph.splitlines()[0] for paragraph in paragraphs[1:]]


if __name__ == "__main__":
    scripts = sorted(ROOT.glob("data/examples/*.commands"))
    example = texts("\n".join(path.read_text("utf-8") for path in scripts))
    print(HEADER, end="")
    for text in dict.fromkeys([*example, *army_names()]):
        print(f'\nmsgctxt "scenario"\nmsgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""')
