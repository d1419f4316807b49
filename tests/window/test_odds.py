"""The odds panel, in a briefing and for any two forces."""

import json
import re
from pathlib import Path

import harness
from harness import App, containing
from steps import BUTTON, choose, close_dialog, mark, open_campaign
from table import BOTH, Projector

# Small armies keep the battles short.
FORCES = (
    "raise name=Van side=mongols area=lublin type=knight count=3",
    "raise name=<b>&Watch side=poles area=lublin type=blade count=3",
)
WATCH = "<b>&Watch"
FIRST_FIGURES = containing("200 battles between greedy players")
WORTH = containing("What +1 is worth")


def chance(force: str) -> re.Pattern:
    return re.compile(rf"^{re.escape(force)} wins (\d+)% ± \d+, and loses \d\.\d stands")


def worth(force: str, number: str) -> re.Pattern:
    return re.compile(rf"^{re.escape(force)}: {number} is worth [+−]?\d+ ± \d+\.")


def figure(app: App, name: re.Pattern) -> int:
    return int(name.search(app.find(name).name)[1])


def is_working(app: App) -> bool:
    """Whether a thread of a pool is running, or waiting for a core."""
    states = []
    for task in Path(f"/proc/{app.process.pid}/task").iterdir():
        try:
            states.append((task / "stat").read_text())
        except OSError:  # it has just ended
            pass
    return any(re.search(r"\(pool.*\) R ", state) for state in states)


def wait_for_rest(app: App) -> None:
    app.wait(lambda: not any(is_working(app) for _ in range(50)), "the cores to rest")


def test_a_briefing_gives_the_odds_and_on_request_what_a_point_is_worth(app):
    file = open_campaign(app, *FORCES, "battle attacker=van defender=b-watch")
    app.click("Battle waiting at Lublin", BUTTON)
    app.find(FIRST_FIGURES)
    expected = json.loads(app.cli("odds", file, "--until", "first", "--json"))["greedy"]
    assert abs(figure(app, chance("Van")) - expected["attacker"]["chance"]) <= 0.5
    assert abs(figure(app, chance(WATCH)) - expected["defender"]["chance"]) <= 0.5
    wait_for_rest(app)
    assert not app.all(containing(" is worth "), "panel")

    app.click(WORTH)
    app.find(worth("Van", "Movement 4"))
    app.assert_fits()
    app.cli("do", file, "change-rating force=van movement=+2")
    app.find(worth("Van", "Movement 6"))
    app.click("Fight", BUTTON)
    app.gone("Odds Panel")


def test_the_work_stops_when_it_is_hidden_paused_or_closed_and_is_not_lost(app):
    open_campaign(app, "battle attacker=baidar defender=opolans")
    app.click("Battle waiting at Opole", BUTTON)
    app.click(WORTH)
    app.wait(lambda: is_working(app), "the work to begin")
    app.key("alt+1")
    app.gone("Odds Panel")
    wait_for_rest(app)
    app.key("alt+3")
    app.wait(lambda: is_working(app), "the work to go on")
    app.click("Call Off", BUTTON)
    wait_for_rest(app)

    app.key("ctrl+d")
    app.find(chance("Baidar’s Tumen"))
    app.click("Pause", BUTTON)
    app.find("Go On", BUTTON)
    wait_for_rest(app)
    battles = re.compile(r"(\d+) battles? between greedy")
    fought = figure(app, battles)
    app.click("Go On", BUTTON)
    app.wait(lambda: is_working(app), "the work to go on")
    close_dialog(app, "Odds")
    wait_for_rest(app)
    app.key("ctrl+d")
    assert figure(app, battles) >= fought > 0
    app.find("Pause", BUTTON)  # and the program quits cleanly in mid-battle


def test_any_two_forces_on_any_ground_in_any_game(app):
    open_campaign(app, *FORCES, "add-stands force=orda type=pike count=60")
    steps = app.sql("SELECT count(*) FROM step")
    app.click(mark("Van"), BUTTON)
    app.click("Odds in Battle…", BUTTON)
    app.click(WORTH)
    app.gone("Pause", BUTTON)
    app.find(chance("Van"))
    app.find(chance(WATCH))
    app.assert_fits()
    assert not (unnamed := app.windows()[0].unnamed({BUTTON, "combo box"})), unnamed

    choose(app, "Defender", "Orda’s Tumen")
    choose(app, "Battle Game", containing("Dark Age"))
    app.find(re.compile(r"cannot fight this game.*this one has 69"))
    choose(app, "Defender", "Kadan’s Riders")
    app.find(chance("Kadan’s Riders"))
    app.click("Swap Attacker and Defender", BUTTON)
    app.find("Attacks with 8 stands")
    choose(app, "Area", "Bohemia")
    app.find("Hills")
    assert app.sql("SELECT count(*) FROM step") == steps


def test_captains_take_over_where_greedy_players_gain_nothing(app):
    open_campaign(
        app,
        "raise name=Van side=mongols area=lublin type=knight count=3",
        "raise name=Few side=poles area=lublin type=psiloi count=1",
        "change-rating force=van break-point=+3",
        "battle attacker=van defender=few",
    )
    app.click("Battle waiting at Lublin", BUTTON)
    app.click(WORTH)
    app.find(containing("between captains"))
    app.assert_fits()


def test_secret_odds_warn_the_gm_keep_off_the_projector_and_rest_by_themselves(app):
    with open(app.home / "config/glib-2.0/settings/keyfile", "a") as settings:
        settings.write("odds-seconds=uint32 1\n")
    open_campaign(app, 'change-rating force=baidar attacks=+1 cause="MARKER" secret=yes', screen=BOTH)
    projector = Projector(app)
    app.menu("Odds of a Battle")
    app.find(containing("These odds count a secret"))
    app.find("Go On", BUTTON)
    wait_for_rest(app)
    assert not app.find("Odds", "frame").all(containing("MARKER"))
    assert not re.search("Odds|±|MARKER", projector.words())


harness.main()
