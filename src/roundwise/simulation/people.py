"""Made-up players. The names are put together from syllables and mean nobody."""

from itertools import product
from random import Random

from roundwise.model.people import Person

_STARTS = "Al Bar Cor Dal El Fen Gar Hal Il Jan Kes Lor Mar Nor Ol Pel Ros Sal Tor Val Wen Zan"
_MIDDLES = "a e i o an en in or ar el"
_ENDS = "berg by dal ez ford ic ini ko ley man nen ov sen ski ton"
_GIVEN = {
    "w": "Ada Amara Bea Carmen Dina Elif Freya Hana Ines Lena Mei Nadia Priya Rosa Sofia Yuki",
    "m": "Amir Ben Carlos Dev Emil Finn Hugo Ivan Jonas Kofi Luca Mateo Omar Pavel Tomas Wei",
}
_FEDERATIONS = ("ARG", "ENG", "ESP", "FRA", "GER", "IND", "NED", "NOR", "POL", "USA")
_TITLES = ((2500, "GM"), (2400, "IM"), (2300, "FM"))


def made_up_people(count: int, ratings: tuple[int, int], random: Random) -> list[Person]:
    """Strongest first, with ids from 1 and no name twice."""
    parts = product(_STARTS.split(), _MIDDLES.split(), _ENDS.split())
    surnames = ["".join(each) for each in parts]
    given = [(name, sex) for sex, names in _GIVEN.items() for name in names.split()]
    strengths = sorted((round(random.triangular(*ratings)) for _ in range(count)), reverse=True)
    picks = random.sample(range(len(surnames) * len(given)), count)
    people = []
    for number, (rating, pick) in enumerate(zip(strengths, picks, strict=True), 1):
        name, sex = given[pick % len(given)]
        person = Person(
            number,
            f"{surnames[pick // len(given)]}, {name}",
            rating,
            next((title for floor, title in _TITLES if rating >= floor), ""),
            federation=random.choice(_FEDERATIONS),
            sex=sex,
        )
        people.append(person)
    return people
