"""Contests to print, and the words on the printed pages."""

from dataclasses import replace
from io import BytesIO

from pypdf import PdfReader

from roundwise.model.assemble import assemble
from roundwise.model.contest import contest_of
from roundwise.model.event import Details, Settings
from roundwise.model.matches.form import MatchFormat, MatchKind
from roundwise.model.people import Entrant, Person
from roundwise.model.results import DRAWN, FIRST_WINS, Bye
from roundwise.model.rounds import Game, Match, Round
from roundwise.model.rules import Rules
from roundwise.reports.document import Paper
from roundwise.reports.printable import Order
from roundwise.reports.registry import printable_for, printables
from roundwise.reports.render import to_pdf

SCRIPTS = [
    "Søren Łukasiewicz-Nguyễn",
    "Νικολαΐδης Ιωάννης",
    "Непомнящий Ян",
    "محمد المضيحكي",
    "柯洁",
    "いやま 裕太",
    "이세돌",
]


def first_round(names, *, settings=None, starts=None, event="Club night", **round_):
    """Neighbours in the list meet, and whoever is left over has the bye."""
    people = [Person(n, name, 2000 - n % 900) for n, name in enumerate(names, 1)]
    matches = {
        n: Match(n, (n, n + 1), (Game(((n,), (n + 1,))),), table=n // 2 + 1)
        for n in range(1, len(names), 2)
    }
    byes = {len(names): Bye.ALLOCATED} if len(names) % 2 else {}
    entrants = [Entrant(each.id, each.id, (each.id,)) for each in people]
    rounds = [Round(1, matches, byes, **round_)]
    details, settings = Details(event), settings or Settings()
    return contest_of(assemble(details, settings, Rules(), people, entrants, rounds, starts=starts))


def team_match():
    people = [Person(n, name) for n, name in enumerate(["Ana", "Bo", "Cy", "Di"], 1)]
    teams = [Entrant(1, 1, (1, 2), "Rooks"), Entrant(2, 2, (3, 4), "Knights")]
    games = (Game(((1,), (3,)), 0, FIRST_WINS), Game(((2,), (4,)), 1, DRAWN))
    rules = Rules(match=MatchFormat(MatchKind.BOARDS, "WB"), ranking=("MPTS", "GPTS"))
    rounds = [Round(1, {1: Match(1, (1, 2), games, table=7)})]
    return contest_of(assemble(Details("League"), Settings(), rules, people, teams, rounds))


def with_game(contest, **changes):
    """Change the game on the first table."""
    round_ = contest.round(1)
    match = next(iter(round_.matches.values()))
    match = replace(match, games=(replace(match.games[0], **changes),))
    round_ = replace(round_, matches={**round_.matches, match.id: match})
    return replace(contest, group=replace(contest.group, rounds=(round_,)))


def document(contest, key, **order):
    return printable_for(contest, key).document(contest, Order(**order))


def pages(printed, paper=Paper.A4):
    return PdfReader(BytesIO(to_pdf(printed, paper))).pages


def words(page):
    return " ".join(page.extract_text().split())


def text_of(contest, key, **order):
    return " ".join(map(words, pages(document(contest, key, **order))))


CLUB_DOCUMENTS = [each.key for each in printables(first_round(["Ana", "Bo"]))]
