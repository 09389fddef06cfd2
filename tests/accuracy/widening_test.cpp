// The referee of the double types is itself wider than double.
#include "widening.h"

#include "device.h"
#include "support/catch.h"

using namespace accuracy;

TEST_CASE("the widened referee errs by a small part of one rounding", "[referee]") {
  const size_t length = GENERATE(1U, 3U, 1000U);
  Random random(seed());
  const auto draw = [&] { return std::copysign(0.625 + random.fraction() * 0.375, random.fraction()); };
  for (int round = 0; round < 50; ++round) {
    const double alpha = draw();
    std::vector<double> x(length);
    std::vector<double> y(length);
    // The sum of alpha x y, with what each operation loses kept beside it.
    double sum = 0;
    double lost = 0;
    double magnitude = 0;
    for (size_t index = 0; index < length; ++index) {
      x[index] = draw();
      y[index] = draw();
      // No compiler can fuse these with an addition.
      const double product = std::fma(x[index], y[index], 0);
      const double term = std::fma(alpha, product, 0);
      const double next = sum + term;
      lost += alpha * std::fma(x[index], y[index], -product) + std::fma(alpha, product, -term) +
              (std::abs(sum) >= std::abs(term) ? (sum - next) + term : (term - next) + sum);
      sum = next;
      magnitude += std::abs(term);
    }
    const auto [heads, corrections] = widened(
        [&](const Lens& lens) {
          Mirrors result{Mirror(1, 1)};
          for (size_t index = 0; index < length; ++index)
            result[0].set(0, result[0][0] + lens(alpha) * lens(x[index]) * lens(y[index]));
          return result;
        },
        magnitude);
    CAPTURE(length, round);
    REQUIRE(std::abs(heads[0][0] - sum + corrections[0][0] - lost) <= 0x1p-61 * magnitude);
  }
}
