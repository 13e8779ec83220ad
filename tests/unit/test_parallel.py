"""Work in threads."""

import pytest
from threadpoolctl import threadpool_limits

from er_core import parallel


def blas_threads():
    return {library["num_threads"] for library in parallel._blas().info()}


def test_blas_has_one_thread_inside_ours_and_gets_its_own_back_after_a_failure(monkeypatch):
    monkeypatch.setattr(parallel, "thread_count", lambda: 2)

    def nested(_):
        return parallel.in_threads(lambda _: blas_threads(), range(2)), blas_threads()

    with threadpool_limits(2, "blas"):
        assert parallel.in_threads(nested, range(3)) == [([{1}, {1}], {1})] * 3
        with pytest.raises(ZeroDivisionError):
            list(parallel.as_they_come(lambda n: 1 / n, range(3)))
        assert blas_threads() == {2}
