"""``roundwise-engine``: the arguments, output and exit codes that other programs drive it by."""

import re
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.promises.recorders.command_line import layout
from tests.promises.recorders.outside import run, small_event

RUNS = """\
-r
-h
--help
in/open.trf -p
in/open.trf -p out.txt
in/open.trf -b -p
in/open.trf -p out.txt -l
in/open.trf -p out.txt -l out.list
--dutch in/open.trf -p out.txt
--dutch in/open.trf -p out.txt -l out.list
in/open.trf -c
in/open.trf -c 1
--dutch in/open.trf -c
in/swapped.trf -c 1
-g in/small.cfg -o out.trf
-g in/small.cfg -b -o out.trf -s 7
--dutch -g in/small.cfg -o out.trf -s 7
in/open.trf -g -o out.trf -s 7
in/open.trf -g 7 -o out.trf
in/dead-end.trf -p
in/open.trf
in/open.trf -p -c
in/open.trf -x
--burstein in/open.trf -p
in/garbage.trf -p
in/unplanned.trf -p
in/vast.trf -p
in/missing.trf -p
in/open.trf -p missing/out.txt
-g in/unknown.cfg -o out.trf"""

SETTINGS = """\
PointsForWin=1 PointsForDraw=0.5 PointsForLoss=0 PointsForZPB=0 PointsForForfeitLoss=0
PointsForPAB=1 WWPoints=1 BWPoints=1 WDPoints=0.5 BDPoints=0.5 WLPoints=0 BLPoints=0 ZPBPoints=0
HPBPoints=0.5 FPBPoints=1 PABPoints=1 FWPoints=1 FLPoints=0 ForfeitRate=9 QuickgameRate=9 ZPBRate=9
HPBRate=9 FPBRate=9 RetiredRate=9 HalfPointByeRate=9 HalfPointByteRate=9 HighestRating=2400
LowestRating=1500 DrawPercentage=20 Groups=2 Separator=2 PlayersNumber=8 RoundsNumber=2"""


def _write_inputs():
    Path("in").mkdir()
    small_event("in/open.trf", players=7, rounds=4, played=2)
    small_event("in/dead-end.trf", players=2, rounds=2, played=1)
    text = Path("in/open.trf").read_text("utf-8")
    other_colour = {"W": "B", "B": "W"}
    inputs = {
        "swapped.trf": re.sub(r"(?m)^152 ([WB])", lambda x: f"152 {other_colour[x[1]]}", text),
        "unplanned.trf": re.sub(r"(?m)^(142|XXR).*\n", "", text),
        "vast.trf": re.sub(r"(?m)^(142|XXR).*", r"\1 9999", text),
        "garbage.trf": "\x00\x01",
        "small.cfg": "\n".join(SETTINGS.split()),
        "unknown.cfg": "Nothing=1",
    }
    for name, content in inputs.items():
        Path("in", name).write_text(content, "utf-8")


def lines():
    with TemporaryDirectory() as folder, chdir(folder):
        _write_inputs()
        inputs = set(Path().rglob("*"))
        for call in RUNS.splitlines():
            code, out = run("roundwise-engine", *call.split())
            yield f"`{call}` exits with {code}"
            if call == "-r":
                yield f"`{call}` prints {re.sub(r' [0-9].*', ' VERSION', out.strip())}"
            elif call not in ("-h", "--help"):
                yield f"`{call}` prints {layout(re.sub(r' +', ' ', out))}"
            for path in set(Path().rglob("*")) - inputs:
                yield from (f"`{call}` writes {path.as_posix()} {each}" for each in _written(path))
                path.unlink()


def _written(path):
    text = path.read_text("utf-8")
    if path.suffix == ".trf":
        yield from (f"with a record {line[:3]}" for line in text.splitlines() if line[:3] == "001")
    elif path.suffix == ".list":
        headings = enumerate(text.splitlines()[1].split(), 1)
        yield from (f"with column {place} headed {heading}" for place, heading in headings)
    else:
        yield f"as {layout(text)}"
