"""What the suites in Python share: folders, and a runner that speaks TAP."""
import os
import sys
import tempfile
import time
import traceback
from pathlib import Path

SOURCE = Path(os.environ["QD_SOURCE"])
BUILD = Path(os.environ["QD_BUILD"])


class Skip(Exception):
    pass


def run(namespace):
    """Calls each test_ function with an empty folder. QD_ONLY names a part of the ones to run."""
    only = os.environ.get("QD_ONLY", "")
    tests = [test for name, test in namespace.items() if name.startswith("test_") and only in name]
    if not tests:
        sys.exit(f"Bail out! No test has “{only}” in its name.")
    print(f"1..{len(tests)}")
    failures = 0
    for number, test in enumerate(tests, 1):
        started = time.monotonic()
        try:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                test(Path(folder))
            print(f"ok {number} - {test.__name__}", flush=True)
        except Skip as reason:
            print(f"ok {number} - {test.__name__} # SKIP {reason}", flush=True)
        except Exception:
            failures += 1
            traceback.print_exc()
            print(f"not ok {number} - {test.__name__}", flush=True)
        print(f"# {time.monotonic() - started:.1f} s", flush=True)
    sys.exit(failures > 0)
