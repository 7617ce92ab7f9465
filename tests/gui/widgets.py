"""A program's widgets at one moment, as probe.c describes them."""
import screen

# AT-SPI's names for the roles that GTK calls something else.
ROLES = {"button": "push button", "checkbox": "check box", "radio": "radio button", "text-box": "text", "search-box": "entry",
         "tab": "page tab", "menu-item-checkbox": "menu item", "menu-item-radio": "menu item", "switch": "check box"}
CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "entry", "text", "slider", "spin button",
            "page tab", "menu item"}


class Widget:
    def __init__(self, address, kind, role, name, description, value, states, place):
        self.address, self.kind, self.name, self.description = address, kind, name, description
        self.role = ROLES.get(role) or role.replace("-", " ")
        self.value = float(value) if value else None
        # Style classes, and states such as :focus.
        self.states = states.split()
        self.surface, self.x, self.y, self.width, self.height = map(int, place.split())
        self.parent, self.children = None, []

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def descendants(self):
        for child in self.children:
            yield child
            yield from child.descendants()

    def place(self):
        """Its box on the screen."""
        left, top = screen.origin(self.surface)
        return left + self.x, top + self.y, self.width, self.height

    def matches(self, name, role=None):
        """A name that ends in * is a prefix."""
        own = self.name.replace("_", "")
        return (own.startswith(name[:-1]) if name.endswith("*") else own == name) and role in (None, self.role)

    def spoken_name(self):
        """With no name of its own, a screen reader reads what is inside a widget, or its description. A menu button is two
        widgets, of which the outer has the name."""
        outer = [self.parent] if self.parent.role in ("push button", "combo box") else []
        return next(filter(None, [widget.name for widget in (self, *outer, *self.descendants())]), self.description)


def parse(description):
    """Every widget, each after its parent."""
    widgets, ancestors = [], []
    for record in description.split("\x1e")[:-1]:
        depth, *fields = record.split("\x1f")
        widgets.append(widget := Widget(*fields))
        ancestors[int(depth):] = [widget]
        if len(ancestors) > 1:
            widget.parent = ancestors[-2]
            widget.parent.children.append(widget)
    return widgets
