"""Boards that people write: what one holds, how it is edited, and how it becomes a deal."""
