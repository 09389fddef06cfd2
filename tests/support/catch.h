// Catch2 2 and 3 keep the same macros in different headers.
#pragma once

#if CATCH_MAJOR_VERSION >= 3
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#else
#include <catch2/catch.hpp>
#endif
