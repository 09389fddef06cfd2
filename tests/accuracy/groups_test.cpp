// The kernels that a GPU's tuning chooses, at sizes that take several work groups, tiles and stages. The
// sweeps draw such sizes too rarely for a short run.
#include <utility>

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

/// A vector in an allocation of so many elements.
struct Strided {
  size_t elements;
  size_t lane;
  int increment;

  [[nodiscard]] size_t at(int n, int index) const {
    return lane + static_cast<size_t>((increment < 0 ? index + 1 - n : index) * increment);
  }
};

/// Swaps two vectors and then rotates them, with both increments times `direction`.
void checkSwapThenRot(const ElementType& type, Random& random, int n, Strided ofX, Strided ofY,
                      int direction) {
  CAPTURE(type.name, n, ofX.lane, ofX.increment, ofY.lane, ofY.increment);
  Numbers x = type.integers(random, ofX.elements);
  Numbers y = type.integers(random, ofY.elements);
  const Buffer first = type.onDevice(x);
  const Buffer second = type.onDevice(y);
  type.call("Swap", {n, first.at(ofX.lane), ofX.increment, second.at(ofY.lane), ofY.increment});
  const int incx = direction * ofX.increment;
  const int incy = direction * ofY.increment;
  type.call("Rot", {n, first.at(ofX.lane), incx, second.at(ofY.lane), incy, type.onHost({2}).at(0),
                    type.onHost({7}).at(0)});
  for (int index = 0; index < n; ++index) {
    Number& inX = x[ofX.at(n, index)];
    Number& inY = y[ofY.at(n, index)];
    inY = 2.0 * std::exchange(inX, 2.0 * inY + 7.0 * inX) - 7.0 * inY;
  }
  CHECK(bitDifference(first.read(), type.onHost(x)) == "");
  CHECK(bitDifference(second.read(), type.onHost(y)) == "");
}

}  // namespace

TEST_CASE("vectors in different lanes swap and rotate across groups", "[.groups]") {
  const Handle hopper(kSmallHopper);
  Random random(seed());
  for (const ElementType& type : testedTypes()) {
    // A group takes 255 texels, and the groups take turns in two passes.
    const size_t lanes = type.lanes();
    const int group = 255 * static_cast<int>(lanes);
    for (const int n : {2, group - 3, group, group + 1, 2 * group, 2 * group + 1, 5 * group + 3}) {
      const size_t elements = static_cast<size_t>(n) + 8;
      for (size_t pair = 0; pair < lanes * lanes; ++pair)
        checkSwapThenRot(type, random, n, {elements, pair % lanes, 1}, {elements, pair / lanes, 1}, -1);
    }
  }
}

TEST_CASE("strided vectors swap and rotate across groups", "[.groups]") {
  const Handle hopper(kSmallHopper);
  Random random(seed());
  const int incx = GENERATE(1, 2, -3);
  const int incy = GENERATE(2, 3, -2, 7);
  for (const ElementType& type : typesInTurn()) {
    // A group takes 256 elements.
    for (const int n : {1, 2, 256, 257, 771}) {
      const auto count = static_cast<size_t>(n);
      for (size_t laneOfY = 0; laneOfY < type.lanes(); ++laneOfY)
        checkSwapThenRot(type, random, n, {count * 3 + 4, 1, incx}, {count * 7 + 4, laneOfY, incy}, 1);
    }
  }
}

TEST_CASE("symmetric and Hermitian products cross tiles", "[.groups]") {
  const Handle hopper(kSmallHopper);
  const auto check = [](Format format, int n, int k) {
    CHECK(sample(2, [&](Trial& t) { symv(t, format, n, k); }) == "");
    CHECK(sample(1, [&](Trial& t) { hemv(t, format, n, k); }, testedComplexTypes()) == "");
  };
  check(Format::kDense, 389, 0);
  check(Format::kPacked, 261, 0);
  check(Format::kDense, 203, 0);
  check(Format::kBand, 389, 70);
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
  for (const auto uplo : {GLBLAS_FILL_MODE_LOWER, GLBLAS_FILL_MODE_UPPER}) {
    for (const auto trans : {GLBLAS_OP_N, GLBLAS_OP_C}) {
      for (const int columns : {1, 3}) {
        CHECK(sample(1, [&](Trial& t) {
                t.layout = Layout::kTight;
                t.values = Values::kIntegers;
                trsmFromLeft(t, uplo, trans, 203, columns);
              }) == "");
      }
    }
  }
}

TEST_CASE("a chain is cut to fit scratch and launches", "[.groups][mail]") {
  const Handle small({.tuning = "hopper, scratch_floats=1024, launch_texels=8192"});
  CHECK(sample(2, [](Trial& t) { trsv(t, Format::kBand, 1100, 70); }) == "");
}

TEST_CASE("sweeps that start at either end give the same bits", "[.groups]") {
  const Handle hopper(kWithoutMail);
  Random random(seed());
  for (const ElementType& type : typesInTurn()) {
    CAPTURE(type.name);
    const size_t length = (type.lanes() << 20U) + 1027;
    const auto n = static_cast<int>(length);
    Image values = Image::zeros(type.encoding, length);
    for (size_t index = 0; index < length; ++index) values.set(index, {random.fraction(), random.fraction()});
    const Buffer x(values);
    const double upward = type.reduce("Asum", n, x.at(0));
    CHECK(type.reduce("Asum", n, x.at(0)) == upward);
    for (int turn = 0; turn < 2; ++turn) type.call("Scal", {n, type.onHost({2}).at(0), x.at(0), 1});
    for (size_t index = 0; index < length; ++index) values.set(index, 4.0 * values[index]);
    CHECK(bitDifference(x.read(), values) == "");
  }
}

TEST_CASE("sums cross slices", "[.groups][mail]") {
  const Handle hopper(GENERATE(kSmallHopper, kWithoutMail));
  for (const auto routine : {dotc, dsdot, nrm2, iamax})
    CHECK(sample(1, [&](Trial& t) { routine(t, 70001); }) == "");
  CHECK(sample(2, [](Trial& t) { gemv(t, GLBLAS_OP_N, 67, 3001); }) == "");
  CHECK(sample(2, [](Trial& t) { gemv(t, GLBLAS_OP_C, 20001, 6); }) == "");
}

TEST_CASE("transposes and products cross blocks and tiles", "[.groups]") {
  const Handle hopper(kSmallHopper);
  CHECK(sample(4, [](Trial& t) { geam(t, 67, 45); }) == "");
  CHECK(sample(1, [](Trial& t) { gemm(t, GLBLAS_OP_C, GLBLAS_OP_N, 67, 70, 133); }) == "");
  CHECK(sample(1, [](Trial& t) { trmm(t, 70, 67); }) == "");
  CHECK(sample(1, [](Trial& t) { hemm(t, 70, 67); }, testedComplexTypes()) == "");
  CHECK(sample(1, [](Trial& t) { her2k(t, 70, 37); }, testedComplexTypes()) == "");
}
