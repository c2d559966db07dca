"""The US Chess report, opened by an independent reader."""

from io import BytesIO
from zipfile import ZipFile

from dbfread import DBF


def opened(archive, folder):
    """The tables of the event, its sections and its players."""
    with ZipFile(BytesIO(archive)) as files:
        assert files.namelist() == ["THEXPORT.DBF", "TSEXPORT.DBF", "TDEXPORT.DBF"]
        return [DBF(files.extract(name, folder), "ascii", load=True) for name in files.namelist()]


def cells(record):
    return " ".join(text for name, text in record.items() if name.startswith("D_RND"))


def assert_mirrored(players):
    by_number = {(each["D_SEC_NUM"], each["D_PAIR_NUM"]): cells(each).split() for each in players}
    for (section, number), row in by_number.items():
        for index, cell in enumerate(row):
            if cell[0] in "WDL":
                result, colour = (
                    {"W": "L", "D": "D", "L": "W"}[cell[0]],
                    {"W": "B", "B": "W"}[cell[-1]],
                )
                assert by_number[section, cell[1:-1]][index] == f"{result}{number}{colour}"
            else:
                assert cell in ("X0", "F0", "Z0", "B0", "H0", "U0")
