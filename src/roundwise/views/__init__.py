"""What is shown, worked out once from a contest.

A view is an immutable record of typed values: it says what a cell means, and not how it looks.
Pages, documents, spreadsheets, the command line, the API and the library only dress it, so a status
that one of them shows is known to all. Like the layers below it, this one is pure.
"""
