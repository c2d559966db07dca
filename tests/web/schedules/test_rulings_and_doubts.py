from dataclasses import replace
from io import BytesIO

from pypdf import PdfReader

from roundwise.journal.players.attendance import Withdraw
from roundwise.model.contest import contests
from tests.support.draws import Cup, level_groups

SCRIPT = {"Accept": "application/json"}


def stored(site, cup):
    return site.add(replace(cup.event, version=0))


def last(site, url):
    return list(contests(site.stored(url).event))[-1]


def test_a_tie_of_thirds_is_raised_asked_about_and_settled(site, client):
    cup = level_groups(12, 2, 2)
    url = stored(site, cup)
    finals = f"{url.rstrip('/').rpartition('/')[0]}/{cup.last.group.id}/"
    for address in (url + "standings", url + "overview", finals + "draw", url + "ties"):
        assert "P7, P8 and P9" in client.get(address).text
    asked = client.post(finals + "rounds/1/start")
    assert (asked.status_code, "P7, P8 and P9" in asked.text) == (409, True)

    for tie in (1, 2, 3), (4, 5, 6), (9, 8, 7):
        data = {"entrant": [cup.entrant(each) for each in tie], "reason": "Fair play"}
        assert client.post(url + "ties", data=data).status_code == 200
    for path in ("ties", "standings/rulings"):
        assert "P9 · P8 · P7" in client.get(url + path).text
    assert cup.entrant(7) not in last(site, url).cards
    client.post(finals + "rounds/1/start")
    assert last(site, url).rounds


def test_the_page_refuses_the_best_nine_of_four(site, client):
    cup = Cup("football-cup", 12).begin()
    url = stored(site, cup)
    data = {"phase": cup.last.phase.id, "qualifiers": 9}
    assert client.post(url + "overview/qualifiers", data=data).status_code == 422
    assert last(site, url).rules.options["qualifiers"] == "2"


def test_penalties_in_a_league_are_saved_only_after_a_question(site, client):
    cup = Cup("football-league", 2).begin()
    url, data = stored(site, cup), {"match": cup.match(1, 2).id, "game": 0, "result": "1-1 p 4-3"}
    for path in ("courts/result", "pending/accept", "results"):
        asked = client.post(url + path, data=data, headers=SCRIPT).json()
        assert asked["warnings"]
        assert last(site, url).rounds[0].unfinished
    client.post(url + "results", data=data | {"confirmed": "yes", "asked": asked["asked"]})
    assert not last(site, url).rounds[0].unfinished


def test_the_final_is_named_on_the_page_and_the_sheet(site, client):
    cup = Cup("chess-knockout", 4)
    url = stored(site, cup.play_until(lambda: len(cup.contest.rounds) == 2))
    sheet = PdfReader(BytesIO(client.get(url + "print/pairings.pdf?round=2").content))
    for text in (client.get(url + "rounds/2").text, sheet.pages[0].extract_text()):
        assert text.index("Final") < text.index("Third place")


def test_a_round_robin_goes_on_without_a_question_after_an_early_leaver(site, client):
    cup = Cup("chess-round-robin", 6).begin()
    cup.step()
    cup.run(Withdraw(cup.contest.group.id, cup.entrant(6), 2))
    url = stored(site, cup)
    for path in ("rounds/2/pair", "rounds/2/publish"):
        assert client.post(url + path).status_code == 200
    assert "P6 left before playing half" in client.get(url + "standings").text
    assert "annul_leavers" in client.get(url + "settings").text
