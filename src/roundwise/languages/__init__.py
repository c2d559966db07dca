"""Languages other than English, and the list of sentences that they translate.

See docs/programmers/sentences.md.
"""
