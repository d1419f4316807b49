"""From the start page to a battle's losses on the map, by clicks and keys alone."""

import collections
import json
import re

import argue
import harness
from battle import Battle
from steps import BUTTON, POLAND, mark

HOST, TUMEN = "Host of Kraków", "Baidar’s Tumen"


def march_to_chmielnik(app, force):
    app.drag(mark(force), "Area: Chmielnik")
    app.find(re.compile(f"^{force}, .* at Chmielnik"))


def most_attacks_in_a_turn(app):
    """The Mongols only ever end their turn, so every attack is the Poles'."""
    turn, attacks = 0, collections.Counter()
    for command, changes in app.sql("SELECT command, changes FROM battle_move ORDER BY step, number"):
        attacks[turn] += "kind=attack" in command
        turn = json.loads(changes).get("board.turn", [0, turn])[1]
    return max(attacks.values())


def end_both_turns(battle):
    battle.press("End Turn")
    battle.press("End Turn")


def assert_the_story_is_all_there(app, left):
    app.find(re.compile(f"^{TUMEN}, {left} stands"))
    app.find(re.compile(f"^{HOST}, .*Killing attacks 3, .* at Chmielnik"))
    app.find(f"Battle of Chmielnik, turn 1, won by {HOST}")
    argue.card(app, "We drill all winter").find("Succeeds")
    cards = [int(re.search(r", (\d+) cards", town.name)[1]) for town in app.all(re.compile(r", \d+ cards"), BUTTON)]
    assert sum(cards) == 20


def test_an_argument_wins_a_battle_and_all_of_it_survives_a_kill(app):
    app.start("--seed", 1)
    app.click(POLAND, BUTTON)
    app.click("Deal the Cards")
    app.click("Hear the First Argument")
    app.gone("Hear the First Argument")

    app.key("Up")
    app.find("Włodzimierz", "label")
    argue.argue(app, "We drill all winter", "k", "2", "Return")
    app.find(re.compile(f"^{HOST}, .*Killing attacks 3"))

    march_to_chmielnik(app, TUMEN)
    march_to_chmielnik(app, HOST)
    app.click("Give battle at Chmielnik", BUTTON)
    app.find(f"{HOST}: Killing attacks 3")
    app.click("Fight", BUTTON)

    # The knights take three turns to close, rout three stands, and then herd two off the field.
    battle = Battle(app, HOST, TUMEN)
    battle.press("Begin Battle")
    for _ in range(2):
        battle.move(battle.stand("Knights 2"), 0, -2)
        end_both_turns(battle)
    battle.move(battle.stand("Knights 2"), 0, -1)
    for left in (3, 2, 1):
        app.find(f"{HOST}: Killing attacks, {left} of 3 left")
        battle.strike()
    battle.press("End Turn")
    for _ in range(2):
        battle.strike()
    assert most_attacks_in_a_turn(app) == 3
    app.find(f"Victory for {HOST}")
    app.click("Accept Result", BUTTON)

    ((lost,),) = app.sql("SELECT count(*) FROM battle_stand WHERE force = 'baidar' AND fate = 'destroyed'")
    assert lost >= 2
    assert_the_story_is_all_there(app, 10 - lost)

    app.kill()
    app.start()
    app.click("Continue", BUTTON)
    assert_the_story_is_all_there(app, 10 - lost)
    app.click("Undo Step")
    app.find(re.compile(f"^{TUMEN}, 10 stands"))
    app.cli("check", app.campaigns()[-1])


harness.main()
