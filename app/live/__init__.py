"""Live rooms: the one write path, the streams that it wakes, and the timer that fires deadlines."""
