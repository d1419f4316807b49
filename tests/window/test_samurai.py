"""The samurai skirmish on the canvas, with both bands played by hand."""

import re

import harness
from battle import OVER, Battle, open_scenario
from harness import containing

ONWARD = re.compile(r"^(Shoot|Call .+|The Rest Press On|End Card)$")


def press_on(app, battle):
    """Takes the boldest choice each time, to the end."""
    while True:
        shown = app.wait(lambda: app.all(ONWARD, "push button") or app.all(OVER), "a decision")
        names = sorted((control.name for control in shown), key=lambda name: name == "End Card")
        if OVER.match(names[0]):
            return
        battle.press(names[0])


def test_an_archer_moves_and_shoots_and_the_fight_is_played_out(app):
    open_scenario(app, "samurai-seven", "janni", "aku", "order kind=begin", enemy="human")
    (events,) = app.sql("SELECT events FROM battle_move WHERE number = 1")[0]
    ahead = -1 if "role=0" in events else 1
    battle = Battle(app, *(["Janni’s Band", "Aku’s Band"][::-ahead]))
    app.find(re.compile(r"^Actions, \d, 5 left in the deck"))

    battle.move(battle.stand("Archer 1"), 0, 3 * ahead)
    app.hover(battle.strikes()[0])
    app.find("Archer 1 hits 60% and kills 3% (no modifiers)")
    battle.strike()
    app.find(re.compile(r"^Archer 1 shot .*: \d+, \+\d+ hit card = \d+: a (hit|miss)"))
    app.find(containing("Last hit card"))

    press_on(app, battle)
    app.expect("SELECT state FROM battle", "settled")


harness.main()
