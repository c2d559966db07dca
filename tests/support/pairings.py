"""Pairings in a form that is easy to compare."""


def written(pairing):
    """White-Black by entrant id in board order, with the bye as ``n-0``."""
    games = [f"{board.first}-{board.second}" for board in pairing.boards]
    return " ".join(games + [f"{entrant}-0" for entrant in pairing.byes])
