"""The window when its file is against it, and when it is killed."""

import contextlib
import os
import random
import resource
import sqlite3
import subprocess
import sys
import time

import harness
from harness import containing
from steps import BUTTON, choose_file, make_campaign, open_campaign

sys.path.append(str(harness.ROOT / "tests/support"))
import permissions  # noqa: E402

DAMAGED = "The Campaign’s File Is Damaged"
AWARD = "award side=poles points=7"


def turn(number):
    return containing(f"Turn {number} of ")


def assert_sound(app, file, turn_number):
    app.expect("SELECT turn FROM campaign", turn_number, file)
    app.expect("SELECT sum(points) FROM award", 7, file)
    app.cli("check", file)


def newcomer(app, known):
    """Waits for a campaign file that is not among the `known`."""
    return app.wait(lambda: set(app.campaigns()) - set(known), "a new file").pop()


def test_a_kill_in_a_flurry_of_turns_loses_none_that_was_shown(app):
    file = make_campaign(app, "edit table=campaign turns=99", AWARD)
    shown = 1
    for delay in (random.random() / 5, random.random() / 5):
        app.start(file)
        app.find(turn(shown))
        app.key("ctrl+t")
        app.find(turn(shown + 1))
        flurry = ["xdotool", "key", "--delay", "30", *["ctrl+t"] * 15]
        with subprocess.Popen(flurry, env=app.env):
            seen = int(app.find(containing(" of 99"), "label").name.split()[1])
            time.sleep(delay)
            app.kill()
        app.cli("check", file)
        ((shown,),) = app.sql("SELECT turn FROM campaign", file=file)
        assert shown >= seen, f"killed after {delay} s"
    app.start(file)
    app.find(turn(shown))


def test_play_goes_on_in_a_copy_of_a_read_only_or_deleted_file(app):
    file = make_campaign(app, AWARD)
    before = file.read_bytes()
    file.chmod(0o444)
    app.start(file)
    app.click("End Turn", BUTTON)
    app.find(containing("is read-only"))
    app.click("Go On in a Copy", BUTTON)
    app.find(turn(2))
    assert file.read_bytes() == before

    # With no step to fail, the GM would otherwise quit and lose the game.
    copy = newcomer(app, [file])
    assert_sound(app, copy, 2)
    copy.unlink()
    app.find(containing("moved or deleted"))
    app.click("Go On in a Copy", BUTTON)
    assert_sound(app, newcomer(app, [file]), 2)


def test_a_full_disk_and_then_a_read_only_folder_lose_nothing(app):
    app.excuse_file_chooser()
    (shelf := app.home / "data/warmoot/campaigns").mkdir(parents=True)
    file = make_campaign(app, AWARD, name="warmoot/campaigns/game.warmoot")
    # The limit holds for the window's shared memory too, so the file is made to end well beyond that.
    with contextlib.closing(sqlite3.connect(file)) as db:
        db.executescript("CREATE TABLE ballast AS SELECT zeroblob(20000000)")
    for _ in range(8):
        app.cli("do", file, "fact text=" + "x" * 1500)
    app.start(file)
    usual = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (16000000, usual[1]))
    app.click("End Turn", BUTTON)
    app.find(containing("File too large"))
    app.click("Go On in a Copy", BUTTON)
    app.find("Could Not Make a Copy")
    app.key("Escape")
    app.gone("Could Not Make a Copy")
    app.find(turn(1))
    assert app.campaigns() == [file]
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, usual)
    app.click("End Turn", BUTTON)
    app.find(turn(2))
    assert_sound(app, file, 2)

    shelf.chmod(0o555)
    try:
        app.click("End Turn", BUTTON)
        app.find(containing("its folder is read-only"))
        app.click("Go On in a Copy", BUTTON)
        app.click("Choose Another Place…", BUTTON)
        choose_file(app, "Go On in a Copy", app.home / "stick.warmoot")
        app.find(turn(3))
    finally:
        shelf.chmod(0o755)
    assert_sound(app, app.home / "stick.warmoot", 3)
    assert_sound(app, file, 2)


def test_a_damaged_file_offers_its_last_sound_backup(app):
    file = make_campaign(app, AWARD, "end-turn", "end-turn")
    damaged = bytes(100) + file.read_bytes()[100:]
    file.write_bytes(damaged)
    max(file.parent.glob("*-backups/turn-3-*")).write_bytes(damaged)
    app.start(file)
    app.find(containing("is damaged: its beginning has been overwritten"))
    app.find("Go back to the start of turn 2")
    app.assert_fits()
    app.key("Return")
    app.find(turn(2))
    assert_sound(app, newcomer(app, [file]), 2)
    assert file.read_bytes() == damaged


def test_an_altered_row_is_found_soon_after_opening(app):
    file = make_campaign(app, AWARD, "end-turn")
    with contextlib.closing(sqlite3.connect(file)) as db:
        db.executescript("UPDATE award SET points = 70")
    damaged = file.read_bytes()
    app.start(file)
    dialog = app.find(DAMAGED, "frame")
    assert not dialog.unnamed({BUTTON})
    app.click("Restore", BUTTON)
    app.gone(DAMAGED, "frame")
    assert_sound(app, newcomer(app, [file]), 2)
    app.quit()
    assert file.read_bytes() == damaged


def test_damage_in_mid_battle_loses_no_step(app):
    file = open_campaign(app, "end-turn", AWARD, "battle attacker=baidar defender=silesians", "fight")
    app.key("alt+3")
    app.click(containing("Battle of"))
    app.click("Begin Battle", BUTTON)
    app.expect("SELECT count(*) FROM clock, battle WHERE moves = 2", 1)
    os.truncate(file, 20480)
    damaged = file.read_bytes()
    app.find(DAMAGED, "frame").find("Go back to the start of turn 2")
    app.click("Go On", BUTTON)
    app.find(containing("Now saving to"))
    rescued = newcomer(app, [file])
    assert_sound(app, rescued, 2)
    app.cli("do", rescued, "quick-resolve player=greedy")
    app.find(containing("Accept"), BUTTON)
    app.quit()
    assert file.read_bytes() == damaged


def test_two_windows_and_a_script_keep_each_others_steps(app):
    file = open_campaign(app)
    first = app._surfaces()[0].id
    # The same name would only bring the first window forward.
    (alias := app.home / "alias.warmoot").symlink_to(file)
    subprocess.run([harness.BUILD / "src/app/warmoot", alias], env=app.env, check=True)
    app.wait(lambda: len(app._surfaces()) == 2 and len(app.windows()) == 2, "a second window")
    second = next(surface.id for surface in app._surfaces() if surface.id != first)

    def all_show(number):
        for window in app.windows():
            window.find(turn(number))

    for number, window in enumerate((second, first), 2):
        app._xdotool("windowraise", window, "windowfocus", "--sync", window, "key", "ctrl+t")
        all_show(number)
    app.cli("do", file, AWARD)
    app.cli("do", file, "end-turn")
    all_show(4)
    assert_sound(app, file, 4)
    assert len(list(file.parent.glob("*-backups/*"))) == 3


permissions.obey()
harness.main()
