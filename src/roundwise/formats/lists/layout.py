"""The columns of a list: what each holds, and what is to be asked about it."""

from collections.abc import Callable, Mapping, Sequence

from roundwise.formats.lists import cells
from roundwise.formats.lists.columns import REPEATABLE, Column
from roundwise.formats.lists.grid import Row, excerpt
from roundwise.formats.lists.questions import Question, Topic
from roundwise.formats.wording import quoted
from roundwise.model.errors import InvalidInput
from roundwise.model.text import Text, listed, say

_SAMPLE_ROWS = 300
_SAMPLE_LENGTH = 80


class Layout:
    """The meaning of each column, with a question for each one that was a guess."""

    def __init__(self, header: Row | None, body: Sequence[Row]) -> None:
        width = max(len(row.cells) for row in (*body, header or body[0]))
        self.labels = [header.at(index) if header else "" for index in range(width)]
        self.values: list[list[str]] = [[] for _ in range(width)]
        # Titles and footers fill one cell, and would blur what the columns are like.
        wide = [row for row in body if len(row.filled) > 1]
        for row in wide if 2 * len(wide) > len(body) else body:
            for values, cell in zip(self.values, row.cells, strict=False):
                if cell and len(values) < _SAMPLE_ROWS:
                    values.append(cell[:_SAMPLE_LENGTH])
        self.meanings: dict[int, Column] = {}
        self.questions: dict[int, Question] = {}

    def having(self, *meanings: Column) -> list[int]:
        return sorted(index for index, meaning in self.meanings.items() if meaning in meanings)

    def mostly(self, index: int, test: Callable[[str], object]) -> bool:
        values = [cell for cell in self.values[index] if not _is_unknown(cell)]
        return bool(values) and 3 * sum(bool(test(cell)) for cell in values) >= 2 * len(values)

    def name_of(self, index: int) -> Text:
        if self.labels[index]:
            return quoted(excerpt(self.labels[index]))
        example = excerpt(next(iter(self.values[index]), ""))
        return say(
            "the one with “{example}”", context="a column without a heading", example=example
        )

    def ask(self, index: int, meaning: Column) -> None:
        self.meanings[index] = meaning
        reason = say(
            "A column, {column}, was read as: {meaning}. Is that right?",
            column=self.name_of(index),
            meaning=meaning.label,
        )
        self.questions[index] = Question(reason, topic=Topic.COLUMN, column=index)

    def toss_up(self, taken: int, other: int, meaning: Column) -> None:
        """Two columns have an equal claim to one meaning."""
        self.meanings[taken] = meaning
        reason = say(
            "Columns {a} ({first}) and {b} ({second}) could both be: {meaning}. Which is it?",
            a=taken + 1,
            first=self.name_of(taken),
            b=other + 1,
            second=self.name_of(other),
            meaning=meaning.label,
        )
        rivals = ({taken: meaning}, {other: meaning}) if meaning is Column.NAME else ()
        self.questions[taken] = Question(
            reason, topic=Topic.COLUMN, column=taken, rivals=rivals, undecided=True
        )

    def ask_whose(
        self, taken: Mapping[int, Column], other: Mapping[int, Column], undecided: bool = False
    ) -> None:
        """Two sets of columns name people."""
        reason = say(
            "The players were taken from {taken}, and not from {other}. Is that right?",
            id="list.whose-names",
            taken=listed(map(self.name_of, taken)),
            other=listed(map(self.name_of, other)),
        )
        self.questions[min(taken)] = Question(
            reason,
            topic=Topic.COLUMN,
            column=min(other),
            rivals=(taken, other),
            undecided=undecided,
        )

    def overrule(self, chosen: Mapping[int, Column]) -> None:
        chosen = {index: each for index, each in chosen.items() if 0 <= index < len(self.labels)}
        settled = {*chosen, *self.having(*set(chosen.values()) - REPEATABLE)}
        for meaning in set(chosen.values()) - REPEATABLE:
            if list(chosen.values()).count(meaning) > 1:
                reason = say(
                    "Only one column can be: {meaning}.",
                    id="list.one-column-only",
                    meaning=meaning.label,
                )
                raise InvalidInput(reason)
            self.meanings |= dict.fromkeys(self.having(meaning), Column.IGNORED)
        self.meanings |= chosen
        self.questions = {
            index: each
            for index, each in self.questions.items()
            if settled.isdisjoint((index, *(i for rival in each.rivals for i in rival)))
        }


def _is_unknown(cell: str) -> bool:
    return cell == "0" or cells.is_unrated(cell)
