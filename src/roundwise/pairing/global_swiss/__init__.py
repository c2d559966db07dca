"""A Swiss in which each round is the cheapest perfect matching of the whole field.

``field`` reads the history, ``costs`` prices every possible game, ``thinned`` finds the cheapest
set of games, and ``round`` adds the bye, the colours and the board order.
"""
