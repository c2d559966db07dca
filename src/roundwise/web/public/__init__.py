"""What anybody may see of a shared event: on phones, on the hall screen and as a static site."""
