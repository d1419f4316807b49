"""The computer general in the window: hints, handing over an army, and quick resolve.

Nothing here depends on which order it chooses."""

import re

import harness
from battle import OVER, Battle, open_quick_battle
from harness import containing
from steps import BUTTON, make_campaign

BEGIN = "order kind=begin"
HEAD = "SELECT head FROM journal"
THINKING = "The computer is thinking…"
GAMES = {
    "ancient-warrior-pyrrhus": "attacker=romans defender=epirots",
    "dark-ages-sorg": "attacker=sorg defender=knull",
    "order-cards-roses": "attacker=york defender=lancaster",
    "samurai-seven": "attacker=janni defender=aku",
    "seven-years-gritz": "attacker=blue defender=red",
}


def make_battle(app, scenario, *commands, seed=3):
    file = app.home / "data" / f"{scenario}-{seed}.warmoot"
    file.parent.mkdir(exist_ok=True)
    app.cli("new", file, "--scenario", scenario, "--seed", seed)
    for command in commands:
        app.cli("do", file, command)
    return file


def great_armies(*forces, knights=50):
    """Commands that make a battle long enough for the marshal to be interrupted."""
    for force in forces:
        yield f"add-stands force={force} type=knight count={knights}"
        yield f"change-rating force={force} movement=+6 break-point=+20"


def open_great_battle(app, *commands):
    opening = (*great_armies("mongols", "poles"), "battle attacker=mongols defender=poles", "fight")
    app.start(make_battle(app, "ritter-engle", *opening, *commands))
    return Battle(app, "Mongols", "Poles")


def head(app):
    return app.sql(HEAD)[0][0]


def steps_since(app, number):
    query = f"SELECT command FROM step WHERE number > ? AND number <= ({HEAD}) ORDER BY number"
    return [command for (command,) in app.sql(query, number)]


def read_hint(app):
    """Waits for the hint, and returns its order and its reason."""
    card = app.find("The General’s Hint")
    card.find("Play It", BUTTON)
    order, reason = [label.name for label in card.all(role="label")][:2]
    assert order and reason.endswith("."), (order, reason)
    return order, reason


def give(app, army, level):
    app.click(f"Computer’s Level for {army}")
    app.click(containing(f"{level}:"))


def test_an_army_takes_up_a_formation_from_its_button(app):
    battle = open_quick_battle(app)
    app.click(battle.stand("Knights 1", "Poles"))
    line = battle.stand("Bows 1", "Poles").box.y
    battle.press("Horse in Reserve")
    assert battle.last_move()[0].endswith("option=reserve")
    app.wait(lambda: battle.stand("Knights 1", "Poles").box.y < line - 20, "the knights to retire")
    app.assert_fits()


def test_a_hint_shows_an_order_and_its_reason_and_one_click_plays_it(app):
    battle = open_quick_battle(app, BEGIN)
    before = head(app)
    app.click("Hint", BUTTON)
    hint = read_hint(app)
    app.assert_fits()
    app.key("Escape")
    app.gone("Play It")
    assert not battle.selected()
    app.key("Return", "h")
    assert read_hint(app) == hint and head(app) == before, "asking changes nothing"

    marked = len(battle.selected())
    battle.press("Play It")
    app.gone("The General’s Hint")
    (command,) = steps_since(app, before)
    pieces = re.search(r"pieces=(\S+)", command)
    assert marked == (len(pieces[1].split(",")) if pieces else 0), command
    assert "computer" not in command, "it is the player's own order, for undo and real dice"

    # An order of the player's own overtakes a hint that is on its way.
    app.key("ctrl+z")
    app.expect(HEAD, before)
    battle.order(lambda: app.key("h", "ctrl+Return"))
    app.gone("The General’s Hint")
    app.key("h")
    read_hint(app)
    battle.press("Play It")


def test_every_dice_game_gives_a_hint_that_enter_plays(app):
    for scenario, armies in GAMES.items():
        app.start(make_battle(app, scenario, f"battle {armies}", "fight", BEGIN))
        app.find("Hint", BUTTON)
        app.key("h")
        read_hint(app)
        app.assert_fits()
        Battle(app, "", "").order(lambda: app.key("Return"))
        app.quit()


