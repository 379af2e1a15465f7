"""A private X server and accessibility bus, with real input and a view of the widgets on it."""

import atexit
import os
import subprocess
import tempfile
import time

from gi.repository import Gio, GLib

PATIENCE_SECONDS = 30
ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
LABELLED_BY = 2
POPOVERS = ("MsAttemptList", "GtkPopover", "GtkTreePopover", "MsSeedFinder")
ROOT = "/org/a11y/atspi/accessible/root"
# Later GTKs tell more roles apart. Tests use the names that GTK 4.8 has.
OLDEST_ROLES = {"toggle button": "button", "push button": "button", "generic": "group"}
STATES = {"busy": 3, "checked": 4, "focused": 12, "pressed": 20, "selected": 23, "sensitive": 24}

# It starts no service by itself, so nothing outlives the tests.
BUS_CONFIGURATION = """<busconfig>
  <listen>unix:dir={folder}</listen>
  <limit name="max_replies_per_connection">10000</limit>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""
REGISTRY = "/usr/libexec/at-spi2-registryd"


def wait_for(condition, what, seconds=PATIENCE_SECONDS):
    """Returns the first true value of condition(). A widget may vanish while it is being read."""
    deadline = time.monotonic() + seconds
    pause = 0.01
    while time.monotonic() < deadline:
        try:
            if value := condition():
                return value
        except GLib.Error:
            pass
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")


def plain_name(name):
    """GTK 4.8 calls a button with a mnemonic "_Save Save", which this shortens to "Save"."""
    first, second = name[:len(name) // 2], name[len(name) // 2 + 1:]
    return second if "_" in first and first.replace("_", "", 1) == second else name


class Desktop:
    """Everything that it starts ends with the Python process."""

    _shared = None

    @classmethod
    def shared(cls):
        cls._shared = cls._shared or cls()
        return cls._shared

    def __init__(self, screen="1400x900x24"):
        self._folder = tempfile.TemporaryDirectory(prefix="matchsmith-desktop-")
        self._processes = []
        self.roles = {}
        atexit.register(self._close)
        self.environment = {
            **{key: value for key, value in os.environ.items()
               if key in ("PATH", "XDG_DATA_DIRS") or key.endswith("SAN_OPTIONS")},
            "LC_ALL": "C.UTF-8",
            "HOME": self._folder.name,
        }
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-noreset",
                            "-nolisten", "tcp")
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        self._start_bus()

    def _start_bus(self):
        configuration = os.path.join(self._folder.name, "bus.conf")
        with open(configuration, "w", encoding="utf-8") as file:
            file.write(BUS_CONFIGURATION.format(folder=self._folder.name))
        daemon = self.start("dbus-daemon", "--print-address", f"--config-file={configuration}")
        address = daemon.stdout.readline().strip()
        self.environment.update(AT_SPI_BUS_ADDRESS=address, DBUS_SESSION_BUS_ADDRESS=address)
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)
        self.start(REGISTRY)
        wait_for(lambda: self._applications() is not None, "the accessibility registry")

    def start(self, *command):
        process = subprocess.Popen(command, env=self.environment, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._processes.append(process)
        return process

    def _close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.communicate()
        self._folder.cleanup()

    def run(self, *command):
        return subprocess.run([str(word) for word in command], env=self.environment, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, check=False,
                              timeout=PATIENCE_SECONDS).stdout

    @property
    def clipboard(self):
        return self.run("xclip", "-selection", "clipboard", "-out")

    def copy(self, text):
        """Puts text on the clipboard, and returns the process that holds it."""
        source = os.path.join(self._folder.name, "clipboard")
        with open(source, "w", encoding="utf-8") as file:
            file.write(text)
        owner = self.start("xclip", "-quiet", "-selection", "clipboard", source)
        wait_for(lambda: self.clipboard.split() == text.split(), "the clipboard to change")
        return owner

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def call(self, owner, path, interface, method, signature=None, *arguments):
        parameters = GLib.Variant(signature, arguments) if signature else None
        return self.bus.call_sync(owner, path, interface, method, parameters, None,
                                  Gio.DBusCallFlags.NONE, PATIENCE_SECONDS * 1000, None).unpack()[0]

    def ask_all(self, widgets, interface, method, signature=None, *arguments):
        """The same call to many widgets, without waiting between. None for one that has gone."""
        parameters = GLib.Variant(signature, arguments) if signature else None
        answers = {}

        def take(bus, result, index):
            try:
                answers[index] = bus.call_finish(result).unpack()[0]
            except GLib.Error:
                answers[index] = None
        for index, widget in enumerate(widgets):
            self.bus.call(widget.owner, widget.path, interface, method, parameters, None,
                          Gio.DBusCallFlags.NONE, PATIENCE_SECONDS * 1000, None, take, index)
        while len(answers) < len(widgets):
            GLib.MainContext.default().iteration(True)
        return [answers[index] for index in range(len(widgets))]

    def learn_roles(self, widgets):
        """A role never changes, so each is asked for once. It is "" for a widget that has gone."""
        new = [widget for widget in widgets if (widget.owner, widget.path) not in self.roles]
        for widget, role in zip(new, self.ask_all(new, ACCESSIBLE, "GetRoleName")):
            self.roles[widget.owner, widget.path] = OLDEST_ROLES.get(role, role or "")

    def _applications(self):
        return self.call("org.a11y.atspi.Registry", ROOT, ACCESSIBLE, "GetChildren")

    def application(self, process_id):
        """The root of a program's widgets, or None until it has one."""
        for owner, path in self._applications():
            if process_id == self.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                       "GetConnectionUnixProcessID", "(s)", owner):
                return Widget(self, owner, path, None)
        return None


