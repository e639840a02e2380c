"""Python runs this as it starts, in any process that has this folder on its path.

PYTHONWARNINGS can't do the same, as it names modules one by one until Python 3.15.
"""

import warnings

DEPRECATIONS = (DeprecationWarning, PendingDeprecationWarning, FutureWarning)
OURS = r"(shamble|tests|scripts|tenpin|tanks)(\.|$)"

for category in DEPRECATIONS:
    warnings.filterwarnings("error", category=category, module=OURS)
