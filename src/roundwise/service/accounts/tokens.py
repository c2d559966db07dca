"""The tokens in links and cookies: issuing one, and telling whose it is."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from roundwise.model.errors import StoreUnavailable
from roundwise.service.accounts.access import Role, Visitor
from roundwise.service.clock import days_ago, now
from roundwise.service.events.installation import Installation
from roundwise.store.accounts import roles_of
from roundwise.store.database import Database
from roundwise.store.tokens import (
    Grant,
    add_grant,
    digest,
    grants_for,
    grants_where,
    renew_where,
    revoke_where,
    tokens,
)

SESSION_DAYS = 30
_START_UP = "start-up"
_IN_USE = "start-up-in-use"
"""A start-up link that a program has sent as its token."""
_EARLIER = "earlier"
"""Such a link after the next start. It serves programs alone, for as long as they send it."""
_LIFETIMES = {"session": SESSION_DAYS, _EARLIER: 400}


def issue_token(
    database: Database,
    role: Role,
    holder: str,
    event: str | None = None,
    *,
    kind: str = "link",
    account: str | None = None,
) -> str:
    token = secrets.token_urlsafe(24)
    with database.writing() as connection:
        add_grant(connection, Grant(digest(token), str(role), holder, event, now(), kind, account))
    return token


def new_start_up_link(installation: Installation) -> str:
    """Ends the earlier ones. Browsers and programs that came in by those stay."""
    with installation.database.writing() as connection:
        revoke_where(connection, tokens.c.kind == _START_UP)
        for kind, days in _LIFETIMES.items():
            revoke_where(connection, tokens.c.kind == kind, tokens.c.created_at <= days_ago(days))
        renew_where(connection, _EARLIER, now(), tokens.c.kind == _IN_USE)
    return issue_token(installation.database, Role.OWNER, "Organiser", kind=_START_UP)


def token_to_keep(installation: Installation, grant: Grant, presented: str) -> str:
    """What a browser keeps of a link: for a start-up link, a session of its own."""
    if grant.kind not in (_START_UP, _IN_USE):
        return presented
    return issue_token(installation.database, Role.OWNER, grant.holder, kind="session")


def identify(
    installation: Installation, presented: Sequence[str], *, program: bool = False
) -> Visitor:
    """A ``program`` sends its token in a header, where a browser has a link or a cookie."""
    if not presented:
        return Visitor()
    with installation.database.reading() as connection:
        found = filter(_alive, grants_for(connection, presented))
        grants = tuple(each for each in found if program or each.kind != _EARLIER)
        account = Visitor(grants).account
        visitor = Visitor(grants, roles_of(connection, account) if account else {})
    for grant in grants if program else ():
        _note_use(installation, grant)
    return visitor


def _alive(grant: Grant) -> bool:
    return grant.kind not in _LIFETIMES or grant.created_at > days_ago(_LIFETIMES[grant.kind])


def _note_use(installation: Installation, grant: Grant) -> None:
    if grant.kind == _START_UP or (grant.kind == _EARLIER and grant.created_at < days_ago(1)):
        kind = _IN_USE if grant.kind == _START_UP else _EARLIER
        # A full disk must not keep a program from reading.
        with suppress(StoreUnavailable), installation.database.writing() as connection:
            renew_where(connection, kind, now(), tokens.c.digest == grant.digest)


def programs_use_links(installation: Installation) -> bool:
    """Whether any earlier start-up link still serves as a program's token."""
    with installation.database.reading() as connection:
        return bool(grants_where(connection, tokens.c.kind == _EARLIER))


def revoke_earlier_links(installation: Installation) -> None:
    with installation.database.writing() as connection:
        revoke_where(connection, tokens.c.kind == _EARLIER)
