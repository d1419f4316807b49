"""Taking, rating and rolling arguments in the panel beside the map."""

import harness
from argue import argue, card, count, entry, finish, write
from harness import containing
from steps import BUTTON, close_dialog, open_campaign

PLAYERS = ["baidar", "orda", "kadan", "henry", "mieszko", "wlodzimierz"]
EVERYONE = [f'argue player={player} text="Speech of {player}" ruling=pass' for player in PLAYERS]


def expect_last(app, column, value):
    app.expect(f"select {column} from argument order by position desc limit 1", value)


def open_with(app, option, *commands):
    return open_campaign(app, f"edit table=campaign {option}=yes", *commands)


def use_real_dice(app):
    """Leaves the focus on the menu's button, from where typing finds the entry by itself."""
    app.menu(containing("Real Dice"))
    app.gone(containing("Real Dice"))


def throw(app, *faces):
    """Answers the prompt for real dice."""
    app.find("Real Dice", "frame")
    app.key(*faces)
    app.gone("Real Dice", "frame")


def act_on(app, text, action):
    app.click(card(app, text).find("More Actions"))
    app.click(action, BUTTON)


def test_an_argument_costs_its_text_and_three_keys_and_a_rating_change_three_more(app):
    open_campaign(app)
    app.find("Baidar: 1 of 6")
    argue(app, "The riders drill")
    assert app.gestures == 2
    expect_last(app, "player || rung || length(rolls)", "baidaraverage1")

    app.find("Orda: 2 of 6")
    app.gestures = 0
    argue(app, "The fords are frozen", "3", "Return")
    assert app.gestures == 3
    expect_last(app, "player || rung || (verdict = 'succeeded') = player || 'strong' || (rolls >= '3')", 1)

    app.gestures = 0
    argue(app, "Fresh horses", "m", "d", "p")
    assert app.gestures == 2 + 2
    change = "select force || rating || amount || duration from rating_change order by position desc limit 1"
    app.expect(change, "kadanmovement1next-battle")

    write(app, "The Tatars go hungry")
    app.gestures = 0
    app.click("Lower Break point")
    app.click("Whose Numbers")
    app.click("Every force of Mongols", BUTTON)
    assert app.gestures == 3
    finish(app, "Return", "p")
    app.expect("select count(*) from rating_change where rating = 'break-point' and amount = -1", 3)

    app.gestures = 0
    app.click(card(app, "Fresh horses").find("Add an Effect"))
    app.click(app.find("Effects").find("Raise Killing attacks"))
    app.click("Add to Argument", BUTTON)
    assert app.gestures == 3
    app.expect(change, "kadanattacks1until-cancelled")


def test_a_real_dies_face_is_one_key_instead_of_the_roll(app):
    open_campaign(app)
    use_real_dice(app)
    app.gestures = 0
    argue(app, "The riders drill", "3")
    assert app.gestures == 2
    expect_last(app, "rung || rolls || verdict", "average3failed")
    argue(app, "The fords are frozen", "w", "3")
    assert app.gestures == 2 + 3
    expect_last(app, "player || rung || rolls || verdict", "ordastrong3succeeded")
    card(app, "The fords are frozen").find("Rolled 3")
    write(app, "By the mouse")
    app.click("Very weak", BUTTON)
    app.find("Needs 6 · 16.7%")
    app.click("The Die Shows 6")
    expect_last(app, "rung || rolls || verdict", "very-weak6succeeded")


def test_the_speaker_can_be_changed_and_whoever_was_skipped_comes_last(app):
    open_campaign(app)
    app.key("Down")
    argue(app, "Out of order", "v")
    expect_last(app, "player || verdict || ruling", "ordafailed1")
    app.click("Kadan: 2 of 6")
    app.click("Włodzimierz", BUTTON)
    argue(app, "From the list")
    expect_last(app, "player", "wlodzimierz")
    app.find("Baidar: 3 of 6")


def test_an_undo_brings_the_argument_back_to_be_rated_again(app):
    open_campaign(app)
    argue(app, "A slip of the finger", "k", "6", "v")
    app.key("ctrl+z")
    app.find("Needs 6 · 16.7%")
    assert count(app) == 0
    finish(app, "2", "p")
    expect_last(app, "player || text || rung", "baidarA slip of the fingervery-strong")
    app.expect("select force || rating from rating_change", "baidarattacks")
    app.key("ctrl+z", "ctrl+z")
    app.expect("select count(*) from card_draw", 0)
    app.wait(lambda: entry(app).text == "")


