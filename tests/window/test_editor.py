"""The scenario editor: making, saving, trying and recovering a scenario."""

import json
import subprocess
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from typing import Optional

import argue
import harness
from harness import App, containing
from steps import BUTTON, POLAND, choose, choose_file, mark
from workshop import Workshop

ROW = "list item"


def drafts(app: App) -> list[Path]:
    return list((app.home / "data/warmoot/drafts").glob("*.draft"))


def expect(app: App, query: str, value: object) -> None:
    """Waits until the one draft gives that value."""
    (draft,) = drafts(app)
    app.expect(query, value, draft)


def begin(app: App, way: str, name: Optional[str] = None) -> None:
    app.click("Make a Scenario", ROW)
    dialog = app.find("Make a Scenario", "frame")
    if name is not None:
        app.fill("Name of the Scenario", name)
    app.click(dialog.find(way, ROW))


def show(app: App, page: str) -> None:
    app.click(page, "page tab")


def saved(app: App, name: str) -> ElementTree.Element:
    app.find(containing(f"Saved as “{name}”"))
    return ElementTree.parse(app.home / "data/warmoot/scenarios" / name).getroot()


def arm(app: App, player: str, name: str, army: str, stands: int) -> None:
    """Renames a player, and pastes their army."""
    app.click(player, BUTTON)
    app.wait(lambda: app.find("Name", "text").text == player, "their page")
    app.fill("Name", name)
    app.click("Army List…", BUTTON)
    app.find("Army List", "text").node.set_text(army)
    app.find(containing(f"{stands} stands"))
    app.click("Use This Army", BUTTON)
    app.gone("Use This Army")
    app.find(f"{stands} Stands")


def test_a_scenario_made_from_a_picture_is_saved_reopened_and_played(app):
    picture = app.home / "county.png"
    subprocess.run(["convert", "-size", "900x600", "gradient:wheat-tan", picture], check=True)
    app.excuse_file_chooser()
    app.start("--seed", 1)
    begin(app, "A Picture…", "The Marches")
    choose_file(app, "Choose a Picture", picture)
    Workshop(app).make_small_map()

    show(app, "Sides")
    app.click("Ashby", "check box")
    app.click("Tower", BUTTON)
    expect(app, "SELECT emblem FROM side, town WHERE owner = side.id", "tower")
    arm(app, "Player 1", "Maud", "1x3Kn (Gen), 3x3Kn, 4x4Sp, 2x3Bw", 10)
    arm(app, "Player 2", "Hugh", "2 cavalry, 7 warband", 9)
    choose(app, "Starts in", "Westvale")
    app.click("Hold Corfe", BUTTON)
    app.find("Met while their side holds Corfe")
    app.find("No Problems")
    app.key("ctrl+s")
    scenario = saved(app, "the-marches.xml")
    assert [len(scenario.findall(path)) for path in ("map/area", "town", "side")] == [8, 3, 2]
    app.quit()
    assert not drafts(app) and not app.campaigns()

    picture.unlink()
    app.start("--seed", 1)
    app.click("Edit “The Marches”", BUTTON)
    Workshop(app).town("Corfe")
    app.find("Saved")
    expect(app, "SELECT count(*) FROM stand WHERE type = 'warband'", 7)
    app.click("Start Page")
    app.click("The Marches", BUTTON)
    app.click("Deal the Cards")
    app.click("Hear the First Argument")
    app.gone("Hear the First Argument")
    app.expect("SELECT count(*) FROM map_picture", 1)
    argue.argue(app, "We sharpen our lances")
    argue.argue(app, "We dig in")
    app.drag(mark("Army of Maud"), "Area: Westvale")
    app.click("Give battle at Westvale", BUTTON)
    app.click("Quick Resolve By")
    app.click(containing("Greedy:"))
    app.click("Accept Result", BUTTON)
    app.expect("SELECT count(*) FROM battle_stand, battle WHERE state = 'accepted'", 19)
    app.click("End Turn", BUTTON)
    app.find("Turn 2 Begins")


def test_edits_undo_and_outlive_a_kill_a_close_and_a_discard(app):
    app.start()
    begin(app, "A Blank Map")
    app.click("Start Page")
    app.find(POLAND, BUTTON)
    assert not drafts(app)

    begin(app, "A Blank Map", "The Ford")
    show(app, "Sides")
    app.click("Add a Side", BUTTON)
    app.wait(lambda: app.find("Name", "text").text == "Greens", "the new side")
    app.type("Danes")
    expect(app, "SELECT count(*) FROM side WHERE name = 'Danes'", 1)
    app.kill()

    app.start()
    assert not app.all("Continue") and not app.campaigns()
    app.click("Go On Editing", BUTTON)
    show(app, "Sides")
    app.find("Danes", BUTTON)
    while app.sql("SELECT head FROM journal", file=drafts(app)[0]) != [(0,)]:
        ((head,),) = app.sql("SELECT head FROM journal", file=drafts(app)[0])
        app.key("ctrl+z")
        expect(app, "SELECT head FROM journal", head - 1)
    expect(app, "SELECT count(*) FROM player", 2)
    app.click("Redo Step")
    app.find("Greens", BUTTON)

    show(app, "Story")
    app.fill("Situation", "Two barons want one mill.")
    app.quit()
    expect(app, "SELECT description FROM campaign", "Two barons want one mill.")

    app.start()
    app.click("Discard This Draft")
    app.gone("Go On Editing")
    app.click("Undo", BUTTON)
    app.click("Go On Editing", BUTTON)
    app.find("The Ford", "frame")


