"""The Swiss system of US Chess (rules 27 to 29).

The rules allow more than one pairing. ``working`` follows one fixed procedure and records each
departure from the natural pairing, and the explanations read that record.
"""
