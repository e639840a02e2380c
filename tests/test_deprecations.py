import subprocess
import sys

import pytest

DEPRECATED_CALL = "import warnings; warnings.warn('going', DeprecationWarning)"


def test_a_deprecation_in_our_own_code_fails_a_test():
    with pytest.raises(DeprecationWarning):
        exec(DEPRECATED_CALL, {"__name__": "shamble.table.database"})


@pytest.mark.parametrize(("module", "status"), [("shamble.web.server", 1), ("some_library", 0)])
def test_it_fails_a_process_that_a_test_starts_unless_it_is_a_librarys(module, status):
    code = f"__name__ = {module!r}; {DEPRECATED_CALL}"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == status
