"""What people write around names, in the languages whose headers are known.

Case, accents and punctuation do not count. A word that is also a usual name is kept out of the
lists that decide alone.
"""

import re
from functools import lru_cache

from roundwise.formats.lists import columns

_UNSPACED = re.compile("[\u1100-\u11ff\u3040-\u9fff]")
"""Chinese and Japanese have no blanks, and Korean joins its endings on."""


@lru_cache(maxsize=256)
def _words(text: str) -> tuple[str, ...]:
    """Each line is held against many lists, one after another."""
    return tuple(columns.words_of(text))


class Phrases:
    def __init__(self, text: str) -> None:
        self._all = frozenset(" ".join(_words(each)) for each in text.split(","))
        self.first_words = {each.partition(" ")[0] for each in self._all}
        unspaced = sorted(each for each in self._all if _UNSPACED.search(each) and len(each) > 1)
        self._unspaced = tuple(unspaced)

    def is_all_of(self, text: str) -> bool:
        return " ".join(_words(text)) in self._all

    def after_start(self, text: str) -> list[str] | None:
        """The words that follow, if the text begins with one of the phrases."""
        words = _words(text)
        if length := self._length_at(words, 0):
            return list(words[length:])
        return [] if self._glued_into(text) else None

    def occurs_in(self, text: str) -> bool:
        words = _words(text)
        if self.first_words.isdisjoint(words):
            return self._glued_into(text)
        return any(self._length_at(words, at) for at in range(len(words))) or self._glued_into(text)

    def _length_at(self, words: tuple[str, ...], at: int) -> int:
        if at >= len(words) or words[at] not in self.first_words:
            return 0
        longest = min(6, len(words) - at)
        return next((n for n in range(longest, 0, -1) if " ".join(words[at:][:n]) in self._all), 0)

    def _glued_into(self, text: str) -> bool:
        if text.isascii():
            return False
        text = " ".join(_words(text))
        return bool(_UNSPACED.search(text)) and any(each in text for each in self._unspaced)


GREETINGS = Phrases(
    """hello, hi all, hi everyone, hi there, hi guys, hey all, hiya, good morning, good afternoon,
    good evening, greetings, dear all, dear sir, dear mr, dear mrs, dear ms, hallo, guten tag,
    guten morgen, guten abend, sehr geehrte, sehr geehrter, grüezi, grüß gott, bonjour, bonsoir,
    salut, coucou, hola, buenos días, buenas, estimado, estimada, estimados, querido, queridos,
    buongiorno, buonasera, egregio, bom dia, boa tarde, boa noite, prezado, prezada, prezados,
    geachte, goedemorgen, goedemiddag, goedenavond, hejsan, hej alla, hei alle, góðan dag,
    góðan daginn, hyvää päivää, cześć, dzień dobry, witam, szanowny, szanowni, szanowna, ahoj,
    dobrý den, dobrý večer, vážený, vážení, sziasztok, szia, jó napot, tisztelt, bună ziua,
    bună seara, zdravo, dobar dan, poštovani, pozdravljeni, merhaba, merhabalar, sayın, günaydın,
    γεια, καλημέρα, καλησπέρα, αγαπητέ, αγαπητοί, привет, всем привет, здравствуйте, добрый день,
    добрый вечер, доброе утро, уважаемый, уважаемая, уважаемые, привіт, вітаю, добрий день,
    доброго дня, шановний, шановні, здравейте, здравей, xin chào, chào các bạn, chào anh, kính gửi,
    selamat pagi, selamat siang, selamat sore, selamat malam, مرحبا, السلام عليكم, صباح الخير,
    مساء الخير, أهلا, שלום לכולם, שלום רב, היי, בוקר טוב, ערב טוב, 你好, 您好, 大家好, 老师好,
    各位, こんにちは, こんばんは, おはよう, お世話, お疲れ, 안녕, laba diena, sveiki, labdien,
    tere päevast"""
)
SHORT_GREETINGS = Phrases(
    """hi, hey, dear, morning, liebe, lieber, liebes, moin, servus, cher, chère, chers, ciao, caro,
    cara, cari, gentile, salve, olá, oi, hoi, beste, dag, hej, hei, kære, kjære, sæll, sæl, moi,
    terve, kedves, bună, dragă, bok, selam, chào, halo, שלום, labas, tere"""
)
"""These are names too, so they need a comma after them, or a line to themselves."""
PLAIN_GREETINGS = Phrases("hi, hey, dear, hej, hoi, ciao, moin, servus, kedves, chers, chère")
"""Of the short ones, those that hardly begin a name."""

