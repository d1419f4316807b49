"""Fighting on the canvas, with pointer and keys."""

import re

import harness
from battle import OVER, open_quick_battle
from harness import containing
from steps import BUTTON

BEGIN = "order kind=begin"
UNIT = 1024
HORSE = "Light cavalry 1"  # piece 0


def shifts(changes, axis):
    return {name: new - old for name, (old, new) in changes.items() if name.endswith("." + axis)}


def test_one_drag_moves_a_group_and_undo_takes_it_back(app):
    battle = open_quick_battle(app)
    battle.press("Begin Battle")
    start = battle.stand(HORSE).box
    battle.move(battle.stand(HORSE), 0, -5)

    moved = shifts(battle.last_move()[1], "y")
    assert len(moved) == 10 and set(moved.values()) == {-2 * UNIT}, "held to a move of two"
    assert app.gestures == 2
    app.find("10 stands advanced, with Light cavalry 1")

    app.key("ctrl+z")
    app.wait(lambda: battle.stand(HORSE).box == start, "the line to go back")
    app.find("Mongols: Movement, 3 of 3 left")
    app.gone(containing("10 stands advanced"))


def test_clicks_select_a_group_or_part_of_it(app):
    battle = open_quick_battle(app, BEGIN)

    def expect(count):
        app.wait(lambda: len(battle.selected()) == count, f"{count} stands to be selected")

    app.click(battle.stand(HORSE))
    expect(10)
    app.click(battle.stand(HORSE))
    expect(1)
    app.click(battle.stand("Light cavalry 2"), holding="shift")
    expect(2)
    app.click(battle.ahead(battle.stand(HORSE), 0, 2))
    expect(0)
    app.drag(battle.ahead(battle.stand(HORSE), -1.4, 1), battle.ahead(battle.stand(HORSE), 1.4, -1))
    expect(3)
    battle.move(battle.stand(HORSE), 0, -1)
    assert len(shifts(battle.last_move()[1], "y")) == 3
    app.find("Mongols: Movement, 2 of 3 left")


def test_a_handle_wheels_the_line(app):
    battle = open_quick_battle(app, BEGIN)
    app.click(battle.stand(HORSE))
    x, y = app.point("Wheel")
    battle.order(lambda: app.drag((x, y), (x, y - 70)))

    command, changes = battle.last_move()
    turns = shifts(changes, "facing")
    assert "kind=wheel" in command and len(turns) == 10 and len(set(turns.values())) == 1


def test_an_illegal_move_says_why_and_changes_nothing(app):
    battle = open_quick_battle(app, BEGIN, "order kind=move pieces=0 x=0 y=-1024 angle=0")
    before = battle.moves()
    knight = battle.stand("Knights 1", "Poles")
    app.drag(knight, battle.ahead(knight, 0, 1))
    app.find(re.compile(r"^Knights 1 .*(enemy|turn|other army)"), "label")
    app.drag(battle.stand(HORSE), battle.ahead(battle.stand(HORSE), 0, -1))
    app.find(re.compile(r"^Light cavalry 1 .*moved"), "label")
    assert battle.moves() == before


# A Mongol and a Polish knight, alone on the left of the field, with the knight's back to him.
AT_THE_KNIGHTS_BACK = (
    "edit-battle field=piece.0.x,piece.0.y,piece.17.x,piece.17.y,piece.17.facing"
    " value=2048,8192,2048,7168,0"
)
ATTACK = "Attack Knights 1 with Light cavalry 1"


def test_an_attack_is_explained_and_takes_one_click(app):
    battle = open_quick_battle(app, BEGIN, AT_THE_KNIGHTS_BACK)
    app.hover(ATTACK)
    app.find(re.compile(r"would rout Knights 1\. Row 2: "))
    battle.order(lambda: app.click(ATTACK))
    assert app.gestures == 1
    app.find("Poles: Knights 1, routed")
    app.find("Mongols: Killing attacks, 1 of 2 left")

    start = battle.stand(HORSE).box
    battle.press("Pursue")
    app.wait(lambda: battle.stand(HORSE).box.y < start.y - start.height, "the pursuit")


def test_the_keyboard_can_begin_move_wheel_attack_and_answer(app):
    battle = open_quick_battle(app, AT_THE_KNIGHTS_BACK.replace("8192", "9216"))
    battle.field
    battle.order(lambda: app.key("ctrl+Return"))
    battle.order(lambda: app.key("g", "Up", "Up", "Up", "Up", "Return"))
    assert shifts(battle.last_move()[1], "y") == {"piece.0.y": -UNIT}
    battle.order(lambda: app.key("g", "e", "Return"))
    assert "kind=wheel" in battle.last_move()[0]
    battle.order(lambda: app.key("a", "Return"))
    app.find("Poles: Knights 1, routed")
    app.wait(lambda: app.find("Pursue", BUTTON).has("focused"), "the question to take the keys")
    battle.order(lambda: app.key("Right", "Return"))
    assert "kind=hold" in battle.last_move()[0]


