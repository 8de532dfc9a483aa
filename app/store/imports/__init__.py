"""Questions on their way into a bank, from an upload or from Open Trivia DB."""
