"""OpenGotha's tournament XML, which Pairgoth reads and writes too."""
