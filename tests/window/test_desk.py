"""Real dice, warnings and undo, which every page shares."""

import os
from pathlib import Path

import harness
from harness import containing
from steps import BUTTON, close_dialog, mark, open_campaign

RESULT = "SELECT verdict || ' ' || coalesce(rolls, '') FROM argument"


def roll_for_real(app, method):
    open_campaign(app, f'argue player=baidar text="We ride by night" {method}')
    app.menu("Roll Real Dice")
    app.click("Roll It", BUTTON)
    return app.find("Real Dice", "frame")


def test_a_real_die_is_one_key_and_an_impossible_face_is_asked_again(app):
    prompt = roll_for_real(app, "rating=strong")
    prompt.find("Roll a d6")
    prompt.find(containing("Baidar"))
    app.key("7")
    prompt.find(containing("7"), "label")
    app.assert_fits()
    app.expect(RESULT, "open ")
    app.key("2")
    app.expect(RESULT, "failed 2")
    app.gone("Real Dice", "frame")


def test_two_dice_are_asked_for_in_turn(app):
    prompt = roll_for_real(app, "pros=1 cons=1")
    app.click(prompt.find("3", BUTTON))
    prompt.find("Roll another d6")
    app.key("4")
    app.expect(RESULT, "succeeded 3+4")


def test_a_hundred_sided_die_is_typed(app):
    prompt = roll_for_real(app, "votes=30,70,50")
    app.fill("Number rolled", "101")
    app.key("Return")
    prompt.find(containing("101"), "label")
    app.fill("Number rolled", "50")
    app.key("Return")
    app.expect(RESULT, "succeeded 50")


def test_a_prompt_can_be_cancelled_or_left_to_the_program(app):
    roll_for_real(app, "rating=strong")
    close_dialog(app, "Real Dice")
    app.expect(RESULT, "open ")
    app.click("Roll It", BUTTON)
    app.click("Leave It to Warmoot", BUTTON)
    app.expect("SELECT length(rolls) FROM argument", 1)


def test_a_ruling_warns_and_can_be_undone_from_its_toast(app):
    open_campaign(app, 'argue player=baidar text="We ride by night"')
    app.click("End Turn", BUTTON)
    app.find(containing("has not been rolled"))
    app.click("Undo", BUTTON)
    app.expect("SELECT turn FROM campaign", 1)


def test_the_undo_key_takes_back_typing_before_it_takes_back_play(app):
    open_campaign(app, "end-turn")
    app.click("Argument", "text")
    app.type("Oops")
    app.wait(lambda: app.find("Argument", "text").text == "Oops")
    app.key("ctrl+z")
    app.wait(lambda: app.find("Argument", "text").text == "")
    app.expect("SELECT turn FROM campaign", 2)
    app.key("ctrl+z")
    app.expect("SELECT turn FROM campaign", 1)


def test_a_name_that_is_still_being_typed_survives_quitting(app):
    open_campaign(app)
    app.click(mark("Opole"))
    app.fill("Name", "Oppeln")
    app.quit()
    app.expect("SELECT name FROM town WHERE id = 'opole'", "Oppeln")


def test_leaving_a_campaign_lets_go_of_its_file(app):
    file = open_campaign(app, "end-turn")
    handles = Path(f"/proc/{app.process.pid}/fd")

    def is_open():
        return any(os.path.realpath(handle) == str(file.resolve()) for handle in handles.iterdir())

    app.click(mark("Opole"))
    app.click("Burnt", "check box")
    app.find("Undo", BUTTON)
    assert is_open()
    app.click("Start Page")
    app.find("Continue")
    app.wait(lambda: not is_open(), "the file to be closed")


harness.main()
