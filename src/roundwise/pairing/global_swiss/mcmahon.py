"""McMahon: the global Swiss on scores that start from each player's rank."""

from roundwise.model.contest import Contest
from roundwise.model.options import read_options
from roundwise.model.text import say
from roundwise.pairing.global_swiss.field import Scores
from roundwise.pairing.global_swiss.options import SwissOptions
from roundwise.pairing.global_swiss.system import GlobalSwiss
from roundwise.standings.go.mcmahon import McMahonOptions, tally, top_group


class McMahon(GlobalSwiss):
    title = say("McMahon")
    options = (McMahonOptions, SwissOptions)

    def scores(self, contest: Contest, number: int) -> Scores:
        scores = tally(contest, number - 1, mcmahon=True, open_as_draw=True)
        separate = read_options(McMahonOptions, contest.rules.options).separate_top_group
        return Scores(scores, True, True, frozenset() if separate else top_group(contest, scores))