def test_a_hint_is_the_same_whatever_dice_are_to_come(app):
    # Nothing has been rolled yet, so the two fields are alike. The lines are about to meet, so
    # what the general expects depends on the dice that it imagines.
    fields = ",".join(f"piece.{piece}.y" for piece in range(4))
    close = f"edit-battle field={fields} value=15360,15360,15360,15360"
    opening = (f"battle {GAMES['ancient-warrior-pyrrhus']}", "fight", BEGIN, close)
    hints, moves = [], []
    for seed in (3, 4):
        app.start(make_battle(app, "ancient-warrior-pyrrhus", *opening, seed=seed))
        moves.append(app.sql("SELECT changes FROM battle_move"))
        app.click("Hint", BUTTON)
        hints.append(read_hint(app))
        app.quit()
    assert moves[0] == moves[1] and hints[0] == hints[1]


def test_the_computer_deploys_at_most_once_and_leaves_the_beginning_to_the_player(app):
    battle = open_quick_battle(app, enemy="captain")
    app.find("Computer: Captain")
    app.hover("Begin Battle", BUTTON)
    drawn_up = battle.moves()
    assert drawn_up <= 2 and not app.find("Undo Step").has("sensitive")
    battle.move(battle.stand("Light cavalry 1"), 0, 1)
    battle.press("Begin Battle")
    app.find("Turn 1 of 20")
    assert battle.moves() == drawn_up + 2


def test_both_armies_can_be_given_away_and_taken_back_and_the_level_is_kept(app):
    battle = open_quick_battle(app)
    give(app, "Poles", "Captain")
    app.expect("SELECT defender_computer FROM battle", "captain")
    app.click("Computer Commands Mongols")
    app.expect("SELECT attacker_computer FROM battle", "captain")
    app.find(re.compile(r"^Turn \d+ of 20$"))
    assert not app.find("Hint", BUTTON).has("sensitive")

    app.click("Computer Commands Mongols")
    app.click("Computer Commands Poles")
    app.gone("Computer: Captain")
    app.expect("SELECT coalesce(attacker_computer, defender_computer) FROM battle", None)
    app.click("Hint", BUTTON)
    read_hint(app)
    battle.press("Play It")


def test_taking_an_army_back_or_undoing_drops_what_the_computer_was_thinking(app):
    open_great_battle(app, BEGIN, "seat defender=marshal")
    start = head(app)
    give(app, "Mongols", "Marshal")
    app.find(THINKING)
    app.key("ctrl+z")
    app.expect(HEAD, start)

    app.click("Computer Commands Mongols")
    app.find(THINKING)
    app.click("Computer Commands Mongols")
    app.click("Computer Commands Poles")
    app.expect("SELECT coalesce(attacker_computer, defender_computer) FROM battle", None)
    # By the time that a hint has been thought out, the dropped answers have come in too.
    app.click("Hint", BUTTON)
    read_hint(app)
    assert steps_since(app, start)[-1].startswith("seat")

    # Closing the game, and then the program, must not wait for it or trip over it.
    app.click("Computer Commands Poles")
    app.click("Computer Commands Mongols")
    app.find(THINKING)
    app.key("ctrl+w")
    app.find("Play the Computer")


def test_a_quick_resolve_leaves_the_window_in_use_and_can_be_cancelled(app):
    battle = "battle attacker=baidar defender=opolans"
    file = make_campaign(app, *great_armies("baidar", "opolans", knights=100), battle)
    app.start(file)
    before = head(app)
    app.key("alt+3")
    app.click("Battle of Opole")

    def resolve():
        app.click("Quick Resolve By")
        app.click(containing("Marshal:"))
        app.find("The computer (Marshal) commands both armies")

    resolve()
    app.key("alt+2")
    app.gone("Cancel", BUTTON)
    app.key("alt+3")
    app.click("Cancel", BUTTON)
    app.find("Fight", BUTTON)
    assert head(app) == before and app.sql("SELECT state FROM battle") == [("pending",)]

    resolve()
    app.cli("do", file, "remove-stands force=opolans count=1")
    app.find("The game has changed, so the battle was not resolved")
    app.find("Fight", BUTTON)
    assert head(app) == before + 1
    resolve()  # and the program quits in the middle of it


def test_quick_resolve_is_the_captains_and_ends_as_on_the_command_line(app):
    small = [f"remove-stands force={force} count=6" for force in ("mongols", "poles")]
    file = make_battle(app, "ritter-engle", *small, "battle attacker=mongols defender=poles")
    moves = "SELECT command, changes FROM battle_move ORDER BY number"
    app.start(file)
    app.click("Quick Resolve", BUTTON)
    app.find(OVER)
    in_window = app.sql(moves)
    app.quit()
    app.cli("undo", file)
    app.cli("do", file, "quick-resolve player=captain")
    assert app.sql(moves) == in_window


harness.main()
