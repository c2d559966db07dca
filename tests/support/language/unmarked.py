"""Tell English from the pseudo-language, which has no plain letter."""

import re

_NO_WORDS = re.compile(
    r"""
      Roundwise | OpenGotha                                   # names of programs
    | (https?://|www\.)\S+ | \S*/\S+/\S+ | \S*\.[a-z]{2,9}\b  # addresses, paths and files
    | \{\w+\}                                                 # for a script to fill in
    | (?<![A-Za-z])[A-Z]+(?![a-z])                            # codes: FIDE, BH-C1, GM, TRF
    | (?<=\d)[a-z]\b | \b[a-z](?=\d)                          # notation: 4w, 3k, d5
    """,
    re.VERBOSE,
)


def english_in(text):
    return re.findall("[A-Za-z]+", _NO_WORDS.sub(" ", text))
