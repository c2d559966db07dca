"""gacrux, FIDE's reference checker, as an oracle. It runs in this process, which is quicker.

Players are named by their starting numbers, and the opponent of a bye is 0.
"""

import io
import json
import runpy
import sys
import tempfile
import warnings
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

# It would read Latin-1, which moves the columns after an accented name.
_AS_TRF = ("-f", "TRF", "-b", "utf-8")


class GacruxError(Exception):
    """gacrux could not read the file, or crashed."""


def run(program, *arguments):
    """What ``python -m gacrux.<program>`` prints."""
    printed = io.StringIO()
    with (
        patch.object(sys, "argv", [program, *map(str, arguments)]),
        redirect_stdout(printed),
        warnings.catch_warnings(action="ignore"),
        suppress(SystemExit),
    ):
        runpy.run_module(f"gacrux.{program}", run_name="__main__")
    return printed.getvalue()


def report(program, trf, *arguments):
    """A checker's JSON for a TRF, given as a path or as bytes."""
    with _on_disk(trf) as path:
        answer = json.loads(run(program, "-i", path, *_AS_TRF, *arguments))
    if answer["status"]["code"] not in (0, 1, 2, 505):
        raise GacruxError(answer["status"])
    return answer


def pair(trf, number=None, *arguments):
    """The (white, black) of the next round, or of that round afresh. Empty if none is legal."""
    which = ("-n", number) if number else ()
    answer = report("pairingchecker", trf, "-p", *which, *arguments)
    return {tuple(pair) for pair in (answer.get("pairingResult") or {}).get("pairs", ())}


def differences(trf, *arguments):
    """By round, the pairs that only the file has and those that only gacrux makes."""
    with _on_disk(trf) as path:
        status = run("pairingchecker", "-i", path, *_AS_TRF, "-c", "-d", "@", *arguments)
        if status.strip() == "0":
            return {}
        answer = report("pairingchecker", path, "-c", *arguments)
    if "pairingResult" not in answer:
        raise GacruxError(answer["status"])
    found = {}
    for each in answer["pairingResult"]["roundpairing"]:
        recorded, own = ({tuple(pair) for pair in each[key]} for key in ("current", "pairs"))
        if recorded != own:
            found[each["round"]] = (recorded - own, own - recorded)
    return found


def tiebreaks(trf, codes, *arguments):
    """By starting number, the rank and the values of ``codes``, such as ``["PTS", "BH/C1"]``."""
    answer = report("tiebreakchecker", trf, *arguments, "-t", *codes)
    competitors = answer["tiebreakResult"]["competitors"]
    return {each["cid"]: (each["rank"], each["tiebreakScore"]) for each in competitors}


def generate(seed, players, rounds, *arguments):
    """The TRF of an event that gacrux makes up and pairs."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "event.trf")
        sizes = ("-p", players, "-n", rounds)
        run("tournamentgenerator", "-g", seed, 1, *sizes, "-o", path, *arguments)
        return path.read_bytes()


@contextmanager
def _on_disk(trf):
    if not isinstance(trf, bytes):
        yield trf
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "event.trf")
        path.write_bytes(trf)
        yield path
