"""The report and the papers, read back as their readers would. Prints TAP; the argument is the program."""

import csv
import os
import re
import sqlite3
import subprocess
from html.parser import HTMLParser
from pathlib import Path

from test_cli import DATA, ask, main, new, run

EXAMPLE = DATA.parents[1] / "data/examples/poland-1241.commands"
# Cairo 1.16 leaks a buffer of its own for each CJK font that it embeds in a PDF.
CAIRO_LEAKS = {"ASAN_OPTIONS": "detect_leaks=0"}
ODD_NAMES = ("<b>&", "=1+1", "Łęczyca", "武田")


def play(script, file="g.warmoot"):
    run(f"do {file}", script.encode())


def sql(query, *values):
    with sqlite3.connect("g.warmoot") as database:
        return database.execute(query, values).fetchall()


def example():
    new(seed=1241)
    play(EXAMPLE.read_text())


def vale(file="g.warmoot"):
    run(f"new {file} --scenario {DATA / 'vale.xml'} --seed 1")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.words = [], [], []
        self.feed(Path(path).read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]
        self.words += [value for name, value in attributes if name == "alt"]

    def handle_data(self, data):
        self.words.append(re.sub(r"base64,[^)]*", "", data))


def pdf_pages(path):
    done = subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, check=True)
    assert not done.stderr, done.stderr
    return [" ".join(page.split()) for page in done.stdout.decode().split("\f")[:-1]]


def text_of(path):
    if path.endswith(".pdf"):
        return " ".join(pdf_pages(path))
    return " ".join(Page(path).words) if path.endswith(".html") else Path(path).read_text()


def export(paper, viewer, path):
    run(f"print g.warmoot {paper} --as {viewer} --output {path}")
    return text_of(path)


def read_csv(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, strict=True))


# A row's columns as the journal alone gives them: the last value written up to a step.
JOURNAL = """
    WITH value AS (
      SELECT table_name AS kind, row_id AS id, key, value, max(step) FROM change, json_each(change.new)
      WHERE step <= (SELECT head FROM journal) GROUP BY 1, 2, 3),
    fought AS (
      SELECT max(iif(key = 'battle', value, NULL)) AS battle, max(iif(key = 'force', value, NULL)) AS force,
             max(iif(key = 'role', value, NULL)) AS role, max(iif(key = 'fate', value, NULL)) AS fate,
             max(iif(key = 'kills', value, NULL)) AS kills
      FROM value WHERE kind = 'battle_stand' GROUP BY id),
    part AS (
      SELECT battle, force, role, count(*) AS stands, sum(fate = 'destroyed') AS lost, sum(kills) AS kills,
             (SELECT value FROM value WHERE kind = 'battle' AND id = battle AND key = 'victor') AS victor
      FROM fought GROUP BY battle, force)
"""


def test_the_statistics_agree_with_the_journal():
    example()
    run("report g.warmoot --output armies.csv")
    run("print g.warmoot battle-statistics --output battles.csv")
    rows = {row["Force"]: row for row in read_csv("armies.csv")}
    forces = ask("show g.warmoot")["forces"]
    assert set(rows) == {name for (name,) in sql("SELECT name FROM force")} and len(rows) > len(forces)
    for force, name in sql("SELECT id, name FROM force"):
        (expected,) = sql(
            JOURNAL + """SELECT count(*), total(victor = role), total(victor = 'nobody'),
                total(victor NOT IN (role, 'nobody')), total(lost), total(kills) FROM part WHERE force = ?""",
            force,
        )
        found = tuple(int(rows[name][key]) for key in ("Battles", "Won", "Drawn", "Lost", "Stands lost", "Kills"))
        assert found == expected, (name, found, expected)
        each = [(int(r["Stands"]), int(r["Stands lost"])) for r in read_csv("battles.csv") if r["Force"] == name]
        assert each == sql(JOURNAL + "SELECT stands, lost FROM part WHERE force = ? ORDER BY battle", force)
    for force in forces:
        row = rows[force["name"]]
        found = [int(row[key]) for key in ("Stands", "Movement", "Killing attacks", "Break point")]
        assert found == [len(force["stands"]), force["movement"], force["attacks"], force["break_point"]]
    assert sum(int(row["Stands lost"]) for row in rows.values()) >= 8


