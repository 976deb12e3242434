class Refused(Exception):
    """The rules say no. Nothing changes, and `key` names the reply that says what would work."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


class BadFile(Exception):
    """A file or pasted text cannot be used. The text is one line that names the place and the cause."""


class BadRuleSet(Exception):
    """A game's folder has a slip in it. The text is one line that names the folder and the causes."""

    def __init__(self, name: str, *faults: str) -> None:
        super().__init__(f"The game in engine/games/{name} cannot be played. {' '.join(faults)}")
