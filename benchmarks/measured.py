"""Run a command, and print its elapsed seconds, processor seconds and peak gigabytes.

    python benchmarks/measured.py COMMAND...

All that the command prints goes to standard error.
"""

import resource
import subprocess
import sys
import time

began = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=sys.stderr)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e6)
sys.exit(status)
