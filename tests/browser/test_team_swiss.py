"""A team Swiss from the pasted squads to the final standings, as an arbiter plays it."""

from playwright.sync_api import expect

from tests.support.driving import boards, pair_and_publish, press, save, start_event, type_results

TEAMS = ("Aspen", "Birch", "Cedar", "Dogwood", "Elm")
SQUADS = "\n\n".join(
    "\n".join(
        [team, *(f"{team[0]}{name} {2200 - 100 * n - 10 * b}" for b, name in enumerate(names))]
    )
    for n, team in enumerate(TEAMS)
    for names in [("ana", "eno", "ira")]
)


def heads(page):
    return page.locator(".match-head")


def test_a_team_swiss_is_played_to_the_end(server, page):
    start_event(page, "Chess team Swiss")
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Number of rounds").fill("3")
    page.get_by_label("Boards", exact=True).fill("2")
    page.get_by_text("More options").click()
    page.get_by_label("The top seed begins with").select_option(label="White")
    save(page, "Save changes")
    page.get_by_role("link", name="Teams", exact=True).click()
    page.get_by_role("textbox").first.fill(SQUADS)
    save(page, "Add teams")

    # The top half meets the bottom half, and the largest number has the bye (C.04.6, 3.4, 3.6).
    pair_and_publish(page, 1)
    expect(heads(page).locator(".name")).to_have_text(["Aspen", "Cedar", "Dogwood", "Birch"])
    page.get_by_role("link", name="Line-ups of Aspen and Cedar").click()
    press(page, "Aspen: rest the player on board 1")
    save(page, "Save")
    expect(boards(page).locator("td:nth-child(2) .name")).to_have_text(
        ["Aeno", "Aira", "Dana", "Deno"]
    )
    type_results(page, "1=00")
    expect(heads(page).locator(".total")).to_have_text(["1½–½", "0–2"])

    pair_and_publish(page, 2)
    expect(heads(page).locator(".name")).to_have_text(["Birch", "Aspen", "Cedar", "Elm"])
    page.get_by_role("link", name="Line-ups of Cedar and Elm").click()
    page.get_by_label("Walkover").select_option(label="Elm wins by walkover")
    save(page, "Save")
    expect(heads(page).nth(1)).to_contain_text("Walkover")
    type_results(page, "00")

    # Aspen cannot have Elm, since Birch and Dogwood would be left to meet again (C3).
    pair_and_publish(page, 3)
    expect(heads(page).locator(".name")).to_have_text(["Aspen", "Dogwood", "Elm", "Birch"])
    type_results(page, "11==")
    page.get_by_role("link", name="Final standings").click()
    rows = page.locator("table.standings tbody tr")
    expect(rows).to_have_count(5)
    expect(rows.first).to_contain_text("Aspen")
    page.get_by_role("main").get_by_role("link", name="Board results").click()
    expect(page.get_by_role("row", name="Aeno")).to_contain_text("3 / 3")
