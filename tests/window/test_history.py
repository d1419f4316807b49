"""The Chronicle, the army records and the clock."""

import contextlib
import sqlite3

import harness
from harness import containing
from steps import choose, make_campaign, open_campaign
from table import make_example, open_example

SPY = "A knight of the Temple is hidden in Baidar’s camp"


def open_chronicle(app):
    app.key("alt+4")
    app.find("Earlier")


def search(app, words):
    app.key("ctrl+f", "ctrl+a")
    app.type(words)


def test_the_slider_shows_the_past_and_changes_nothing(app):
    file = make_example(app)
    before = file.read_bytes()
    app.start(file)
    app.find("Undo Step")
    open_chronicle(app)
    app.find("Mongols 9, Poles 12")
    search(app, "herds")
    app.gone("Show the map of turn 2")
    search(app, "torch")
    app.click("Show the map of turn 2")
    app.find("The end of turn 2")
    app.find("Mongols 2, Poles 18")
    app.click(app.find("Time Shown", "slider").box.at(0.05, 0.3))
    app.find("Start")
    app.key("Right")
    app.find("The end of turn 1")
    app.assert_fits()
    app.quit()
    assert file.read_bytes() == before


def test_a_battle_is_replayed_move_by_move_and_changes_nothing(app):
    file = open_example(app)
    before = file.read_bytes()
    open_chronicle(app)
    app.click("Replay Skirmish at Racibórz")
    app.find("Deployment")
    app.find(containing("Men of Opole: Break point, 0 of"))
    app.click("Next Move")
    app.gone("Deployment")
    app.click("Move", "slider")
    app.key("End")
    app.gone(containing("Men of Opole: Break point, 0 of"))
    app.key("Escape")
    app.find("Earlier")
    assert file.read_bytes() == before


def test_search_ignores_case_and_accents(app):
    open_campaign(
        app,
        'argue player=henry text="Łęczyca’s gates hold" ruling=pass',
        'fact text="武田 <b>& rides"',
        "move force=silesians area=halych",
    )
    open_chronicle(app)
    for words, found, left_out in (
        ("GATES leczyca's", "Łęczyca’s gates", "武田"),
        ("武田", "武田 <b>& rides", "Łęczyca"),
        ("ruling", "Silesians: to Halych", "武田"),
        ("北条", "Nothing Found", "Silesians: to Halych"),
    ):
        search(app, words)
        app.gone(containing(left_out), "label")
        app.find(containing(found), "label")


def test_an_old_effect_is_cancelled_from_its_card(app):
    file = open_campaign(app, 'argue player=henry text="We drill" attacks=+1 ruling=pass', "end-turn")
    open_chronicle(app)
    search(app, "drill")
    app.gone(containing("Kraków is drawn"), "label")  # the card moves up as the search takes hold
    app.click(containing("Cancel “Silesians: +1 Killing attacks"))
    app.expect("SELECT state FROM effect", "cancelled", file)
    assert app.sql("SELECT turn FROM campaign") == [(2,)]


def test_each_telling_has_only_its_own_secrets(app):
    open_example(app)
    open_chronicle(app)
    search(app, "henry")
    app.find(containing(SPY))
    for telling, knows in (
        ("The Table’s Telling", False),
        ("As Known to Poles", True),
        ("As Known to Mongols", False),
    ):
        choose(app, "Telling", telling)
        app.find(containing("We drill all winter"))
        app.wait(lambda: bool(app.all(containing(SPY))) == knows, telling)


def test_army_records_agree_with_the_file_and_change_nothing(app):
    file = open_example(app)
    before = file.read_bytes()
    [(stands, lost, kills)] = app.sql(
        "SELECT count(*), sum(fate = 'destroyed'), sum(kills) FROM battle_stand"
        " WHERE force = 'baidar' AND battle IN (SELECT id FROM battle WHERE state = 'accepted')"
    )
    app.key("alt+2")
    app.click("Show the record of Baidar’s Tumen")
    app.find(f"Kills: {kills}")
    app.find(f"Stands lost: {lost}")
    app.find(containing(f"against Men of Opole\nLost {lost} of {stands} stands"))
    app.find(containing(f"Henry the Pious: “{SPY}"))
    assert len(app.all(containing("Destroyed, Skirmish at Racibórz"), "label")) == lost
    app.click("Skirmish at Racibórz")
    app.find("Deployment")
    app.key("Escape")
    app.click("Record of Northern Column")
    app.find("No longer in the field")
    app.assert_fits()
    app.key("Escape")
    app.find("Show the record of Silesians")
    assert file.read_bytes() == before


def test_play_starts_the_clock_and_a_pause_keeps_redo(app):
    file = open_campaign(app)
    app.find("Clock, 0:00, not started")
    app.key("ctrl+t")
    app.find("Clock, 0:00, running")
    app.click("Undo Step")
    app.expect("SELECT turn FROM campaign", 1, file)
    app.key("F8")
    app.find("Clock, 0:00, paused")
    app.click("Redo Step")
    app.expect("SELECT turn FROM campaign", 2, file)
    app.click("Clock, 0:00, paused")
    app.click("Resume")
    app.find("Clock, 0:00, running")
    app.quit()
    assert app.cli("clock", file).startswith("Paused: 0:00 used, 4:00 left.")


def test_the_clock_forgets_the_night_after_a_crash(app):
    file = make_campaign(app, "end-turn", "end-turn")
    with contextlib.closing(sqlite3.connect(file)) as db, db:
        db.execute("INSERT INTO clock VALUES (1, 1200, NULL, NULL), (2, 2400, NULL, NULL)")
        db.execute("INSERT INTO clock VALUES (3, 240, strftime('%s', 'now', '-9 hours'), 60)")
    before = file.read_bytes()
    app.start(file)
    app.click("Clock, 1:04, paused")
    app.find("2:56 left")
    app.find("This turn has taken 4 min, against an average of 30.")
    app.find("At this pace there is time for 6 turns, with 6 to play.")
    assert file.read_bytes() == before
    app.cli("clock", file, "start")
    app.find("Clock, 1:04, running")


harness.main()
