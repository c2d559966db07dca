"""Rebuild each round's team matches from the players' games and records 240, 300, 320 and 330."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from roundwise.formats.trf.cells import BYES, EMPTY, RESULTS, Cell
from roundwise.formats.trf.grid import enter_listed_byes
from roundwise.formats.trf.players import Players
from roundwise.formats.trf.records import Record, Records
from roundwise.formats.trf.team_boards import Lines, Seating, fielded
from roundwise.formats.trf.team_roster import Roster
from roundwise.model.matches.team_match import MAX_BOARDS
from roundwise.model.people import EntrantId, PersonId
from roundwise.model.results import Result
from roundwise.model.rounds import Match
from roundwise.model.text import listed, say, say_count


@dataclass
class TeamRound:
    """What the file says about one round."""

    number: int
    cells: dict[PersonId, Cell]
    opponents: dict[EntrantId, EntrantId] = field(default_factory=dict)
    line_ups: dict[EntrantId, list[PersonId]] = field(default_factory=dict)
    awards: dict[EntrantId, Result] = field(default_factory=dict)
    """By the team that is named first."""
    guests: dict[PersonId, EntrantId] = field(default_factory=dict)
    """The team for which record 300 fields a player."""


class Schedule:
    """Who met whom. The teams' cells are filled with their opponents and byes."""

    def __init__(self, records: Records, players: Players, roster: Roster, paired: int) -> None:
        self.records, self.players, self.roster = records, players, roster
        numbers = [record.round(record.field(4, 7)) for record in records.all("300")]
        numbers += [record.round(record.field(7, 10)) for record in records.all("330")]
        self.paired = max([paired, *numbers])
        records.spend(next(iter(roster.teams.values())).record, self.paired * len(players) // 10)
        self.rounds = [
            TeamRound(
                n + 1, {who: (x.cells[n : n + 1] or [EMPTY])[0] for who, x in players.items()}
            )
            for n in range(self.paired)
        ]
        for record in records.all("300"):
            self._read_line_up(record)
        for record in records.all("330"):
            self._read_forfeit(record)
        for round_ in self.rounds:
            self._read_games(round_)
        self._fill_team_cells()

    def _teams(self, record: Record, number: str, *teams: str) -> tuple[TeamRound, int, int]:
        both = record.entrants(teams, self.roster.teams)
        if len(both) != 2 or not record.round(number):
            reason = say("Record {code} needs a round and two teams.", code=record.code)
            raise record.fault(reason)
        round_ = self.rounds[record.round(number) - 1]
        self._meet(round_, both[0], both[1], record)
        return round_, both[0], both[1]

    def _meet(self, round_: TeamRound, one: EntrantId, other: EntrantId, record: Record) -> None:
        for team, opponent in ((one, other), (other, one)):
            if (known := round_.opponents.setdefault(team, opponent)) != opponent:
                reason = say(
                    "In round {round}, {team} meets both {one} and {other}.",
                    round=round_.number,
                    team=self.roster.name(team),
                    one=self.roster.name(known),
                    other=self.roster.name(opponent),
                )
                raise record.fault(reason)

    def _read_line_up(self, record: Record) -> None:
        fields = record.field(4, 7), record.field(8, 11), record.field(12, 15)
        round_, team, _ = self._teams(record, *fields)
        words = [word for word in record.list_from(17) if word]
        named = record.entrants(words, self.players)
        boards = [record.whole(word) for word in words]
        twice = len(named) < sum(map(bool, boards)) or any(who in round_.guests for who in named)
        if twice or team in round_.line_ups:
            raise record.fault(say("This line-up, or a player in it, is given twice."))
        round_.line_ups[team] = boards
        round_.guests |= dict.fromkeys(named, team)
        for who in named:
            if who not in self.roster.team_of:
                self.roster.team_of[who] = team
                self.roster.squads[team].append(who)
                reason = say(
                    "{name} is in no squad, but plays for {team} and was added to it.",
                    id="trf.added-to-squad",
                    name=self.players[who].person.name,
                    team=self.roster.name(team),
                )
                self.records.remark(reason, record.line)

    def _read_forfeit(self, record: Record) -> None:
        signs = record.field(5, 6)
        award = RESULTS.get(signs) if signs in ("+-", "-+", "--") else None
        if award is None:
            raise record.fault(say("Record 330 needs +-, -+ or -- in columns 5 and 6."))
        fields = record.field(7, 10), record.field(11, 14), record.field(15, 18)
        round_, first, second = self._teams(record, *fields)
        round_.awards.pop(second, None)
        round_.awards[first] = award

    def _read_games(self, round_: TeamRound) -> None:
        for who, (opponent, _, _) in round_.cells.items():
            if not opponent:
                continue
            one, other = (self._team_of(round_, each) for each in (who, opponent))
            if one == other:
                reason = say(
                    "In round {round}, {name} plays somebody of the same team.",
                    round=round_.number,
                    name=self.players[who].person.name,
                )
                raise self.players[who].record.fault(reason)
            self._meet(round_, one, other, self.players[who].record)

    def _team_of(self, round_: TeamRound, who: PersonId) -> EntrantId:
        team = round_.guests.get(who) or self.roster.team_of.get(who)
        if team is None:
            reason = say(
                "{name} plays in round {round}, but is in no team. Is the file cut short?",
                name=self.players[who].person.name,
                round=round_.number,
            )
            raise self.players[who].record.fault(reason)
        return team

    def _fill_team_cells(self) -> None:
        teams = self.roster.teams
        for team, entry in teams.items():
            met = (round_.opponents.get(team) for round_ in self.rounds)
            entry.cells.extend((opponent, "-", " ") if opponent else EMPTY for opponent in met)
        enter_listed_byes(self.records, teams, self.paired)
        if record := self.records.last("320"):
            for index in range(self.paired):
                for team in record.entrants([record.field(14 + 4 * index, 17 + 4 * index)], teams):
                    if teams[team].cells[index][0]:
                        reason = say(
                            "{team} has both the bye and a match in round {round}.",
                            team=self.roster.name(team),
                            round=index + 1,
                        )
                        raise record.fault(reason)
                    teams[team].cells[index] = (0, "-", "U")
        for team, entry in teams.items():
            for index, cell in enumerate(entry.cells):
                entry.cells[index] = self._members_bye(team, index) if cell == EMPTY else cell

    def _members_bye(self, team: EntrantId, index: int) -> Cell:
        """Without a record of its own, a team's bye shows in its players' cells."""
        rows = (self.players[who].cells for who in self.roster.squads[team])
        signs = Counter(row[index][2] for row in rows if index < len(row) and not row[index][0])
        worth = [sign for sign, _ in signs.most_common() if sign in BYES and sign not in "Z-0LA"]
        return (0, "-", worth[0]) if worth else EMPTY

    def lines(self, round_: TeamRound, team: EntrantId) -> Lines:
        own = [who for who in self.roster.squads[team] if round_.guests.get(who, team) == team]
        return Lines(own, round_.line_ups.get(team, ()))

    def colour_pattern(self) -> str:
        """Record 352 or, without it, what the fullest matches have most often."""
        if record := self.records.last("352"):
            pattern = "".join(record.value.upper().split())
            if pattern.strip("WB") or len(pattern) > MAX_BOARDS:
                reason = say_count(
                    "Record 352 needs W or B for each of up to {n} board.",
                    "Record 352 needs W or B for each of up to {n} boards.",
                    MAX_BOARDS,
                )
                raise record.fault(reason)
            return pattern
        seen: Counter[str] = Counter()
        for round_ in self.rounds:
            for team in round_.opponents:
                lines = self.lines(round_, team)
                boards = lines.stated or fielded(lines, round_.cells)
                seen["".join(round_.cells.get(who, EMPTY)[1] for who in boards).upper()] += 1
        squads = (len(squad) for squad in self.roster.squads.values())
        size = min(max(map(len, seen), default=0) or min(squads) or 1, MAX_BOARDS)
        whole = (each for each, _ in seen.most_common() if not each.strip("WB"))
        usual = next((x for x in whole if len(x) == size and x[0] == "W"), ("WB" * size)[:size])
        reason = say("The file names no boards. It was read as {n}, with {p}.", n=size, p=usual)
        self.records.remark(reason)
        return usual

    def matches(self, round_: TeamRound, pattern: str, last_id: int) -> Iterator[Match]:
        pairs = [(team, other) for team, other in round_.opponents.items() if team < other]
        self.records.spend(
            self.roster.teams[min(self.roster.teams)].record, len(pairs) * len(pattern)
        )
        for place, pair in enumerate(pairs, 1):
            named = [sides for sides in (pair, pair[::-1]) if sides[0] in round_.awards]
            ways = {
                sides: self._seating(round_, sides, pattern)
                for sides in named or (pair, pair[::-1])
            }
            sides = min(ways, key=lambda each: ways[each].misfit)
            award = round_.awards.get(sides[0])
            yield Match(last_id + place, sides, ways[sides].games, award=award)

    def _seating(self, round_: TeamRound, sides: tuple[int, int], pattern: str) -> Seating:
        first, second = (self.lines(round_, team) for team in sides)
        fits = all(not any(each.stated[len(pattern) :]) for each in (first, second))
        seating = Seating((first, second), round_.cells, pattern) if fits else None
        if seating is None or seating.overfull:
            reason = say_count(
                "In round {round}, the games of {teams} do not fit on {n} board.",
                "In round {round}, the games of {teams} do not fit on {n} boards.",
                len(pattern),
                round=round_.number,
                teams=listed(map(self.roster.name, sides)),
            )
            raise self.roster.teams[sides[0]].record.fault(reason)
        return seating
