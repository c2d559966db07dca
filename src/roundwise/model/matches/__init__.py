"""What the games of a match add up to: boards, series, goals and sets."""
