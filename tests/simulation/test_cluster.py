import os
import signal

import pytest
from distributed import LocalCluster

from tablewright import UsageError, simulate


@pytest.fixture
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as running:
        yield running


def test_a_cluster_gives_the_same_report_though_it_loses_a_worker(cluster, high_card, write_pack):
    high_card(range(12), name="base")
    folder = write_pack("extends: [../base]", name="addition")
    options = {"seed": 3, "changes": {"cards.c0.power": 30}}
    expected = simulate(folder, 200, jobs=1, **options) | {"seconds": 0}
    victims = [cluster.workers[0].pid]

    def lose_a_worker(done, _total):
        if victims and done > 20:
            # The workers have been sent the pack, so they have no need of its files.
            (folder / "pack.yaml").unlink()
            os.kill(victims.pop(), getattr(signal, "SIGKILL", signal.SIGTERM))

    address = cluster.scheduler_address
    report = simulate(folder, 200, cluster=address, progress=lose_a_worker, **options)
    assert not victims
    assert report | {"seconds": 0} == expected
    cluster.scale(0)
    cluster.sync(cluster._correct_state)
    with pytest.raises(UsageError, match="no workers"):
        simulate("empty-throne", 1, cluster=address)
