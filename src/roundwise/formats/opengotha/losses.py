"""What an OpenGotha file cannot hold."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from roundwise.formats.opengotha.vocabulary import criterion_names, result_word
from roundwise.model.contest import Contest
from roundwise.model.results import Bye, Scoring
from roundwise.model.rules import Kinship
from roundwise.model.text import Text, listed, say

_MOST_PLAYERS, _MOST_ROUNDS, _MOST_CRITERIA = 2000, 20, 6


def losses(contest: Contest) -> Iterator[Text]:
    yield from _of_rules(contest)
    matches = [match for round_ in contest.rounds for match in round_.matches.values()]
    results = [result for match in matches for game in match.games if (result := game.result)]
    if any(result_word(result) is None for result in results):
        yield say("OpenGotha has no result such as ½–0, so those games are left open.")
    if any(result.played and not result.rated for result in results):
        yield say("OpenGotha cannot mark a played game as unrated.")
    if any(len(match.games) > 1 for match in matches):
        yield say("Only the first game of each match is written.")
    byes = [Counter(round_.byes.values()) for round_ in contest.rounds]
    if any(each[Bye.HALF] for each in byes):
        yield say("OpenGotha will take half-point byes for absences.")
    if any(each[Bye.ALLOCATED] + each[Bye.FULL] > 1 for each in byes):
        yield say("OpenGotha keeps one bye a round, and a round here has more.")
    if contest.group.adjustments or contest.group.tie_orders:
        yield say("Bonuses, deductions and the arbiter’s orders for ties are left out.")
    if len(contest.group.rounds) > len(contest.rounds):
        yield say("The draft round is left out.")


def team_losses(contest: Contest) -> Iterator[Text]:
    if not contest.rules.form.line_ups:
        return
    points = contest.rules.match.match_points
    if points.win != 2 or points.draw != 1 or points.loss:
        yield say("OpenGotha always scores a match 2, 1 and 0.")
    if any(points.for_bye(bye) for each in contest.rounds for bye in each.byes.values()):
        yield say("OpenGotha gives a team nothing for a bye.")
    if any(match.award for each in contest.rounds for match in each.matches.values()):
        yield say("A walkover is written as a forfeit on each board that was not played.")


def _of_rules(contest: Contest) -> Iterator[Text]:
    rules, names = contest.rules, criterion_names(contest)
    if rules.system not in ("global", "mcmahon"):
        yield say("OpenGotha has no system “{key}”, so this is read as a Swiss.", key=rules.system)
    if len(contest.entrants) > _MOST_PLAYERS or rules.rounds > _MOST_ROUNDS:
        yield say("OpenGotha itself opens at most 2,000 players and 20 rounds.")
    written = [code for code, name in names.items() if name][:_MOST_CRITERIA]
    if dropped := [code for code in names if code not in written]:
        yield say("These tie-breaks are left out: {codes}.", codes=listed(dropped))
    usual = Scoring()
    if replace(rules.scoring, allocated_bye=usual.allocated_bye, absence=usual.absence) != usual:
        yield say("OpenGotha always scores 1, ½ and 0.")
    if any(rule.by in (Kinship.FAMILY, Kinship.LIST) for rule in rules.keep_apart):
        yield say("Families and keep-apart lists are left out.")
    if any(
        rule.strict and rule.by in (Kinship.CLUB, Kinship.FEDERATION) for rule in rules.keep_apart
    ):
        yield say("OpenGotha will only prefer to keep apart those whom this event excludes.")
    if any(
        len(member.club) > 4 for each in contest.entrants for member in contest.members(each.id)
    ):
        yield say("OpenGotha tells clubs apart by their first four letters only.")
