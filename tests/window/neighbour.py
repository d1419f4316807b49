"""Other programs on the tests' private desktop. Each prints a line when something happens to it.

neighbour.py drag FILE   a window from which FILE can be dragged
neighbour.py session     GNOME's session manager, as far as keeping the screen awake goes
neighbour.py portal      the desktop portal, which newer GTK asks instead
"""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gio, GLib  # noqa: E402

SESSION = """<node><interface name="org.gnome.SessionManager">
  <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>"""
PORTAL = """<node><interface name="org.freedesktop.portal.Inhibit">
  <method name="CreateMonitor"><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/></method>
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/></method>
</interface><interface name="org.freedesktop.portal.Request"><method name="Close"/></interface></node>"""
COOKIE = 7


def say(*words: object) -> None:
    print(*words, flush=True)


def drag(path: str) -> None:
    from gi.repository import Gdk, Gtk

    uris = GLib.Bytes.new(f"{Gio.File.new_for_path(path).get_uri()}\r\n".encode())
    source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
    source.connect(
        "drag-begin",
        lambda _, drag: drag.connect(
            "notify::selected-action", lambda *_: drag.get_selected_action() and say("accepted")
        ),
    )
    window = Gtk.Window(decorated=False, default_width=60, default_height=60)
    window.add_controller(source)
    window.add_tick_callback(lambda *_: say("ready"))
    window.present()


def session() -> None:
    def called(bus, sender, path, interface, method, arguments, call) -> None:
        say(method, arguments.unpack()[-1])
        answers = {"Inhibit": ("(u)", (COOKIE,)), "RegisterClient": ("(o)", ("/client",))}
        call.return_value(GLib.Variant(*answers[method]) if method in answers else None)

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    interface = Gio.DBusNodeInfo.new_for_xml(SESSION).interfaces[0]
    bus.register_object("/org/gnome/SessionManager", interface, called)
    Gio.bus_own_name_on_connection(bus, interface.name, 0, lambda *_: say("ready"))


def portal() -> None:
    def called(bus, sender, path, interface, method, arguments, call) -> None:
        say(method, *(value for value in arguments.unpack() if isinstance(value, int)))
        call.return_value(None if method == "Close" else GLib.Variant("(o)", ("/request",)))

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    inhibit, request = Gio.DBusNodeInfo.new_for_xml(PORTAL).interfaces
    bus.register_object("/org/freedesktop/portal/desktop", inhibit, called)
    bus.register_object("/request", request, called)
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, lambda *_: say("ready"))


{"drag": drag, "session": session, "portal": portal}[sys.argv[1]](*sys.argv[2:])
GLib.MainLoop().run()
