"""Rating changes, and federations' and clubs' lists."""
