"""The shape of the source tree, and what it installs. Prints TAP."""

import functools
import gettext
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("WARMOOT_BUILD", ROOT / "build"))
APP_ID = "org.warmoot.Warmoot"
LAYERS = "base battle rules ai campaign content store game autoplay render cli app".split()


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@functools.cache
def includes():
    """Every (file, header, whether it is ours), with paths from src/."""
    found = [
        (path.relative_to(ROOT / "src"), Path(header), quote == '"')
        for path in (ROOT / "src").rglob("*.[ch]")
        for quote, header in re.findall(r'^#\s*include ([<"])(.*?)[>"]', path.read_text(), re.M)
        if header != "config.h"
    ]
    assert found
    return found


def refuse(is_wrong):
    wrong = [f"{each[0]} includes {each[1]}" for each in includes() if is_wrong(*each)]
    assert not wrong, "\n".join(wrong)


def test_includes_name_their_layer():
    refuse(
        lambda file, header, ours: ours and (header.parts[0] not in LAYERS or ".." in header.parts)
    )


def test_includes_point_up_the_layers():
    refuse(
        lambda file, header, ours: ours
        and LAYERS.index(header.parts[0]) > LAYERS.index(file.parts[0])
    )


def test_only_the_app_includes_gtk():
    refuse(
        lambda file, header, ours: file.parts[0] != "app"
        and header.parts[0] in ("gtk", "gdk", "gsk", "adwaita.h")
    )


def test_a_rule_set_is_included_only_by_itself_and_the_registry():
    refuse(
        lambda file, header, ours: header.parts[0] == "rules"
        and len(header.parts) > 2
        and file.parts[:2] not in (header.parts[:2], ("rules", "registry.c"))
    )


def test_the_campaign_knows_no_rule_set():
    refuse(lambda file, header, ours: file.parts[0] == "campaign" and header.parts[0] == "rules")


def test_potfiles_lists_every_file_with_text_to_translate():
    needed = set(run(sys.executable, ROOT / "po" / "potfiles.py").split())
    listed = set((ROOT / "po" / "POTFILES").read_text().split())
    assert needed == listed, f"Run ./dev potfiles, for {sorted(needed ^ listed)}"


def test_the_example_campaign_and_the_armies_are_listed_for_translation():
    needed = run(sys.executable, ROOT / "po" / "bundled.py")
    assert needed == (ROOT / "po" / "bundled.pot").read_text(), "Run ./dev potfiles"


def test_every_catalogue_is_sound_and_keeps_its_placeholders():
    def marks(text):
        """Words in braces, and whether there is a mnemonic."""
        return set(re.findall(r"\{[a-z-]+\}", text)), bool(re.search(r"_\w", text))

    languages = (ROOT / "po" / "LINGUAS").read_text().split()
    assert languages and sorted(languages) == sorted(path.stem for path in ROOT.glob("po/*.po"))
    for language in languages:
        command = ["msgfmt", "--check", "--output-file=-", ROOT / "po" / f"{language}.po"]
        compiled = subprocess.run(command, capture_output=True)
        assert compiled.returncode == 0, compiled.stderr.decode()
        for key, words in gettext.GNUTranslations(io.BytesIO(compiled.stdout))._catalog.items():
            english = key if isinstance(key, str) else key[0]
            assert not english or marks(english) == marks(words), f"{english!r}: {words!r}"


def test_the_desktop_file_is_valid():
    assert run("desktop-file-validate", BUILD / "data" / f"{APP_ID}.desktop") == ""


def test_the_appstream_file_is_valid():
    command = ["appstreamcli", "validate", "--no-net", BUILD / "data" / f"{APP_ID}.metainfo.xml"]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert "Validation" in report, report
    # The project has no web site to name.
    assert set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)) <= {"url-homepage-missing"}, report


def test_the_flatpak_runs_this_app_and_asks_only_to_draw():
    manifest = json.loads((ROOT / "flatpak" / f"{APP_ID}.json").read_text())
    desktop = (BUILD / "data" / f"{APP_ID}.desktop").read_text()
    assert f"Icon={manifest['id']}\n" in desktop
    assert f"Exec={manifest['command']} " in desktop
    drawing = {"--share=ipc", "--socket=wayland", "--socket=fallback-x11", "--device=dri"}
    assert set(manifest["finish-args"]) == drawing


