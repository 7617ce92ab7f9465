#!/usr/bin/env bash
# Prints the suites under tests/: the C files that run cmocka's tests, and the Python files that call tap.run.
set -euo pipefail
cd "$(dirname "$0")"
grep -rlE --include='*.c' --include='*.py' '^RUN_TESTS\(|cmocka_run_group_tests|^tap\.run\(' . | cut -c3- | LC_ALL=C sort
