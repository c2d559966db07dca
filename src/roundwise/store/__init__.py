"""SQL storage, on SQLite or PostgreSQL. It keeps records and knows no rule of any game."""
