"""What must hold on every page and dialog."""

import harness
from harness import containing
from steps import BUTTON, POLAND, close_dialog, mark, open_campaign

DIALOGS = {
    "Players, Briefs and Goals": "Players, Briefs and Goals",
    "Reminders and Facts": "Reminders and Facts",
    "Table Options": "Table Options",
    "The Ladder": "The Ladder",
    "Campaign Settings": "Campaign Settings",
    "Restore a Backup…": "Restore a Backup",
    "Preferences": "Preferences",
    "Keyboard Shortcuts": "Keyboard Shortcuts",
    "Help": "Warmoot Help",
}
CONTROLS = {BUTTON, "toggle button", "check box", "spin button", "text", "combo box"}


def tour(app, force):
    """Yields on each page, card and dialog of the open campaign."""
    yield
    for thing in (mark(force), mark("Opole"), containing("Area: Lublin"), "Poles: 20"):
        app.click(thing, BUTTON)
        app.find("Inspector")
        yield
        app.click("Put Away")
        app.gone("Inspector")
    for item, title in DIALOGS.items():
        app.menu(item)
        app.find(title, "frame")
        if title.startswith("Players"):
            app.click("Henry the Pious", BUTTON)
            app.find("Secret Goals")
        yield
        close_dialog(app, title)
    app.click("End Turn", BUTTON)
    app.find("Turn Report")
    yield
    app.key("alt+2")
    app.find("Raise a Force…")
    yield
    app.menu("End the Campaign Now")
    app.click("Reveal All Goals", BUTTON)
    app.gone("Reveal All Goals")
    yield


def test_everything_fits_a_small_laptop_and_every_control_has_a_name(app):
    app.start(dark=True)
    app.click(POLAND, BUTTON)
    app.find("Deal the Cards")
    app.assert_fits()
    app.quit()
    open_campaign(app, "end-turn")
    for _ in tour(app, "Baidar’s Tumen"):
        app.assert_fits()
        front = app.windows()[0]
        if front.name != "Keyboard Shortcuts":  # its controls are GTK's own
            assert not (unnamed := front.unnamed(CONTROLS)), unnamed


def test_long_names_do_not_push_anything_off_the_screen(app):
    long = "Most Serene and Very Long " * 8 + "Host"
    open_campaign(
        app,
        f'edit table=campaign name="{long}"',
        f'edit table=force id=baidar name="{long}" leader="{long}"',
        f'edit table=side id=mongols name="{long}"',
        f'edit table=player id=baidar name="{long}" person="{long}"',
        f'change-rating force=baidar movement=+1 cause="{long}"',
    )
    for _ in tour(app, long):
        app.assert_fits()
    app.click("Start Page")
    app.find("Continue")
    app.assert_fits()


def test_markup_in_names_stays_text(app):
    name = "<b>&_武田"
    open_campaign(
        app,
        f"edit table=campaign name={name}",
        f"edit table=force id=baidar name={name}",
        f"edit table=side id=mongols name={name}",
        f"edit table=player id=baidar name={name} person={name}",
        f"edit table=town id=legnica name={name}x",
        f"add table=goal player=henry text={name} town=legnica",
        f"edit table=rung id=weak name={name}",
        f"remind text={name} turn=2",
        f"set-status label={name}",
    )
    app.click(mark(name))
    app.click("Hide", BUTTON)
    app.find(f"{name}: out of sight")
    app.click("Put Away")
    for _ in tour(app, name):
        assert app.all(containing(name))
    app.click("Start Page")
    app.find(name, "label")


def test_numbers_and_names_survive_a_german_locale(app):
    app.speak("de_DE")
    file = open_campaign(app, "edit table=campaign minutes=1000")
    row = "SELECT name || '/' || turns || '/' || minutes FROM campaign"
    app.key("ctrl+comma")
    app.fill("Turns", "12", "spin button")
    app.fill("Name", "Wahlstatt, 1.241")
    close_dialog(app, "Campaign Settings")
    app.expect(row, "Wahlstatt, 1.241/12/1000")
    app.quit()
    before = file.read_bytes()
    app.start(file)
    app.find("Turn 1 of 12, Early February 1241")
    app.key("ctrl+comma")
    app.click(app.show(app.find("Minutes to play", "spin button")).at(0.2))
    app.key("Return", "Tab")
    close_dialog(app, "Campaign Settings")
    app.quit()
    assert file.read_bytes() == before


def test_a_force_is_dragged_at_double_scale(app):
    open_campaign(app, scale=2)
    app.drag(mark("Baidar’s Tumen"), mark("Sandomierz"))
    app.expect("SELECT area FROM force WHERE id = 'baidar'", "sandomierz")


harness.main()
