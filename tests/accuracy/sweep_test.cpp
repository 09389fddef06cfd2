// Every routine in every type against OpenBLAS, at three scales: on both sides of the edges of texels,
// strips, tiles and blocks; ten times over at a size that takes several passes; and at sizes that need a GPU.
#include <array>
#include <tuple>

#include "routines.h"
#include "support/catch.h"
#include "sweep.h"

using namespace accuracy;
using enum Format;

namespace {

enum class Scale { kEdges, kRepeated, kLarge };

using Sizes = std::initializer_list<int>;

/// Draws a routine's arguments at one scale.
struct Draw {
  Trial& trial;
  Scale scale;

  [[nodiscard]] int from(Sizes edges, Sizes repeated, Sizes large) const {
    return trial.any(scale == Scale::kEdges ? edges : scale == Scale::kRepeated ? repeated : large);
  }
  /// GLBLAS_TEST_SCALE multiplies the sides of large matrices. Odd sides stay odd.
  [[nodiscard]] int scaled(int size) const {
    const double factor = scale == Scale::kLarge ? numberIn("GLBLAS_TEST_SCALE", 1) : 1;
    return trial.whole(static_cast<int>(size * factor) | (size & 1));
  }
};

int length(const Draw& draw) {
  if (draw.scale != Scale::kEdges) return draw.from({}, {70001}, {1 << 20, 1000003, 1500001});
  return draw.trial.each({0,  1,   2,   3,   4,   5,   7,    8,    9,    15,   16,   17,    31,    32,
                          33, 127, 128, 129, 511, 513, 1023, 1024, 1025, 4095, 4097, 16389, 32768, 70001});
}

/// A side of a matrix in level 2.
int order(const Draw& draw) {
  return draw.scaled(
      draw.from({0, 1, 2, 3, 4, 5, 7, 8, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 200, 257, 515},
                {131}, {515, 1000, 1024, 2047, 2048, 3001}));
}

int diagonals(const Draw& draw) {
  return draw.from({0, 1, 2, 3, 4, 7, 16, 33, 70, 140}, {33}, {1, 8, 63, 64, 255, 600});
}

/// A side of a matrix in level 3.
int side(const Draw& draw) {
  return draw.scaled(draw.from({0, 1, 2, 3, 4, 5, 8, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 150},
                               {67}, {33, 257, 512, 1000, 1024, 1537, 2048}));
}

int batchSide(const Draw& draw) {
  return draw.trial.whole(draw.from({1, 2, 3, 4, 4, 5, 8, 16, 17, 33}, {17}, {3, 4, 8, 16, 17, 32, 65}), 32);
}

int batchCount(const Draw& draw) {
  return draw.from({0, 1, 2, 3, 7, 33}, {7}, {64, 301, 1000});
}

int fewRows(const Draw& draw) {
  return draw.trial.any({2, 3, 5, 8, 130});
}

int blockedOrder(const Draw& draw) {
  return draw.trial.whole(draw.from({37, 64, 101}, {101}, {1000, 1537}));
}

int block(const Draw& draw) {
  return draw.from({1, 5, 16, 33}, {33}, {33, 128, 256});
}

glblasOperation_t operation(const Draw& draw) {
  return eachOperation(draw.trial);
}

template <Format Kind>
Format in(const Draw& /*draw*/) {
  return Kind;
}

using Scaled = std::function<void(const Draw&)>;

/// Calls `routine` with what each of `sizes` draws, from left to right.
template <class Test, class... Size>
Scaled drawing(Test routine, Size... sizes) {
  return [=](const Draw& draw) {
    std::apply(routine, std::tuple<Trial&, decltype(sizes(draw))...>{draw.trial, sizes(draw)...});
  };
}

/// Shapes where one side is far longer than the others, so that sums are cut in slices.
void skinnyGemm(const Draw& draw) {
  Trial& trial = draw.trial;
  const int longSide = trial.whole(draw.from({1100, 5000}, {3001}, {20000, 70001}));
  std::array sides{trial.whole(trial.any({5, 20}), 32), trial.whole(trial.any({3, 33}), 32), longSide};
  if (draw.scale != Scale::kRepeated) std::swap(sides[2], sides[trial.each<size_t>({0, 1, 2})]);
  const auto anyOperation = [&] { return trial.any({GLBLAS_OP_N, GLBLAS_OP_N, GLBLAS_OP_T, GLBLAS_OP_C}); };
  const auto transa = anyOperation();
  gemm(trial, transa, anyOperation(), sides[0], sides[1], sides[2]);
}

void skinnyGemv(const Draw& draw) {
  Trial& trial = draw.trial;
  std::array sides{trial.whole(trial.any({3, 6}), 4), trial.whole(draw.from({20001}, {20001}, {300001}))};
  if (trial.each({false, true})) std::swap(sides[0], sides[1]);
  gemv(trial, eachOperation(trial), sides[0], sides[1]);
}

void checkEdges(double rounds, const Scaled& routine) {
  CHECK(sweep(rounds, [&](Trial& trial) { routine({trial, Scale::kEdges}); }) == "");
}

void checkRepeats(const Scaled& routine) {
  CHECK(startOfSweep(2, [&](Trial& trial) {
          trial.values = Values::kReals;
          trial.runs = 10;
          routine({trial, Scale::kRepeated});
        }) == "");
}

void checkLarge(const Scaled& routine) {
  CHECK(startOfSweep(8, [&](Trial& trial) {
          trial.runs = trial.values == Values::kReals ? 2 : 1;
          routine({trial, Scale::kLarge});
        }) == "");
}

}  // namespace