def test_every_package_has_the_version_of_the_programs():
    version = run(BUILD / "src/cli/warmoot-cli", "--version").split()[1]
    assert (ROOT / "data/debian/changelog").read_text().startswith(f"warmoot ({version}) ")
    metainfo = (BUILD / "data" / f"{APP_ID}.metainfo.xml").read_text()
    assert re.search(r'<release version="(.*?)"', metainfo)[1] == version


def man_page_terms(program, section):
    """What a section of a man page defines, as it is printed."""
    page = (ROOT / "data/man" / f"{program}.1").read_text()
    terms = re.findall(r"^\.TP\n(.*)", page.split(f".SH {section}\n")[1].split("\n.SH ")[0], re.M)
    return {re.sub(r"\\f[BIR]|\\(?=-)", "", term).replace("...", "…") for term in terms}


def help_text(program):
    return run(BUILD / program, "--help", env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""})


def test_the_man_pages_have_the_options_of_the_programs():
    for program in (Path("src/app/warmoot"), Path("src/cli/warmoot-cli")):
        options = set(re.findall(r"^  ((?:-\w, )?--\S+)", help_text(program), re.M))
        written = man_page_terms(program.name, "OPTIONS")
        assert options and options == written, f"{program.name}.1: {options ^ written}"


def test_the_man_page_has_every_subcommand_with_its_usage():
    usages = set(re.findall(r"^  (\w.*?) ?\n {6}\S", help_text("src/cli/warmoot-cli"), re.M))
    written = man_page_terms("warmoot-cli", "SUBCOMMANDS")
    assert usages and usages == written, f"warmoot-cli.1: {usages ^ written}"


def test_install_gives_both_programs_and_the_desktop_files():
    with tempfile.TemporaryDirectory() as folder:
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", folder)
        installed = {path.name: path for path in Path(folder).rglob("*") if path.is_file()}
        for suffix in (".desktop", ".metainfo.xml", ".xml", ".svg", "-symbolic.svg"):
            assert APP_ID + suffix in installed, suffix
        assert {"warmoot.1", "warmoot-cli.1", f"{APP_ID}.gschema.xml"} <= set(installed)
        assert os.access(installed["warmoot"], os.X_OK)
        assert "poland-1241" in run(installed["warmoot-cli"], "scenarios", cwd=folder)
        assert "Name[de]=" in installed[APP_ID + ".desktop"].read_text()

        locale = Path(folder, "de_DE.UTF-8")
        run("localedef", "-i", "de_DE", "-f", "UTF-8", locale)
        german = dict(os.environ, LOCPATH=folder, LC_ALL=locale.name, LANGUAGE="de")
        assert "Die Mongolen in Polen" in run(installed["warmoot-cli"], "scenarios", env=german)

        mime = installed[APP_ID + ".xml"].parents[1]
        run("update-mime-database", mime)
        check_file_types(installed["warmoot-cli"], mime.parent, Path(folder))


def check_file_types(cli, data_home, folder):
    """The desktop knows a campaign by its name or by its content, and claims no other database."""
    run(cli, "new", folder / "game.warmoot", "--scenario", "poland-1241")
    run(cli, "copy", folder / "game.warmoot", folder / "mailed")
    run("sqlite3", folder / "other", "CREATE TABLE t (c)")
    env = {**os.environ, "XDG_DATA_HOME": str(data_home)}
    for name, is_campaign in (("game.warmoot", True), ("mailed", True), ("other", False)):
        found = run("gio", "info", "--attributes=standard::content-type", folder / name, env=env)
        assert ("application/x-warmoot" in found) == is_campaign, found


def main():
    tests = {name: test for name, test in globals().items() if name.startswith("test_")}
    failures = 0
    print(f"1..{len(tests)}")
    for number, (name, test) in enumerate(tests.items(), 1):
        try:
            test()
            print(f"ok {number} {name}")
        except Exception:
            failures += 1
            print(f"not ok {number} {name}")
            traceback.print_exc()
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
