"""Text in a layout of its author's own, which is learnt from what its questions have in common."""
