"""Python runs this as it starts, in any process that has this folder on its path."""

import warnings

import seeding

DEPRECATIONS = (DeprecationWarning, PendingDeprecationWarning, FutureWarning)
OURS = r"(shamble|tests|scripts|tenpin|tanks)(\.|$)"

# PYTHONWARNINGS can't do the same, as it names modules one by one until Python 3.15.
for category in DEPRECATIONS:
    warnings.filterwarnings("error", category=category, module=OURS)

seeding.install()
