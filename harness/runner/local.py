"""Running jobs on this machine."""
import threading
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, as_completed

from process import Ending, Job, execute


def run_locally(jobs: list[Job], width: int) -> Generator[tuple[int, Ending], None, None]:
    """Yields each job's index and ending as it comes. Closing it ends those still running."""
    cancelled = threading.Event()
    pool = ThreadPoolExecutor(width)
    try:
        futures = {pool.submit(execute, job, cancelled.is_set): index
                   for index, job in enumerate(jobs)}
        for future in as_completed(futures):
            yield futures.pop(future), future.result()
    finally:
        cancelled.set()
        pool.shutdown(cancel_futures=True)
