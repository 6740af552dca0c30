"""This process's memory, in MB."""

import psutil


def resident():
    return psutil.Process().memory_info().rss / 2**20


def peak():
    info = psutil.Process().memory_info()
    if hasattr(info, "peak_wset"):
        return info.peak_wset / 2**20
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if psutil.MACOS else 2**10)
