"""``roundwise pair``"""

from enum import StrEnum
from typing import Annotated

import typer

from roundwise.cli import options, rounds
from roundwise.cli.console import warn
from roundwise.cli.files import chosen_contest, load
from roundwise.cli.tables import Value, print_json, print_rows
from roundwise.model.contest import Contest
from roundwise.model.limits import MAX_ROUNDS
from roundwise.model.text import say
from roundwise.pairing.system import Pairing


class PairingFormat(StrEnum):
    TABLE = "table"
    PAIRS = "pairs"
    JSON = "json"


def pair(
    file: options.EventFile,
    number: Annotated[
        int | None,
        typer.Option("--round", metavar="N", min=1, help="Pair this round afresh."),
    ] = None,
    system: options.SystemKey = None,
    form: Annotated[
        PairingFormat, typer.Option("--format", help="How to print the pairing.")
    ] = PairingFormat.TABLE,
    planned: Annotated[
        int | None,
        typer.Option("--rounds", metavar="R", min=1, max=MAX_ROUNDS, help="The rounds planned."),
    ] = None,
    separate_top_group: options.SeparateTopGroup = False,
    section: options.SectionName = None,
    encoding: options.Encoding = None,
) -> None:
    """Pair the next round, or an earlier one with the same absentees."""
    reading = load(file, encoding)
    contest = rounds.configured(chosen_contest(reading.event, section), system, separate_top_group)
    number = number or len(contest.rounds) + 1
    if not (planned or reading.rounds_stated) and number >= contest.rules.rounds:
        warn(say("The file plans no number of rounds, so this is the last. See --rounds."))
        planned = number
    if planned:
        contest = rounds.with_rules(contest, rounds=planned)
    contest = rounds.ready_for(contest, number)
    pairing = rounds.paired(contest, number)
    for note in pairing.notes:
        warn(note)
    if form is PairingFormat.PAIRS:
        pairs = rounds.as_pairs(pairing, rounds.starting_numbers(contest))
        print(rounds.pairs_text(pairs), end="")
    elif form is PairingFormat.JSON:
        print_json(_as_data(contest, number, pairing))
    else:
        _print_sheet(contest, number, pairing)


def _as_data(contest: Contest, number: int, pairing: Pairing) -> dict[str, object]:
    no = rounds.starting_numbers(contest)
    pairs = [
        {"board": place, "white": no(each.first), "black": no(each.second)}
        | ({"handicap": each.handicap} if contest.sport.handicaps else {})
        for place, each in enumerate(pairing.boards, 1)
    ]
    byes = [{"no": no(entrant), "bye": bye.value} for entrant, bye in pairing.byes.items()]
    return {"round": number, "pairs": pairs, "byes": byes}


def _print_sheet(contest: Contest, number: int, pairing: Pairing) -> None:
    def side(entrant: int) -> list[Value]:
        points = contest.points_before(entrant, number)
        return [contest.entrant(entrant).number, contest.name(entrant), points]

    rows: list[list[Value]] = [
        [place, *side(board.first), *side(board.second)]
        for place, board in enumerate(pairing.boards, 1)
    ]
    rows += [[None, *side(who), None, str(bye.label), None] for who, bye in pairing.byes.items()]
    headings = [say("Board"), say("No."), say("White"), say("Pts")]
    headings += [say("No."), say("Black"), say("Pts")]
    print(say("{event}, round {n}", event=contest.event.details.name, n=number), end="\n\n")
    print_rows([str(each) for each in headings], rows)
