"""Starting battles, settling them away from the canvas, and the referee's table."""

import re

import harness
from battle import OVER
from harness import containing
from steps import BUTTON, choose, close_dialog, mark, open_campaign

BATTLE = "battle attacker=baidar defender=opolans"
LOSSES = "SELECT count(*) FROM battle_stand WHERE fate = 'destroyed'"


def open_battles(app, *commands):
    open_campaign(app, *commands)
    app.key("alt+3")


def open_briefing(app, *commands):
    open_battles(app, *commands, BATTLE)
    app.click("Battle of Opole")
    app.find("Quick Resolve", BUTTON)


def stands_of(app, force):
    return app.sql("SELECT count(*) FROM stand WHERE force = ?", force)[0][0]


def test_the_gm_can_join_any_two_forces_and_call_it_off(app):
    open_battles(app)
    app.find("No Battles Yet")
    choose(app, "Defender", "Silesians")
    app.click("Join Battle", BUTTON)
    app.find("Battle of Legnica")
    app.expect("SELECT group_concat(force) FROM battle_force", "baidar,silesians")
    app.click("Call Off", BUTTON)
    app.find("Join Any Two Forces")
    app.expect("SELECT count(*) FROM battle", 0)


def test_an_offer_leads_to_a_briefing_that_explains_the_numbers(app):
    open_battles(
        app,
        "move force=baidar area=opole",
        'change-rating force=opolans attacks=+1 cause="<b>Drill</b> & pay"',
        'change-rating force=opolans movement=+1 cause="MARKER guides" secret=yes',
    )
    app.click("Give Battle", BUTTON)
    app.find("Men of Opole: Killing attacks 3")
    app.find("<b>Drill</b> & pay")
    app.find("+1 Movement")
    assert not app.all(containing("MARKER"))
    app.assert_fits()

    app.click("The computer commands the defender")
    app.click("Fight", BUTTON)
    app.find("Men of Opole: Killing attacks, 3 of 3 left")
    app.expect("SELECT defender_computer FROM battle", "general")
    app.assert_fits()


def test_an_army_too_large_for_the_game_is_reported_before_the_battle(app):
    open_briefing(app, "add-stands force=baidar type=pike count=60", "add-stands force=baidar type=bow count=60")
    app.find(re.compile(r"1 to 120 stands.*Choose another game"))
    assert not app.find("Fight", BUTTON).has("sensitive")
    app.find("Battle Game", "combo box")


def test_a_result_from_a_real_table_is_typed_in_and_accepted(app):
    open_briefing(app)
    before = stands_of(app, "opolans"), stands_of(app, "baidar")
    app.click("Enter Result", BUTTON)
    assert not app.find("Accept Result", BUTTON).has("sensitive")
    app.click(app.find("Winner", "panel").find("Baidar’s Tumen"))
    app.find("Victory for Baidar’s Tumen")

    poles = app.all(re.compile(r"^Men of Opole: .*, lost$"))
    for count, stand in enumerate([*poles[-3:], "Baidar’s Tumen: Light cavalry 2, lost"], 1):
        app.click(stand)
        app.expect(LOSSES, count)
    app.click(poles[-1])
    app.expect(LOSSES, 3)
    choose(app, "Retreat", "Sieradz")
    app.find(re.compile(r"^Men of Opole.* Sieradz"))
    assert stands_of(app, "opolans") == before[0], "nothing happens until it is accepted"
    app.assert_fits()

    app.click("Accept Result", BUTTON)
    app.find(mark("Men of Opole"))
    app.expect("SELECT area FROM force WHERE id = 'opolans'", "sieradz")
    app.expect("SELECT settled FROM battle", "table")
    assert (stands_of(app, "opolans"), stands_of(app, "baidar")) == (before[0] - 2, before[1] - 1)


def test_a_quick_resolve_can_be_watched_before_and_after_it_is_accepted(app):
    open_briefing(app)
    app.click("Quick Resolve By")
    app.click(containing("Greedy:"))
    app.find(OVER)
    app.expect("SELECT count(*) FROM step WHERE command LIKE 'quick-resolve%player=greedy'", 1)
    fallen = re.compile(", destroyed$")
    app.wait(lambda: len(app.all(fallen)) == app.sql(LOSSES)[0][0] > 0, "the final field")
    head = app.sql("SELECT head FROM journal")

    slider, play = app.find("Move", "slider").node, app.point("Watch the Battle")
    app.click(play)
    last = slider.get("MaximumValue", "Value")
    app.wait(lambda: 0 < slider.get("CurrentValue", "Value") < last, "the replay to run")
    app.click(play)
    app.find("Watch the Battle")
    app.click("Move", "slider")
    app.key("Home")
    app.find("Deployment")
    app.gone(fallen)
    app.click("Next Move")
    app.gone("Deployment")
    assert app.sql("SELECT head FROM journal") == head, "watching changes nothing"

    app.click("Accept Result", BUTTON)
    app.expect("SELECT state FROM battle", "accepted")
    app.key("alt+3")
    app.find("Past Battles")
    app.click("Battle of Opole")
    app.find(fallen)
    assert not app.all("Accept Result")


def test_the_gm_can_overrule_the_result_of_a_fought_battle(app):
    open_battles(app, BATTLE, "quick-resolve player=greedy")
    app.click("Battle of Opole")
    losses = app.sql(LOSSES)[0][0]
    app.click("Edit Result", BUTTON)
    app.click("Nobody: a draw")
    app.find("A Draw")
    app.expect(LOSSES, losses)
    app.key("ctrl+z")
    app.find(containing("Victory for"))


def test_the_referees_table_answers_engles_example(app):
    open_briefing(app)
    app.click("Referee’s Table", BUTTON)
    choose(app, "Defender", "Pikes")
    choose(app, "Overlaps", "1")
    app.find(re.compile(r"^Row 11: "))
    app.click("In double rank")
    app.find(re.compile(r"^Row 9: "))
    app.find("Held")
    app.click("Swap Attacker and Defender", BUTTON)
    app.find(re.compile(r"^Row 15: "))
    app.find("Kill")
    app.click("Hit in the flank or rear")
    app.find(re.compile(r"^Row 2: "))
    app.assert_fits()
    close_dialog(app, "Referee’s Table")


harness.main()
