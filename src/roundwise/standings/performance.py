from roundwise.standings.criterion import Definition

DEFINITIONS: tuple[Definition, ...] = ()