def test_a_counter_makes_a_dice_off_with_its_chances_shown(app):
    open_campaign(app)
    use_real_dice(app)
    argue(app, "We cross the river", "w", "c")
    write(app, "The ice breaks")
    app.find("Baidar wins 66.7%")
    app.find("Henry the Pious wins 33.3%")
    finish(app, "Return", "c")
    write(app, "It is only a feint")
    app.key("Return", "5")
    for chance in ("Baidar wins 59%", "Henry the Pious wins 28.6%", containing("wins 12.4%")):
        app.find(chance)
    app.key("Return")
    throw(app, "2", "4", "1")
    app.expect("select text from argument where verdict = 'succeeded'", "The ice breaks")
    card(app, "We cross the river").find("Loses")
    app.find("Orda: 2 of 6")


def test_everyone_is_heard_then_rivals_are_ranked_and_the_rest_are_rolled(app):
    open_campaign(app)
    app.click("Argument Options")
    app.click("Hear everyone before rolling", BUTTON)
    app.expect("select hear_everyone from campaign", 1)
    for player in PLAYERS:
        argue(app, f"Speech of {player}")
    app.expect("select count(*) from argument where verdict = 'open'", 6)

    app.click(card(app, "Speech of henry").find("Rate Again"))
    app.find("Rate", BUTTON)
    app.key("3", "Return")
    app.expect("select rung from argument where player = 'henry'", "strong")
    card(app, "Speech of henry").find("Needs 3+ · 66.7%")
    for player in ("wlodzimierz", "mieszko"):
        app.click(card(app, f"Speech of {player}").find("Rival", BUTTON))
    app.click("Conflict", BUTTON)
    app.find("Włodzimierz wins 66.7%")
    app.click(containing("Rank Mieszko"))
    app.find("Włodzimierz wins 33.3%")
    app.click("Roll in Turn", BUTTON)
    app.expect("select contest_kind || contest_rank from argument where player = 'mieszko'", "conflict1")
    for left in (3, 2, 1, 0):
        app.key("Return")
        app.expect("select count(*) from argument where verdict = 'open'", left)
    app.click("On to the Next Turn", BUTTON)
    app.expect("select turn from campaign", 2)


def test_pros_and_cons_and_the_vote(app):
    open_with(app, "other_methods")
    write(app, "Weighed")
    app.key("Return", "n", "plus", "plus", "minus")
    app.find("Needs 6+ on two dice · 72.2%")
    finish(app, "Return")
    expect_last(app, "method || pros || cons || length(rolls)", "pros-cons213")

    write(app, "Voted on")
    app.click("Vote", BUTTON)
    app.key("Return")
    app.find("Nobody has voted")
    assert entry(app).text == "Voted on"
    app.key("3", "9", "1", "BackSpace")
    app.click("70%", BUTTON)
    app.find("Needs 70 or under · 70%")
    finish(app, "Return")
    expect_last(app, "method || votes", "vote30,90,70")


def test_replies_and_a_saving_argument(app):
    plague = 'argue player=baidar text=Plague force=opolans movement=-1 ruling=pass'
    open_with(app, "replies", plague)
    act_on(app, "Plague", "Yes, And…")
    app.find("Needs 3+ · 66.7%")
    argue(app, "It spreads", "v")
    expect_last(app, "player || kind", "ordayes-and")
    act_on(app, "Plague", "No, Actually…")
    app.find("Needs 5+ · 33.3%")
    app.click("Make It a Plain Argument")
    app.find("Orda: 2 of 6")
    act_on(app, "Plague", "Saving Argument…")
    argue(app, "We boil the water", "p")
    expect_last(app, "player || kind", "mieszkotrouble")
    card(app, "Plague").find("Overturned")
    app.expect("select state from effect", "cancelled")


def test_a_secret_waits_for_its_trigger_and_is_then_revealed(app):
    open_campaign(app, 'remind text="The thaw comes" turn=2')
    app.key("ctrl+h")
    write(app, "Riders hide in the reeds")
    app.key("Tab")
    app.type("the Poles cross")
    finish(app, "Return", "Return")
    expect_last(app, "secret || secret_trigger || verdict", "1the Poles crossopen")
    argue(app, "In the open")
    expect_last(app, "secret", 0)

    app.key("ctrl+t")
    app.find("This turn: The thaw comes")
    app.find("Still Waiting")
    app.click(card(app, "Riders hide in the reeds").find("Reveal", BUTTON))
    app.expect("select sum(secret) from argument", 0)
    app.gone("Reveal", BUTTON)
    app.click("Roll It", BUTTON)
    app.expect("select count(*) from argument where verdict = 'open'", 0)


