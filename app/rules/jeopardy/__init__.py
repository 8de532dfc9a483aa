"""Jeopardy.

`deal` makes every random draw, `apply` makes a move, `settle` runs the clocks, and `view` gives each role
what it may see. Instants are milliseconds on the server's clock, and always arguments.
"""
