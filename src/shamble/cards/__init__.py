"""Printing: cards, character sheets and rules sheets."""
