"""What the games that are played on a grid share."""
