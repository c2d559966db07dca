"""Player lists as people bring them: pasted text, CSV files, web pages and spreadsheets."""

from roundwise.formats.lists.columns import Column
from roundwise.formats.lists.listing import Choices, Listed, Mapped, NoNames, PlayerList
from roundwise.formats.lists.reader import read_players

__all__ = ["Choices", "Column", "Listed", "Mapped", "NoNames", "PlayerList", "read_players"]
