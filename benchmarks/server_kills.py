"""Kill the server at random moments while four arbiters enter results, and count the losses.

python -m benchmarks.server_kills [KILLS]
"""

import sys
import tempfile
from pathlib import Path

from tests.support.app import Site
from tests.support.typing_pool import kill_while_typing


def main(kills: int) -> int:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder))
        confirmed, lost = kill_while_typing(site, kills)
        with site.installation.database.reading() as connection:
            soundness = connection.exec_driver_sql("PRAGMA integrity_check").scalar()
        site.installation.close()
    print(f"{kills} kills, {confirmed} changes confirmed, {lost} lost, store {soundness}")
    return int(lost > 0 or soundness != "ok")


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
