"""The map page, the armies, the dialogs and the end of a campaign."""

import harness
from harness import containing
from steps import BUTTON, POLAND, choose, close_dialog, mark, open_campaign

BAIDAR = "Baidar’s Tumen"
MARCH = "SELECT area || '>' || coalesce(destination, '') || forced_march FROM force WHERE id = 'baidar'"
LIVE_CHANGES = "SELECT count(*) FROM rating_change WHERE NOT ended"


def test_cards_from_a_real_deck_are_entered_by_name(app):
    app.start()
    app.click(POLAND, BUTTON)
    app.click("Use a Real Deck", BUTTON)
    for count, town in enumerate(("Opole", "Legnica", "Opole", "Opole"), 1):
        app.click(f"Drew {town}")
        app.expect("SELECT count(*) FROM card_draw", count)
    app.find(containing("Opole, 8 cards"))
    app.find("Hear the First Argument")


def test_the_cards_can_wait_while_the_map_is_used(app):
    app.start()
    app.click(POLAND, BUTTON)
    app.click("Later", BUTTON)
    app.gone("Deal the Cards")
    app.drag(mark(BAIDAR), mark("Sandomierz"))
    app.expect(MARCH, "sandomierz>0")
    app.click("Draw the Objective Cards", BUTTON)
    app.click("Deal the Cards", BUTTON)
    app.expect("SELECT count(*) FROM card_draw", 4)


def test_a_side_is_awarded_points_and_shows_its_brief_only_when_asked(app):
    open_campaign(app)
    app.click("Mongols: 0")
    app.click("Award Points")
    app.find("Cause", "text")
    app.type("Terror\t3")
    app.key("Return")
    app.find("Mongols: 3")
    assert not app.all("Brief")
    app.click("Secret Brief…", BUTTON)
    assert "Subutai" in app.find("Brief", "text").text


def test_a_force_dropped_next_door_moves_and_the_toast_undoes_it(app):
    open_campaign(app)
    app.drag(mark(BAIDAR), mark("Sandomierz"))
    app.expect(MARCH, "sandomierz>0")
    app.click("Undo", BUTTON)
    app.expect(MARCH, "lublin>0")
    app.key("ctrl+shift+z")
    app.expect(MARCH, "sandomierz>0")
    app.key("ctrl+z")
    app.expect(MARCH, "lublin>0")


def test_a_force_dropped_far_away_marches_unless_moved_now(app):
    open_campaign(app)
    app.drag(mark(BAIDAR), mark("Opole"))
    app.expect(MARCH, "lublin>opole0")
    app.click("Move There Now", BUTTON)
    app.expect(MARCH, "opole>0")


def test_the_inspector_changes_a_force(app):
    open_campaign(app, "march force=baidar area=opole")
    app.click(mark(BAIDAR))
    app.click(f"Raise Killing attacks of {BAIDAR}")
    app.find(containing(f"{BAIDAR}, 10 stands, Movement 4, Killing attacks 3"))
    app.click("Forced March", BUTTON)
    app.expect(MARCH, "lublin>opole1")
    app.click("Halt", BUTTON)
    app.expect(MARCH, "lublin>0")
    app.click("Hide", BUTTON)
    app.expect("SELECT hidden FROM force WHERE id = 'baidar'", 1)
    app.click("Add Stands")
    app.click("Apply", BUTTON)
    app.find("11 Stands")
    app.key("Escape")
    app.gone("Inspector")


def test_a_number_is_raised_again_and_again_from_the_keyboard(app):
    open_campaign(app)
    app.click(mark(BAIDAR))
    app.click(f"Raise Movement of {BAIDAR}")
    for total in ("4 + 1", "4 + 1 + 1"):
        app.find(total)
        app.key("space")
    app.expect(LIVE_CHANGES, 3)


def test_the_inspector_changes_a_town_and_the_score_follows(app):
    open_campaign(app)
    app.find("Poles: 20")
    app.click(mark("Kraków"))
    choose(app, "Held by", "Mongols")
    app.find("Mongols: 6")
    app.fill("Objective cards", "9", "spin button")
    app.key("Return")
    app.find("Mongols: 9")
    app.click("Burnt", "check box")
    app.expect("SELECT burnt FROM town WHERE id = 'krakow'", 1)


def test_a_refused_edit_says_why_and_shows_the_old_value(app):
    open_campaign(app)
    app.click(mark("Kraków"))
    app.click("Name", "text")
    app.key("ctrl+a", "BackSpace")
    app.wait(lambda: app.find("Name", "text").text == "")
    app.key("Return")
    app.wait(lambda: app.find("Name", "text").text == "Kraków")
    app.find(containing("cannot be blank"))
    app.expect("SELECT name FROM town WHERE id = 'krakow'", "Kraków")


def test_ending_a_turn_reports_what_happened_without_blocking(app):
    open_campaign(
        app,
        "march force=baidar area=opole",
        "edit table=town id=legnica fortification=0",
        "move force=silesians area=lublin",
        "move force=orda area=legnica",
        "move force=silesians area=wroclaw",
        'remind text="The Bohemians are near" turn=2',
    )
    app.key("ctrl+t")
    report = app.find("Turn Report")
    for line in ("Legnica falls to Mongols", "on the march to", "The Bohemians are near"):
        report.find(containing(line))
    assert len(app.windows()) == 1
    app.click(mark(BAIDAR))
    app.find("Inspector")


