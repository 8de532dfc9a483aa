"""The knight's quest: a journey to Koopa, event by event, to rescue Princess Guinevere."""
