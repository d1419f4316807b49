"""Every page and dialog, in German and the dark style on a small laptop.

Each must fit the screen and name all of its controls. With WARMOOT_SHOTS set to a folder, each leaves
its picture there, to be looked at.
"""

import functools
import gettext
import os
import re
import shutil
from pathlib import Path

import harness
from battle import open_scenario
from harness import BUILD, ROOT
from steps import BUTTON, make_campaign

CONTROLS = {BUTTON, "toggle button", "check box", "radio button", "spin button", "slider", "text", "combo box"}
ROW = "list item"
QUICK_BATTLES = {
    "ritter-engle": ("mongols", "poles"),
    "ancient-warrior-pyrrhus": ("romans", "epirots"),
    "dark-ages-sorg": ("sorg", "knull"),
    "seven-years-gritz": ("blue", "red"),
    "samurai-seven": ("janni", "aku"),
    "order-cards-roses": ("york", "lancaster"),
}


@functools.cache
def catalogue():
    """The German of each English text, without contexts and mnemonics."""
    words = {}
    for english, german in gettext.translation("warmoot", BUILD / "po", ["de"])._catalog.items():
        if isinstance(english, str):
            words.setdefault(english.split("\4")[-1].replace("_", ""), []).append(german.replace("_", ""))
    return words


def de(english):
    """The name that `english` has in German. Anything may stand for a %s or a %d."""
    choices = [".+".join(map(re.escape, re.split(r"%(?:\d\$)?[sd]", german))) for german in catalogue()[english]]
    return re.compile(f"^({'|'.join(choices)})$")


class Tour:
    def __init__(self, app):
        self.app = app
        app.speak("de_DE", "de")

    def look(self, name, sign=None):
        """Checks the front window, once it shows `sign`."""
        if sign is not None:
            self.app.find(de(sign))
        self.app.assert_fits()
        assert not (unnamed := self.app.windows()[0].unnamed(CONTROLS)), f"{name}: {unnamed}"
        if folder := os.environ.get("WARMOOT_SHOTS"):
            self.app.shot(Path(folder) / f"{name}.png")

    def click(self, english, role=None):
        self.app.click(de(english), role)

    def open_example(self):
        self.app.start(dark=True)
        self.click("A Campaign in Progress")
        self.app.find(de("End Turn"))

    def menu(self, item, button="Main Menu"):
        self.click(button)
        self.app.click(self.app.find(role="menu").find(de(item)))
        self.app.wait(lambda: not self.app.all(role="menu"), "the menu to close")

    def dialog(self, title, sign=None):
        """Checks a dialog that is opening, and closes it."""
        self.app.find(de(title), "frame")
        self.look(re.sub(r"\W+", "-", title.lower()), sign)
        self.app.key("Escape")
        self.app.gone(de(title), "frame")


def test_the_start_page_and_the_way_into_a_campaign(app):
    tour = Tour(app)
    app.start("--seed", 7, dark=True)
    tour.look("start", "A Campaign in Progress")
    tour.menu("Preferences")
    tour.dialog("Preferences")
    app.key("F1")
    tour.dialog("Warmoot Help")
    tour.click("Your Own Armies…")
    tour.dialog("Quick Battle")
    tour.click("The Mongols in Poland", BUTTON)
    tour.look("cards", "Deal the Cards")
    tour.click("Deal the Cards")
    tour.look("cards-dealt", "Hear the First Argument")
    tour.click("Hear the First Argument")
    app.fill(de("Argument"), "Wir reiten bei Nacht durch die Weichsel")
    app.key("Return")
    tour.look("rating")
    app.key("f")
    tour.look("effects", "Add stands")


