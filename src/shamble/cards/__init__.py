"""Printing: cards, character sheets and rulebooks."""
