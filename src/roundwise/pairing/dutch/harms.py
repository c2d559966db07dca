"""What a worse pairing would do by each criterion, said to the one who suffers or of others."""

from roundwise.model.text import Text, say, say_count


def harm_to_you(criterion: str, **scores: Text) -> Text:
    return {
        "C6": say("Then you would be left over in the group on {group}.", **scores),
        "C7": say(
            "Then you, on {score}, would be left over in the group on {group}, in place of "
            "somebody with fewer points.",
            **scores,
        ),
        "C8": say("Then the group on {below} would pair less well, with you left over.", **scores),
        "C8 scores": say(
            "Then you, on {score}, would be left over in the group on {below} as well, in place "
            "of somebody with fewer points.",
            **scores,
        ),
        "C9": say("Then the bye would go to you, with more games missed already."),
        "C10": say("Then you would have one colour three times more than the other."),
        "C11": say("Then you would have the same colour three games running."),
        "C12": say("Then you would not get the colour that is due."),
        "C13": say("Then you would not get a colour that is strongly due."),
        "C14": say("Then you would move down for the second round running."),
        "C15": say("Then you would play up for the second round running."),
        "C16": say("Then you would move down again, as two rounds ago."),
        "C17": say("Then you would play up again, as two rounds ago."),
        "C18": say("Then you, after moving down last round, would drop further."),
        "C19": say("Then you, after playing up last round, would face a wider gap."),
        "C20": say("Then you, after moving down two rounds ago, would drop further."),
        "C21": say("Then you, after playing up two rounds ago, would face a wider gap."),
    }[criterion]


def harm_to_named(criterion: str, n: int, **values: Text) -> Text:
    """``who`` names ``n`` players."""
    return {
        "C6": say_count(
            "Then {who} would be left over in the group on {group}.",
            "Then {who} would be left over in the group on {group}.",
            n,
            **values,
        ),
        "C7": say_count(
            "Then {who}, on {score}, would be left over in the group on {group}, in place of "
            "somebody with fewer points.",
            "Then {who}, on {score}, would be left over in the group on {group}, in place of "
            "somebody with fewer points.",
            n,
            **values,
        ),
        "C8": say_count(
            "Then the group on {below} would pair less well, with {who} left over.",
            "Then the group on {below} would pair less well, with {who} left over.",
            n,
            **values,
        ),
        "C8 scores": say_count(
            "Then {who}, on {score}, would be left over in the group on {below} as well, in "
            "place of somebody with fewer points.",
            "Then {who}, on {score}, would be left over in the group on {below} as well, in "
            "place of somebody with fewer points.",
            n,
            **values,
        ),
        "C9": say("Then the bye would go to {who}, with more games missed already.", **values),
        "C10": say_count(
            "Then {who} would have one colour three times more than the other.",
            "Then {who} would have one colour three times more than the other.",
            n,
            **values,
        ),
        "C11": say_count(
            "Then {who} would have the same colour three games running.",
            "Then {who} would have the same colour three games running.",
            n,
            **values,
        ),
        "C12": say_count(
            "Then {who} would not get the colour that is due.",
            "Then {who} would not get the colour that is due.",
            n,
            **values,
        ),
        "C13": say_count(
            "Then {who} would not get a colour that is strongly due.",
            "Then {who} would not get a colour that is strongly due.",
            n,
            **values,
        ),
        "C14": say_count(
            "Then {who} would move down for the second round running.",
            "Then {who} would move down for the second round running.",
            n,
            **values,
        ),
        "C15": say_count(
            "Then {who} would play up for the second round running.",
            "Then {who} would play up for the second round running.",
            n,
            **values,
        ),
        "C16": say_count(
            "Then {who} would move down again, as two rounds ago.",
            "Then {who} would move down again, as two rounds ago.",
            n,
            **values,
        ),
        "C17": say_count(
            "Then {who} would play up again, as two rounds ago.",
            "Then {who} would play up again, as two rounds ago.",
            n,
            **values,
        ),
        "C18": say_count(
            "Then {who}, after moving down last round, would drop further.",
            "Then {who}, after moving down last round, would drop further.",
            n,
            **values,
        ),
        "C19": say_count(
            "Then {who}, after playing up last round, would face a wider gap.",
            "Then {who}, after playing up last round, would face a wider gap.",
            n,
            **values,
        ),
        "C20": say_count(
            "Then {who}, after moving down two rounds ago, would drop further.",
            "Then {who}, after moving down two rounds ago, would drop further.",
            n,
            **values,
        ),
        "C21": say_count(
            "Then {who}, after playing up two rounds ago, would face a wider gap.",
            "Then {who}, after playing up two rounds ago, would face a wider gap.",
            n,
            **values,
        ),
    }[criterion]