def test_one_click_starts_the_battle_on_offer_and_another_returns_to_it(app):
    open_campaign(app, "move force=baidar area=opole")
    app.click("Give battle at Opole", BUTTON)
    app.expect("SELECT state FROM battle", "pending")
    app.gone("Poles: 20")
    app.key("alt+1")
    app.find("Poles: 20")
    app.click(app.all("Battle waiting at Opole", BUTTON)[-1])
    app.gone("Poles: 20")


def test_the_armies_page_adds_and_cancels_a_named_change(app):
    open_campaign(app)
    app.key("alt+2")
    app.click("Add a Change")
    app.fill("Cause", "Dysentery")
    app.fill("Break point", "-1", "spin button")
    choose(app, "Lasts", "Next battle")
    app.click("Apply", BUTTON)
    app.find("−1 Break point: Dysentery")
    app.find("2 − 1")
    app.expect("SELECT force || ' ' || duration FROM rating_change", "baidar next-battle")
    app.click("Cancel Change")
    app.gone("2 − 1")
    app.expect(LIVE_CHANGES, 0)


def test_a_stand_is_removed_from_its_picture(app):
    open_campaign(app)
    app.key("alt+2")
    app.click("Light cavalry", BUTTON)
    app.click("Remove", BUTTON)
    app.gone("Stand", "frame")
    app.expect("SELECT count(*) FROM stand WHERE force = 'baidar'", 9)


def test_players_are_named_and_their_goals_ticked_and_revealed(app):
    open_campaign(app)
    app.key("ctrl+b")
    app.find("Choose a Player")
    assert not app.all(containing("Win more battles than Orda"))
    app.click("Baidar", BUTTON)
    app.fill("Played by", "Anna")
    app.click(containing("Command in a battle"), "check box")
    app.expect("SELECT person FROM player WHERE id = 'baidar'", "Anna")
    app.expect("SELECT count(*) FROM goal WHERE achieved", 1)
    app.click("Reveal Goal")
    app.expect("SELECT count(*) FROM goal WHERE revealed AND achieved", 1)


def test_a_player_joins_and_another_changes_sides_and_leaves(app):
    open_campaign(app)
    app.key("ctrl+b")
    app.click("A Player Joins…", BUTTON)
    app.click("Add", BUTTON)
    app.find("Fill in “Name” first")
    app.fill("Name", "Wenceslaus")
    app.key("Return")
    app.click("Wenceslaus", BUTTON)
    app.expect("SELECT count(*) FROM player", 7)
    app.click("Kadan", BUTTON)
    choose(app, "Side", "Poles")
    app.expect("SELECT side FROM force WHERE id = 'kadan'", "poles")
    app.click("Has left the game", "check box")
    app.expect("SELECT gone FROM player WHERE id = 'kadan'", 1)


def test_table_options_and_the_ladder_are_saved_in_the_campaign(app):
    open_campaign(app)
    app.menu("Table Options")
    app.click("Fail chits", "check box")
    app.expect("SELECT fail_chits FROM campaign", 1)
    close_dialog(app, "Table Options")
    app.menu("The Ladder")
    app.click("Add a Rating")
    app.fill("Name", "Certain")
    app.fill("Lowest roll that succeeds", "1", "spin button")
    app.click("Add", BUTTON)
    app.find("6 in 6")
    app.expect("SELECT target FROM rung WHERE name = 'Certain'", 1)


def test_a_practice_turn_can_be_thrown_away(app):
    open_campaign(app)
    app.menu("Play a Practice Turn")
    app.find("Practice turn")
    app.drag(mark(BAIDAR), mark("Sandomierz"))
    app.expect(MARCH, "sandomierz>0")
    app.click("Throw Away", BUTTON)
    app.find("Turn 1 of 8, Early February 1241")
    app.expect(MARCH, "lublin>0")


def test_the_result_keeps_goals_secret_until_they_are_revealed(app):
    open_campaign(
        app,
        "edit table=campaign turns=1",
        *(f"disband force={force}" for force in ("silesians", "opolans", "cracovians")),
        "take-town town=legnica side=mongols",
        "take-town town=krakow side=mongols",
        "take-town town=opole side=mongols",
    )
    app.click("End Campaign", BUTTON)
    app.find("Victory: Mongols")
    assert not app.all(containing("Plant the standard")) and not app.all("16", "label")
    app.click("Reveal a goal of Baidar")
    app.click(containing("Command in a battle"), "check box")
    app.find("17", "label")
    assert not app.all(containing("Plant the standard"))
    app.click("Reveal All Goals", BUTTON)
    app.find("19", "label")
    app.expect("SELECT count(*) FROM goal WHERE NOT revealed", 0)


def test_undoing_the_end_returns_to_the_map(app):
    open_campaign(app, "finish")
    app.find("Victory: Poles")
    app.click("Undo Step")
    app.find("Poles: 20")
    app.gone("Result")


harness.main()
