"""The bracket, as the arbiter's pages draw it."""

from markupsafe import Markup

from roundwise.model.contest import Contest
from roundwise.reports.bracket_picture import picture
from roundwise.views.bracket import Box, bracket_trees
from roundwise.web.frame.page import EventPage


def drawn_bracket(page: EventPage, contest: Contest) -> Markup | None:
    """An open match leads to where its result is entered, and one that is over to its page."""

    def link(box: Box) -> str:
        match = box.fixture.match
        if match is None:
            return ""
        path = f"bracket/match/{match.id}" if match.finished else f"rounds/{box.fixture.node.round}"
        return page.url(path, group=contest.group.id)

    trees = bracket_trees(contest)
    # The picture escapes every name.
    return Markup(picture(trees, link)) if trees else None
