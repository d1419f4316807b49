"""Prints "pass NAME" or "fail NAME" for each test case in meson's testlog.json.

A skipped case is neither. A program that fails without naming a case (a crash, a leak, a timeout)
is one failure more.
"""

import json
import re
import sys
from typing import Any, Iterator

CASE = re.compile(r"^(not )?ok\b[ \d-]*(.*)$", re.MULTILINE)


def verdicts(program: dict[str, Any]) -> Iterator[str]:
    cases = [case for case in CASE.findall(program.get("stdout") or "") if "# SKIP" not in case[1]]
    for failed, name in cases:
        yield f"{'fail' if failed else 'pass'} {program['name']} {name}"
    if program["result"] not in ("OK", "SKIP") and not any(failed for failed, _ in cases):
        yield f"fail {program['name']} ({program['result'].lower()})"
    elif program["result"] == "OK" and not cases:
        yield f"pass {program['name']}"


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as log:
        for line in log:
            for verdict in verdicts(json.loads(line)):
                print(verdict)


if __name__ == "__main__":
    main()
