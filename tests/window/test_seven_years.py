"""Seven Years War by Areas on the canvas."""

import harness
from battle import Battle
from harness import containing

BEGIN = "order kind=begin"
ADVANCE = "order kind=advance"


def open_gritz(app, *commands):
    file = app.home / "data" / "gritz.warmoot"
    file.parent.mkdir(exist_ok=True)
    app.cli("new", file, "--scenario", "seven-years-gritz", "--seed", 3)
    for command in ("battle attacker=blue defender=red", "fight defender=human", *commands):
        app.cli("do", file, command)
    app.start(file)
    return Battle(app, "Blue Army", "Red Army")


def changed(battle, field):
    return [new for name, (_, new) in battle.last_move()[1].items() if name.endswith("." + field)]


def test_one_drag_moves_a_division(app):
    battle = open_gritz(app, BEGIN)
    app.find(containing("Gritz, 4, Defended"))
    battle.move(battle.stand("Grenadiers 1"), 0, -2.7)
    assert len(changed(battle, "y")) == 20


def test_markers_soften_an_assault_and_are_then_valued(app):
    battle = open_gritz(app, BEGIN, *[ADVANCE] * 5, *["order kind=volley"] * 2, "order kind=pass")
    battle.press("Advance All")
    battle.strike()
    assert battle.last_move()[0].startswith("order kind=fire")
    battle.press("Fire at Will")
    battle.press("Fire at Will")
    assert sum(changed(battle, "fresh")) > 0

    battle.strike()
    app.find(containing("their casualties"))
    battle.press("End Turn")
    assert len(changed(battle, "elan")) == 2 and max(changed(battle, "elan")) < 30
    app.find(containing("Elan falls to"))


harness.main()
