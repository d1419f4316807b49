"""Army lists in the window: for a force, and for a quick battle."""

import harness
from harness import App, containing
from steps import BUTTON, choose, choose_file, open_campaign

STANDS = "SELECT group_concat(type || iif(general, '*', ''), ' ') FROM (SELECT * FROM stand WHERE force = '{}' ORDER BY position)"
LISTS = """Our club;;
Army;Aggression;List
Héri’s <b>Hill</b> Folk;2,5;1×Cv (Gen), 8×4Wb, 3×Ps
Martians;4;12×Tripod
Vale Guard;1;1×3Kn (Gen), 6×Sp, 5×4Lb
"""


def use_army(app: App) -> None:
    app.click("Use This Army", BUTTON)
    app.gone("Use This Army")


def test_a_typed_list_is_settled_and_is_one_step(app):
    open_campaign(app)
    before = app.sql(STANDS.format("baidar"))[0][0]
    app.click("Armies")
    app.click("Army List…", BUTTON)
    app.find("Stand 1: Cavalry, with the general")
    app.type("1xKn or Bd (Gen), 2xSp or Ps, 2xHCh or (1xEl + 1xArt), 2 tanks")
    app.find(containing("Unknown troop “tanks”"))
    assert not app.find("Use This Army", BUTTON).has("sensitive")
    app.key(*["BackSpace"] * len(", 2 tanks"))
    app.find("This list comes to 5 stands; a DBA army has 12")
    app.find(containing("“HCh” is played as Knights"))
    app.assert_fits()

    app.click("Blades", BUTTON)
    app.click("More Psiloi", BUTTON)
    app.click(containing("Elephants"), BUTTON)
    app.gone(containing("“HCh” is played"))
    app.click("The artillery has gunpowder", "check box")
    app.find("Stand 5: Guns")
    app.click("Stand 4: Elephants", BUTTON)
    app.find("Stand 4: Elephants, with the general")
    use_army(app)
    app.expect(STANDS.format("baidar"), "blade spear psiloi elephant* gunpowder")
    app.click("Undo Step")
    app.expect(STANDS.format("baidar"), before)


def test_a_spreadsheet_is_searched_and_offered_again(app):
    app.excuse_file_chooser()
    lists, picture = app.home / "club.csv", app.home / "picture.csv"
    lists.write_bytes(LISTS.replace("\n", "\r\n").encode("cp1252"))
    picture.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    open_campaign(app)
    app.click("Armies")
    app.click("Army List…", BUTTON)
    app.click("Open…", BUTTON)
    choose_file(app, "Open Army Lists", lists)
    app.find("3 armies · club.csv")
    app.click("Martians")
    app.find(containing("Line 4: Unknown troop “Tripod”"))
    app.fill("Search Armies", "guard vale", "entry")
    app.gone("Martians")
    app.key("Return")
    app.find("Stand 12: Bows")
    app.key("ctrl+Return")
    app.expect(STANDS.format("baidar"), "knight*" + " spear" * 6 + " bow" * 5)
    app.gone("Use This Army")

    app.click(app.all("Army List…", BUTTON)[1])
    app.click("Open…", BUTTON)
    choose_file(app, "Open Army Lists", picture)
    app.find(containing("This is not a text file"))
    app.click("Héri’s <b>Hill</b> Folk")
    app.find("Stand 12: Psiloi")
    use_army(app)
    app.expect(STANDS.format("orda"), "cavalry*" + " warband" * 8 + " psiloi" * 3)


def test_a_quick_battle_between_our_own_armies(app):
    app.start()
    app.click("Your Own Armies…", BUTTON)
    app.click("Attacker: Army List…", BUTTON)
    app.find("Stand 12: Cavalry")
    app.type("Horde of Hal: 1 knight general, 49 spears")
    app.find("50 Stands")
    use_army(app)
    choose(app, "Battle Game", containing("Dark"))
    app.find(containing("up to 48 stands, and “Horde of Hal” has 50"))
    dialog = app.find("Quick Battle", "frame")
    assert not dialog.find("Play the Computer", BUTTON).has("sensitive")
    app.assert_fits()

    app.click("Attacker: Army List…", BUTTON)
    app.find("50 Stands")
    app.type("Hill Folk: 12xWb")
    app.key("Return")
    app.type("Steppe Lords: 3xCv (Gen), 9xLH")
    app.find("2 armies · pasted")
    app.click("Steppe Lords")
    app.find("Stand 12: Light cavalry")
    use_army(app)
    app.click("Defender: Army List…", BUTTON)
    app.find("Steppe Lords", "label")
    app.click("Feudal Host")
    app.find("Stand 12: Psiloi")
    use_army(app)
    choose(app, "Terrain", "Hills")
    app.fill("Defender: Break point", "5", "spin button")
    app.click(dialog.find("Play the Computer", BUTTON))
    app.find("Steppe Lords against Feudal Host", "frame")
    app.expect(STANDS.format("attacker"), "cavalry* cavalry cavalry" + " light-cavalry" * 9)
    app.expect("SELECT rules FROM battle", "dark-ages")
    app.expect("SELECT attacker_computer IS NULL AND defender_computer IS NOT NULL FROM battle", 1)
    app.expect("SELECT terrain FROM area", "hills")
    app.expect("SELECT break_point FROM force WHERE id = 'defender'", 5)


harness.main()
