"""This process's memory, in MB."""

import re
from pathlib import Path

import psutil


def resident():
    return psutil.Process().memory_info().rss / 2**20


def peak():
    if psutil.LINUX:  # Its `ru_maxrss` starts at the size of the process that started this one.
        return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 2**10
    info = psutil.Process().memory_info()
    if hasattr(info, "peak_wset"):
        return info.peak_wset / 2**20
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
