"""warmoot-cli under a real German locale. Prints TAP; the argument is the program."""

import gettext
import os
import re
import shutil
import sqlite3
import subprocess
from pathlib import Path

from test_cli import CLI, DATA, ask, main, run

SCENARIOS = DATA.parents[1] / "data/scenarios"
WORDED = {"name", "summary", "description", "credit", "brief", "role", "leader", "text"}
# JSON keys whose values are, or quote, those words.
QUOTING = {"turn_name", "label", "cause", "command", "effects"}


def german() -> dict[str, str]:
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"], check=True)
    return {"LOCPATH": os.getcwd(), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}


def cells(file: str) -> dict[tuple[str, str, str], object]:
    """Every value of the campaign as it stands, by table, id and column."""
    with sqlite3.connect(file) as database:
        database.row_factory = sqlite3.Row
        tables = database.execute(
            "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND c.name = 'position'"
        )
        return {
            (table, row["id"], column): row[column]
            for (table,) in tables.fetchall()
            for row in database.execute(f'SELECT * FROM "{table}"')
            for column in row.keys()
        }


def test_every_bundled_scenario_changes_its_words_and_nothing_else():
    locale = german()
    catalogue = gettext.translation("warmoot", Path(CLI).parents[2] / "po", ["de"])._catalog

    def translate(words: str) -> str:
        return catalogue["scenario\x04" + words]

    for path in SCENARIOS.glob("*.xml"):
        run(f"new en-{path.stem} --scenario {path.stem} --seed 7")
        run(f"new de-{path.stem} --scenario {path.stem} --seed 7", **locale)
        english, translated = cells(f"en-{path.stem}"), cells(f"de-{path.stem}")
        assert english.keys() == translated.keys()
        for (table, id, column), value in english.items():
            found = translated[table, id, column]
            if value is not None and column in WORDED:
                value = translate(value)
            elif value is not None and column == "effects":
                label = r'label=(?:"(.*?)"|(\S+))'
                value = re.sub(label, lambda match: "label=" + translate(match[1] or match[2]), value)
            assert found == value, (path.stem, table, id, column, found)
    assert cells("de-poland-1241")["town", "wroclaw", "name"] == "Breslau"


def test_a_users_own_scenario_keeps_its_words():
    locale = german()
    own = Path(os.environ["XDG_DATA_HOME"], "warmoot/scenarios")
    own.mkdir(parents=True)
    for folder in (own, "."):
        shutil.copy(SCENARIOS / "poland-1241.xml", folder)
    for number, scenario in enumerate(("poland-1241", "poland-1241.xml")):
        run(f"new {number}.warmoot --scenario {scenario}", **locale)
        assert cells(f"{number}.warmoot")["town", "wroclaw", "name"] == "Wrocław"


def test_a_seed_gives_the_same_game_in_both_languages():
    def facts(value: object) -> object:
        """The JSON without its words."""
        if isinstance(value, dict):
            return {key: facts(each) for key, each in value.items() if key not in WORDED | QUOTING}
        return [facts(each) for each in value] if isinstance(value, list) else value

    locale = german()
    for file, env in (("en.warmoot", {}), ("de.warmoot", locale)):
        run(f"new {file} --scenario poland-1241 --seed 7", **env)
        run(f"autoplay {file} --player greedy", **env)
    english, translated = ask("show en.warmoot"), ask("show de.warmoot", **locale)
    assert english["finished"] and english["battles"]
    assert facts(english) == facts(translated)

    log = run("log de.warmoot", **locale)
    assert "Runde 2 beginnt: Ende Februar 1241" in log and "{" not in log
    assert "Heer »silesia« ist unbekannt" in run("do de.warmoot halt force=silesia", status=1, **locale)


if __name__ == "__main__":
    main(globals())