def test_the_report_tells_the_whole_example_in_every_format():
    example()
    arguments = [text for (text,) in sql("SELECT text FROM argument WHERE NOT secret")]
    assert len(arguments) > 40
    for name in ("r.html", "r.pdf", "r.md"):
        run(f"report g.warmoot --as public --output {name}")
        text = text_of(name)
        for words in (*arguments, "Turn 8", "Army records", "Final score", "The armies deploy", "Chris Engle"):
            assert words in text, (name, words)
    page = Page("r.html")
    ((turns, forces, diagrams),) = sql(
        "SELECT turn, (SELECT count(*) FROM force), (SELECT 2 * count(*) FROM battle WHERE moves > 1) FROM campaign"
    )
    assert page.tags.count("img") == (1 + turns) + diagrams + forces + 1
    assert all(link.startswith(("data:image/", "#")) for link in page.links) and "script" not in page.tags
    assert not re.search(r"url\((?!data:)|@import", Path("r.html").read_text())
    assert Path("r.html").stat().st_size < 7e6 and Path("r.pdf").stat().st_size < 5e6
    pictures = re.findall(r"\]\((pictures-.*)\)", Path("r.md").read_text())
    assert len(pictures) == page.tags.count("img") and all(Path(p).stat().st_size > 1000 for p in pictures)


SECRETS = """
    edit table=side id=blue brief="{0}side"
    edit table=player id=cy brief="{0}brief"
    add table=goal player=cy text="{0}goal" points={1}
    raise name="{0}force" leader="{0}leader" side=blue player=cy area={2} type=bow count={1} hidden=yes
    argue player=cy text="{0}text" secret=yes trigger="{0}trigger" result="{0}result" reasons="{0}reason" effects="fact text={0}effect"
    argue player=cy text="{0}done" secret=yes ruling=pass attacks=+{1} force=guard
    change-rating force=guard movement=+{1} secret=yes cause="{0}cause"
    set-status force=guard label="{0}status" secret=yes
    fact text="{0}fact" secret=yes
    remind text="{0}reminder" turn=2
    argue player=ann text="We ride" ruling=pass force=lances movement=+1
    battle attacker=lances defender=guard
    result winner=attacker attacker-losses=1 defender-losses=2
    accept-result
    end-turn
    remind text="{0}later" turn=4
"""
ALL_PAPERS = {
    "report": ("html", "md", "pdf"),
    "state": ("html", "pdf"),
    "army-cards": ("pdf",),
    "objective-cards": ("pdf",),
    "army-statistics": ("csv",),
    "battle-statistics": ("csv",),
}


def test_no_secret_reaches_the_public_or_the_enemy():
    vale()
    play(SECRETS.format("xyzzy", 1, "moor"))
    told = export("report", "umpire", "u.html") + export("state", "umpire", "u.html") + export("briefs", "cy", "u.html")
    for kind in re.findall(r"\{0\}(\w+)", SECRETS):
        assert "xyzzy" + kind in told, kind
    assert "xyzzyforce" in export("army-cards", "blue", "u.pdf")
    for viewer in ("public", "red", "ann"):
        for paper, suffixes in ALL_PAPERS.items():
            for suffix in suffixes:
                text = export(paper, viewer, f"p.{suffix}")
                assert "xyzzy" not in text and ("Guard" in text or "Mill" in text), (viewer, paper, suffix)


def test_campaigns_that_differ_only_in_secrets_give_the_same_public_files():
    for name, secrets in (("a", ("xyzzy", 1, "moor")), ("b", ("plugh", 3, "hill"))):
        vale(f"{name}.warmoot")
        play(SECRETS.format(*secrets), f"{name}.warmoot")
    for viewer, same in (("public", True), ("red", True), ("umpire", False)):
        for suffix in ("html", "md", "csv"):
            for name in "ab":
                run(f"report {name}.warmoot --as {viewer} --output {name}.{suffix}")
            assert (Path(f"a.{suffix}").read_bytes() == Path(f"b.{suffix}").read_bytes()) == same, (viewer, suffix)


def test_each_brief_is_one_page_with_only_that_players_secrets():
    new()
    players = sql("SELECT id, side FROM player ORDER BY position")
    for side in ("mongols", "poles"):
        play(f"edit table=side id={side} brief=xyzzy{side}")
    for player, _ in players:
        play(f"""edit table=player id={player} brief=xyzzy{player}brief
                 add table=goal player={player} text=xyzzy{player}goal points=1
                 argue player={player} text=xyzzy{player}plan secret=yes""")
    run("print g.warmoot briefs --output b.pdf")
    pages = pdf_pages("b.pdf")
    assert len(pages) == len(players)
    for page, (player, side) in zip(pages, players):
        assert set(re.findall(r"xyzzy(\w+)", page)) == {side, player + "brief", player + "goal", player + "plan"}
    run("print g.warmoot briefs --as poles --output b.pdf")
    assert ["xyzzypoles" in page for page in pdf_pages("b.pdf")] == [True] * 3
    assert "no public one" in run("print g.warmoot briefs --as public --output b.pdf", status=1)


