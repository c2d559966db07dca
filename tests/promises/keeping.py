"""When what was recorded still holds.

Most lines hold only as they are, and are cut so small that an addition is a new line. The few
below also hold when the product has become more generous.
"""

import re


def _fewer(then, now):
    return set(now.split()) - {"nothing"} <= set(then.split())


def _more(then, now):
    return set(now.split()) >= set(then.split())


def _wider(then, now):
    (low, high), (lower, higher) = (map(float, each.split(" to ")) for each in (then, now))
    return lower <= low and higher >= high


_MAY_BECOME = {" requires ": _fewer, " always has ": _more, " ranges from ": _wider}

_OPTION_BY_CLASS = re.compile(r"key: option \w+\.(\w+ defaults to .*)")
"""Release 0.1.0 recorded options under the names of private classes. Such a line holds while
some system or sport has that option with that default; options.txt says which must."""


def _still_true(line, now):
    if old := _OPTION_BY_CLASS.fullmatch(line):
        return any(each.endswith(f" option {old[1]}") for each in now)
    for verb, allowed in _MAY_BECOME.items():
        subject, found, then = line.partition(verb)
        if found:
            rivals = (each for each in now if each.startswith(subject + verb))
            return any(allowed(then, each.partition(verb)[2]) for each in rivals)
    return False


def broken(recorded, now):
    return sorted(line for line in recorded - now if not _still_true(line, now))


def holds(now, then):
    """Later releases may add fields, and must lose or alter none."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then
