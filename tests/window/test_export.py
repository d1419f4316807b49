"""The Print and Export dialog."""

import subprocess

import harness
from harness import containing
from steps import BUTTON, choose, choose_file, close_dialog, open_campaign

TITLE = "Print and Export"
SECRET = "argue player=henry text=sly-plan secret=yes"
PUBLIC = "Holds no secrets. Anyone may see it."


def open_dialog(app, *commands):
    app.excuse_file_chooser()
    file = open_campaign(app, SECRET, *commands)
    app.key("ctrl+p")
    app.find(containing("Page 1 of"))
    return file


def save(app, path):
    app.key("alt+s")
    choose_file(app, containing("Save As"), path)


def test_the_report_is_public_until_the_gm_asks_for_secrets(app):
    open_dialog(app, 'argue player=baidar text="We ride at dawn"')
    app.assert_fits()
    app.find(PUBLIC)
    page = app.home / "story.html"
    save(app, page)
    app.find("Saved “story.html”.")
    assert "We ride at dawn" in page.read_text() and "sly-plan" not in page.read_text()

    choose(app, "For", "The GM")
    app.find("For the GM only: holds every secret.")
    save(app, app.home / "all.md")
    app.find(containing("Saved “all.md”"))
    assert "sly-plan" in (app.home / "all.md").read_text()

    app.click("Army Statistics")
    app.find(PUBLIC)
    save(app, app.home / "armies.csv")
    app.find("Saved “armies.csv”.")
    assert "Silesians,Poles" in (app.home / "armies.csv").read_text()
    close_dialog(app, TITLE)
    app.quit()


def test_the_preview_turns_its_pages(app):
    open_campaign(app)
    app.menu("Print and Export…")
    app.click("Players’ Briefs")
    app.find(containing("one player’s secrets"))
    app.find("Page 1 of 6")
    app.click("Next Page")
    app.find("Page 2 of 6")
    app.click("Previous Page")
    app.click("Previous Page")
    app.find("Page 6 of 6")


def test_a_long_export_can_be_cancelled(app):
    open_dialog(app, "edit table=campaign turns=99")
    close_dialog(app, TITLE)
    subprocess.run([harness.BUILD / "src/cli/warmoot-cli", "do", app.home / "data/game.warmoot"],
                   input=b"end-turn\n" * 90, env=app.env, check=True, capture_output=True)
    app.find("Turn 91 of 99")
    app.key("ctrl+p")
    app.find(containing("Page 1 of"))
    save(app, app.home / "long.pdf")
    app.click(app.find(TITLE, "frame").find("Cancel", BUTTON))
    app.find("Nothing was saved.")
    assert not list(app.home.glob("long.pdf*"))


def test_a_failure_names_its_cause(app):
    open_dialog(app)
    save(app, app.home / ("n" * 250 + ".pdf"))
    app.find("Could Not Save")
    app.find(containing("too long"))


def test_printing_goes_through_the_print_dialog(app):
    with open(app.home / "config/gtk-4.0/settings.ini", "a") as settings:
        settings.write("gtk-print-backends=file\n")
    open_dialog(app)
    app.click("Rules Reference")
    app.key("alt+p")
    app.click("Print to File")
    app.click(app.find("Print", "dialog").find("Print", BUTTON))
    printed = app.wait(lambda: next(app.home.glob("*.pdf"), None), "the printed file")
    app.wait(lambda: b"Who kills whom" in subprocess.run(["pdftotext", printed, "-"], capture_output=True).stdout)


harness.main()
