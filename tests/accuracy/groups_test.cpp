// The kernels that a GPU's tuning chooses, at sizes that take several work groups, tiles and stages. The
// sweeps draw such sizes too rarely for a short run.
#include <cblas.h>

#include "routines.h"
#include "support/catch.h"
#include "sweep.h"

using namespace accuracy;

namespace {

/// With one multiprocessor, small problems take the variants that are meant for large ones.
constexpr glblasOptions_t kSmallHopper{.tuning =
                                           "hopper, processors=1, serial_slices=2, symmetric_order=256"};
/// As an unknown GPU has it.
constexpr glblasOptions_t kWithoutMail{.tuning = "hopper, processors=1, serial_slices=2, mail=0"};

constexpr glblasOptions_t kFewerRegisters{.tuning = "intel, processors=1"};

/// A vector in an allocation of so many floats.
struct Strided {
  size_t floats;
  size_t lane;
  int increment;
};

/// Swaps two vectors and then rotates them, with both increments times `direction`.
void checkSwapThenRot(Random& random, int n, Strided ofX, Strided ofY, int direction) {
  CAPTURE(n, ofX.lane, ofX.increment, ofY.lane, ofY.increment);
  Floats x(ofX.floats);
  Floats y(ofY.floats);
  for (float& value : x) value = random.integer();
  for (float& value : y) value = random.integer();
  const Array first(x);
  const Array second(y);
  const int incx = ofX.increment;
  const int incy = ofY.increment;
  must(glblasSswap(n, first + ofX.lane, incx, second + ofY.lane, incy));
  must(glblasSrot(n, first + ofX.lane, direction * incx, second + ofY.lane, direction * incy, 2, 7));
  cblas_sswap(n, &x[ofX.lane], incx, &y[ofY.lane], incy);
  cblas_srot(n, &x[ofX.lane], incx, &y[ofY.lane], incy, 2, 7);
  CHECK(bitDifference(first.read(), x) == "");
  CHECK(bitDifference(second.read(), y) == "");
}

}  // namespace

TEST_CASE("vectors in different lanes swap and rotate across groups", "[.groups]") {
  const Handle hopper(kSmallHopper);
  Random random(seed());
  // A group takes 1020 elements, and the groups take turns in two passes.
  for (const int n : {2, 1017, 1020, 1021, 2040, 2041, 5103}) {
    const size_t floats = static_cast<size_t>(n) + 8;
    for (size_t lanes = 0; lanes < 16; ++lanes)
      checkSwapThenRot(random, n, {floats, lanes % 4, 1}, {floats, lanes / 4, 1}, -1);
  }
}

TEST_CASE("strided vectors swap and rotate across groups", "[.groups]") {
  const Handle hopper(kSmallHopper);
  Random random(seed());
  const int incx = GENERATE(1, 2, -3);
  const int incy = GENERATE(2, 3, -2, 7);
  // A group takes 256 elements.
  for (const int n : {1, 2, 256, 257, 771}) {
    const auto count = static_cast<size_t>(n);
    for (const size_t laneOfY : {0U, 1U, 2U, 3U})
      checkSwapThenRot(random, n, {count * 3 + 4, 1, incx}, {count * 7 + 4, laneOfY, incy}, 1);
  }
}

TEST_CASE("symmetric products cross tiles", "[.groups]") {
  const Handle hopper(kSmallHopper);
  CHECK(sample(2, [](Trial& t) { symv(t, Format::kDense, 389, 0); }) == "");
  CHECK(sample(2, [](Trial& t) { symv(t, Format::kPacked, 261, 0); }) == "");
  CHECK(sample(2, [](Trial& t) { symv(t, Format::kDense, 203, 0); }) == "");
  CHECK(sample(2, [](Trial& t) { symv(t, Format::kBand, 389, 70); }) == "");
}

