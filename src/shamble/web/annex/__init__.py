"""Annexes: further processes, which hold the rooms of a busy server and so use its other cores.

The server keeps every socket and makes every write, so the loss of an annex loses nothing.
"""
