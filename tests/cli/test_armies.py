"""warmoot-cli army, and set-stands. Prints TAP; the argument is the program."""

import csv
import io
import re
from pathlib import Path
from typing import Iterator

from test_cli import ask, by_id, main, new, run

LISTS = [
    ["Army", "Aggression", "List"],
    ["Héri’s Hill Folk", "2.5", "1xCv or 4Wb (Gen), 8x4Wb, 3x2Ps or 3x3Ax"],
    ["Vale, Later", "1", "1x3Kn (Gen), 4x4Lb, 5xSp or 7Hd, 2xLH or (1xEl + 1xPs)"],
]
COUNTS = [
    ["Army", "General", "Wb", "Ps", "Longbows", "Spears", "Light horse"],
    ["Héri’s Hill Folk", "Cv", "8.0", "3", "0", "", ""],
    ["Vale, Later", "Kn", "", "", "4", "5.0", "2"],
]
PROSE = """Héri’s Hill Folk
1 x Cavalry (general)
8 x Warband
three units of slingers

Vale, Later
1x3Kn (Gen), 4x4Lb, 5xSp or 7Hd, 2xLH or (1xEl + 1xPs).
"""


def army(name: str, *troops: tuple[int, str]) -> dict:
    types = [kind for count, kind in troops for _ in range(count)]
    stands = [{"type": kind, "general": i == 0} for i, kind in enumerate(types)]
    return {"name": name, "stands": stands, "warnings": []}


ARMIES = [
    army("Héri’s Hill Folk", (1, "cavalry"), (8, "warband"), (3, "psiloi")),
    army("Vale, Later", (1, "knight"), (4, "bow"), (5, "spear"), (2, "light-cavalry")),
]


def table(rows: list[list[str]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue().replace(".", ",") if separator == ";" else text.getvalue()


def savings(text: str) -> Iterator[bytes]:
    """The same text as other programs and people would have saved it."""
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        yield text.encode(encoding)
    yield re.sub(r"(?<=[\d ])x", "×", text).replace("\n", "\r\n").encode("cp1252")
    yield text.replace("\n", "\r").encode()
    yield text.replace(" ", "\u00a0").encode()
    yield text.replace("\n", "\n\n").encode()
    yield ("Club armies, 2024\n\n" + text).encode()


def read(data: bytes, options: str = "") -> list[dict]:
    Path("lists").write_bytes(data)
    return ask(f"army lists {options}")


def test_files_as_people_save_them_give_the_same_armies():
    for text in (PROSE, table(LISTS, ","), table(LISTS, ";"), table(LISTS, "\t"), table(COUNTS, ";")):
        for data in savings(text):
            assert read(data) == ARMIES, data
        for case in (str.upper, str.lower):
            assert read(case(text).encode()) == [{**each, "name": case(each["name"])} for each in ARMIES]


def test_standard_input_and_words_for_people():
    assert ask("army -", stdin=PROSE.encode("utf-16")) == ARMIES
    assert run("army -", stdin=b"2xHCh (Gen), 3 bows").splitlines() == [
        "Unnamed army: 5 stands",
        "  1 × Knights (Gen), 1 × Knights, 3 × Bows",
        "  Warning: This list comes to 5 stands; a DBA army has 12",
        "  Warning: “HCh” is played as Knights, the nearest type",
    ]


def test_an_unreadable_list_keeps_its_entry():
    good, bad = read(b"Army,List\nGood,12xSp\nBad,12xTank\n")
    assert len(good["stands"]) == 12 and good["warnings"] == []
    assert bad["name"] == "Bad" and bad["stands"] == []
    assert bad["warnings"][0].startswith("Line 3: Unknown troop “Tank”")


def test_the_user_says_whether_art_is_gunpowder():
    (unsaid,), (said,) = read(b"12xArt"), read(b"12xArt", "--gunpowder")
    assert unsaid["stands"][0]["type"] == "artillery" and "--gunpowder" in unsaid["warnings"][0]
    assert said["stands"][0]["type"] == "gunpowder" and said["warnings"] == []


def test_what_is_no_army_list_is_refused():
    assert "no file “missing”" in run("army missing", status=1)
    assert "holds no army list" in run("army -", status=1)
    assert "nothing that looks like an army list" in run("army -", stdin=b"Dear Sir", status=1)
    assert "not a text file" in run("army -", stdin=b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", status=1)
    assert "too large" in run("army -", stdin=b"x" * 2_000_001, status=1)
    Path("large").write_bytes(b"x" * 2_000_001)
    assert "large is too large" in run("army large", status=1)
    assert "Usage" in run("army", status=2)


def stands_of(force: str) -> list[tuple[str, str]]:
    return [(stand["id"], stand["type"]) for stand in by_id(ask("show g.warmoot")["forces"])[force]["stands"]]


def test_set_stands_is_one_step():
    new()
    before = stands_of("baidar")
    run("do g.warmoot 'set-stands force=baidar stand-types=pike,knight,pike general=2'")
    assert [kind for _, kind in stands_of("baidar")] == ["pike", "knight", "pike"]
    assert "now has 2 Pikes, 1 Knights" in run("log g.warmoot")
    run("undo g.warmoot")
    for words, cause in (("pike,pikes", "Did you mean “pike”"), ("pike general=2", "stands 1 to 1"), ("pike," * 120 + "pike", "not 121")):
        assert cause in run(f"do g.warmoot 'set-stands force=baidar stand-types={words}'", status=1)
    assert stands_of("baidar") == before


def test_set_stands_keeps_veterans_and_secrets():
    new()
    for command in ("battle attacker=baidar defender=silesians", "result winner=attacker", "accept-result", "hide force=baidar"):
        run(f"do g.warmoot '{command}'")
    veterans = dict(stands_of("baidar"))
    run("do g.warmoot 'set-stands force=baidar stand-types=elephant,light-cavalry'")
    assert {kind: veterans.get(stand) for stand, kind in stands_of("baidar")} == {"elephant": None, "light-cavalry": "light-cavalry"}
    assert "Elephants" in run("log g.warmoot --as mongols")
    assert "Elephants" not in run("log g.warmoot --as poles")
    run("check g.warmoot")


main(globals())
