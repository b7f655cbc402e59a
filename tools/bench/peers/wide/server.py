"""Imports the peer that is named, and performs each order on standard input in a fork. Answers are lines of JSON."""

import importlib
import json
import os
import re
import signal
import statistics
import sys
import time
import traceback
import warnings
from pathlib import Path

from order import Order

STATUS = Path("/proc/self/status")
# For everything but the first run, which has the order's own cap.
MOST_SECONDS = 90
# A first run that takes this long is the only one.
LONG_SECONDS = 1


def peak_megabytes():
    return int(re.search(r"VmHWM:\s*(\d+)", STATUS.read_text())[1]) / 1024 if STATUS.exists() else 0


def repeat(job, seconds, clock):
    times, end = [], clock() + seconds
    while not times or clock() < end:
        start = clock()
        job()
        times.append(clock() - start)
    return statistics.median_low(times)


def perform(order, answer):
    """Python compiles nothing as it goes, so the first run is all its warming up.

    An alarm kills the process, so the answer for that case is given beforehand.
    """
    clock, timer = order.clock, signal.ITIMER_PROF if order.byCpuTime else signal.ITIMER_REAL
    measure = order.pace["measure"]
    # While a timer of CPU time is set, that clock moves in steps of milliseconds.
    patience = 0 if order.byCpuTime else MOST_SECONDS
    signal.setitimer(timer, patience)
    began = clock()
    trial = peer.TASKS[order.task](order)
    reading = clock() - began - trial.tuning
    if STATUS.exists():
        Path("/proc/self/clear_refs").write_text("5")
    before = peak_megabytes()

    answer(seconds=order.cap, stopped=True, script=dict(seconds=reading + order.cap))
    signal.setitimer(timer, order.cap)
    began = clock()
    outcome = trial.run()
    seconds = clock() - began
    signal.setitimer(timer, patience)
    answer(error="It did not end.")
    megabytes = peak_megabytes() - before
    trial.write(outcome, order.folder / "result")
    script = dict(seconds=reading + clock() - began)

    if seconds < LONG_SECONDS:
        seconds = repeat(trial.run, measure, clock)
    for other in trial.alternatives:
        other()
        seconds = min(seconds, repeat(other, measure, clock))
    rmse = order.score(trial.score(outcome)) if trial.score else None
    answer(seconds=seconds, megabytes=megabytes, script=script, **({} if rmse is None else dict(rmse=rmse)))


def in_a_fork(order):
    """The last answer that the fork gave."""
    reader, writer = os.pipe()
    if os.fork() == 0:
        os.dup2(2, 1)

        def answer(**fields):
            os.write(writer, f"{json.dumps(fields, allow_nan=False)}\n".encode())

        answer(error="It ended before its first run.")
        try:
            perform(order, answer)
        except Exception:
            answer(error=traceback.format_exc(-2))
        os._exit(0)
    os.close(writer)
    with open(reader) as answers:
        last = answers.readlines()[-1]
    ending = os.waitstatus_to_exitcode(os.wait()[1])
    return last if ending in (0, -signal.SIGALRM, -signal.SIGPROF) else f'{{"error": "It ended with {ending}."}}\n'


warnings.simplefilter("ignore")
peer = importlib.import_module(sys.argv[1])
warnings.simplefilter("ignore")
print(time.process_time(), flush=True)
for line in sys.stdin:
    print(in_a_fork(Order(json.loads(line))), end="", flush=True)
