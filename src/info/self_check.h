// A quick check of a handle, for the faults that drivers have been seen or are allowed to have.
#pragma once

#include <glblas.hpp>

/// Throws a sentence that names the first wrong result.
void selfCheck(const glblas::Handle& handle);
