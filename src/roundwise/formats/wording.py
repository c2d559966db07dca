"""What the readers of several formats say."""

from roundwise.model.text import Text, say

ONE_RESULT = say("The one result that is given was taken.", id="file.one-result")
NO_COLOURS = say("The game was kept without colours.", id="file.no-colours")
LEFT_OUT = say("This was left out.", id="file.slip-left-out")
NO_PRIZES = say("The prizes are left out.", id="file.prizes-left-out")
NO_DRAFT = say("The draft round is left out.", id="file.draft-left-out")


def quoted(text: str) -> Text:
    """A file's own words, in the reader's quotation marks."""
    return say("“{text}”", text=text)
