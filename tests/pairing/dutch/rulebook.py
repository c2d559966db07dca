"""The Dutch rules by brute force: every candidate, generated in the order of the Handbook.

It shares nothing with the engine but the players' histories and the allocation of colours.
"""

from functools import cache
from itertools import combinations, permutations

from roundwise.pairing.dutch.colours import allocate


class Rulebook:
    """Players are their places in rank order. A ``forced`` pair may meet nobody else."""

    def __init__(self, field, forced=()):
        self.field, self.players, self.forced = field, field.players, set(forced)
        self.everyone = frozenset(range(len(self.players)))
        self.completes = cache(self._completes)
        self.scores = sorted({player.score for player in self.players}, reverse=True)
        lowest_first = self.scores[::-1] if len(self.players) % 2 else [None]
        possible = [score for score in lowest_first if self.completes(self.everyone, score)]
        self.pairable, self.bye_score = bool(possible), next(iter(possible), None)

    def compatible(self, a, b):
        one, other = self.players[a], self.players[b]
        absolute = all(each.strength == 3 and not each.topscorer for each in (one, other))
        return not (
            other.entrant in one.opponents
            or (absolute and one.wants == other.wants)
            or any({one.entrant, other.entrant} <= set(group) for _, group in self.field.apart)
            or len({a, b} & self.forced) == 1
        )

    def _completes(self, rest, bye_score):
        if len(rest) % 2:
            return any(
                self.completes(rest - {a}, None)
                for a in rest - self.forced
                if self.players[a].score == bye_score and not self.players[a].free_win
            )
        first = min(rest, default=None)
        return not rest or any(
            self.compatible(first, b) and self.completes(rest - {first, b}, None)
            for b in rest - {first}
        )

    def on(self, place):
        return [a for a in sorted(self.everyone) if self.players[a].score == self.scores[place]]

    def pair(self, place=0, moved=()):
        """The pairs of each bracket from this one down."""
        if place == len(self.scores):
            return []
        best = min(
            self.candidates(place, moved),
            key=lambda pairs: [*self.quality(place, moved, pairs).values()],
        )
        return [sorted(best), *self.pair(place + 1, self.left(place, moved, best))]

    def left(self, place, moved, pairs):
        paired = {a for pair in pairs for a in pair}
        return tuple(a for a in (*moved, *self.on(place)) if a not in paired)

    def candidates(self, place, moved):
        """Those that obey C1 to C5. The order holds among those with equally many pairs."""
        residents = self.on(place)
        lower = {a for a in self.everyone if a > residents[-1]}
        for count in range(min(len(moved), len(residents)) + 1):
            for playing in combinations(moved, count):
                for opponents in permutations(residents, count):
                    remainder = [a for a in residents if a not in opponents]
                    for others in generated(len(remainder)):
                        pairs = list(zip(playing, opponents, strict=True))
                        pairs += [(remainder[a], remainder[b]) for a, b in others]
                        if all(self.compatible(*pair) for pair in pairs) and self.completes(
                            frozenset(lower.union(self.left(place, moved, pairs))), self.bye_score
                        ):
                            yield pairs

    @cache  # noqa: B019
    def best_ahead(self, place, moved):
        if place == len(self.scores):
            return ()
        lefts = (self.left(place, moved, pairs) for pairs in self.candidates(place, moved))
        return min((len(left), [self.players[a].score for a in left]) for left in lefts)

    def quality(self, place, moved, pairs):
        player, left = self.players, self.left(place, moved, pairs)
        games = [(player[a], player[b]) for a, b in pairs]
        sure_bye = len(left) == 1 and len(player) % 2 and self.bye_score >= self.scores[place]
        histories = [
            each.colours + (colour if each is a else "WB".replace(colour, ""))
            for a, b in games
            if a.topscorer or b.topscorer
            for colour in allocate(a, b, "W")[0]
            for each in (a, b)
        ]
        clashes = [(a, b) for a, b in games if a.wants and a.wants == b.wants]

        def down(back, residents):
            return [
                player[a].score
                for a in left
                if (a not in moved) == residents and player[a].floats[back] == "down"
            ]

        def up(back):
            gaps = (a.score - b.score for a, b in games if b.floats[back] == "up")
            return sorted(filter(None, gaps), reverse=True)

        values = [
            *(len(left), [player[a].score for a in left], self.best_ahead(place + 1, left)),
            player[left[0]].unplayed if sure_bye else 0,
            sum(abs(each.count("W") - each.count("B")) > 2 for each in histories),
            sum(each[-3:] in ("WWW", "BBB") for each in histories),
            *(len(clashes), sum(a.strength > 1 and b.strength > 1 for a, b in clashes)),
            *(len(down(0, True)), len(up(0)), len(down(1, True)), len(up(1))),
            *(down(0, False), up(0), down(1, False), up(1)),
        ]
        return {f"C{number}": value for number, value in enumerate(values, 6)}


@cache
def generated(size):
    """Each way to pair some of a remainder: by exchange (4.3), then by transposition (4.2)."""
    found = []
    for half in range(size // 2 + 1):
        first, second = range(half), range(half, size)
        exchanges = [
            (leaving, entering)
            for count in range(half + 1)
            for leaving in combinations(first, count)
            for entering in combinations(second, count)
        ]
        exchanges.sort(
            key=lambda each: (
                len(each[0]),
                sum(each[1]) - sum(each[0]),
                [-a for a in reversed(each[0])],
                each[1],
            )
        )
        for leaving, entering in exchanges:
            tops = sorted({*first, *entering} - {*leaving})
            for partners in permutations(sorted({*range(size)} - {*tops}), half):
                found.append(
                    tuple(sorted(tuple(sorted(p)) for p in zip(tops, partners, strict=True)))
                )
    return list(dict.fromkeys(found))
