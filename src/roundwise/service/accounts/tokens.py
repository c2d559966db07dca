"""The tokens in links and cookies: issuing one, and telling whose it is."""

import secrets
from collections.abc import Sequence

from roundwise.service.accounts.access import Role, Visitor
from roundwise.service.clock import days_ago, now
from roundwise.service.events.installation import Installation
from roundwise.store.accounts import roles_of
from roundwise.store.database import Database
from roundwise.store.tokens import Grant, add_grant, digest, grants_for, revoke_where, tokens

SESSION_DAYS = 30
_START_UP = "start-up"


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
    """Ends the earlier ones. Browsers that came in by those stay signed in."""
    lapsed = (tokens.c.kind == "session") & (tokens.c.created_at <= days_ago(SESSION_DAYS))
    with installation.database.writing() as connection:
        revoke_where(connection, (tokens.c.kind == _START_UP) | lapsed)
    return issue_token(installation.database, Role.OWNER, "Organiser", kind=_START_UP)


def token_to_keep(installation: Installation, grant: Grant, presented: str) -> str:
    """What a browser keeps of a link: for a start-up link, a session of its own."""
    if grant.kind != _START_UP:
        return presented
    return issue_token(installation.database, Role.OWNER, grant.holder, kind="session")


def identify(installation: Installation, presented: Sequence[str]) -> Visitor:
    if not presented:
        return Visitor()
    oldest = days_ago(SESSION_DAYS)
    with installation.database.reading() as connection:
        found = grants_for(connection, presented)
        grants = tuple(each for each in found if each.kind != "session" or each.created_at > oldest)
        account = Visitor(grants).account
        return Visitor(grants, roles_of(connection, account) if account else {})
