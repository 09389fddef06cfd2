#!/usr/bin/env bash
# Debian's NumPy, which calls the system's BLAS by its usual names.
client=$(realpath "$(dirname "$0")/numpy_client.py")
# shellcheck source=tests/dropin/common.sh
source "$(dirname "$0")/common.sh"

preloaded /usr/bin/python3 "$client"
expect_on_gl cblas_{s,d,c,z}{gemm,syrk,gemv} cblas_{s,d}dot cblas_{c,z}dot{u,c}_sub

# Python loads its BLAS where RTLD_NEXT does not look.
preloaded GLBLAS_OFFLOAD=auto /usr/bin/python3 "$client"
grep -q 'cblas_sgemm.*on cpu' log || fail "auto did not forward"
if grep -m 3 'on gl' log; then fail "auto ran small calls on GL"; fi