def test_a_campaigns_pages(app):
    tour = Tour(app)
    tour.open_example()
    tour.look("map", "End Turn")
    for name, thing in (("force", r"^Baidars .*, \d"), ("town", r"^Oppeln, \d"), ("area", "^Gebiet: Lublin")):
        app.click(re.compile(thing), BUTTON)
        tour.look(name, "Inspector")
        tour.click("Put Away")
        app.gone(de("Inspector"))
    app.key("ctrl+shift+m")
    tour.look("edit-map", "Map being edited")
    app.key("ctrl+shift+m")
    tour.click("End Turn", BUTTON)
    tour.look("turn-report", "Turn Report")
    app.key("alt+2")
    tour.look("armies", "Raise a Force…")
    tour.click("Army Records")
    tour.look("records")
    app.key("alt+3")
    tour.look("battles", "Join Any Two Forces")
    app.key("alt+4")
    tour.look("chronicle", "Earlier")
    tour.click("Replay %s")
    tour.look("replay", "Battlefield")
    tour.menu("End the Campaign Now")
    tour.click("Reveal All Goals", BUTTON)
    app.gone(de("Reveal All Goals"))
    tour.look("result")
    app.key("F5")
    app.find(de("Warmoot Projector"), "frame")
    tour.look("projector")


def test_a_campaigns_dialogs(app):
    tour = Tour(app)
    app.excuse_file_chooser()
    tour.open_example()
    for title in ("Players, Briefs and Goals", "Reminders and Facts", "Referee’s Table", "Table Options", "The Ladder"):
        tour.menu(title)
        tour.dialog(title)
    for item, title in (
        ("Odds of a Battle", "Odds"),
        ("Print and Export…", "Print and Export"),
        ("Restore a Backup…", "Restore a Backup"),
    ):
        tour.menu(item)
        tour.dialog(title)
    tour.menu("Campaign Settings")
    tour.click("Edit the House Rules", BUTTON)
    tour.dialog("House Rules")
    tour.dialog("Campaign Settings")
    tour.menu("Roll Real Dice")
    app.fill(de("Argument"), "Wir drillen")
    app.key("Return", "Return")
    tour.dialog("Real Dice")


def test_a_battle_from_its_briefing_to_its_result(app):
    tour = Tour(app)
    app.start(make_campaign(app, "battle attacker=baidar defender=opolans"), dark=True)
    app.find(de("End Turn"))
    app.key("alt+3")
    tour.click("Battle of %s")
    tour.look("briefing", "Quick Resolve")
    tour.click("Fight", BUTTON)
    tour.look("deployment", "Begin Battle")
    tour.menu("Battle Controls", "Battle Menu")
    tour.dialog("Battle Controls")
    tour.menu("Enter Result", "Battle Menu")
    tour.look("enter-result", "Accept Result")


def test_each_battle_game(app):
    tour = Tour(app)
    for name, armies in QUICK_BATTLES.items():
        open_scenario(app, name, *armies, "order kind=begin", enemy="human", dark=True)
        tour.look(name, "Battlefield")
        app.quit()
        shutil.rmtree(app.home / "data")


def test_the_editor(app):
    tour = Tour(app)
    app.start(dark=True)
    tour.click("Make a Scenario", ROW)
    dialog = app.find(de("Make a Scenario"), "frame")
    tour.look("make-a-scenario")
    app.click(dialog.find(de("The Mongols in Poland"), ROW))
    app.find(de("Try It"))
    for page in ("Map", "Sides", "Arguments", "Story", "Rules"):
        tour.click(page, "page tab")
        tour.look(f"editor-{page.lower()}")
    tour.click("Name by Date…", BUTTON)
    tour.dialog("Name the Turns by Date")
    tour.click("House Rules", ROW)
    tour.click("Add a Row…", BUTTON)
    tour.look("house-rule", "Keep This Row")
    tour.click("Keep This Row", BUTTON)


def test_an_import_and_an_army_list(app):
    tour = Tour(app)
    app.start(ROOT / "tests/data/maps/isles", dark=True)
    tour.dialog("Notes on the Import")
    tour.look("imported", "Map being edited")
    tour.click("Sides", "page tab")
    app.click(re.compile("^Heer Holm"))
    tour.look("editor-player", "Army List…")
    tour.click("Army List…", BUTTON)
    app.find(de("Army List"), "text").node.set_text("1x3Kn (Gen), 3x3Kn or Cv, 4x4Sp or 3Ax, 2x3Bw, 1xPs")
    tour.look("army-list", "Use This Army")


def test_a_damaged_file(app):
    tour = Tour(app)
    file = make_campaign(app, "end-turn")
    os.truncate(file, 20480)
    app.start(file, dark=True)
    tour.look("damaged", "Restore")


harness.main()
