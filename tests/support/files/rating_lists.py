"""Small lists of invented players, laid out as FIDE and the EGD publish theirs."""

import io
import zipfile

from roundwise.service.ratings.list_builder import build
from roundwise.service.ratings.rating_lists import RatingLists

STARTS = (1, 16, 77, 81, 85, 90, 95, 110, 114, 120, 124, 127, 133, 137, 140, 146, 150, 153, 159)
LABELS = (
    "ID Number|Name|Fed|Sex|Tit|WTit|OTit|FOA|SRtng|SGm|SK|RRtng|RGm|Rk|BRtng|BGm|BK|B-day|Flag"
)
TAGS = (
    "fideid name country sex title w_title o_title foa_title rating games k rapid_rating "
    "rapid_games rapid_k blitz_rating blitz_games blitz_k birthday flag"
)
PLAYERS = (
    "1500001|Løken, Åse|NOR|F|IM|WGM|||2410|9|10|2380|0|20|0|0|0|1994|w",
    "1500002|Lokenath Rao|IND|M|||||0|0|0|||||||2012|",
    "24600003|Mueller, Joerg|GER|M|||IA||1850|0|20||||1777|4|40|1961|i",
    "24600004|Muller-O'Hara, Jo|IRL|F||WFM|||2105|0|20|||||||0000|w",
)
EGD = """<html><body><pre>
(27 Dec 2018)
 90000022  Varek Ilo                             CZ  Brno    6k   --   1510    12  T181124A
 90000033  De_Lorn Zoé                           FR  31To    2d   3d   2271   104  T180901
 90000044  Tamm                                  EE  xxxx   25k   --   -412     1  T170101B
 90000055  (undefined)                           XX  xxxx   20k   --    100     1  T170101B
 90000066  Featherstonehaugh_Cholmondeley Maximilian2 UK  Cam  1p   --   2700     3  T170101B
</pre></body></html>
""".encode("latin-1")


def line(row, starts=STARTS):
    text = ""
    for start, cell in zip(starts, row.split("|"), strict=True):
        text = text.ljust(start - 1) + cell
    return text + "\r\n"


def fide_txt(players=PLAYERS, encoding="utf-8"):
    return "".join(map(line, (LABELS, *players))).encode(encoding)


def fide_xml(players=PLAYERS):
    rows = (zip(TAGS.split(), player.split("|"), strict=True) for player in players)
    bodies = ("".join(f"<{tag}>{text}</{tag}>" for tag, text in row) for row in rows)
    inner = "".join(f"<player>{body}</player>\n" for body in bodies)
    return f'<?xml version="1.0" encoding="utf-8"?>\n<playerslist>\n{inner}</playerslist>'.encode()


def zipped(data, name="players_list.txt", method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        archive.writestr(name, data)
    return buffer.getvalue()


def supply(folder, data, name="list", account=""):
    """Load a list into a store's folder, in this process."""
    lists = RatingLists.of(folder, account)
    upload = lists.new_upload()
    upload.write_bytes(data)
    build(upload, name)
    return lists
