"""Boards that people write, and who may do what with each."""
