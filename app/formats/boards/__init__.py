"""Boards as sheets. Each layout turns its rows into records, and `meaning` makes a board of them."""
