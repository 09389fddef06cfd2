#!/usr/bin/env bash
# usage: gsl.sh CLIENT
# shellcheck source=tests/dropin/common.sh
source "$(dirname "$0")/common.sh"

preloaded "$1"
expect_on_gl cblas_sgemm cblas_strmv cblas_strsv cblas_isamax
