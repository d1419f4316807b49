"""House rules for Ritter's table, and the campaign's way of rating arguments."""

import harness
from battle import Battle
from harness import containing
from steps import BUTTON, choose, close_dialog, open_campaign

DUEL = """<scenario name="Duel">
  <side id="reds" name="Reds" colour="#b3282d"><player id="maud" name="Maud">
    <force id="riders" name="Riders" area="vale"><stands type="light-cavalry"/></force>
  </player></side>
  <side id="blues" name="Blues" colour="#2b5fa8"><player id="hugh" name="Hugh">
    <force id="levy" name="Levy" area="vale"><stands type="spear"/></force>
  </player></side>
  <map><area id="vale" name="Vale" x="500" y="300"/></map>
</scenario>"""


def open_house_rules(app):
    app.menu("Campaign Settings")
    app.click("Edit the House Rules", BUTTON)
    app.find("Use row 1")


def rows(app):
    xml = app.sql("SELECT xml FROM rule_table WHERE id = 'ritter'")[0][0]
    return [line.strip() for line in xml.splitlines() if "<row" in line]


def charge(app, file):
    """Shows a battle in which the horse stand against the front of the spears."""
    places = "field=piece.0.x,piece.0.y,piece.1.x,piece.1.y value=10240,7168,10240,6144"
    for command in ("battle attacker=riders defender=levy", "fight", "order kind=begin"):
        app.cli("do", file, command)
    app.cli("do", file, f"edit-battle {places}")
    app.key("alt+3")
    app.click("Battle of Vale")
    battle = Battle(app, "Riders", "Levy")
    horse, foot = battle.stand("Light cavalry"), battle.stand("Spears", "Levy")
    app.wait(lambda: horse.box.y - foot.box.y < 1.5 * foot.box.height, "the stands to touch")
    return battle


def test_a_house_rule_changes_a_fight(app):
    scenario, file = app.home / "duel.xml", app.home / "data" / "duel.warmoot"
    scenario.write_text(DUEL)
    file.parent.mkdir(exist_ok=True)
    app.cli("new", file, "--scenario", scenario, "--seed", 1)
    app.start(file)
    assert charge(app, file).strikes() == [], "by the usual table it is a draw"
    while app.sql("SELECT head FROM journal")[0][0] > 0:
        app.cli("undo", file)

    open_house_rules(app)
    app.click("Add a Row…", BUTTON)
    app.click(app.find("Attacker", "table").find("Light cavalry", "check box"))
    app.click(app.find("Defender", "table").find("Spears", "check box"))
    app.click("Keep This Row", BUTTON)
    app.find("Use row 23")
    close_dialog(app, "House Rules")
    close_dialog(app, "Campaign Settings")

    battle = charge(app, file)
    battle.order(lambda: app.click(app.wait(battle.strikes, "a winning attack")[0]))
    app.find(containing("Row 1: Light cavalry against Spears: Kill"))


def test_rows_are_moved_switched_off_and_changed(app):
    open_campaign(app)
    open_house_rules(app)
    app.click("Move row 3 up", BUTTON)
    app.wait(lambda: "Guns" in rows(app)[1], "the row to move")
    app.find(containing("row 2 is “Guns kill anything”"))
    app.click("Use row 1")
    app.wait(lambda: 'off="true"' in rows(app)[0], "the row to be switched off")
    app.find("Not in use")

    app.click("Edit row 2", BUTTON)
    app.click(app.find("Attacker", "table").find("Any infantry", "check box"))
    app.fill("In words", "Foot & guns <win>")
    app.key("Return")
    app.find("Foot & guns <win>")
    assert 'attacker="gunpowder"' in rows(app)[1] and 'attacker-class="infantry"' in rows(app)[1]
    app.find(containing("Never decides"))

    app.click("Back to the Usual Table", BUTTON)
    app.gone("Not in use")
    assert "Guns" in rows(app)[2]


def test_arguments_are_rated_by_the_campaigns_method(app):
    open_campaign(app, "edit table=campaign method=vote")
    app.find("Give one vote for each player")
    app.menu("Table Options")
    choose(app, "Rate arguments by", "The ladder")
    close_dialog(app, "Table Options")
    app.gone("Give one vote for each player")


harness.main()
