"""warmoot-cli when its file or its locale is against it. Prints TAP; the argument is the program."""

from __future__ import annotations

import contextlib
import json
import os
import re
import resource
import shlex
import sqlite3
import struct
import subprocess
import sys
import zlib
from pathlib import Path

from test_cli import CLI, DATA, ask, main, new, run

sys.path.append(str(DATA.parent / "support"))
import permissions  # noqa: E402

GAME = Path("g.warmoot")
AWARD = b"award side=poles points=1\n"


def under_way() -> None:
    """A game in its third turn, one step on from its last backup."""
    new()
    run("do g.warmoot", b"draw-objectives\nend-turn\nend-turn\n" + AWARD)


def script() -> subprocess.Popen:
    """A `do` that has made one step, and waits for the next."""
    pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process = subprocess.Popen([CLI, "do", GAME, "--json"], bufsize=0, **pipes)
    process.stdin.write(AWARD)
    assert "step" in json.loads(process.stdout.readline())
    return process


def refusal(process: subprocess.Popen, line: bytes = AWARD) -> str:
    out, err = process.communicate(line)
    assert (process.returncode, out) == (1, b""), err
    return err.decode()


def assert_goes_on_in_a_copy(state: dict, source: Path = GAME) -> None:
    run(f"copy {source} copy.warmoot")
    assert ask("show copy.warmoot") == state
    run("do copy.warmoot end-turn")
    run("check copy.warmoot")
    os.remove("copy.warmoot")


def assert_names_backup(message: str, turn: int) -> None:
    """Follows the advice in `message`."""
    assert f"from the start of turn {turn}" in message, message
    program, *words = shlex.split(message.splitlines()[-1])
    assert program == "warmoot-cli"
    run(shlex.join(words))
    run("check restored.warmoot")
    assert ask("show restored.warmoot")["turn"] == turn
    os.remove("restored.warmoot")


def alter(sql: str) -> None:
    with contextlib.closing(sqlite3.connect(GAME)) as db:
        db.executescript(sql)


def test_a_read_only_file_or_folder_is_shown_and_copied_but_not_changed():
    os.mkdir("shelf")
    game = Path("shelf/g.warmoot")
    new(game)
    run(f"do {game} end-turn")
    state, before = ask(f"show {game}"), game.read_bytes()
    for locked in (game, game.parent):
        locked.chmod(0o555)
        for line in ("do {} end-turn", "undo {}", "autoplay {}", "clock {} start"):
            assert "read-only" in run(line.format(game), status=1), line
        run(f"check {game}")
        assert_goes_on_in_a_copy(state, game)
        assert game.read_bytes() == before
        locked.chmod(0o755)
    run(f"do {game} end-turn")


def test_a_turn_ends_with_a_warning_if_it_cannot_be_backed_up():
    under_way()
    os.chmod("g.warmoot-backups", 0o555)
    (warning,) = ask("do g.warmoot end-turn")["warnings"]
    os.chmod("g.warmoot-backups", 0o755)
    assert "no backup" in warning and "Permission denied" in warning
    assert ask("show g.warmoot")["turn"] == 4 and len(os.listdir("g.warmoot-backups")) == 2


def test_a_disk_that_fills_in_mid_script_loses_nothing():
    new()
    for room in (lambda: 0, lambda: 8192, lambda: GAME.stat().st_size):
        process = script()
        state = ask("show g.warmoot")
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room(), room()))
        assert "File too large" in refusal(process, b"fact text=" + b"x" * 50000)
        run("check g.warmoot")
        assert_goes_on_in_a_copy(state)


