"""A program's GActions, which GTK publishes on the session bus."""

from gi.repository import GLib

from window.waiting import NotYet

ACTIONS = "org.gtk.Actions"


class Actions:
    """Names are like "win.save" or "app.quit". One that is not there raises NotYet."""

    def __init__(self, bus, pid):
        self._bus = bus
        self._pid = pid
        self._groups = []

    def describe(self, name):
        """Whether it is enabled, and its state or None."""
        group, bare = self._find(name)
        enabled, _, state = self._bus.call(group, f"{ACTIONS}.Describe", "(s)", bare)
        return enabled, state[0] if state else None

    def activate(self, name, parameter=None):
        if isinstance(parameter, str):
            parameter = GLib.Variant("s", parameter)
        parameters = [] if parameter is None else [parameter]
        group, bare = self._find(name)
        self._bus.call(group, f"{ACTIONS}.Activate", "(sava{sv})", bare, parameters, {})

    def _find(self, name):
        """The address of the group that has it, and its bare name."""
        scope, bare = name.split(".", 1)
        groups = self._groups or self._find_groups()
        self._groups = []  # If a window has come or gone, the next try looks again.
        for group in groups:
            in_scope = ("/window/" in group[1]) == (scope == "win")
            if in_scope and bare in self._bus.call(group, f"{ACTIONS}.List"):
                self._groups = groups
                return group, bare
        raise NotYet(f"there is no action {name}")

    def _find_groups(self):
        """Asks the oldest connection first: SDL opens another during play, which never answers."""
        owners = sorted(self._bus.names_of_process(self._pid), key=lambda name: (len(name), name))
        groups = (list(self._bus.objects(owner, ACTIONS)) for owner in owners)
        return next(filter(None, groups), [])