def test_a_big_project_and_a_siege_show_their_progress(app):
    open_campaign(app, "edit table=town id=krakow fortification=2", "besiege town=krakow side=mongols")
    write(app, "A bridge of boats")
    app.click("Argument Options")
    app.click("Big Project of Two Successes", BUTTON)
    finish(app, "Return", "m", "p")
    app.find("A bridge of boats: 1 of 2")
    app.expect("select count(*) from rating_change", 0)
    app.click("Go On: A bridge of boats")
    app.find("The next step of “A bridge of boats”")
    finish(app, "Return", "p")
    app.expect("select force from rating_change", "baidar")

    app.gone("Go On: A bridge of boats")
    app.find("Siege of Kraków: 1 of 2")
    app.click("Go On: Siege of Kraków")
    finish(app, "Return", "p")
    app.expect("select owner from town where id = 'krakow'", "mongols")


def test_a_fail_chit_buys_a_reroll_of_a_later_argument(app):
    open_with(app, "fail_chits", "edit table=player id=orda chits=1")
    use_real_dice(app)
    argue(app, "First failure", "1")
    assert not card(app, "First failure").all("Spend a Fail Chit")
    app.find("Orda: 2 of 6, 1 chit")
    argue(app, "Second failure", "2")
    app.click("Spend a Fail Chit", BUTTON)
    throw(app, "5")
    card(app, "Second failure").find("Needed 4+, rolled 2, 5 with a fail chit")
    app.expect("select chits from player where id = 'orda'", 0)


def test_the_classic_form_and_a_ready_argument(app):
    open_with(app, "three_reasons")
    write(app, "We march by night")
    for line in ("They are surprised", "There is a moon", "We have guides"):
        app.key("Tab")
        app.type(line)
    finish(app, "Return", "Return")
    expect_last(app, "result || '|' || reasons", "They are surprised|There is a moon\nWe have guides")

    app.click("Ideas for a Shy Player")
    app.click(containing("Orda’s Tumen: the smiths work"), BUTTON)
    app.find("Needs 3+ · 66.7%")
    finish(app, "Return", "p")
    app.expect("select force || rating || duration from rating_change", "ordaattacksnext-battle")


def test_a_practice_turn_is_thrown_away(app):
    file = open_campaign(app)
    app.click("Try a Practice Turn", BUTTON)
    app.expect("select turn from campaign", 0)
    argue(app, "Only practice", "p")
    for command in EVERYONE[1:]:
        app.cli("do", file, command)
    app.click("Throw the Practice Away", BUTTON)
    app.expect("select count(*) from argument", 0)
    app.find("Baidar: 1 of 6")


def test_the_last_turn_offers_its_battles_and_final_arguments(app):
    open_campaign(app, "edit table=campaign turns=1", "move force=baidar area=opole", *EVERYONE)
    app.find("Give Battle at Opole", BUTTON)
    app.click("Hear Final Arguments", BUTTON)
    argue(app, "The first ending")
    app.key("Return")
    for player in PLAYERS[1:]:
        argue(app, f"The ending of {player}")
    app.find("Kadan wins 16.7%")
    app.key("Return")
    app.expect("select finished from campaign", 1)
    app.expect("select count(distinct player) from argument where kind = 'final'", 6)
    app.expect("select count(*) from argument where kind = 'final' and verdict = 'succeeded'", 1)


def test_a_contest_that_nobody_can_win_is_refused_and_keeps_the_text(app):
    open_campaign(app, "edit table=rung id=very-weak target=7")
    argue(app, "Pigs fly", "t", "c")
    write(app, "Cows fly")
    app.key("Return", "t", "Return")
    app.wait(lambda: len(app.all(containing("Nobody can win"), "label")) == 2)
    assert (entry(app).text, count(app)) == ("Cows fly", 1)
    finish(app, "5", "Return")
    expect_last(app, "verdict", "succeeded")


def test_any_text_stays_as_typed_and_can_be_corrected(app):
    name, text = "<b>& _Łęczyca 武田", '<b>& "Łęczyca" \\ 武田 =1+1'
    open_campaign(app, f'edit table=player id=baidar name="{name}"')
    app.find(f"{name}: 1 of 6")
    argue(app, text)
    expect_last(app, "text", text)
    card(app, text).find(name, "label")
    act_on(app, text, "Correct…")
    app.find("Correct the Argument", "frame")
    app.fill("Argument", "What he meant")
    close_dialog(app, "Correct the Argument")
    card(app, "What he meant")


if __name__ == "__main__":
    harness.main()
