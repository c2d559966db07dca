"""A form asks for the names of several people, and only one of them plays."""

from collections.abc import Sequence

from roundwise.formats.lists import cells
from roundwise.formats.lists.columns import NAMES, Column, is_listed, names_the_player, recognise
from roundwise.formats.lists.layout import Layout
from roundwise.formats.lists.likeness import is_plain_name


def prefer_the_player(layout: Layout) -> None:
    """ "Name of the child" beats "Your name". Settled before the other labels are."""
    claims = {
        index: known[0]
        for index, label in enumerate(layout.labels)
        if layout.values[index] and (known := recognise(label)) and known[0] in NAMES
    }
    player = {i: each for i, each in claims.items() if names_the_player(layout.labels[i])}
    other = {index: each for index, each in claims.items() if index not in player}
    if (
        list(player.values()).count(Column.NAME) > 1
        or not _is_whole(player)
        or not _is_whole(other)
    ):
        return
    if any(layout.mostly(index, str.isdigit) for index in player):
        return
    # "Name" beside "Player" is as likely as not the player's too.
    even = list(claims.values()) == [Column.NAME] * 2 and all(
        is_listed(layout.labels[index]) for index in claims
    )
    if _words(layout, list(player)) != _words(layout, list(other)):
        layout.meanings |= player | dict.fromkeys(other, Column.IGNORED)
        layout.ask_whose(player, other, undecided=even)


def ask_about_other_names(layout: Layout) -> None:
    """A column of people's names below an unknown label may be the one that was meant."""
    taken = {index: layout.meanings[index] for index in layout.having(*NAMES)}
    if not taken or any(names_the_player(layout.labels[i]) or i in layout.questions for i in taken):
        return
    for index, label in enumerate(layout.labels):
        unused = layout.meanings.get(index, Column.IGNORED) is Column.IGNORED
        if label and unused and not recognise(label) and holds_people(layout, index):
            layout.ask_whose(taken, {index: Column.NAME})
            return


def holds_people(layout: Layout, index: int) -> bool:
    values = layout.values[index]
    return len(set(values)) == len(values) > 1 and all(map(_is_persons_name, values))


def _is_persons_name(cell: str) -> bool:
    full = " " in cell and cell.istitle() and not any(map(str.isdigit, cell))
    return full and is_plain_name(cell) and not cells.is_club(cell)


def _is_whole(claims: dict[int, Column]) -> bool:
    return Column.NAME in claims.values() or len(set(claims.values())) > 1


def _words(layout: Layout, columns: Sequence[int]) -> set[str]:
    text = " ".join(cell for index in columns for cell in layout.values[index])
    return set(text.casefold().replace(",", " ").split())