SIGN_OFFS = Phrases(
    """good luck, looking forward, regards, best regards, kind regards, warm regards,
    warmest regards, with regards, with kind regards, best wishes, all the best, many thanks,
    thanks, thank you, thx, cheers, sincerely, yours, see you, take care, grüße, gruesse,
    viele grüße, liebe grüße, beste grüße, schöne grüße, herzliche grüße, freundliche grüße,
    sportliche grüße, viele gruesse, mit freundlichen, mit freundlichem, mit sportlichen,
    mit sportlichem, mit besten, danke, vielen dank, bis dann, bis bald, cordialement,
    bien cordialement, bien à vous, amicalement, amitiés, sportivement, merci, à bientôt,
    bonne journée, bonne soirée, salutations, saludos, un saludo, un cordial saludo, un abrazo,
    atentamente, gracias, muchas gracias, saluti, cordiali saluti, distinti saluti, un saluto,
    grazie, a presto, cumprimentos, atenciosamente, com os melhores cumprimentos, obrigado,
    obrigada, abraços, um abraço, groeten, groetjes, met vriendelijke, vriendelijke groeten,
    bedankt, alvast bedankt, hälsningar, med vänlig, med vänliga, vänliga hälsningar, med vennlig,
    vennlig hilsen, med venlig, venlig hilsen, hilsen, kveðja, með kveðju, bestu kveðjur,
    terveisin, ystävällisin terveisin, kiitos, pozdrawiam, pozdrowienia, z poważaniem, dziękuję,
    s pozdravem, s pozdravom, děkuji, díky, ďakujem, üdvözlettel, köszönöm, cu stimă, cu respect,
    mulțumesc, pozdrav, lijep pozdrav, lep pozdrav, srdačan pozdrav, s poštovanjem, hvala,
    saygılarımla, saygılar, teşekkürler, teşekkür ederim, selamlar, iyi çalışmalar, ευχαριστώ,
    με εκτίμηση, φιλικά, с уважением, спасибо, всего доброго, заранее спасибо, з повагою, дякую,
    поздрави, благодаря, trân trọng, cảm ơn, xin cảm ơn, terima kasih, hormat saya, hormat kami,
    شكرا, مع التحية, تحياتي, مع خالص, תודה, בברכה, 谢谢, 謝謝, 此致, 敬礼, 祝好, よろしく, 宜しく,
    ありがとう, 敬具, 以上, 감사, 고맙, pagarbiai, ačiū, ar cieņu, paldies, lugupidamisega,
    parimate soovidega, aitäh, tervitades"""
)
SHORT_SIGN_OFFS = Phrases(
    """best, love, br, rgds, gruß, mfg, lg, vg, cdlt, mvg, groet, mvh, tack, takk, tak, üdv,
    salam, abraço, bye, tschüss"""
)

MAIL_FIELDS = Phrases(
    """from, to, cc, bcc, subject, sent, date, re, fw, fwd, von, an, betreff, gesendet, datum, aw,
    de, à, objet, envoyé, para, asunto, enviado, fecha, da, oggetto, inviato, data, assunto, van,
    aan, onderwerp, verzonden, från, till, ämne, fra, til, emne, od, do, temat, komu, předmět,
    kimden, kime, konu, от, кому, тема, дата, 发件人, 收件人, 主题, 差出人, 宛先, 件名, 보낸 사람,
    받는 사람, 제목"""
)

