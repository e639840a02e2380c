"""All that rests on a check: locks, things and their plot items, stunts and group checks."""
