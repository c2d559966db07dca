from roundwise.model.errors import RoundwiseError
from roundwise.model.text import Text, say


class Damaged(RoundwiseError):
    """A stored row of an event cannot be read."""

    def __init__(self, event: str, what: Text, version: int | None = None) -> None:
        super().__init__(say("This event is damaged. {what}", id="store.damaged", what=what))
        self.event = event
        self.what = what
        self.version = version
        """The change concerned. ``None`` for a row beside the journal."""