#define ELEMENTWISE(name, level, rounds, routine)                                 \
  TEST_CASE(name " matches OpenBLAS", "[sweep][" level "][" name "]") {           \
    checkEdges(rounds, routine);                                                  \
  }                                                                               \
  TEST_CASE("large " name " matches OpenBLAS", "[.large][" level "][" name "]") { \
    checkLarge(routine);                                                          \
  }

// A routine whose bits would show a change in the order of its sums.
#define SUMMING(name, level, rounds, routine)                             \
  ELEMENTWISE(name, level, rounds, routine)                               \
  TEST_CASE(name " repeats its bits", "[repeats][" level "][" name "]") { \
    checkRepeats(routine);                                                \
  }

ELEMENTWISE("swap", "level1", 1, drawing(accuracy::swap, length))
ELEMENTWISE("scal", "level1", 1, drawing(scal, length))
ELEMENTWISE("scalReal", "level1", 1, drawing(scalReal, length))
ELEMENTWISE("copy", "level1", 1, drawing(copy, length))
ELEMENTWISE("axpy", "level1", 1, drawing(axpy, length))
ELEMENTWISE("axpby", "level1", 1, drawing(axpby, length))
ELEMENTWISE("rot", "level1", 1, drawing(rot, length))
ELEMENTWISE("rotm", "level1", 1, drawing(rotm, length))
ELEMENTWISE("rowPair", "level1", 3, drawing(rowPair, fewRows, order))
SUMMING("dot", "level1", 1, drawing(dot, length))
SUMMING("dotc", "level1", 1, drawing(dotc, length))
SUMMING("sdsdot", "level1", 1, drawing(sdsdot, length))
SUMMING("dsdot", "level1", 1, drawing(dsdot, length))
SUMMING("asum", "level1", 1, drawing(asum, length))
SUMMING("nrm2", "level1", 1, drawing(nrm2, length))
SUMMING("iamax", "level1", 1, drawing(iamax, length))
SUMMING("iamin", "level1", 1, drawing(iamin, length))

