"""Effects, given to an argument before or after its roll, or as the GM's ruling."""

import harness
from argue import argue, card, count, entry, finish, write
from harness import containing
from steps import BUTTON, open_campaign

CONTROLS = {BUTTON, "toggle button", "check box", "spin button", "text", "combo box"}


def pick(app, key, sought):
    """Opens the effects with `key`, and the form of the first that is found."""
    app.key(key)
    app.find("Find an Effect")
    app.type(sought)
    app.key("Return")
    app.gone("Find an Effect")


def accept(app):
    app.key("Return")
    app.gone("Effects")


def test_an_effect_before_the_roll_guesses_its_place_from_the_text(app):
    open_campaign(app)
    write(app, "We ride for krakow")
    app.key("Return")
    pick(app, "f", "march")
    app.find("Baidar’s Tumen: march on Kraków")
    accept(app)
    pick(app, "f", "fact")
    app.find("Fill in “Fact” first")
    app.type("<b>& so")
    accept(app)
    pick(app, "f", "burn")
    accept(app)
    app.click("Cancel “Kraków: burnt”")
    finish(app, "p")
    app.expect("select destination from force where id = 'baidar'", "krakow")
    app.expect("select text from fact where argument is not null", "<b>& so")
    app.expect("select count(*) from effect", 2)


def test_an_effect_after_the_roll_happens_at_once_and_can_be_cancelled(app):
    open_campaign(app)
    argue(app, "Rain at last", "p")
    card(app, "Rain at last")
    pick(app, "ctrl+l", "status")
    app.type("Mud")
    app.click("Or a side", "combo box")
    app.find(role="list")
    app.key("Down", "Return")
    app.find("Mongols: Mud, until cancelled")
    app.click("Add to Argument", BUTTON)
    app.expect("select side from status where force is null and not ended", "mongols")

    argue(app, "The cursor is back")
    app.click("Cancel “Mongols: Mud, until cancelled”")
    app.expect("select state from effect", "cancelled")
    app.expect("select count(*) from status where not ended", 0)
    assert count(app) == 2


def test_with_no_argument_an_effect_is_a_ruling(app):
    open_campaign(app, "move force=orda area=lublin", "move force=opolans area=lublin")
    pick(app, "ctrl+e", "ambush")
    app.click("With allies in the area", "check box")
    app.find(containing("Baidar’s Tumen, Orda’s Tumen against"))
    accept(app)
    app.expect("select count(*) from battle_force", 3)
    assert count(app) == 0


def test_a_refusal_keeps_the_text_and_the_effects(app):
    file = open_campaign(app)
    write(app, "We ride for Opole")
    pick(app, "ctrl+e", "march")
    accept(app)
    app.click("Raise Movement")
    app.cli("do", file, "disband force=baidar")
    app.find("Every force of Mongols")
    app.key("Return", "Return")
    app.find(containing("no longer exists"))
    assert (entry(app).text, count(app)) == ("We ride for Opole", 0)
    app.click("Cancel “Baidar’s Tumen: march on Opole”")
    finish(app, "p")
    app.expect("select count(*) from effect", 1)


def test_every_effects_form_makes_a_command_that_the_game_takes(app):
    open_campaign(app, "set-status label=Rain", 'argue player=baidar text="All at once"')
    app.key("ctrl+l")
    effects = app.find("Effects").find(role="scroll pane")
    labels = [button.name for button in effects.all(role=BUTTON)]
    assert len(labels) == 27, labels
    app.key("Escape")
    app.gone("Effects")
    for label in labels:
        pick(app, "ctrl+l", label)
        form = app.find("Effects")
        form.find(label, "label")
        assert form.unnamed(CONTROLS) == []
        if form.all(containing("Fill in")):
            app.type("Anything")
        if label == "Change the numbers":
            app.fill("Break point", "2", "spin button")
        accept(app)
        app.expect("select count(*) from effect", 1)
        app.key("ctrl+z")
        app.expect("select count(*) from effect", 0)
        app.gone(containing("Cancel “"))


if __name__ == "__main__":
    harness.main()
