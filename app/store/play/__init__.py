"""Games under way, and their results."""
