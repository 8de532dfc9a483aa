"""The rooms in play. One event loop owns their state, deadlines and streams; one thread commits for it."""
