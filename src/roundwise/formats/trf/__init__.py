"""FIDE's Tournament Report File: TRF16, TRF-2026 and the lines of JaVaFo and bbpPairings.

Columns are counted from 1 and include both ends, as in the standard. A number beyond 9999
takes the blank column before its field.
"""
