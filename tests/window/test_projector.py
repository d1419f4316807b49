"""The projector shows what the table may see, follows the GM, and never shows a secret."""

import harness
from argue import finish, write
from harness import containing
from steps import make_campaign, open_campaign
from table import BOTH, TITLE, Projector, open_example

MARKER = "Xyzzy"


def test_shows_the_argument_its_die_and_its_effects(app):
    file = open_campaign(app, screen=BOTH)
    projector = Projector(app)
    projector.find("Card for Legnica")
    app.cli("do", file, 'argue player=henry text="<b>& 武田 drills" rating=weak attacks=+1')
    projector.find("“<b>& 武田 drills”")
    projector.find("5+")
    app.cli("do", file, "--dice", 6, "roll")
    projector.find("Needed 5+")
    projector.find(containing("Silesians: +1 Killing attacks"))
    app.click("Undo Step")
    projector.gone("Succeeds")
    app.key("ctrl+t")
    projector.find("Turn 2 of 8")


def test_shows_an_argument_once_the_gm_goes_on_to_rate_it(app):
    open_campaign(app, screen=BOTH)
    projector = Projector(app)
    write(app, "We cross on the ice")
    app.key("Return", "5")
    projector.find("“We cross on the ice”")
    projector.find("5+")
    finish(app, "Return")
    projector.find("Needed 5+")


def test_follows_the_gm_to_a_battle_the_past_and_the_end(app):
    file = open_example(app, screen=BOTH)
    projector = Projector(app)
    app.key("alt+4")
    app.click("Earlier")
    projector.find("Looking back: Turn 4")
    projector.find("Turn 4 of 8")
    app.click("Replay Skirmish at Racibórz")
    projector.find("Deployment")
    app.click("Next Move")
    projector.gone("Deployment")
    app.key("alt+1")
    projector.find("Turn 5 of 8")
    projector.gone("Skirmish at Racibórz")
    app.cli("do", file, "battle attacker=orda defender=opolans")
    app.cli("do", file, "fight")
    app.key("alt+3")
    app.click("Battle of Opole")
    projector.find("Deployment")
    app.cli("do", file, "quick-resolve player=greedy")
    projector.gone("Deployment")
    app.cli("do", file, "accept-result")
    projector.find(containing("Men of Opole: "))
    app.cli("do", file, "finish")
    projector.find(containing("Victory: "))
    assert not projector.window.all(role="push button")


def secrets(app, file, word, area):
    """Plants `word` in every kind of secret, and hides a force in `area`."""
    for command in (
        f'edit table=side id=poles brief="{word} side"',
        f'edit table=player id=henry brief="{word} brief"',
        f'add table=goal player=henry text="{word} goal" points=2',
        f'remind text="{word} reminder" turn=2',
        f'raise name="{word} Horde" side=mongols area={area} type=cavalry count=3 hidden=yes',
        "hide force=kadan",
        f"move force=kadan area={area}",
        "march force=kadan area=legnica",
        f'set-status label="{word} plague" town=krakow secret=yes',
        f'fact text="{word} fact" secret=yes',
        f'change-rating force=silesians attacks=+{len(word)} cause="{word} cause" secret=yes',
        f'argue player=orda text="{word} plot" trigger="{word} trigger" secret=yes',
        "end-turn",
        f'argue player=henry text="{word} spy" secret=yes ruling=pass'
        f' effects="set-status force=baidar label={word}"',
    ):
        app.cli("do", file, command)


def test_shows_no_secret(app):
    file = make_campaign(app)
    secrets(app, file, MARKER, "lublin")
    app.start(file, screen=BOTH)
    app.find(containing(f"{MARKER} Horde"))
    projector = Projector(app)
    seen = []

    def look(sign):
        projector.find(sign)
        seen.append(projector.words())

    look("A secret argument is made")
    app.click("Argument", "text")
    write(app, f"{MARKER} being typed")
    look("A secret argument is made")
    app.key("ctrl+h")
    app.key("Return", "3")
    app.find(containing("Needs 3+"))
    projector.pixels()
    look("A secret argument is made")
    finish(app, "Return")
    look("A secret argument is made")
    app.click("Undo Step")
    app.click("Undo Step")
    look(containing("Turn 2 of 8, "))
    app.key("alt+4")
    app.find(containing(f"{MARKER} fact"))
    app.click("Earlier")
    look("Looking back: Turn 1")
    app.key("alt+1")
    app.cli("do", file, 'argue player=baidar text="In the open" ruling=pass')
    app.cli("do", file, f'attach effect="fact text={MARKER} secret=yes"')
    app.cli("do", file, 'attach effect="fact text=Thaw"')
    look(containing("Thaw"))
    app.cli("do", file, "finish")
    look(containing("Victory: "))
    for words in seen:
        assert "Mongols" in words
        assert MARKER not in words, words


def test_pixels_do_not_depend_on_secrets(app):
    pictures = []
    for word, area in ((MARKER, "lublin"), ("Plughplugh", "krakow")):
        file = make_campaign(app, name=f"{area}.warmoot")
        secrets(app, file, word, area)
        app.start(file, screen=BOTH)
        app.find("Undo Step")
        projector = Projector(app)
        projector.find("A secret argument is made")
        pictures.append(projector.pixels())
        app.cli("do", file, "unhide force=kadan")
        projector.find(containing("seen at"))
        assert projector.pixels() != pictures[-1]
        app.quit()
    assert pictures[0] == pictures[1]


def test_one_key_blanks_it_from_either_window(app):
    open_campaign(app, screen=BOTH)
    projector = Projector(app)
    picture = projector.pixels()
    app.key("F9")
    app.find("Projector, Blanked")
    app.wait(projector.is_black)
    assert "Mongols" not in projector.words()
    projector.key("F9")
    app.wait(lambda: projector.pixels() == picture)
    projector.key("b")
    app.wait(projector.is_black)


def test_closing_it_in_mid_game_loses_nothing(app):
    file = open_campaign(app, screen=BOTH)
    Projector(app).key("Escape")
    app.gone(TITLE, "frame")
    app.key("ctrl+t")
    app.expect("SELECT turn FROM campaign", 2, file)
    Projector(app).find("Turn 2 of 8")
    app.click("Start Page")
    app.gone(TITLE, "frame")


def test_a_monitor_that_is_gone_gives_a_window_on_screen(app):
    with open(app.home / "config/glib-2.0/settings/keyfile", "a") as settings:
        settings.write("projector='HDMI-9'\n")
    open_campaign(app)
    app.key("F5")
    app.find(TITLE, "frame").find("Turn 1 of 8")
    app.assert_fits()
    assert app._surfaces()[-1].box[:3] == (0, 0, 1024)


harness.main()
