import statistics
import time

WARM_UP_SECONDS = 0.5
MEASURE_SECONDS = 1.5
# Warming up cannot matter to a job this long, so its one run counts.
LONG_SECONDS = 5


def repeat(job, seconds):
    times = []
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        start = time.perf_counter()
        result = job()
        times.append(time.perf_counter() - start)
    return statistics.median(times), result


def timed(job):
    """The median time of a job after warming up, and its result."""
    seconds, result = repeat(job, WARM_UP_SECONDS)
    return (seconds, result) if seconds > LONG_SECONDS else repeat(job, MEASURE_SECONDS)