def test_a_locked_file_loses_nothing():
    under_way()
    state = ask("show g.warmoot")
    with contextlib.closing(sqlite3.connect(GAME, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        assert "locked by another program" in run("do g.warmoot end-turn", status=1)
        assert_goes_on_in_a_copy(state)
    assert ask("show g.warmoot") == state


def test_a_deleted_file_confirms_no_more_steps_and_its_backup_is_named():
    under_way()
    process = script()
    GAME.unlink()
    message = refusal(process)
    assert "moved or deleted" in message
    assert_names_backup(message, 3)
    assert_names_backup(run("show g.warmoot", status=1), 3)


def test_a_file_put_in_the_place_of_an_open_one_is_not_written_to():
    under_way()
    process = script()
    new("other.warmoot")
    other = Path("other.warmoot").read_bytes()
    os.rename("other.warmoot", GAME)
    assert "moved or deleted" in refusal(process)
    assert GAME.read_bytes() == other


def test_a_damaged_file_is_left_untouched_and_its_last_sound_backup_is_named():
    under_way()
    whole = GAME.read_bytes()
    for damaged in (b"", whole[:20000], whole[:-1], bytes(100) + whole[100:], whole[:4096].ljust(len(whole), b"Z")):
        GAME.write_bytes(damaged)
        for line in ("show g.warmoot", "do g.warmoot end-turn", "undo g.warmoot", "copy g.warmoot c", "check g.warmoot"):
            message = run(line, status=1)
            assert ("is damaged" if damaged else "is not a Warmoot campaign") in message
            assert GAME.read_bytes() == damaged
        assert_names_backup(message, 3)
    max(Path("g.warmoot-backups").iterdir()).write_bytes(whole[:20000])
    assert_names_backup(run("show g.warmoot", status=1), 2)


def test_damage_in_mid_script_stops_it():
    under_way()
    process = script()
    os.truncate(GAME, 20480)
    damaged = GAME.read_bytes()
    assert_names_backup(refusal(process), 3)
    assert GAME.read_bytes() == damaged


def test_an_altered_row_is_found_by_a_check_and_by_the_end_of_the_turn():
    under_way()
    alter("UPDATE town SET cards = 9 WHERE id = 'opole'")
    message = run("check g.warmoot", status=1)
    assert "is damaged" in message and "opole" in message
    assert_names_backup(message, 3)
    ended = subprocess.run([CLI, "do", GAME, "end-turn"], capture_output=True, text=True, check=True)
    assert "This turn has no backup" in ended.stderr
    assert_names_backup(ended.stderr, 3)


def test_scripts_at_once_keep_every_step_and_sound_backups():
    new()
    run("do g.warmoot edit table=campaign turns=99")
    players = [subprocess.Popen([CLI, "do", GAME], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for _ in range(2)]
    for player in players:
        player.stdin.write((AWARD * 4 + b"end-turn\n") * 6)
        player.stdin.close()
    assert [player.wait() for player in players] == [0, 0]
    state = ask("show g.warmoot")
    assert (ask("check g.warmoot")["step"], len(state["awards"]), state["turn"]) == (61, 48, 13)
    backups = list(Path("g.warmoot-backups").iterdir())
    assert len(backups) == 8 and all(run(f"check {backup}") for backup in backups)


def write_png(path: str, width: int, height: int) -> None:
    """Black and white stripes."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = (b"\0" + b"\xf0" * -(-width // 8)) * height
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    Path(path).write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b""))


def test_a_huge_map_is_taken_and_a_vast_one_politely_refused():
    new()
    write_png("vast.png", 32000, 20000)
    assert "32000 by 20000 pixels. The most is" in run("do g.warmoot set-picture file=vast.png", status=1)
    write_png("huge.png", 10275, 6675)
    run("do g.warmoot set-picture file=huge.png")
    run("report g.warmoot --output r.pdf")
    assert "image" in subprocess.run(["pdfimages", "-list", "r.pdf"], capture_output=True, text=True).stdout


def test_a_spoilt_picture_is_damage_too():
    new()
    write_png("map.png", 600, 400)
    run("do g.warmoot", b"set-picture file=map.png\nend-turn")
    alter("UPDATE map_picture SET file = substr (file, 1, 60)")
    (warning,) = ask("do g.warmoot end-turn")["warnings"]
    assert "picture is spoilt" in warning
    assert_names_backup(run("check g.warmoot", status=1), 2)


def numbers_everywhere(folder: str, **locale: str) -> dict[str, object]:
    """What each format holds after the same game, from a scenario with decimals in it."""
    os.mkdir(folder)
    game = f"{folder}/g.warmoot"
    run(f"new {game} --scenario decimals.xml --seed 1", **locale)
    played = "set-picture file=decimals.svg\n"
    played += "argue player=ann text=1.5 pros=3 cons=1 roll=yes\nbattle attacker=lances defender=guard\n"
    played += "quick-resolve player=greedy\naccept-result\naward side=red points=99\nend-turn"
    found = {"steps": run(f"do {game} --json", played.encode(), **locale)}
    for line in (f"show {game}", "chance pros-cons 3 1", "simulate --red 3xKn --blue 3xBw --games 7 --seed 1"):
        found[line.split()[0]] = ask(line, **locale)
    run(f"import-map {DATA / 'maps/shires.geojson'} --output {folder}/shires.xml", **locale)
    for kind in ("md", "html", "csv"):
        run(f"report {game} --output {folder}/r.{kind}", **locale)
    files = [file for file in Path(folder).rglob("*.*") if file.is_file() and file.suffix != ".warmoot"]
    assert {file.suffix for file in files} >= {".xml", ".md", ".html", ".csv", ".png"}
    return {**found, **{file.name: file.read_bytes() for file in files}}


def test_a_decimal_comma_reaches_no_xml_json_or_svg():
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"], check=True)
    german = dict(LOCPATH=os.getcwd(), LC_ALL="", LANG="de_DE.UTF-8", LC_PAPER="C", LC_MESSAGES="C", LANGUAGE="")
    shaped = ">10.6,110.25 120.5,110.75 120.5,290.5 10.6,290.5</area>"
    Path("decimals.xml").write_text((DATA / "vale.xml").read_text().replace('x="60" y="200"/>', shaped))
    Path("decimals.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1.5 0.75"><path d="M0.25,0.1 1.25,0.1 0.7,0.6z"/></svg>'
    )
    plain, comma = numbers_everywhere("plain"), numbers_everywhere("comma", **german)
    assert plain["chance"]["chances"][0] % 1 and plain["simulate"]["mean_turns"] % 1
    assert plain.keys() == comma.keys()
    for name in plain:
        assert plain[name] == comma[name], name
    # The locale is really in force: what is meant for people does have the comma.
    assert re.search(r"\d,\d", run("chance pros-cons 3 1", **german))


if __name__ == "__main__":
    permissions.obey()
    main(globals())
