"""Banks and their questions."""
