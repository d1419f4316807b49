"""The window in German, under a real locale."""

import harness
from harness import containing
from steps import BUTTON, close_dialog


def test_the_example_is_in_german_and_fits_and_its_keys_are_as_shown(app):
    app.speak("de_DE", "de")
    app.start()
    app.find("Die Mongolen in Polen", BUTTON)
    app.assert_fits()
    app.click(containing("Eigene Armeen"))
    app.wait(lambda: "Römer der Republik" in [entry.text for entry in app.all(role="text")], "an army")
    close_dialog(app, "Schnelle Schlacht")
    app.click("Eine laufende Kampagne")
    app.find("Runde 5/8, Karwoche 1241")
    app.expect("SELECT name FROM force WHERE id = 'northern-column'", "Nordkolonne")
    app.expect("SELECT text FROM argument WHERE id = 'argument-15'", "Das Eis bricht unter Baidars Vorhut")
    app.expect("SELECT label FROM status WHERE id = 'argument-7-status-1'", "Flüchtlinge auf den Straßen")

    app.fill("Argument", "Wir drillen")
    app.key("Return")
    app.find(containing("passt"))
    app.assert_fits()
    app.key("p")
    app.expect("SELECT verdict FROM argument WHERE text = 'Wir drillen'", "succeeded")

    for keys, sign in (("alt+2", "Heeresbilanzen"), ("alt+3", "Frühere Schlachten"), ("alt+4", "Chronik durchsuchen")):
        app.key(keys)
        app.find(sign)
        app.assert_fits()


harness.main()
