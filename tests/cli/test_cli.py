"""warmoot-cli as a script outside the project uses it. Prints TAP; the argument is the program."""

import json
import os
import shlex
import sqlite3
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

CLI = os.path.abspath(sys.argv[1])
DATA = Path(__file__).resolve().parents[1] / "data"


def run(line, stdin=b"", status=0, **env):
    done = subprocess.run(
        [CLI, *shlex.split(line)], input=stdin, capture_output=True, env={**os.environ, **env}
    )
    assert done.returncode == status, f"{line}: {done.returncode} {done.stderr.decode()}"
    return (done.stderr if status else done.stdout).decode()


def ask(line, **options):
    return json.loads(run(line + " --json", **options))


def new(name="g.warmoot", seed=7):
    run(f"new {name} --scenario poland-1241 --seed {seed}")


def by_id(rows):
    return {row["id"]: row for row in rows}


def test_a_campaign_from_the_manual():
    assert {"id": "poland-1241", "rules": "ritter"}.items() <= by_id(ask("scenarios"))["poland-1241"].items()
    new()
    run("do g.warmoot draw-objectives")
    run("do g.warmoot 'argue player=henry text=\"We drill all winter\" rating=strong force=silesians attacks=+1'")
    run("do g.warmoot --dice 5 roll")
    before = ask("show g.warmoot")
    assert by_id(before["forces"])["silesians"]["attacks"] == 3
    assert sum(town["cards"] for town in before["towns"]) == 20
    for command in ("'battle attacker=baidar defender=silesians'", "'quick-resolve player=greedy'", "accept-result", "end-turn"):
        run(f"do g.warmoot {command}")
    after = ask("show g.warmoot --as public")
    (battle,) = after["battles"]
    assert (after["turn"], after["finished"], battle["rules"]) == (2, False, "ritter")
    assert battle["winner"] in ("mongols", "poles") and sum(battle["losses"].values()) >= 2
    for force, lost in battle["losses"].items():
        stands = [len(by_id(state["forces"])[force]["stands"]) for state in (before, after)]
        assert stands[0] - stands[1] == lost
    areas = by_id(after["areas"])
    assert all(area["id"] in areas[other]["neighbours"] for area in areas.values() for other in area["neighbours"])
    run("undo g.warmoot")
    assert ask("show g.warmoot")["turn"] == 1
    run("redo g.warmoot")
    assert ask("show g.warmoot --as public") == after
    assert "We drill all winter" in run("log g.warmoot --as public")
    run("check g.warmoot")


def test_a_secret_is_for_the_umpire_and_its_own_side():
    new()
    run("do g.warmoot --dice 6 'argue player=henry text=xyzzy secret=yes attacks=+1 roll=yes'")
    for viewer, knows in (("umpire", True), ("poles", True), ("mongols", False), ("public", False)):
        for line in ("show", "show --json", "log", "log --json"):
            assert ("xyzzy" in run(f"{line} g.warmoot --as {viewer}")) == knows
        assert by_id(ask(f"show g.warmoot --as {viewer}")["forces"])["silesians"]["attacks"] == 2 + knows
    assert "seed" not in ask("show g.warmoot --as poles")


def test_a_script_stops_at_its_first_refusal():
    new()
    script = b"draw-objectives\n\n# a comment\nend-turn\nroll\nend-turn\n"
    assert "line 5: No argument is open" in run("do g.warmoot", script, status=1)
    assert ask("show g.warmoot")["turn"] == 2


def test_scripts_as_windows_saves_them():
    script = '--dice 4 argue player=henry text="Łęczyca 武田" roll=yes\r\nend-turn'
    for number, encoding in enumerate(("utf-8", "utf-8-sig", "utf-16")):
        new(f"{number}.warmoot")
        steps = run(f"do {number}.warmoot --json", script.encode(encoding), LC_ALL="C").splitlines()
        assert [json.loads(step)["step"] for step in steps] == [1, 2]
        assert "Łęczyca 武田" in run(f"log {number}.warmoot", LC_ALL="C")
    assert "not UTF-8" in run("do 0.warmoot", "fact text=Kraków".encode("latin-1"), status=1)