def test_odd_names_come_out_as_typed():
    vale()
    for force, name in zip(("lances", "levy", "guard"), ODD_NAMES):
        play(f'edit table=force id={force} name="{name}"')
    play(f"""raise name={ODD_NAMES[3]} side=red area=west type=bow
             raise name="@a, \\"b\\"" side=red area=west type=bow
             edit table=campaign name="<i>武田 (1"
             argue player=ann text="1. *so* [a](b) | _c_" ruling=pass""")
    for name in ("r.html", "r.pdf", "r.md", "r.csv"):
        run(f"report g.warmoot --output {name}", **(CAIRO_LEAKS if name == "r.pdf" else {}))
    run("print g.warmoot army-cards --as public --output c.pdf", **CAIRO_LEAKS)
    for text in map(text_of, ("r.html", "r.pdf", "c.pdf")):
        assert all(name in text for name in (*ODD_NAMES, "<i>武田 (1")), text
    assert not {"b", "i"} & set(Page("r.html").tags)
    for words in ("&lt;b&gt;&amp;", "=1+1", "Łęczyca", "武田", r"\*so\* \[a\](b) \| \_c\_"):
        assert words in text_of("r.md"), words
    assert {row["Force"] for row in read_csv("r.csv")} == {"<b>&", "'=1+1", "Łęczyca", "武田", "'@a, \"b\""}
    data = Path("r.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\n") == data.count(b"\r\n") == 6


def test_the_objective_cards_are_the_deck_and_its_spares():
    new()
    assert export("objective-cards", "public", "c.pdf").count("Legnica") == 2 + 4 * 2
    play("draw-objectives towns=krakow,krakow,opole,legnica")
    run("print g.warmoot objective-cards --output c.pdf")
    (page,) = pdf_pages("c.pdf")
    assert [page.count(town) for town in ("Kraków", "Opole", "Wrocław", "Objective ")] == [6, 4, 2, 20 + 2]


def test_the_reference_is_one_page_of_the_campaigns_own_tables():
    new()
    with sqlite3.connect("g.warmoot") as database:
        database.execute(
            """UPDATE rule_table SET xml = replace(replace(xml, 'turns="20"', 'turns="13"'),
               'Blades kill pikes', 'Our blades kill pikes') WHERE id = 'ritter'"""
        )
    run("print g.warmoot reference --output r.pdf")
    (page,) = pdf_pages("r.pdf")
    assert all(words in page for words in ("Chris Engle", "After 13 turns", "6 Our blades kill pikes", "22 Any other"))


def test_the_paper_size_follows_the_locale():
    vale()
    subprocess.run(["localedef", "-i", "en_US", "-f", "UTF-8", "./en_US.UTF-8"], check=True)
    for locale, size in (("C.UTF-8", "(A4)"), ("en_US.UTF-8", "(letter)")):
        run("print g.warmoot reference --output r.pdf", LC_ALL=locale, LOCPATH=os.getcwd())
        about = subprocess.run(["pdfinfo", "r.pdf"], capture_output=True, text=True).stdout
        assert size in about and re.search(r"Pages: +1\n", about), about


def test_a_quick_battle_has_a_report_at_every_stage():
    run("new g.warmoot --scenario ritter-engle --seed 3")
    assert "Army records" in export("report", "public", "r.pdf")
    run("autoplay g.warmoot --player greedy")
    assert "The field at the end" in export("report", "public", "r.pdf")


def test_a_bad_output_is_refused_and_nothing_is_lost():
    vale("g.pdf")
    before = Path("g.pdf").read_bytes()
    os.symlink("g.pdf", "link.html")
    os.mkdir("folder.md")
    for output, cause in (
        ("r.docx", ".pdf, .html, .md, .csv"),
        ("g.pdf", "holds a campaign"),
        ("link.html", "holds a campaign"),
        ("folder.md", "not an ordinary file"),
        ("missing/r.csv", "No such file"),
    ):
        assert cause in run(f"report g.pdf --output {output}", status=1)
    assert "briefs" in run("print g.pdf breifs --output r.pdf", status=1)
    assert ".pdf" in run("print g.pdf army-cards --output r.html", status=1)
    assert "Usage" in run("report g.pdf", status=2)
    assert Path("g.pdf").read_bytes() == before and sorted(os.listdir()) == ["folder.md", "g.pdf", "link.html"]
    assert ask("report g.pdf --output R.CSV") == {"output": "R.CSV", "secrets": True}


main(globals())