_AND_TEXT = """and und et och og ja és şi și ve και и і та và dan و ו ir un en in oraz ile sowie
    plus 和 与 與 及 と 및 그리고 y e i a"""
AND = frozenset(_AND_TEXT.split())
_AND_WITHIN_SURNAMES_TEXT = """y e i a en in dan un ja"""
AND_WITHIN_SURNAMES = frozenset(_AND_WITHIN_SURNAMES_TEXT.split())
"""As in "Ortega y Gasset"."""

TITLE_WORDS = Phrases(
    """total, players, entry, entries, entrants, participants, tournament, championship, section,
    group, open, club, generated, exported, printed, created, updated, update, arbiter, organiser,
    organizer, copyright, chess, league, blitz, rapidplay, class, sign up, signup, attendees,
    roster, school, teacher, secretary, coordinator, president, director, manager, treasurer,
    captain, tonight, tomorrow, please, teilnehmer, teilnehmerliste, turnier, meisterschaft,
    gruppe, seite, erstellt, gesamt, klasse, anmeldung, anmeldungen, meldeliste, spielabend,
    vereinsabend, blitzturnier, vereinsmeisterschaft, klassenliste, bitte, lehrerin, joueurs,
    inscrits, liste, tournoi, championnat, classe, inscriptions, échecs, jugadores, participantes,
    inscritos, torneo, campeonato, lista, clase, curso, ajedrez, giocatori, iscritti, partecipanti,
    elenco, jogadores, torneio, turma, deelnemers, toernooi, groep, deltagare, deltakere,
    deltagere, turnering, osallistujat, turnaus, uczestnicy, zawodnicy, turniej, klasa, turnaj,
    účastníci, třída, résztvevők, verseny, participanți, turneu, turnir, katılımcılar, turnuva,
    turnuvası, sınıf, συμμετέχοντες, τουρνουά, участники, список, турнир, всего, класс, учасники,
    турнір, danh sách, peserta, turnamen, daftar, بطولة, قائمة, المشاركون, טורניר, רשימת, משתתפים,
    名单, 名單, 比赛, 比賽, 报名, 報名, 接龙, 年级, 大会, 名簿, 参加, 一覧, 명단, 대회, 참가, 학년,
    dalyviai, turnyras, dalībnieki, turnīrs, osalejad, turniir"""
)
SMALL_WORDS = Phrases(
    """the, is, are, am, was, be, has, have, will, would, can, cant, could, not, for, with, from,
    this, that, these, here, there, you, your, we, our, they, their, my, me, i, im, ill, it, its,
    of, at, to, on, too, also, all, who, what, if, but, or, only, more, yes, no, ok, okay, sorry,
    add, enter, bring, come, coming, play, playing, plays, late, paid, list, night, evening, week,
    round, next, last, start, starts, room, year, new, monday, tuesday, wednesday, thursday,
    friday, saturday, sunday, rapid, cup, ich, wir, ist, sind, bin dabei, dabei, auch, nicht, für,
    mit, und, die, noch, kommt, kommen, hier, uhr, je, nous, vous, est, sont, pour, avec, pas,
    aussi, voici, moi, yo, es, son, para, con, por, que, también, sono, per, anche, non, ecco, eu,
    também, não, ik, wij, zijn, voor, met, ook, niet, jag, är, jeg, er, ikke, inte, jest, nie, się,
    też, jsem, я, мы, не, на, для, тоже, это, будет, буду"""
)
"""They make a sentence where they are in small letters, or where a line has nothing else."""
SENTENCE_ENDINGS = re.compile(
    r"(?:です|ます)(?:[かがねよ]|ので|\b)|ません|ください|니다|세요|[어아해게]요|[请請我們们的了吗]"
)
NAMES_TOO = Phrases(
    """best, love, br, lg, vg, tack, tak, salam, bye, gracias, merci, grazie, danke, hoi, moin,
    ciao, hey, hallo, chess, blitz, class, captain, president, director, manager, teacher, school,
    league, klasse, lista, liste, curso, turma, junior, senior, major, minor, masters"""
)
"""Of the words above, those that are also in somebody's name or nickname."""

