"""Lists inside e-mails, chats and class lists. Nothing but a player is taken unasked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundwise.formats.lists import Choices, read_players
from roundwise.formats.lists.listing import NoPlayers


def names(text, **choices):
    return [each.person.name for each in read_players(text, Choices(**choices)).players]


LETTERS = [
    ("Hi Sam,", "Mary Watson", "and", "Nora Quist", "Best regards", "Tom"),
    ("Dear Mr Hill", "Mary Watson", "&", "Nora Quist", "Many thanks,", "Tom Hill"),
    ("Hallo zusammen", "Anna Klein", "und", "Tim Groß", "Mit freundlichen Grüßen", "Karl Berger"),
    ("Liebe Eva,", "Anna Klein", "und", "Tim Groß", "LG", "Karl"),
    ("Bonjour", "Luc Martin", "et", "Léa Petit", "Cordialement", "Paul Roux"),
    ("Hola a todos", "Ana Pérez", "y", "Luis Gómez", "Un saludo", "Marta"),
    ("Buongiorno", "Luca Rossi", "e", "Anna Neri", "Cordiali saluti", "Marco"),
    ("Olá,", "João Silva", "e", "Rita Costa", "Obrigado", "Rui"),
    ("Beste Jan,", "Piet de Wit", "en", "Els Bos", "Met vriendelijke groet", "Kees"),
    ("Hej", "Sven Berg", "och", "Eva Lind", "Mvh", "Nils"),
    ("Hei,", "Mika Aho", "ja", "Aino Koski", "Terveisin", "Pekka"),
    ("Dzień dobry", "Jan Nowak", "i", "Ewa Kowal", "Pozdrawiam", "Piotr"),
    ("Dobrý den", "Jan Novák", "a", "Eva Malá", "S pozdravem", "Petr"),
    ("Sziasztok", "Nagy Anna", "és", "Kiss Péter", "Üdvözlettel", "Gábor"),
    ("Bună ziua", "Ion Pop", "și", "Ana Radu", "Cu stimă", "Mihai"),
    ("Merhaba", "Ali Kaya", "ve", "Ece Demir", "Saygılarımla", "Murat"),
    ("Καλημέρα", "Νίκος Παππάς", "και", "Μαρία Ρήγα", "Ευχαριστώ", "Γιώργος"),
    ("Добрый день", "Мария Петрова", "и", "Олег Сидоров", "С уважением", "Анна"),
    ("Вітаю", "Олена Бойко", "та", "Іван Коваль", "З повагою", "Тарас"),
    ("Xin chào", "Nguyễn Văn An", "và", "Trần Thị Mai", "Trân trọng", "Hùng"),
    ("Selamat pagi", "Budi Santoso", "dan", "Siti Aminah", "Terima kasih", "Agus"),
    ("السلام عليكم", "محمد علي", "و", "سارة حسن", "مع التحية", "خالد"),
    ("שלום לכולם", "דוד כהן", "ו", "שרה לוי", "בברכה", "יוסי"),
    ("老师好", "王小明", "和", "张伟", "谢谢", "陈明"),
    ("お世話になっております", "山田太郎", "と", "佐藤花子", "よろしくお願いします", "鈴木"),
    ("안녕하세요", "김민수", "및", "이서연", "감사합니다", "박지훈"),
    ("Laba diena", "Jonas Petraitis", "ir", "Ona Jonaitė", "Pagarbiai", "Tomas"),
]


@pytest.mark.parametrize("quote", ["", "> "])
@pytest.mark.parametrize(("greeting", "first", "and_", "second", "sign_off", "writer"), LETTERS)
def test_a_letter_gives_its_players_and_a_reason_for_each_other_line(
    quote, greeting, first, and_, second, sign_off, writer
):
    lines = (greeting, f"{first} {and_} {second}.", sign_off, writer)
    found = read_players("\n".join(quote + line for line in lines))
    assert [each.person.name for each in found.players] == [first, second]
    reasons = {each.line: each.reason.id for each in found.doubts}
    assert reasons == {
        1: "list.greeting",
        2: "list.several-in-line",
        3: "list.sign-off",
        4: "list.signature",
    }


ABC = "Ana Paz\nBo Li\nCy Roy"


@pytest.mark.parametrize(
    "text",
    [
        f"From: Tom Hill <tom@example.org>\nSubject: Entries\n\n{ABC}\n\nSent from my iPhone",
        f"On Mon, 2 Mar 2026 at 09:15, Tom Hill wrote:\n{ABC}",
        f"{ABC}\n-- \nTom Hill\nOak Primary\n0221 1234567",
        f"Thanks,\nTom\n\n{ABC}",
        f"Thanks!\n{ABC}",
        f"{ABC}\nUn saludo, Marta",
        f"{ABC}\n\nTom",
        f"{ABC}\nCarl is late\nStarts at 7\nDoors 7pm",
        "I hope that you are well and that it is not too late to send in our names for the day.\n"
        f"We will all be there by nine, and I will bring the money with me.\n{ABC}",
        f"Class 4B\nTeacher: Mrs Smith\n{ABC}",
        f"Year 5\n{ABC}",
        f"Friday Night\n{ABC}",
        f"Ijumaa Jioni\n\n{ABC}",
        f"Jina la mchezaji\n{ABC}",
        "Jina,Klabu\nAna Paz,Oak\nBo Li,Elm\nCy Roy,Oak",
        f"{ABC}\nWaiting list\nDi Wu\nEd Fox",
        f"{ABC}\nDi Wu ❌\n~Ed Fox~\nFay Ho - can't come\nGus Orr (abgesagt)",
        "Ijumaa Jioni\n1. Ana Paz\n2. Bo Li\n3. Cy Roy\n4.\n5.",
        "Hi,\n\nName\tElo\nAna Paz\t1850\nBo Li\t1700\nCy Roy\t900\n\nThanks\nTom Hill",
        '"Ana Paz" <ana@example.org>; Bo Li <bo@example.org>; Cy Roy <cy@example.org>',
        "Name: Ana Paz\nRating: 1850\nName: Bo Li\nClub: Oak\nReserve: Cy Roy",
        f"Team A\n{ABC}\nJunior Coordinator",
        "Player 1\tPlayer 2\nAna Paz\tDi Wu\nBo Li\tEd Fox\nCy Roy\tFay Ho",
        "Please add: Ana Paz, Bo Li and Cy Roy",
        "01/03/2026, 09:14 - Messages are encrypted.\n01/03/2026, 09:15 - Ana Paz: in\n"
        "01/03/2026, 09:16 - Bo Li: me too\nand my dog\n01/03/2026, 09:17 - Di Wu: Sorry, away\n"
        "01/03/2026, 09:18 - Cy Roy: +1\n01/03/2026, 09:19 - Ana Paz: see you",
        "[9:15 AM, 3/1/2026] Ana Paz: in\n[9:16 AM, 3/1/2026] Bo Li: 👍\n"
        "[9:17 AM, 3/1/2026] ~ Cy Roy: yes, please",
        "Ana Paz, [01.03.2026 09:15]\nDabei\n\nBo Li, [01.03.2026 09:16]\n+1\n\n"
        "Cy Roy, [01.03.2026 09:17]\nIch auch",
        "Ana Paz — Today at 9:15 AM\nin\nBo Li — Today at 9:16 AM\nin\nCy Roy — 9:17 AM\nin",
        "[01.03.26, 09:15:02] Tom: Who plays?\n1. Ana Paz\n2. Bo Li\n"
        "[01.03.26, 09:17:40] Cy Roy: 1. Ana Paz\n2. Bo Li\n3. Cy Roy",
    ],
)
def test_only_the_players_are_ticked_and_the_preview_opens(text):
    found = read_players(text, Choices(previewed=True))
    assert [each.person.name for each in found.players] == ABC.split("\n")
    assert not found.clean


@pytest.mark.parametrize(
    "line",
    [
        *("Di Wu (maybe)", "Di Wu?", "Di Wu 1500 vielleicht", "Di Wu - paid", "Di Wu +1"),
        *("Di Wu 12", "Di Wu 4b", "Di Wu, Oak", "Di Wu, Ed Fox", "Di Wu / Ed Fox", "Bring boards"),
        *("Di Wu: I'm in", "Di Wu 8603677", "Di Wu -850", "Di Wu £5", "王小明 李华 张伟"),
    ],
)
def test_a_line_with_more_than_a_player_is_queried(line):
    assert [each.line for each in read_players(f"{ABC}\n{line}\nFay Ho").doubts] == [4]


NAMES = [
    *("Will May", "Dr. Hans Müller", "J. R. Smith", "Nguyễn Văn An", "Ola Nordmann", "Li Na"),
    *("Mary O'Neill-Smith Jr.", "Ali bin Abu Bakar", "María de los Ángeles García de la Torre"),
    *("Best, George", "Hai Nguyen", "Cara Smith", "Tom B.", "Sam K", "José Ortega y Gasset"),
    *("Josep Puig i Cadafalch", "Jan van der Berg", "Tom New", "Friday Okoro", "You Chen"),
    *("Are Hansen", "Anna Liebe", "Dag Berg", "Tom Major", "Junior Silva", "Dan Love", "Ana Son"),
    *("Maria Silva e Costa", "Jean-Luc d'Arc", "Omar al-Rashid", "Ian McKay", "Do Van Minh"),
]


@given(st.lists(st.sampled_from(NAMES), min_size=1, unique=True), st.sampled_from(["", " 1500"]))
def test_a_club_nights_list_needs_no_preview(people, rating):
    found = read_players("\n".join(name + rating for name in people))
    assert ([each.person.name for each in found.players], found.doubts) == (people, ())


@pytest.mark.parametrize(
    "text",
    [
        "Tom\nAna\nBo\nMax\nWill\nDan\nJunior",
        "ana paz\nbo li\ntom\njan van der berg",
        "Ana paz\nBo li\nCy Roy",
        "Ana Paz\nTom\nBo Li\n\nCy Roy\nDi Wu\n",
        "Ana Paz\n\nBo Li\n\nCy Roy\n\nDi Wu",
        "García López, Juan\nPérez Ruiz, Ana María\nSanz Gil, Eva",
        "① 王小明\n② 李华\n③ 欧阳小明",
        "محمد علي\nعبد الله بن خالد\nسارة حسن",
        "✅ Ana Paz\n✅ *Bo Li*\n✅ @Cy Roy",
    ],
)
def test_other_plain_lists_need_none_either(text):
    found = read_players(text)
    assert (len(found.players), found.clean) == (len(list(filter(None, text.split("\n")))), True)


@pytest.mark.parametrize("first", ["Mohammed", "Mchezaji", "ชื่อ นามสกุล", "王伟", "bob smith"])
def test_a_first_line_that_is_a_name_or_a_header_is_queried_and_stays(first):
    found = read_players(f"{first}\n{ABC}", Choices(previewed=True))
    assert (len(found.players), [x.reason.id for x in found.doubts]) == (4, ["list.may-be-heading"])


@pytest.mark.parametrize(
    "name",
    [
        *("Moin Khan", "Hoi Lam Chan", "Gracias Fernandes", "Tak", "Salam", "Best", "Zoë"),
        *("Dave the Rave", "Captain Jack", "やまだ ますみ", "Junior", "Android"),
    ],
)
def test_a_name_with_the_words_of_a_message_costs_nobody_their_place(name):
    people = ["Di Wu", name, *ABC.split("\n")]
    found = read_players("\n".join(people), Choices(previewed=True))
    assert ([each.person.name for each in found.players], found.clean) == (people, True)


@pytest.mark.parametrize(
    "text",
    [
        *(f"Ed Ward\n\n{ABC}", f"{ABC}\n\nEd", f"Moin Khan\n{ABC}", f"{ABC}\nTak\nDi Wu"),
        *(f"{ABC}\nCan Er", f"{ABC}\nSunday", f"Joe Blitz\n{ABC}", f"{ABC}\nPiet in 't Veld"),
        f"{ABC}\nPedro Santos e Silva Neto",
        "Ana & Bo\nCy & Di",
        "Team A\nTeam B\nRooks and Pawns\nKings of the Hill\nLions",
        "Di Wu\n1. Ana Paz\n2. Bo Li\n3. Cy Roy\nEd Ward\nFay Ho",
        "Me",
    ],
)
def test_without_a_preview_whatever_could_be_a_name_is_taken(text):
    assert names(text) == [line.lstrip("123. ") for line in text.split("\n") if line]


def test_without_a_preview_what_is_plainly_no_player_is_quoted():
    found = read_players(f"Spring Open\nHi Sam,\n{ABC}\nCarl is late\nBest regards\nTom")
    assert [each.person.name for each in found.players] == ABC.split("\n")
    assert "“Tom”" in str(found.quoted_doubts[-1])


def test_names_in_a_sentence_are_offered_and_each_can_be_taken():
    text = "Can you add Mary Watson and Nora Quist please"
    with pytest.raises(NoPlayers) as refusal:
        read_players(text)
    offered = [str(each.reason) for each in refusal.value.found.skipped]
    assert offered == ["Mary Watson", "Nora Quist"]
    assert names(text, lines={(1, 2): True}) == ["Nora Quist"]


def test_and_does_not_part_a_team_or_a_club():
    assert names("Brighton and Hove\nOak", people=False, names_only=True)[0] == "Brighton and Hove"
    assert names("Ana & Bo\nCy & Di", names_only=True) == ["Ana & Bo", "Cy & Di"]
    assert read_players("Ana Paz 1850 Brighton and Hove").players[0].person.club.endswith("Hove")


def test_typed_headings_give_sections():
    found = read_players("Open:\nAna Paz 1850\nBo Li 1800\nUnder 1600\nCy Roy 1500")
    assert [each.section for each in found.players] == ["Open", "Open", "Under 1600"]


def test_labels_above_halves_of_names_are_queried():
    found = read_players("Enw\tCyfenw\nAna\tPaz\nBo\tLi")
    assert (1, "list.may-be-heading") in [(each.line, each.reason.id) for each in found.doubts]
