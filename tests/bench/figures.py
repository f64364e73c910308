"""Measuring a process, and printing what was measured. A line's label is its row in docs/performance.md."""

import statistics
import time
from pathlib import Path


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def tell(label, figure):
    print(f"{label}: {figure}", flush=True)


def ms(value):
    return f"{value:.2f} ms" if value < 2 else f"{value:.1f} ms" if value < 100 else f"{value:.0f} ms"


def report(label, samples_ms):
    """Too few samples have no p95 worth the name."""
    tail = (
        f"p95 {ms(percentile(samples_ms, 0.95))}" if len(samples_ms) > 20 else f"worst {ms(max(samples_ms))}"
    )
    tell(label, f"{ms(statistics.median(samples_ms))}, {tail}, of {len(samples_ms)}")


def compare(label, ours, theirs):
    tell(label, f"{statistics.median(ours) / statistics.median(theirs):.2f} times")


def resident_mb(pid, field="VmRSS"):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def peak_mb(pid):
    return resident_mb(pid, "VmHWM")


def report_loads(pids, span_s=5):
    """`pids` is by label."""

    def busy_s(pid):
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    before_s = {pid: busy_s(pid) for pid in pids.values()}
    time.sleep(span_s)
    for label, pid in pids.items():
        share = (busy_s(pid) - before_s[pid]) / span_s
        tell(label, f"{share:.1%} of a core, {resident_mb(pid):.0f} MB")