def test_a_stand_follows_the_pointer_at_scale_2_and_any_zoom(app):
    battle = open_quick_battle(app, BEGIN, AT_THE_KNIGHTS_BACK.replace("2048,8192", "9216,7168"), scale=2)
    app.assert_fits()
    for zooms in range(3):
        start = battle.stand(HORSE).box
        battle.move(battle.stand(HORSE), 0, -1.25)
        moved = shifts(battle.last_move()[1], "y")["piece.0.y"]
        assert abs(moved + 1.25 * UNIT) < UNIT / 16, f"{moved} after {zooms} zooms"
        app.key("ctrl+z")
        app.wait(lambda: battle.stand(HORSE).box == start, "the undo")
        app.click("Zoom In")
        app.wait(lambda: battle.stand(HORSE).box.width > start.width, "the zoom")


def test_a_turn_that_ends_by_itself_is_not_ended_twice(app):
    battle = open_quick_battle(app, BEGIN)
    button, (x, y) = app.point("End Turn", BUTTON), app.point(battle.stand(HORSE))
    before = battle.moves()
    app.drag((x, y), (x, y - 60))
    app.click(button)
    app.find("10 stands advanced, with Light cavalry 1")
    app.wait(lambda: app.find("End Turn", BUTTON).has("sensitive"), "the button to wake")
    assert battle.moves() == before + 1
    battle.press("End Turn")


def test_the_view_follows_the_troops_on_a_large_table(app):
    battle = open_quick_battle(app, BEGIN, "edit-battle field=board.width,board.depth value=81920,61440")
    close = battle.stand(HORSE).box
    assert close.width >= 36 and battle.field.box.holds(close.at())
    assert battle.field.box.holds(battle.stand("Knights 1", "Poles").box.at())
    app.click("Show the Whole Field")
    app.wait(lambda: battle.stand(HORSE).box.width < 12, "the whole table")
    app.click("Battle Menu")
    app.click(app.find(role="menu").find("Battle Controls"))
    app.find("Select the next group")
    app.assert_fits()


def test_the_gm_can_rout_remove_restore_and_place_a_stand(app):
    battle = open_quick_battle(app, BEGIN)

    def edit(item):
        app.click(battle.stand("Bows 1", "Poles"), button=3)
        app.click(app.find(role="menu").find(item))
        app.gone(item)

    edit("Rout")
    app.find("Poles: Bows 1, routed")
    edit("Remove as Destroyed")
    app.find("Poles: Break point, 1 of 3")
    edit("Restore")
    app.find("Poles: Bows 1")
    edit("Place Stands Anywhere")
    battle.move(battle.stand("Bows 1", "Poles"), 0, 4)
    command, changes = battle.last_move()
    assert command.startswith("edit-battle")
    assert abs(shifts(changes, "y")["piece.10.y"] - 4 * UNIT) < UNIT / 4


def test_undo_goes_back_past_the_computer_which_then_waits(app):
    battle = open_quick_battle(app, BEGIN, enemy="greedy")
    mine = battle.moves()
    battle.press("End Turn")
    app.find("Turn 2 of 20")
    played = battle.moves()
    assert played > mine + 1

    app.key("ctrl+z")
    app.expect("SELECT moves FROM battle", mine)
    app.key("ctrl+shift+z")
    app.expect("SELECT moves FROM battle", played)

    app.quit()
    app.cli("undo", app.campaigns()[-1])
    app.start(app.campaigns()[-1])
    battle.press("Let the Computer Play")
    app.find("Turn 2 of 20")


def test_an_army_can_be_handed_to_the_computer_and_taken_back(app):
    battle = open_quick_battle(app, BEGIN)
    app.click("Computer’s Level for Mongols")
    battle.order(lambda: app.click(containing("Greedy:")))
    assert battle.wait_for_decision() == "turn"
    app.click("Computer Commands Mongols")
    app.expect("SELECT attacker_computer FROM battle", None)


def test_conceding_ends_a_quick_battle_which_can_be_fought_again(app):
    open_quick_battle(app, BEGIN)
    app.click("Battle Menu")
    app.click(app.find(role="menu").find("Mongols: Concede"))
    app.find("Victory for Poles")
    assert not app.all(containing("the Campaign")) and not app.all("Accept Result")
    app.click("Fight Again", BUTTON)
    app.click("Fight", BUTTON)
    app.find("Deployment")


def test_a_whole_battle_against_the_computer_takes_at_most_60_gestures(app):
    battle = open_quick_battle(app, enemy="greedy")
    battle.press("Begin Battle")
    battle.fight()
    app.find(OVER)
    app.expect("SELECT ending FROM battle", "broken")
    print(f"# {app.gestures} drags and clicks")
    assert app.gestures <= 60


harness.main()
