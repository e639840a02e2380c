"""What the games that are played on an open table share."""
