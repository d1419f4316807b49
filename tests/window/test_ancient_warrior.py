"""Ancient Warrior Battles on the canvas: the Romans, by hand, against the computer."""

import re

import harness
from battle import Battle
from harness import containing

LEGION = "Legionaries 1"
CM = 1024


def open_battle(app, seed):
    file = app.home / "data" / "heraclea.warmoot"
    file.parent.mkdir(exist_ok=True)
    app.cli("new", file, "--scenario", "ancient-warrior-pyrrhus", "--seed", seed)
    for command in ("battle attacker=romans defender=epirots", "fight defender=greedy"):
        app.cli("do", file, command)
    app.start(file)
    return Battle(app, "Romans", "Epirots")


def fight(battle):
    """Makes every marked attack, and drags the rest of the army at the enemy."""
    tried = set()
    while battle.wait_for_decision() != "over":
        if battle.strikes():
            battle.strike()
        elif len(tried) >= 2 or not battle._charge(tried):
            battle.press("End Turn")
            tried.clear()


def test_a_drag_orders_the_whole_line_and_shows_its_roll(app):
    battle = open_battle(app, seed=5)
    battle.press("Begin Battle")
    battle.move(battle.stand(LEGION), 0, -6)

    command, changes = battle.last_move()
    assert "kind=advance pieces=0,1,2,3,4" in command
    old, new = changes["piece.0.y"]
    assert old - new == 8 * CM, "held to the pace of heavy infantry"
    app.find(re.compile(r"and 4 others, order to advance: \d: advances"))


def test_the_quick_battle_is_fought_to_its_end(app):
    battle = open_battle(app, seed=3)
    battle.press("Begin Battle")
    fight(battle)

    assert app.sql("SELECT ending FROM battle") == [("broken",)]
    app.find(containing("Breakpoint, 4 of 4"))


harness.main()
