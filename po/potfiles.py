"""Prints what po/POTFILES should hold: every file that has text to translate."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MARKS = {
    "src/**/*.[ch]": r"\b(N?C?_|ngettext|g_dngettext)\s*\(\s*(\"|NULL)",
    "ui/**/*.ui": r"translatable=",
    "data/*.in": r"",
    "data/rules/*.xml": r"",
    "data/scenarios/*.xml": r"",
    "po/bundled.pot": r"",
}


def translatable_files() -> list[str]:
    return sorted(
        path.relative_to(ROOT).as_posix()
        for pattern, mark in MARKS.items()
        for path in ROOT.glob(pattern)
        if re.search(mark, path.read_text(encoding="utf-8"))
    )


if __name__ == "__main__":
    print("\n".join(translatable_files()))
