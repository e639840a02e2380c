"""Making maps: generating them, and importing them from other programs."""