ABSENT = Phrases(
    """cancelled, canceled, cancellation, withdrawn, withdrew, withdrawals, refunded, declined,
    rejected, not attending, not coming, not playing, cant come, cannot come, cant make it,
    cannot make it, cant play, im out, no show, absent, apologies, dropped out, waitlist,
    waitlisted, wait list, waiting list, abgesagt, absage, absagen, abgemeldet, storniert,
    zurückgezogen, warteliste, kann nicht, kommt nicht, nicht dabei, krank, annulé, annulée,
    désisté, forfait, absente, absents, liste d'attente, ne vient pas, peux pas, cancelado,
    cancelada, anulado, anulada, retirado, retirada, no viene, no puedo, no puede, lista de espera,
    annullato, ritirato, ritirata, assente, non posso, lista d'attesa, desistiu, não posso,
    geannuleerd, afgemeld, wachtlijst, kan niet, avbokad, avanmäld, avmeldt, afmeldt, venteliste,
    väntelista, peruttu, anulowany, anulowano, rezygnacja, wycofany, nie mogę, lista rezerwowa,
    zrušeno, odhlášen, lemondva, visszalépett, anulat, retras, otkazano, iptal, ακυρώθηκε, ακύρωση,
    отменено, отмена, отказ, снялся, снялась, не придёт, не смогу, не могу, лист ожидания,
    скасовано, đã hủy, batal, dibatalkan, ملغى, منسحب, בוטל, ביטל, 取消, 退赛, 请假, 候补, 不参加,
    キャンセル, 欠席, 辞退, 취소, 불참, 기권, atšaukta, atcelts, tühistatud"""
)
NO = Phrases(
    """no, n, false, out, sick, ill, sorry, cant, nein, non, não, nee, nej, nei, ei, nie, ne, nem,
    nu, hayır, όχι, нет, ні, không, tidak, baja, لا, לא, 否, いいえ, 아니요"""
)
RESERVES = Phrases("reserves, reserve list, nachrücker, suplentes, riserve, резерв, запасные")
UNSURE = Phrases(
    """maybe, perhaps, probably, possibly, tentative, tbc, unconfirmed, pending, not sure, reserve,
    vielleicht, evtl, eventuell, unsicher, peut être, à confirmer, en attente, quizás, quizá,
    tal vez, pendiente, forse, talvez, misschien, kanske, kanskje, måske, ehkä, może, možná, talán,
    poate, možda, belki, ίσως, возможно, может быть, можливо, có thể, mungkin, ربما, אולי, 可能,
    待定, 未定, 미정"""
)

SECTION_NAMES = Phrases(
    """open, major, minor, intermediate, premier, masters, challengers, amateurs, novice, novices,
    beginners, advanced, juniors, junior, seniors, veterans, women, ladies, men, girls, boys,
    adults, unrated, reserve, championship, jugend, junioren, senioren, damen, frauen, herren,
    mädchen, jungen, erwachsene, anfänger, jeunes, adultes, vétérans, femmes, poussins, pupilles,
    benjamins, minimes, cadets, absoluto, juvenil, juveniles, infantil, veteranos, femenino,
    assoluto, jeugd, juniorzy, seniorzy, юниоры, юноши, девушки, мужчины, женщины, ветераны,
    взрослые, дети"""
)
SECTION_WORDS = Phrases(
    """section, group, division, team, category, pool, gruppe, sektion, groupe, poule, grupo,
    sección, categoría, gruppo, girone, groep, grupp, grupa, skupina, csoport, grup, группа, група,
    bảng"""
)
LIMIT_WORDS = Phrases(
    "u, o, under, over, sub, unter, über, bis, moins de, plus de, onder, до, do, menores de"
)
