"""Exact products of small integers, in both precisions, and a BLAS error that NumPy's own handler raises."""
import numpy as np
from numpy.linalg import lapack_lite


def check_products(dtype: type) -> None:
    random = np.random.default_rng(1)
    a, b, x = (random.integers(-9, 10, shape) for shape in ((70, 50), (50, 30), 50))
    for left, right in ((a, b), (b.T, a.T), (a[::2], b), (a, x), (x, b), (x, x)):
        assert np.array_equal(left.astype(dtype) @ right.astype(dtype), left @ right)
    converted = a.astype(dtype)
    assert np.array_equal(converted @ converted.T, a @ a.T)


def check_error_handler() -> None:
    value = np.ones(1)
    try:
        lapack_lite.dorgqr(1, 1, 1, value, 0, value, value, 0, 0)
    except ValueError as error:
        assert "parameter number 5" in str(error)
    else:
        raise AssertionError("NumPy's xerbla_ was displaced")


check_products(np.float32)
check_products(np.float64)
check_error_handler()
