"""Losing the projector. Xvfb has only one monitor, so this runs on Xorg's dummy driver."""

import subprocess

import harness
from harness import LAPTOP, containing
from steps import make_campaign
from table import BOTH, TITLE, XGA

CONFIGURATION = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 32768
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection
"""


class Monitors:
    """A private X server with a laptop's screen, and a projector to the right of it."""

    def __init__(self, app):
        (app.home / "xorg.conf").write_text(CONFIGURATION)
        # The wrapper in /usr/bin may be setuid, and then refuses all but the console's user.
        server = ["/usr/lib/xorg/Xorg", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts"]
        files = ["-config", "xorg.conf", "-configdir", ".", "-logfile", "xorg.log"]
        process = harness._serve([*server, *files], stdout=subprocess.PIPE, cwd=app.home)
        number = process.stdout.readline().strip()
        assert number, (app.home / "xorg.log").read_text()
        self.display = ":" + number
        for output, (width, height) in (("DUMMY0", LAPTOP), ("DUMMY1", XGA)):
            self.xrandr("--newmode", output, 60, width, 1400, 1450, 1500, height, 780, 790, 800)
            self.xrandr("--addmode", output, output)
        self.xrandr("--output", "DUMMY0", "--mode", "DUMMY0", "--primary")
        self.plug_in()
        # The driver calls an output connected only when it is asked again.
        self.xrandr("--query")

    def xrandr(self, *arguments):
        subprocess.run(["xrandr", "--display", self.display, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)

    def plug_in(self):
        self.xrandr("--output", "DUMMY1", "--mode", "DUMMY1", "--right-of", "DUMMY0")

    def unplug(self):
        self.xrandr("--output", "DUMMY1", "--off")


def test_the_projector_is_lost_in_mid_game_and_between_runs(app):
    monitors = Monitors(app)
    file = make_campaign(app)
    app.start(file, screen=BOTH, display=monitors.display)
    app.click("Projector")
    app.click(containing("Full Screen on DUMMY1"))
    app.find(TITLE, "frame").find("Turn 1 of 8")

    monitors.unplug()
    app.find(containing("The projector is unplugged"))
    app.gone(TITLE, "frame")
    app.key("ctrl+t")
    app.expect("SELECT turn FROM campaign", 2)
    monitors.plug_in()
    app.find(TITLE, "frame").find("Turn 2 of 8")
    app.quit()

    monitors.unplug()
    app.start(file, display=monitors.display)
    app.find("Undo Step")
    app.key("F5")
    app.find(TITLE, "frame").find("Turn 2 of 8")
    assert len(app._surfaces()) == 2
    for _, title, box in app._surfaces():
        assert 0 <= box.x <= LAPTOP[0] - box.width and 0 <= box.y <= LAPTOP[1] - box.height, f"{title}: {box}"


harness.main()
