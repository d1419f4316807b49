"""A campaign against the computer."""

import harness
from argue import argue, count
from harness import containing
from steps import BUTTON, POLAND, close_dialog, open_campaign

SEATS = "SELECT group_concat(id, ' ') FROM player WHERE person = 'computer'"
SETTLED = "SELECT count(*) FROM argument WHERE verdict <> 'open'"
HEAD = "SELECT head FROM journal"
ALL_BUT_HENRY = "hand-over players=baidar,orda,kadan,mieszko,wlodzimierz to=computer"


def test_a_solo_turn_from_the_start_page(app):
    app.start()
    app.click(POLAND, BUTTON)
    app.click("Computer Plays Poles", BUTTON)
    app.expect(SEATS, "henry mieszko wlodzimierz")
    app.click("Deal the Cards")
    app.click("Hear the First Argument")
    app.find("It is your turn to argue.")
    for text in ("We ride", "We follow", "We scout"):
        argue(app, text)
    app.expect(SETTLED, 6)
    app.find(containing("Make your moves"))
    assert app.sql("SELECT count(DISTINCT argument) FROM effect") == [(3,)]

    # One undo takes back the computer's three and the argument that they followed.
    app.click("Undo Step")
    app.expect("SELECT count(*) FROM argument", 2)
    app.click("Redo Step")
    app.expect(SETTLED, 6)

    app.click("End Turn", BUTTON)
    app.find("Turn 2 Begins")
    assert app.sql("SELECT DISTINCT side FROM force WHERE came_from NOT NULL") == [("poles",)]
    app.quit()


def test_after_an_undo_the_computer_waits_to_be_told(app):
    file = open_campaign(app, "hand-over players=baidar to=computer", "argue player=henry text=Wait roll=yes")
    app.expect(SETTLED, 2)
    head = app.sql(HEAD)[0][0]
    app.key("ctrl+z")
    app.find("The computer waits, so that you can still redo.")
    assert count(app) == 0 and app.sql("SELECT max(number) FROM step") == [(head,)]
    # Whoever types now is not taken for the computer.
    app.find(containing("Orda: "))

    app.click("Let It Play On", BUTTON)
    app.expect(SETTLED, 1)
    app.click("Pause Computer", BUTTON)
    app.find("The computer is paused.")
    app.key("ctrl+b")
    app.click("Computer Plays Orda", BUTTON)
    app.expect(SEATS, "baidar orda")
    app.click("Computer Plays Baidar", BUTTON)
    app.expect(SEATS, "orda")
    close_dialog(app, "Players, Briefs and Goals")
    app.click("Let It Play On", BUTTON)
    app.expect("SELECT group_concat(player, ' ') FROM argument WHERE verdict <> 'open'", "baidar orda")
    app.quit()
    app.cli("check", file)


def test_it_settles_its_own_battles_and_stops_for_a_persons(app):
    open_campaign(
        app,
        "edit table=force id=baidar area=opole break_point=6",
        "edit table=force id=kadan area=legnica break_point=6",
        "remove-stands force=opolans count=6",
        "remove-stands force=silesians count=8",
        ALL_BUT_HENRY,
    )
    app.click("End Turn", BUTTON)
    app.click("Hurry", BUTTON)
    app.click("Fight", BUTTON)
    app.expect("SELECT count(*) FROM battle WHERE state = 'fighting'", 1)
    assert app.sql("SELECT area, state, attacker_computer, defender_computer FROM battle") == [
        ("opole", "accepted", "general", "general"),
        ("legnica", "fighting", "general", None),
    ]
    assert app.sql("SELECT turn FROM campaign") == [(1,)]
    app.quit()


if __name__ == "__main__":
    harness.main()
