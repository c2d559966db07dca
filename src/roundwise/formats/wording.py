"""What the readers of several formats say."""

from roundwise.model.text import Text, say


def quoted(text: str) -> Text:
    """A file's own words, in the reader's quotation marks."""
    return say("“{text}”", text=text)