class Widget:
    """A widget as assistive technology sees it. Only its role is cached."""

    def __init__(self, desktop, owner, path, parent):
        self.desktop, self.owner, self.path, self.parent = desktop, owner, path, parent

    def _call(self, interface, *rest):
        return self.desktop.call(self.owner, self.path, interface, *rest)

    def _get(self, interface, name):
        return self._call(PROPERTIES, "Get", "(ss)", interface, name)

    @property
    def name(self):
        return plain_name(self._get(ACCESSIBLE, "Name") or self._label_text())

    def _label_text(self):
        """GTK 4.22 leaves a menu's item without a name, and only points to its label."""
        if self.role.endswith("menu item"):
            for relation, labels in self._call(ACCESSIBLE, "GetRelationSet"):
                if relation == LABELLED_BY:
                    return Widget(self.desktop, *labels[0], self).text
        return ""

    @property
    def description(self):
        return self._get(ACCESSIBLE, "Description")

    @property
    def role(self):
        self.desktop.learn_roles([self])
        return self.desktop.roles[self.owner, self.path]

    @property
    def text(self):
        """Of a label, an entry or a spin button."""
        length = self._get("org.a11y.atspi.Text", "CharacterCount")
        return self._call("org.a11y.atspi.Text", "GetText", "(ii)", 0, length)

    @property
    def children(self):
        return [Widget(self.desktop, *child, self) for child in self._call(ACCESSIBLE, "GetChildren")]

    @property
    def extents(self):
        """x, y, width and height within its window."""
        return self._call("org.a11y.atspi.Component", "GetExtents", "(u)", 1)

    @property
    def surface(self):
        """What its extents are measured from: its window, or in GTK 4.8 its popover."""
        is_one = self.parent.parent is None or self.name.startswith(POPOVERS)
        is_one = is_one and self.name != "GtkPopoverContent" or self.role == "menu"
        return self if is_one else self.parent.surface

    def has(self, state):
        return bool(self._call(ACCESSIBLE, "GetState")[0] >> STATES[state] & 1)

    def _generations(self):
        generation = self.children
        while generation:
            yield generation
            families = self.desktop.ask_all(generation, ACCESSIBLE, "GetChildren")
            generation = [Widget(self.desktop, *child, parent)
                          for parent, family in zip(generation, families) for child in family or ()]

    def walk(self):
        """The widgets within this one, those nearest to it first."""
        for generation in self._generations():
            yield from generation

    def named(self, accepts):
        """As walk(), but only those whose name passes a test."""
        for generation in self._generations():
            names = self.desktop.ask_all(generation, PROPERTIES, "Get", "(ss)", ACCESSIBLE, "Name")
            self.desktop.learn_roles([widget for widget, name in zip(generation, names) if name == ""])
            yield from (widget for widget, name in zip(generation, names)
                        if name is not None and accepts(plain_name(name or widget._label_text())))

    def __repr__(self):
        return f"<{self.role} {self.name!r} {self.extents}>"
