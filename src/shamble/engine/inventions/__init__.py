"""Enforcing what players invent, in any game. `core.inventions` says what that can be.

`rulebook` says which rules apply and how they change an attack's dice, and changes nothing.
`effects` carries out the rest after the step's own dice, so that a rule sets off no other.
"""
