"""A program's widgets, as assistive tools see them through AT-SPI."""

import math

import gi
from gi.repository import GLib

from window.bus import PROPERTIES
from window.desktop import Box
from window.tree import Tree, read_tree
from window.waiting import NotYet

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

ACCESSIBLE = "org.a11y.atspi.Accessible"
COMPONENT = "org.a11y.atspi.Component"
REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
IN_WINDOW = int(Atspi.CoordType.WINDOW)

# One question to one widget costs about as much as this many items of the whole tree.
ITEMS_PER_QUESTION = 5
FEW_QUESTIONS = 80

# How much wider and taller than its widget an X window may be.
WINDOW_BORDERS = 24, 24
POPOVER_PADDING = 0, 12

# Pixels. Later releases of GTK give a stack's hidden page a width at random.
LARGEST_WIDGET = 100000


class Widget:
    """`label` is as it was when it was found; the rest is asked each time."""

    def __init__(self, desktop, pid, address, parent=None):
        self.desktop, self.bus, self.pid = desktop, desktop.bus, pid
        self.address, self.parent = address, parent
        self.label = ""
        self.children = []

    @classmethod
    def application(cls, desktop, pid):
        names = desktop.bus.names_of_process(pid)
        for address in desktop.bus.call(REGISTRY, f"{ACCESSIBLE}.GetChildren"):
            if address[0] in names:
                return cls(desktop, pid, address)
        raise NotYet("the program has no accessible tree")

    def __repr__(self):
        return f"<widget {self.label!r}>"

    def lineage(self):
        """This widget and those around it, ending with its window."""
        return [self, *self.parent.lineage()] if self.parent else []

    def descendants(self, generations=math.inf):
        """Reads the tree afresh, a generation at a time, and lists it in document order."""
        tree, has_tree = Tree({}, {}), False
        generation, read = [self], []
        while generation and generations >= 0:
            generations -= 1
            read += generation
            is_whole = self.parent is None and generations > 1
            is_large = is_whole or self._is_tree_cheaper(questions=2 * len(read))
            if is_large and not has_tree:
                tree, has_tree = self._read_tree(), True
            self._read_children(generation, tree)
            generation = [child for widget in generation for child in widget.children]

        labels = tree.labels
        if self._is_tree_cheaper(questions=sum(widget.address not in labels for widget in read)):
            labels = self._read_tree().labels
        self._ask(read, labels, "", f"{PROPERTIES}.Get", "(ss)", ACCESSIBLE, "Name")
        for widget in read:
            widget.label = labels[widget.address]
        return list(self.descendants_last_read())

    def _is_tree_cheaper(self, questions):
        return questions > max(FEW_QUESTIONS, self.desktop.last_tree_size / ITEMS_PER_QUESTION)

    def _read_tree(self):
        tree = read_tree(self.bus, self.address[0])
        self.desktop.last_tree_size = len(tree.labels)
        return tree

    def _read_children(self, widgets, tree):
        """The tree lists the children of an application or a stack wrongly, so it is trusted only
        to tell that they are as the widget itself last said.
        """
        said = self.desktop.children_last_said
        for widget in widgets:
            if said.get(widget.address) != tree.children.get(widget.address) or not widget.parent:
                said.pop(widget.address, None)
        self._ask(widgets, said, [], f"{ACCESSIBLE}.GetChildren", "()")
        for widget in widgets:
            addresses = said[widget.address]
            widget.children = [Widget(self.desktop, self.pid, a, widget) for a in addresses]

    def _ask(self, widgets, answers, if_destroyed, *question):
        """Adds to `answers`, by address, those of the widgets that it lacks."""
        addresses = [widget.address for widget in widgets if widget.address not in answers]
        replies = self.bus.call_many([(address, *question) for address in addresses])
        for address, reply in zip(addresses, replies, strict=True):
            answers[address] = if_destroyed if isinstance(reply, GLib.Error) else reply

    def descendants_last_read(self):
        for child in self.children:
            yield child
            yield from child.descendants_last_read()

    def focused_descendants(self):
        widgets, states = self.descendants(), {}
        self._ask(widgets, states, [0, 0], f"{ACCESSIBLE}.GetState", "()")
        bit = 1 << int(Atspi.StateType.FOCUSED)
        return [widget for widget in widgets if states[widget.address][0] & bit]

    @property
    def roles(self):
        """GTK's name for its role ("button") and AT-SPI's ("push button")."""
        number = self.bus.call(self.address, f"{ACCESSIBLE}.GetRole")
        own_name = self.bus.call(self.address, f"{ACCESSIBLE}.GetRoleName")
        return own_name, Atspi.role_get_name(Atspi.Role(number))

    @property
    def description(self):
        return self.bus.get(self.address, ACCESSIBLE, "Description")

    @property
    def states(self):
        """A set of names, such as "sensitive", "focused", "checked", "pressed" and "selected"."""
        low, high = self.bus.call(self.address, f"{ACCESSIBLE}.GetState")
        bits = high << 32 | low
        return {Atspi.StateType(bit).value_nick for bit in range(64) if bits >> bit & 1}

    @property
    def text(self):
        """What an entry or label holds; for another widget, the text shown inside it."""
        own = self._own_text()
        if own is not None:
            return own
        texts = (widget._own_text() for widget in self.descendants() if widget.is_shown())
        return "\n".join(text for text in texts if text)

    def _own_text(self):
        interface = "org.a11y.atspi.Text"
        if interface not in self.bus.call(self.address, f"{ACCESSIBLE}.GetInterfaces"):
            return None
        length = self.bus.get(self.address, interface, "CharacterCount")
        return self.bus.call(self.address, f"{interface}.GetText", "(ii)", 0, length)

    def _extents(self):
        return Box(*self.bus.call(self.address, f"{COMPONENT}.GetExtents", "(u)", IN_WINDOW))

    def _is_of_later_gtk(self):
        """Releases after 4.8 answer Contains wrongly, and leave padding out of a widget's place."""
        versions = self.desktop.toolkit_versions
        if self.pid not in versions:
            application = self.address[0], REGISTRY[1]
            versions[self.pid] = self.bus.get(application, "org.a11y.atspi.Application", "Version")
        return not versions[self.pid].startswith("4.8.")

    def is_shown(self):
        """Hidden pages of a stack stay in the tree, but only a mapped widget contains a point."""
        try:
            if self._is_of_later_gtk():
                return "showing" in self.states and 0 < self._extents().width < LARGEST_WIDGET
            x, y = self._extents().centre
            return self.bus.call(self.address, f"{COMPONENT}.Contains", "(iiu)", x, y, IN_WINDOW)
        except NotYet:
            return False

    def is_still_shown(self):
        """Whether it is there under the label that it was found by."""
        try:
            return self.bus.get(self.address, ACCESSIBLE, "Name") == self.label and self.is_shown()
        except NotYet:
            return False

    @property
    def box(self):
        """Where it is on the screen."""
        left, top = self._origin()
        own = self._extents()
        return own._replace(x=left + own.x, y=top + own.y)

    def _origin(self):
        """The point on the screen that its extents count from.

        GTK 4 knows where neither its windows nor its popovers are, so their X windows are found
        by size. It reports a popover as if that began at its parent's corner.
        """
        surfaces = [self.desktop.window_box(window) for window in self.desktop.windows(self.pid)]
        *inner, window = self.lineage()
        frame = window._surface_among(surfaces)
        if frame is None:
            raise NotYet(f"{self} is in no window")
        surfaces.remove(frame)
        for widget in reversed(inner):
            popup = surfaces and widget._surface_among(surfaces, POPOVER_PADDING)
            if popup and self._is_of_later_gtk():
                corner = widget._extents()
                return popup.x - corner.x, popup.y - corner.y
            if popup:
                corner = widget.parent._extents()
                return popup.x - corner.x, popup.y - corner.y
        own = window._extents()
        # Later, a window's extents start at minus its border, and its widgets' count from there.
        border = -2 * own.x if self._is_of_later_gtk() else (frame.width - own.width) // 2
        return frame.x + border, frame.y + border

    def _surface_among(self, surfaces, slack=WINDOW_BORDERS):
        own = self._extents()
        fitting = [
            box
            for box in surfaces
            if 0 <= box.width - own.width <= slack[0] and 0 <= box.height - own.height <= slack[1]
        ]
        return min(fitting, key=lambda box: box.width + box.height, default=None)
