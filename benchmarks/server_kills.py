"""Kill the server at random moments of typing, backups and migrations, and count the losses.

python -m benchmarks.server_kills [KILLS]
"""

import sys
import tempfile
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from tests.support.app import Site
from tests.web.server.kills import Kills

MOMENTS = ("typing",) * 7 + ("backup",) * 2 + ("migration",)


def tally(kills: Kills) -> str:
    moments = ", ".join(f"{count} in {moment}" for moment, count in kills.done.items())
    return (
        f"{kills.done.total()} kills ({moments}), {kills.confirmed} changes confirmed, "
        f"{kills.backups_read} backups opened, {len(kills.faults)} faults"
    )


def main(count: int) -> int:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder))
        with closing(Kills(site)) as kills:
            for done, moment in enumerate(islice(cycle(MOMENTS), count), 1):
                kills.during(moment)
                if done % 50 == 0:
                    print(tally(kills), file=sys.stderr)
        with site.installation.database.reading() as connection:
            soundness = connection.exec_driver_sql("PRAGMA integrity_check").scalar()
        site.installation.close()
    print(*kills.faults, f"{tally(kills)}, store {soundness}", sep="\n")
    return int(bool(kills.faults) or soundness != "ok")


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
