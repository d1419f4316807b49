#!/usr/bin/python3
"""Plays the window by hand, with `app` as a fresh harness.App.

    tests/window/play.py 'app.start(dark=True); print(app.dump()); app.shot("start.png")'

With no argument, the steps are read from standard input, or asked for at a terminal.
"""

import code
import sys

import harness

with harness.App() as app:
    names = {**vars(harness), "app": app}
    if len(sys.argv) == 1 and sys.stdin.isatty():
        code.interact(local=names)
    else:
        exec("\n".join(sys.argv[1:]) or sys.stdin.read(), names)