def test_words_that_the_shell_has_split_are_one_command():
    new()
    run("do g.warmoot argue player=henry text='Łódź, at dawn'", LC_ALL="C")
    assert ask("show g.warmoot")["arguments"][0]["text"] == "Łódź, at dawn"


def test_wrong_usage_exits_2_and_a_refusal_1():
    new()
    for line in ("", "shw g.warmoot", "show", "show g.warmoot --dice 3", "new x.warmoot", "undo g.warmoot --fast"):
        run(line, status=2)
    assert "already exists" in run("new g.warmoot --scenario poland-1241", status=1)
    assert "poland-1241" in run("new x.warmoot --scenario poland-1214", status=1)
    assert "Did you mean “poles”" in run("show g.warmoot --as pole", status=1)
    assert "nothing to undo" in run("undo g.warmoot", status=1)
    assert "cannot show 7" in run("do g.warmoot --dice 7 'argue player=henry text=a roll=yes'", status=1)
    assert "cannot be opened" in run("show missing.warmoot", status=1)
    assert os.listdir() == ["g.warmoot"]


def test_autoplay_finishes_with_battles_and_one_seed_is_one_game():
    ends = []
    for name in ("a.warmoot", "b.warmoot"):
        new(name)
        run(f"autoplay {name} --player greedy")
        run(f"check {name}")
        ends.append(ask(f"show {name}"))
    assert ends[0] == ends[1] and ends[0]["finished"] and len(ends[0]["battles"]) >= 2


def test_autoplay_gives_battles_to_the_generals_lowest_level():
    run("new g.warmoot --scenario ritter-engle --seed 3")
    run("do g.warmoot remove-stands force=mongols count=7")
    run("do g.warmoot remove-stands force=poles count=7")
    run("autoplay g.warmoot")
    steps = sqlite3.connect("g.warmoot").execute("SELECT command FROM step WHERE command LIKE 'quick-resolve%'")
    assert steps.fetchall() == [("quick-resolve battle=battle-1 player=captain",)]


def test_solo_plays_only_the_computers_seats():
    new()
    assert "hand-over" in run("solo g.warmoot", status=1)
    run("do g.warmoot hand-over side=mongols to=computer")
    run("solo g.warmoot")
    shown = ask("show g.warmoot")
    assert [argument["player"] for argument in shown["arguments"]] == ["baidar", "orda", "kadan"]
    assert {force["side"] for force in shown["forces"] if force["destination"]} == {"mongols"}
    assert shown["turn"] == 1 and run("solo g.warmoot") == ""


def test_the_referees_table():
    assert ask("attack attacker=knight defender=pike overlaps=1 double-rank=yes") == {"row": 9, "result": "held"}
    fights = b"attacker=knight defender=pike flank=yes\nattacker=spear defender=spear\n"
    answers = [json.loads(line) for line in run("attack --json", fights).splitlines()]
    assert answers == [{"row": 2, "result": "kill"}, {"row": 22, "result": "draw"}]
    assert "“knight”" in run("attack attacker=night defender=pike", status=1)


def test_chances():
    for words, chances in (
        ("dice-off strong average", [2 / 3, 1 / 3]),
        ("conflict average average", [2 / 3, 1 / 3]),
        ("pros-cons 3 1", [30 / 36]),
        ("vote 10 90 50 70", [0.6]),
        ("ladder weak", [1 / 3]),
    ):
        found = ask("chance " + words)["chances"]
        assert len(found) == len(chances) and all(abs(a - b) < 1e-9 for a, b in zip(found, chances))
    assert "Did you mean" in run("chance dice-off strong averag", status=1)


