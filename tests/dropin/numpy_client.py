"""Exact products of small integers, in all four types, and a BLAS error that NumPy's own handler raises."""
import numpy as np
from numpy.linalg import lapack_lite


def check_products(dtype: type) -> None:
    random = np.random.default_rng(1)
    a, b, x = (random.integers(-9, 10, shape) for shape in ((70, 50), (50, 30), 50))
    # The products that are compared with are of integers, which no BLAS computes.
    factor = 1 + 2j if np.issubdtype(dtype, np.complexfloating) else 1
    for left, right in ((a, b), (b.T, a.T), (a[::2], b), (a, x), (x, b), (x, x)):
        product = (factor * left).astype(dtype) @ (factor * right).astype(dtype)
        assert np.array_equal(product, factor * factor * (left @ right))
    converted = (factor * a).astype(dtype)
    assert np.array_equal(converted @ converted.T, factor * factor * (a @ a.T))
    assert np.vdot(converted[0], converted[0]) == factor * np.conj(factor) * (a[0] @ a[0])


def check_error_handler() -> None:
    value = np.ones(1)
    try:
        lapack_lite.dorgqr(1, 1, 1, value, 0, value, value, 0, 0)
    except ValueError as error:
        assert "parameter number 5" in str(error)
    else:
        raise AssertionError("NumPy's xerbla_ was displaced")


for each in (np.float32, np.float64, np.complex64, np.complex128):
    check_products(each)
check_error_handler()