TEST_CASE("solves cross stages and blocks", "[.groups]") {
  const Handle hopper(GENERATE(kSmallHopper, kWithoutMail, kFewerRegisters));
  CHECK(sample(2, [](Trial& t) { trsv(t, Format::kDense, 601, 0); }) == "");
  CHECK(sample(1, [](Trial& t) { trsv(t, Format::kBand, 530, 21); }) == "");
  CHECK(sample(1, [](Trial& t) { trsv(t, Format::kPacked, 515, 0); }) == "");
  CHECK(sample(2, [](Trial& t) { trsm(t, 150, 133); }) == "");
}

TEST_CASE("a chain of groups solves each triangle and transpose", "[.groups][mail]") {
  const Handle hopper(kSmallHopper);
  // Four groups, so that one hears from more than its neighbour. Later solves find the mailboxes used.
  constexpr int kOrder = 203;
  Random random(seed());
  Floats a(size_t{kOrder} * kOrder);
  for (float& value : a) value = random.integer();
  const Array matrix(a);
  for (int variant = 0; variant < 8; ++variant) {
    const int columns = variant < 4 ? 1 : 3;
    const bool lower = (variant & 1) != 0;
    const bool transposed = (variant & 2) != 0;
    CAPTURE(columns, lower, transposed);
    Floats solution(static_cast<size_t>(kOrder * columns));
    for (float& value : solution) value = random.integer();
    Floats b = solution;
    cblas_strmm(CblasColMajor, CblasLeft, lower ? CblasLower : CblasUpper,
                transposed ? CblasTrans : CblasNoTrans, CblasUnit, kOrder, columns, 1, a.data(), kOrder,
                b.data(), kOrder);
    const Array x(b);
    must(glblasStrsm(GLBLAS_SIDE_LEFT, lower ? GLBLAS_FILL_MODE_LOWER : GLBLAS_FILL_MODE_UPPER,
                     transposed ? GLBLAS_OP_T : GLBLAS_OP_N, GLBLAS_DIAG_UNIT, kOrder, columns, 1, matrix,
                     kOrder, x, kOrder));
    CHECK(bitDifference(x.read(), solution) == "");
  }
}

TEST_CASE("a chain is cut to fit scratch and launches", "[.groups][mail]") {
  const Handle small({.tuning = "hopper, scratch_floats=1024, launch_texels=8192"});
  CHECK(sample(2, [](Trial& t) { trsv(t, Format::kBand, 1100, 70); }) == "");
}

TEST_CASE("sweeps that start at either end give the same bits", "[.groups]") {
  const Handle hopper(kWithoutMail);
  constexpr int kLength = (1 << 22) + 1027;
  Random random(seed());
  Floats values(kLength);
  for (float& value : values) value = random.real();
  const Array x(values);
  const auto upward = resultOf<float>(glblasSasum, kLength, x, 1);
  CHECK(resultOf<float>(glblasSasum, kLength, x, 1) == upward);
  for (int turn = 0; turn < 2; ++turn) must(glblasSscal(kLength, 2, x, 1));
  for (float& value : values) value *= 4;
  CHECK(bitDifference(x.read(), values) == "");
}

TEST_CASE("sums cross slices", "[.groups][mail]") {
  const Handle hopper(GENERATE(kSmallHopper, kWithoutMail));
  for (const auto routine : {dot, dsdot, nrm2, iamax})
    CHECK(sample(1, [&](Trial& t) { routine(t, 70001); }) == "");
  CHECK(sample(2, [](Trial& t) { gemv(t, GLBLAS_OP_N, 67, 3001); }) == "");
  CHECK(sample(2, [](Trial& t) { gemv(t, GLBLAS_OP_T, 20001, 6); }) == "");
}

TEST_CASE("transposes and products cross blocks and tiles", "[.groups]") {
  const Handle hopper(kSmallHopper);
  CHECK(sample(4, [](Trial& t) { geam(t, 67, 45); }) == "");
  CHECK(sample(1, [](Trial& t) { gemm(t, GLBLAS_OP_T, GLBLAS_OP_N, 67, 70, 133); }) == "");
  CHECK(sample(1, [](Trial& t) { trmm(t, 70, 67); }) == "");
}
