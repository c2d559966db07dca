"""``roundwise account``"""

import sys
from contextlib import closing
from getpass import getpass
from pathlib import Path

from roundwise.cli.options import argument
from roundwise.cli.serve import DATA, FILES, store_location
from roundwise.model.errors import InvalidInput
from roundwise.model.text import say

ARGUMENTS = (
    argument("action", choices=("add", "password", "remove", "list")),
    argument("name", metavar="NAME", nargs="?", default=""),
    argument("--admin", action="store_true", help="may add accounts; the first always may"),
    DATA,
    FILES,
)


def account(action: str, name: str, admin: bool, data: str | None, files: Path | None) -> None:
    """Manage a server's accounts. A password is asked for, or read from standard input."""
    from roundwise.service.accounts import accounts
    from roundwise.service.events.installation import Installation
    from roundwise.store.database import Database

    if action != "list" and not name:
        raise InvalidInput(say("Name the account."))
    with closing(Installation(Database(*store_location(data, files)))) as installation:
        if action == "add":
            accounts.add_account(installation, name, _password(), admin)
        elif action == "password":
            accounts.set_password(installation, name, _password())
        elif action == "remove":
            accounts.remove_account(installation, name)
        for each, administers in accounts.list_accounts(installation).items():
            print(say("{name} (administrator)", name=each) if administers else each)


def _password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().strip()
    password = getpass(str(say("Password: ")))
    if getpass(str(say("Once more: "))) != password:
        raise InvalidInput(say("The two passwords differ."))
    return password.strip()
