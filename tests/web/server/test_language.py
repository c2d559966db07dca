"""A request's language reaches all the work that is done for it."""

from fastapi.testclient import TestClient

from roundwise.languages.pseudo import Pseudo
from roundwise.model.text import reading_in, say
from roundwise.service.own_process import in_own_process
from roundwise.web.app import create_app
from tests.support.app import club_event
from tests.support.sharing import share

SKIP = "Skip to the content"


def test_pages_are_english_unless_the_app_has_another_language(site):
    url = site.add(club_event())
    for path in (url, share(site.stored(url)), "/nowhere"):
        assert SKIP in site.client().get(path).text
        assert Pseudo().wording(SKIP) in site.client(language=Pseudo()).get(path).text


def test_a_cached_page_is_not_given_to_a_reader_of_another_language(site):
    public = share(site.stored(site.add(club_event())))
    english, other = site.client(), site.client(language=Pseudo())
    assert SKIP in english.get(public).text
    other.app.state.PageCache = english.app.state.PageCache
    assert SKIP not in other.get(public).text


def test_the_page_of_an_unforeseen_error_has_the_language(site):
    app = create_app(site.installation, language=Pseudo())
    app.add_route("/broken", lambda request: 1 / 0)
    answer = TestClient(app, "http://localhost", raise_server_exceptions=False).get("/broken")
    assert (answer.status_code, Pseudo().wording(SKIP) in answer.text) == (500, True)


def test_work_in_another_process_has_the_language():
    with reading_in(Pseudo()):
        assert in_own_process(club_event(101), str, say("Round")) == "[Ŕóúñđ]"
