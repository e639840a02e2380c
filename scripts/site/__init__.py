"""Builds the static site, in which Shamble runs wholly inside the browser."""