SUMMING("gemv", "level2", 8, drawing(gemv, operation, order, order))
SUMMING("skinnyGemv", "level2", 1, skinnyGemv)
SUMMING("gemvBatched", "level2", 4, drawing(gemvBatched, batchSide, batchSide, batchCount))
SUMMING("gbmv", "level2", 8, drawing(gbmv, order, order, diagonals, diagonals))
SUMMING("symv", "level2", 4, drawing(symv, in<kDense>, order, diagonals))
SUMMING("sbmv", "level2", 4, drawing(symv, in<kBand>, order, diagonals))
SUMMING("spmv", "level2", 4, drawing(symv, in<kPacked>, order, diagonals))
SUMMING("hemv", "level2", 4, drawing(hemv, in<kDense>, order, diagonals))
SUMMING("hbmv", "level2", 4, drawing(hemv, in<kBand>, order, diagonals))
SUMMING("hpmv", "level2", 4, drawing(hemv, in<kPacked>, order, diagonals))
SUMMING("trmv", "level2", 1, drawing(trmv, in<kDense>, order, diagonals))
SUMMING("tbmv", "level2", 1, drawing(trmv, in<kBand>, order, diagonals))
SUMMING("tpmv", "level2", 1, drawing(trmv, in<kPacked>, order, diagonals))
SUMMING("trsv", "level2", 1, drawing(trsv, in<kDense>, order, diagonals))
SUMMING("tbsv", "level2", 1, drawing(trsv, in<kBand>, order, diagonals))
SUMMING("tpsv", "level2", 1, drawing(trsv, in<kPacked>, order, diagonals))
ELEMENTWISE("ger", "level2", 6, drawing(ger, order, order))
ELEMENTWISE("gerc", "level2", 6, drawing(gerc, order, order))
ELEMENTWISE("syr", "level2", 3, drawing(syr, in<kDense>, order))
ELEMENTWISE("spr", "level2", 3, drawing(syr, in<kPacked>, order))
ELEMENTWISE("syr2", "level2", 3, drawing(syr2, in<kDense>, order))
ELEMENTWISE("spr2", "level2", 3, drawing(syr2, in<kPacked>, order))
ELEMENTWISE("her", "level2", 3, drawing(her, in<kDense>, order))
ELEMENTWISE("hpr", "level2", 3, drawing(her, in<kPacked>, order))
ELEMENTWISE("her2", "level2", 3, drawing(her2, in<kDense>, order))
ELEMENTWISE("hpr2", "level2", 3, drawing(her2, in<kPacked>, order))

SUMMING("gemm", "level3", 5, drawing(gemm, operation, operation, side, side, side))
SUMMING("skinnyGemm", "level3", 1, skinnyGemm)
SUMMING("gemmBatched", "level3", 2, drawing(gemmBatched, batchSide, batchSide, batchSide, batchCount))
SUMMING("symm", "level3", 2, drawing(symm, side, side))
SUMMING("syrk", "level3", 2, drawing(syrk, side, side))
SUMMING("syr2k", "level3", 1, drawing(syr2k, side, side))
SUMMING("hemm", "level3", 2, drawing(hemm, side, side))
SUMMING("herk", "level3", 2, drawing(herk, side, side))
SUMMING("her2k", "level3", 1, drawing(her2k, side, side))
SUMMING("trmm", "level3", 1, drawing(trmm, side, side))
SUMMING("trsm", "level3", 1, drawing(trsm, side, side))
ELEMENTWISE("geam", "level3", 2, drawing(geam, side, side))
ELEMENTWISE("dgmm", "level3", 1, drawing(dgmm, side, side))
ELEMENTWISE("blockUpdate", "level3", 1, drawing(blockUpdate, blockedOrder, block))

TEST_CASE("a million 4x4 products match OpenBLAS", "[.large][level3][gemmBatched]") {
  CHECK(sample(1, [](Trial& t) {
          t.layout = Layout::kTight;
          gemmBatched(t, 4, 4, 4, 1000000);
        }) == "");
}

TEST_CASE("a million 4x4 matrix-vector products match OpenBLAS", "[.large][level2][gemvBatched]") {
  CHECK(sample(1, [](Trial& t) {
          t.layout = Layout::kTight;
          gemvBatched(t, 4, 4, 1000000);
        }) == "");
}

TEST_CASE("a product a million deep matches OpenBLAS", "[.large][level3][skinnyGemm]") {
  CHECK(sample(1, [](Trial& t) {
          t.values = Values::kIntegers;
          const auto transa = eachOperation(t);
          gemm(t, transa, eachOperation(t), 20, 20, 1000000);
        }) == "");
}
