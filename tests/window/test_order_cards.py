"""Order Cards on the canvas: York, by hand, against the computer."""

import re

import harness
from battle import OVER, Battle, open_scenario
from harness import containing

ONWARD = re.compile("^(Carry On|Leave It)$")
BILLMEN = 4  # their piece


def open_battle(app, *commands, enemy="human", **options):
    open_scenario(app, "order-cards-roses", "york", "lancaster", *commands, enemy=enemy, **options)
    return Battle(app, "York", "Lancaster")


def with_card(app, phase, *commands):
    """The first turn, with a card of York's face up."""
    card = f"edit-battle field=play.phase,play.active value={phase},attacker"
    return open_battle(app, "order kind=begin", "order kind=carry-on", card, *commands)


def fight(app, battle, watch=lambda: None):
    """Makes every marked attack, and otherwise carries on."""

    def decision():
        if app.all(OVER):
            return "over"
        return next((b for b in app.all(ONWARD, "push button") if b.has("sensitive")), None)

    while app.wait(decision, "a decision") != "over":
        watch()
        if battle.strikes():
            battle.strike()
        else:
            battle.order(lambda: app.key("ctrl+Return"))


def test_an_opening_order_takes_no_roll(app):
    battle = open_battle(app)
    app.click(battle.stand("Billmen"))
    battle.press("Receive")

    assert battle.last_move()[1] == {f"unit.{BILLMEN}.order": ["move", "receive"]}
    app.hover(battle.stand("Billmen"))
    app.find(containing("On Receive, untried, 4 of 4 stands"))


def test_a_change_card_shows_its_odds_and_then_its_roll(app):
    battle = with_card(app, "change-card")
    app.find(containing("Change card"))
    app.click(battle.stand("Billmen"))
    app.hover("Charge, 40%", "push button")
    app.find(containing("40% to change to Charge (7+"))
    app.assert_fits()
    battle.press("Charge, 40%")

    assert battle.last_move()[1][f"unit.{BILLMEN}.order"][1] in ("charge", "falter")
    app.find(re.compile(r"Billmen, Charge needs 7\+: \d+.*, and it (obeys|falters)"))


def test_a_drag_on_a_plain_card_steers_a_full_move(app):
    battle = with_card(app, "plain-card")
    battle.move(battle.stand("Billmen"), 0.3, -0.9)

    command, changes = battle.last_move()
    old, new = changes[f"piece.{BILLMEN}.y"]
    assert "kind=steer" in command and old - new > 4 * 1024


def test_the_quick_battle_is_fought_to_its_end(app):
    battle = open_battle(app, "order kind=switch-plain option=attacker", enemy="greedy")
    battle.press("Begin Battle")
    fight(app, battle)

    assert app.sql("SELECT ending FROM battle") == [("broken",)]
    app.find(containing("Units broken, 6 of 6"))


if __name__ == "__main__":
    harness.main()
