"""The one door to stored events: permissions, transactions and read views."""