def test_simulate_depends_only_on_its_arguments():
    line = "simulate --rules ritter --red 10xLH --blue '3xBw, 4x4Bd, 2xKn, 1 x HCh (Gen)' --games 20 --seed 1"
    totals = ask(line)
    assert totals == ask(line) != ask(line + " --red-ratings 3/2/6")
    assert totals["red_wins"] + totals["blue_wins"] + totals["draws"] == totals["games"] == 20
    assert ask(line + " --blue-player random")["red_wins"] >= 17
    assert "“Tank”" in run("simulate --red 3xTank --blue 3xBw", status=1)
    assert "such as 3/2/3" in run(line + " --red-ratings 3/2", status=1)


def test_odds_tell_what_a_point_is_worth():
    new()
    assert "No battle is waiting" in run("odds g.warmoot", status=1)
    for force in ("name=Van side=mongols type=knight", "name=Watch side=poles type=blade"):
        run(f"do g.warmoot 'raise {force} area=lublin count=3'")
    before = Path("g.warmoot").read_bytes()
    line = "odds g.warmoot van watch --games 20 --margin 25"
    odds = ask(line)
    assert odds == ask(line + " --threads 1") != ask(line + " --seed 2")
    assert (odds["area"], odds["rules"], odds["captain"]) == ("lublin", "ritter", None)
    assert round(sum(odds["greedy"][result]["chance"] for result in ("attacker", "draw", "defender"))) == 100
    for role in ("attacker", "defender"):
        worth = odds["greedy"][role]["worth"]
        assert set(worth) == {"movement", "attacks", "break_point"}
        assert all(number["margin"] <= 25 and number["pairs"] >= 20 for number in worth.values())
    assert "What +1 is worth to Watch" in run(line)
    assert "between captain players" in run("odds g.warmoot van watch --games 2 --margin 100 --until refined")
    assert Path("g.warmoot").read_bytes() == before

    run("do g.warmoot 'battle attacker=van defender=watch'")
    waiting = ask("odds g.warmoot --games 20 --margin 25")
    assert waiting["battle"] and waiting["greedy"] == odds["greedy"]
    assert "“watch”" in run("odds g.warmoot van wach", status=1)
    assert "cannot fight itself" in run("odds g.warmoot van van", status=1)
    assert "“lublin”" in run(line + " --area lubin", status=1)
    assert "“ritter”" in run(line + " --rules riter", status=1)
    assert "defender" in run("odds g.warmoot van", status=2)
    assert "“worth”" in run(line + " --until wort", status=2)
    run("do g.warmoot 'add-stands force=van type=pike count=60'")
    assert "this one has 63" in run(line + " --rules dark-ages", status=1)


def test_simulate_takes_every_troop_code():
    codes = """3Kn 4Kn 6Kn HCh SCh Cv 3Cv 6Cv LCh Cm LH 2LH LCm El Bd 3Bd 4Bd 6Bd CP Lit CWg Sp 3Sp 4Sp 8Sp 5Hd 7Hd
               3Pk 4Pk 3Wb 4Wb 3Bw 4Lb 8Cb Mtd-4Lb WWg 3Ax 4Ax Aux Ps 2Ps Art"""
    army = ", ".join("1x" + code for code in codes.split())
    assert ask(f"simulate --red '{army}' --blue 2xSp --games 1")["games"] == 1


def main(names):
    tests = [(name, test) for name, test in names.items() if name.startswith("test_")]
    print(f"1..{len(tests)}")
    for number, (name, test) in enumerate(tests, 1):
        with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
            os.environ["XDG_DATA_HOME"] = home
            os.chdir(folder)
            try:
                test()
                print(f"ok {number} - {name[5:].replace('_', ' ')}", flush=True)
            except Exception:
                print("".join("# " + line + "\n" for line in traceback.format_exc().splitlines()), end="")
                print(f"not ok {number} - {name[5:].replace('_', ' ')}", flush=True)


if __name__ == "__main__":
    main(globals())
