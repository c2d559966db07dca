"""Round robins and brackets in a TRF, which knows neither their settings nor longer matches."""

from collections.abc import Sequence
from dataclasses import replace

from roundwise.model.brackets.shape import depth
from roundwise.model.contest import Contest
from roundwise.model.rounds import Match, Round
from roundwise.model.rules import Rules


def with_schedule(rules: Rules, label: str, entrants: int, rounds: Sequence[Round]) -> Rules:
    """The settings that record 192 and the rounds imply."""
    options = dict(rules.options)
    if rules.traits.fixed_schedule:
        options["cycles"] = str(
            min(20, max(1, rules.rounds // max(1, entrants - 1 + entrants % 2)))
        )
        # The two tables differ only over two cycles.
        if label.upper().startswith("BERGER") and options["cycles"] == "2":
            options["schedule"] = "berger"
    if rules.traits.lives == 1 and len(rounds) == depth(entrants) and len(rounds[-1].paired) > 2:
        options["third_place"] = "yes"
    return replace(rules, options=options)


def one_game_a_round(contest: Contest) -> Contest:
    """A knockout for rating: each game of a match gets a round, and no award replaces a game."""
    if not contest.rules.form.grows:
        return contest
    rounds: list[Round] = []
    starts = {}
    for round_ in contest.rounds:
        longest = max((len(match.games) for match in round_.matches.values()), default=0)
        for index in range(longest):
            matches = {key: _game(x, index) for key, x in round_.matches.items() if x.games[index:]}
            rounds.append(Round(len(rounds) + 1, matches))
            starts[len(rounds)] = contest.phase.starts.get(round_.number, "")
    count = contest.rules.rounds + len(rounds) - len(contest.rounds)
    rules = replace(contest.rules, rounds=count, ranking=("PTS",))
    phase = replace(contest.phase, rules=rules, starts=starts)
    return replace(contest, phase=phase, group=replace(contest.group, rounds=tuple(rounds)))


def _game(match: Match, index: int) -> Match:
    return replace(match, games=match.games[index : index + 1], award=None)