def test_problems_lead_to_their_things_and_do_not_stop_a_save(app):
    app.start()
    begin(app, "A Blank Map", "Poland 1241")
    app.click("Try It", BUTTON)
    app.find("The map has no areas.", BUTTON)
    app.click("Player 2 has no force.", BUTTON)
    app.wait(lambda: app.find("Name", "text").text == "Player 2", "their page")
    app.fill("Role", "Reeve")
    app.key("ctrl+s")
    assert saved(app, "poland-1241-2.xml").findall("side/player")[1].get("role") == "Reeve"
    assert not app.campaigns()

    app.click("Start Page")
    app.find(POLAND, BUTTON)
    app.click("Finish It", BUTTON)
    workshop = Workshop(app)
    workshop.place_areas({"West": (0.3, 0.5), "Middle": (0.5, 0.5)})
    app.click(workshop.at((0.7, 0.5)))
    workshop.name("Name of the area", "East")
    app.key("ctrl+s")
    assert saved(app, "poland-1241-2.xml").findall("map/area")[2].get("name") == "East"
    workshop.join(("West", "Middle"))
    expect(app, "SELECT count(*) FROM route", 1)
    show(app, "Sides")
    app.click("2 Problems")
    app.click("East cannot be reached from the rest of the map.", BUTTON)
    app.find("Map being edited")
    app.wait(lambda: app.find("Name", "text").text == "East", "the area's card")


def test_a_copy_of_a_shipped_scenario_is_changed_and_tried(app):
    app.start()
    begin(app, POLAND)
    show(app, "Rules")
    app.click("Name by Date…", BUTTON)
    app.fill("First year", "1241", "spin button")
    app.click("Name the Turns", BUTTON)
    expect(app, "SELECT name FROM turn_name WHERE turn = 8", "October 1241")

    show(app, "Arguments")
    app.click("Add an Argument", BUTTON)
    app.wait(lambda: app.find("What happens", "text").text == "something happens", "its page")
    app.click("Add an Effect")
    app.click("Add stands", BUTTON)
    choose(app, "Type", "Elephants")
    app.fill("What happens", "a gift arrives from India")
    assert not app.find(f"{POLAND} (Copy)", "frame").unnamed({BUTTON, "text", "combo box"})
    app.assert_fits()
    app.key("ctrl+Return")
    app.find("Turn 1 of 8, March 1241")
    app.expect(
        "SELECT effects FROM template WHERE text = '{force}: a gift arrives from India'",
        "add-stands type=elephant",
    )
    app.click("Back to the Editor")
    app.find("a gift arrives from India", BUTTON)
    assert not app.campaigns()


def test_an_import_shows_its_notes_and_a_bad_one_changes_nothing(app):
    def province(name: str, x: int) -> dict:
        ring = [[x, 50], [x + 1, 50], [x + 1, 51], [x, 51], [x, 50]]
        geometry = {"type": "Polygon", "coordinates": [ring]}
        return {"type": "Feature", "properties": {"name": name}, "geometry": geometry}

    features = [province(name, x) for x, name in enumerate(["Alder", "Birch", "Cedar"])]
    text = json.dumps({"type": "FeatureCollection", "features": features})
    (app.home / "shires.geojson").write_text(text)
    (app.home / "cut.geojson").write_text(text[:-40])
    app.excuse_file_chooser()
    app.start()
    begin(app, "A Map File…")
    choose_file(app, "Choose a Map", app.home / "cut.geojson")
    app.find(containing("cut.geojson"), "label")
    app.key("Return")
    app.gone("Could Not Import the Map")
    assert not drafts(app)

    app.click("A Map File…", ROW)
    choose_file(app, "Choose a Map", app.home / "shires.geojson")
    app.find("Notes on the Import", "frame").find(role=ROW)
    app.click("Go to the Map", BUTTON)
    Workshop(app).area("Birch")
    expect(app, "SELECT count(*) FROM route", 2)
    app.click("Try It", BUTTON)
    app.find("Back to the Editor")
    app.expect("SELECT count(DISTINCT side) FROM force", 2)


harness.main()
