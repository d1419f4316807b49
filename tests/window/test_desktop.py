"""The habits of a desktop program."""

import contextlib
import subprocess
import sys
from pathlib import Path

import harness
from battle import Battle, open_scenario
from harness import containing
from steps import BUTTON, POLAND, close_dialog, make_campaign, open_campaign

HELP = "Warmoot Help"
IDLE = 8


@contextlib.contextmanager
def neighbour(app, *arguments):
    """Runs neighbour.py, and gives a function that waits until it has said something. That
    function's second argument is called meanwhile."""
    log = app.home / "neighbour"
    env = dict(app.env, G_DEBUG="", GTK_A11Y="none")
    command = [sys.executable, Path(__file__).with_name("neighbour.py"), *arguments]
    with open(log, "w") as out, subprocess.Popen(command, env=env, stdout=out) as process:
        try:
            app.wait(lambda: "ready" in log.read_text(), "the neighbour")
            yield lambda line, nudge=lambda: None: app.wait(
                lambda: line in log.read_text().splitlines() or nudge(), line
            )
        finally:
            process.kill()


def test_f1_opens_the_manual_at_the_page_in_hand(app):
    open_campaign(app)
    app.key("alt+3", "F1")
    manual = app.find(HELP, "frame")
    manual.find("Giving orders")
    app.assert_fits()
    app.key("ctrl+f")
    app.type("bitter flavour")
    manual.find("No page has those words")
    app.key("ctrl+a")
    app.type("elephant PSILOI")
    app.click(manual.find("Pages").find(containing("Ritter")))
    manual.find("House rules")
    assert not manual.all("Your first campaign")
    close_dialog(app, HELP)


def test_preferences_and_the_size_are_remembered(app):
    open_campaign(app)
    app.resize(1100, 660)
    size = app.wait(lambda: (box := app.windows()[0].box).width < 1150 and box[2:], "the new size")
    app.menu("Preferences")
    app.click("Style", "combo box")
    app.click("Dark", "label")
    app.click("Roll real dice", "check box")
    app.wait(lambda: app.brightness() < 0.4, "the dark style")
    close_dialog(app, "Preferences")
    app.quit()

    app.start()
    app.find(POLAND, BUTTON).box
    assert app.windows()[0].box[2:] == size
    app.wait(lambda: 0.05 < app.brightness() < 0.4, "the dark style")
    assert "real-dice=true" in (app.home / "config/glib-2.0/settings/keyfile").read_text()


def test_a_dropped_campaign_opens(app):
    file = make_campaign(app, "end-turn")
    app.excuse_leaks()  # On X11, GTK 4.8 never frees the stream from which it reads a drop.
    app.start()
    app.find(POLAND, BUTTON).box
    with neighbour(app, "drag", file) as heard:
        with app.dragging((30, 30), (600, 400)):
            # A busy neighbour begins its drag late, and learns of the window only by a later move.
            heard("accepted", lambda: app.hover((600, 400)))
        app.find(containing("Turn 2 of 8"))


def test_the_screen_stays_awake_while_the_projector_is_up(app):
    by_portal = harness.gtk_version() >= (4, 22)
    if by_portal:
        app.env["GDK_DEBUG"] = "portals"
    with neighbour(app, "portal" if by_portal else "session") as heard:
        open_campaign(app)
        app.key("F5")
        heard(f"Inhibit {IDLE}")
        app.key("F5")
        heard("Close" if by_portal else "Uninhibit 7")
        app.quit()


def test_about_credits_every_author(app):
    open_campaign(app)
    app.menu("About Warmoot")
    app.find("About Warmoot", "frame")
    app.key("alt+c")
    for credit in ("Chris Engle", "Wally Simon", "Shaun Travers", "Converj", "Natural Earth"):
        app.find(containing(credit), "label")


def test_a_battle_is_fought_to_its_end_with_keys_alone(app):
    thin = [f"remove-stands force={force} count=6" for force in ("mongols", "poles")]
    file = app.home / "data" / "keys.warmoot"
    file.parent.mkdir(exist_ok=True)
    app.cli("new", file, "--scenario", "ritter-engle", "--seed", 3)
    for command in (*thin, "battle attacker=mongols defender=poles", "fight defender=greedy"):
        app.cli("do", file, command)
    app.start(file)
    battle = Battle(app, "Mongols", "Poles")
    battle.field
    battle.order(lambda: app.key("ctrl+Return"))
    while (decision := battle.wait_for_decision()) != "over":
        if decision == "turn":
            app.key("h")
            app.find("Play It", BUTTON)
        else:
            app.wait(lambda: any(each.has("focused") for each in app.all(role=BUTTON)), "a question")
        battle.order(lambda: app.key("Return"))
    assert app.sql("SELECT state FROM battle") == [("settled",)]


def test_keys_move_the_troops_in_every_game(app):
    armies = {
        "ancient-warrior-pyrrhus": ("romans", "epirots"),
        "dark-ages-sorg": ("sorg", "knull"),
        "order-cards-roses": ("york", "lancaster"),
        "samurai-seven": ("janni", "aku"),
        "seven-years-gritz": ("blue", "red"),
    }
    for scenario, forces in armies.items():
        open_scenario(app, scenario, *forces, "order kind=begin", enemy="human")
        battle = Battle(app, *forces)
        assert not battle.field.unnamed({"toggle button", BUTTON})
        battle.order(lambda: app.key("g", "shift+Up", "shift+Up", "Return"))
        assert " y=-" in battle.last_move()[0], scenario
        app.quit()
        (app.home / "data" / "quick.warmoot").unlink()


harness.main()
