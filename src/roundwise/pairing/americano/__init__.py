"""Doubles with changing partners: Americano and Mexicano."""
