"""One small Go event, as an OpenGotha file and as a wall list."""

from roundwise.formats.registry import writer_for
from roundwise.standings.table import standings

XML = """<?xml version="1.0" encoding="UTF-8"?>
<Tournament dataVersion="201">
<Players>
<Player name="de Lorn" firstName="Zoé" rank="2K" rating="1890" country="FR" club="31To" egfPin="90000011"/>
<Player name="Varek" firstName="Ilo" rank="6K" rating="1510" country="CZ" club="Brno"/>
<Player name="Tamm" firstName="Uku" rank="9K" rating="1200" participating="10"/>
</Players>
<Games>
<Game roundNumber="1" tableNumber="1" whitePlayer="DELORNZOÉ" blackPlayer="VAREKILO" handicap="3" result="RESULT_BLACKWINS"/>
</Games>
<ByePlayers><ByePlayer roundNumber="1" player="TAMMUKU"/></ByePlayers>
<TournamentParameterSet>
<GeneralParameterSet name="Demo" numberOfRounds="2" komi="6.5" genMMBar="1D" beginDate="2026-03-07"
 genMMS2ValueAbsent="1" genMMS2ValueBye="2" genNBW2ValueBye="2" basicTime="60" complementaryTimeSystem="STDBYOYOMI"/>
<PlacementParameterSet><PlacementCriteria>
<PlacementCriterion number="1" name="MMS"/><PlacementCriterion number="2" name="SOSM"/>
</PlacementCriteria></PlacementParameterSet>
</TournamentParameterSet>
</Tournament>
"""  # noqa: E501


WALL = """; EV[Demo]
; HA[h9]
1 De_Lorn Zoe  2k FR 31To  29  1  55   95  2-/w3  3+/w5  |90000011
2 Varek Ilo    6k CZ Brno  25  1  50  103  1+/b3  0=     |90000022
3 Tamm Uku     9k XX xxxx  22  1  45   97  0+     1-/b5
"""


def table(contest):
    return [row.values for row in standings(contest).rows]


def first_game(contest):
    return next(iter(contest.rounds[0].matches.values())).games[0]


def written(contest, extension):
    return writer_for(extension).write(contest)
