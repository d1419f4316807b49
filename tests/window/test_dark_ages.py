"""Dark Ages on the canvas: Sorg, by hand, against the computer."""

import re

import harness
from battle import Battle, open_scenario

ONWARD = re.compile(r"^(End Movement|Shoot with All|End Interdiction|Fight All Melees)$")


def next_decision(app):
    """Waits while the computer plays. Returns the button that goes on."""
    buttons = lambda: [b.name for b in app.all(ONWARD, "push button") if b.has("sensitive")]
    return app.wait(buttons, "a decision")[0]


def test_commanders_lead_their_units_and_each_attack_shows_its_sum(app):
    open_scenario(app, "dark-ages-sorg", "sorg", "knull", "order kind=begin", enemy="greedy")
    battle = Battle(app, "Sorg’s Host", "Knull’s Host")
    battle.move(battle.stand("Commander 1"), 0, -5)
    assert len(re.search(r"kind=move pieces=(\S+)", battle.last_move()[0])[1].split(",")) == 7
    battle.move(battle.stand("Commander 2"), 0, -5)

    while (button := next_decision(app)) != "Fight All Melees":
        battle.press(button)
    app.hover(battle.strikes()[0])
    app.find(re.compile(r"^Wins \d+%, loses \d+%\. A d10, \+\d attack"))
    battle.strike()
    app.find(re.compile(r" (beat|lost to|tied with) .*\+2 commander = \d+, against"))


harness.main()
