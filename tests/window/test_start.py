"""The start page, and opening, copying and restoring files."""

import contextlib
import sqlite3

import harness
from harness import containing
from steps import BUTTON, POLAND, choose_file, make_campaign, open_campaign


def test_three_clicks_lead_from_launch_to_the_first_argument(app):
    app.start()
    app.click(POLAND, BUTTON)
    app.click("Deal the Cards")
    app.click("Hear the First Argument")
    app.gone("Hear the First Argument")
    assert app.gestures == 3
    app.type("We ride")
    app.wait(lambda: app.find("Argument", "text").text == "We ride", "the argument's text")
    app.expect("SELECT count(*) FROM card_draw", 4)
    app.expect("SELECT sum(cards) FROM town", 20)


def test_each_new_campaign_has_its_own_file_and_seed(app):
    app.start()
    for _ in range(2):
        app.click(POLAND, BUTTON)
        app.click("Start Page")
    app.wait(lambda: len(app.all("Continue", BUTTON)) == 2)
    seeds = {app.sql("SELECT seed FROM campaign", file=file)[0] for file in app.campaigns()}
    assert len(seeds) == 2


def test_a_killed_campaign_is_offered_to_continue(app):
    open_campaign(app)
    app.click("End Turn", BUTTON)
    app.find("Turn 2 Begins")
    app.kill()
    app.start()
    app.find(containing("Turn 2 of 8, Late February 1241"))
    app.click("Continue", BUTTON)
    app.click("Undo Step")
    app.find("Turn 1 of 8, Early February 1241")


def test_a_campaign_taken_off_the_list_keeps_its_file(app):
    file = open_campaign(app)
    app.click("Start Page")
    app.click("Take Off This List")
    app.gone("Continue")
    assert file.exists()


def test_opening_and_starting_others_leaves_the_first_file_alone(app):
    app.excuse_file_chooser()
    first = open_campaign(app)
    before = first.read_bytes()
    second = make_campaign(app, "edit table=campaign name=Second", name="second.warmoot")
    app.key("ctrl+o")
    choose_file(app, "Open a Campaign", second)
    app.find("Second", "frame")
    app.click("End Turn", BUTTON)
    app.expect("SELECT turn FROM campaign", 2, second)
    app.click("Start Page")
    app.click(POLAND, BUTTON)
    app.click("Deal the Cards")
    app.find("Hear the First Argument")
    assert first.read_bytes() == before


def test_the_example_opens_in_its_fifth_turn(app):
    app.start()
    app.click("A Campaign in Progress", "list item")
    app.find(containing("Turn 5 of 8"))


def test_a_quick_battle_opens_deployed_against_the_computer(app):
    app.start()
    app.click("Play the Computer")
    app.find("Quick battle")
    app.expect("SELECT state || ' ' || defender_computer FROM battle", "fighting general")
    app.wait(lambda: app.find("Begin Battle", "push button").has("sensitive"), "it to deploy")
    assert not app.find("Undo Step").has("sensitive")


def test_a_quick_battle_for_two_has_no_computer(app):
    app.start()
    app.click("Two Players")
    app.find("Quick battle")
    app.expect("SELECT state FROM battle WHERE defender_computer IS NULL", "fighting")


def refuses(app, file, reason):
    before = file.read_bytes()
    app.start(file)
    app.find(containing(reason))
    app.key("Return")
    app.gone(containing(reason))
    app.find(POLAND, BUTTON)
    assert file.read_bytes() == before


def test_a_file_that_is_no_campaign_is_refused_untouched(app):
    file = app.home / "shopping.warmoot"
    file.write_text("eggs, glue, forty Mongols\n")
    refuses(app, file, "is not a Warmoot campaign")


def test_a_newer_file_is_refused_untouched(app):
    file = make_campaign(app)
    with contextlib.closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 999")
    refuses(app, file, "newer version")


def test_a_cut_off_file_is_refused_untouched(app):
    file = make_campaign(app)
    file.write_bytes(file.read_bytes()[:20000])
    refuses(app, file, "is damaged")


def test_a_scenario_file_starts_a_campaign_or_names_its_bad_line(app):
    app.excuse_file_chooser()
    text = (harness.ROOT / "data/scenarios/poland-1241.xml").read_text()
    (app.home / "bad.xml").write_text(text.replace('minutes="240"', 'minutes="long"'))
    (app.home / "good.xml").write_text(text.replace(POLAND, "Our Own War"))
    app.start()
    app.click("Open a Scenario File…", BUTTON)
    choose_file(app, "Open a Scenario", app.home / "bad.xml")
    app.find(containing("bad.xml:2"))
    app.key("Return")
    app.gone(containing("bad.xml:2"))
    assert not app.campaigns()
    app.click("Open a Scenario File…", BUTTON)
    choose_file(app, "Open a Scenario", app.home / "good.xml")
    app.expect("SELECT name FROM campaign", "Our Own War")


def test_a_saved_copy_holds_the_game(app):
    app.excuse_file_chooser()
    open_campaign(app, "end-turn")
    copy = app.home / "for Anna.warmoot"
    app.key("ctrl+shift+s")
    choose_file(app, "Save a Copy", copy)
    app.find("Saved a copy as “for Anna.warmoot”")
    app.expect("SELECT turn FROM campaign", 2, copy)


def test_a_restored_backup_opens_as_a_new_file(app):
    file = open_campaign(app, "end-turn", "disband force=orda", "end-turn")
    before = file.read_bytes()
    app.menu("Restore a Backup…")
    app.click("Restore turn 2")
    app.find("Turn 2 of 8, Late February 1241")
    app.expect("SELECT gone FROM force WHERE id = 'orda'", 0)
    assert len(app.campaigns()) == 2 and file.read_bytes() == before


def test_play_goes_on_in_a_copy_when_the_file_is_locked(app):
    file = open_campaign(app)
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        app.click("End Turn", BUTTON)
        app.find(containing("is locked by another program"))
        app.click("Go On in a Copy", BUTTON)
        app.find("Turn 2 of 8, Late February 1241")
    app.expect("SELECT turn FROM campaign", 1, file)
    app.expect("SELECT turn FROM campaign", 2, app.campaigns()[-1])


def test_changes_from_the_command_line_appear(app):
    file = open_campaign(app)
    app.cli("do", file, "end-turn")
    app.find("Turn 2 of 8, Late February 1241")
    app.cli("undo", file)
    app.find("Turn 1 of 8, Early February 1241")


harness.main()
