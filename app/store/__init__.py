"""Models and every query."""
