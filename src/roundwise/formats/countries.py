"""Go's files want a country of two letters, where chess and the Olympics use three."""

import re

_SPORTING = """AHO CW  ALG DZ  ANG AO  ANT AG  ARU AW  ASA AS  BAH BS  BAN BD  BAR BB  BER BM
    BHU BT  BIZ BZ  BOT BW  BRN BH  BRU BN  BUL BG  BUR BF  CAM KH  CAY KY  CGO CG  CHA TD  CHI CL
    CRC CR  CRO HR  DEN DK  ENG GB  ESA SV  FAI FO  FIJ FJ  GAM GM  GBS GW  GCI GG  GEQ GQ  GER DE
    GRE GR  GRN GD  GUA GT  GUI GN  HAI HT  HON HN  INA ID  IRI IR  ISV VI  IVB VG  JCI JE  KOS XK
    KSA SA  KUW KW  LAT LV  LBA LY  LES LS  MAD MG  MAS MY  MAW MW  MGL MN  MNC MC  MON MC  MRI MU
    MTN MR  MYA MM  NCA NI  NED NL  NEP NP  NGR NG  NIG NE  NIR GB  OMA OM  PAR PY  PHI PH  PLE PS
    POR PT  PUR PR  RSA ZA  SAM WS  SCO GB  SEY SC  SKN KN  SLO SI  SOL SB  SRI LK  SUD SD  SUI CH
    TAN TZ  TGA TO  TOG TG  TPE TW  UAE AE  URU UY  VAN VU  VIE VN  VIN VC  WAL GB  WLS GB  ZAM ZM
    ZIM ZW"""
"""The codes of FIDE and the IOC that are not ISO 3166's for the same country."""
_TWO_LETTERS = dict(re.findall(r"(\w{3}) (\w\w)", _SPORTING))


def country_code(federation: str) -> str:
    """Two capitals, or nothing if the text is no country that is known.

    >>> [country_code(each) for each in ("GER", "DEU", "fr", "Spain", "FID", "F")]
    ['DE', 'DE', 'FR', 'ES', '', '']
    """
    code = federation.strip().upper()
    if re.fullmatch("[A-Z]{2}", code):
        return code
    if len(code) < 3:
        return ""
    if code in _TWO_LETTERS:
        return str(_TWO_LETTERS[code])

    from babel import Locale
    from babel.core import get_global

    successors = get_global("territory_aliases").get(code, ()) if code.isalpha() else ()
    named = [key for key, name in Locale("en").territories.items() if name.upper() == code]
    found = [*successors, *named]
    return str(found[0]) if len(found) == 1 and found[0].isalpha() else ""
