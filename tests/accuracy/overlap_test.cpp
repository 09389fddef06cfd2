// Operands at random places in one allocation. A call is refused exactly if an output shares an element.
#include <algorithm>
#include <set>

#include "device.h"
#include "support/catch.h"

using namespace accuracy;

namespace {

constexpr size_t kArenaFloats = 2048;

int pick(Random& random, std::initializer_list<int> choices) {
  return choices.begin()[random.below(choices.size())];
}

/// A batch of matrices, which may interleave with others and with itself.
struct Scattered {
  int offset;
  int leading;
  int stride;
  std::multiset<int> elements;

  Scattered(Random& random, int rows, int cols, int count)
      : offset(static_cast<int>(random.below(120))),
        leading(std::max(rows, pick(random, {1, 12, 18, 18, 19, 36}))),
        stride(pick(random, {0, 1, 3, 6, 18, 90, 200})) {
    for (int batch = 0; batch < count; ++batch) {
      for (int cell = 0; cell < rows * cols; ++cell)
        elements.insert(offset + batch * stride + cell / rows * leading + cell % rows);
    }
  }
};

}  // namespace

TEST_CASE("a product is refused exactly if its output shares an element", "[refusals][overlap]") {
  const Array all(kArenaFloats);
  Random random(seed());
  for (int trial = 0; trial < 400; ++trial) {
    const int m = pick(random, {2, 3});
    const int n = pick(random, {2, 3, 5});
    const int count = pick(random, {1, 2, 4});
    const Scattered a(random, m, m, count);
    const Scattered c(random, m, n, count);
    const bool overlaps = std::ranges::any_of(
        c.elements, [&](int element) { return c.elements.count(element) + a.elements.count(element) > 1; });
    CAPTURE(m, n, count, a.offset, a.leading, a.stride, c.offset, c.leading, c.stride);
    CHECK(glblasSgemmStridedBatched(GLBLAS_OP_N, GLBLAS_OP_N, m, n, m, 1, all + a.offset, a.leading, a.stride,
                                    all + kArenaFloats / 2, m, 0, 0, all + c.offset, c.leading, c.stride,
                                    count) ==
          (overlaps ? GLBLAS_STATUS_INVALID_VALUE : GLBLAS_STATUS_SUCCESS));
  }
}

TEST_CASE("vectors of different increments are refused exactly if they share an element",
          "[refusals][overlap]") {
  constexpr int kLength = 20;
  const Array all(kArenaFloats);
  for (const int incx : {4, -6, 9}) {
    for (const int incy : {-4, 6, 10}) {
      for (int offset = 0; offset < 12; ++offset) {
        bool overlaps = false;
        for (int index = 0; index < kLength; ++index) {
          const int element = offset + index * std::abs(incy);
          overlaps = overlaps || (element % incx == 0 && element / std::abs(incx) < kLength);
        }
        CAPTURE(incx, incy, offset);
        CHECK(glblasScopy(kLength, all, incx, all + offset, incy) ==
              (overlaps ? GLBLAS_STATUS_INVALID_VALUE : GLBLAS_STATUS_SUCCESS));
      }
    }
  }
}
