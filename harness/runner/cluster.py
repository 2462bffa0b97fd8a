"""Running jobs on Dask's workers, which must see the same files at the same paths."""
import sys
from collections.abc import Generator
from importlib import import_module

import process
from errors import BadInput
from process import Ending, Job

FAULT = 3
WAIT_SECONDS = 60


def run_on_cluster(jobs: list[Job], address: str) -> Generator[tuple[int, Ending], None, None]:
    """As run_locally. The scheduler gives a lost worker's jobs to the others."""
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise BadInput(f"--scheduler needs Dask's distributed for {sys.executable}: install "
                       "python3-distributed, or name another Python in TICPROOF_PYTHON") from None
    import_module("cloudpickle").register_pickle_by_value(process)
    try:
        client = distributed.Client(address)
    except ValueError as error:
        raise BadInput(f"{address} is not a scheduler's address: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WAIT_SECONDS)
        except TimeoutError:
            raise BadInput(f"no worker has joined {address} in {WAIT_SECONDS} s") from None
        futures = client.map(process.execute, jobs, pure=False)
        indices = {future.key: index for index, future in enumerate(futures)}
        for future in distributed.as_completed(futures):
            try:
                ending = future.result()
            except (distributed.KilledWorker, OSError) as error:
                ending = (FAULT, "", f"a worker could not run it: {error}", 0.0)
            yield indices[future.key], ending
