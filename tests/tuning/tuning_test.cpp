// Each setting of the tuning table changes what runs, and leaves the results right.
#include <functional>
#include <string>
#include <vector>

#include "accuracy/routines.h"
#include "accuracy/sweep.h"
#include "compilers/recorder.h"
#include "runtime/tile_tuning.h"
#include "support/catch.h"

using namespace accuracy;

namespace {

using Launches = std::vector<compilers::Launch>;

/// Must precede the first handle.
void startRecordingOnce() {
  [[maybe_unused]] static const bool isRecording = (compilers::startRecording(false), true);
}

/// What `calls` launches on a handle with this tuning.
Launches launchesUnder(const std::string& tuning, const std::function<void()>& calls) {
  startRecordingOnce();
  CAPTURE(tuning);
  const Handle tuned({.tuning = tuning.c_str()});
  compilers::takeLaunches();
  calls();
  return compilers::takeLaunches();
}

/// Of a constant in a compute shader, or 0 if it has none.
int64_t valueOf(const std::string& name, const compilers::Launch& launch) {
  const std::string& text = launch.stages.front().second;
  const std::string opening = "#define " + name + " ";
  return text.contains(opening) ? std::stoll(text.substr(text.find(opening) + opening.size())) : 0;
}

/// Whole tiles and edge tiles in both directions. A shape's transposes and layouts are separate shaders.
void generalProduct(Trial& t) {
  const auto transa = eachOperation(t);
  const auto transb = eachOperation(t);
  const int m = t.whole(t.any({129, 261}));
  const int n = t.whole(t.any({131, 259}));
  gemm(t, transa, transb, m, n, t.whole(t.any({7, 67}), 32));
}

/// A share of the rounds leaves one of the three kinds, which take turns.
void tryTiledProducts(const ElementType& type, size_t turn) {
  const auto isDue = [&](size_t kind) { return numberIn("GLBLAS_TEST_ROUNDS", 1) >= 1 || turn % 3 == kind; };
  if (isDue(0)) CHECK(sweep(1, generalProduct, {type}) == "");
  if (isDue(1)) CHECK(sample(1, [](Trial& t) { trmm(t, t.whole(133), t.whole(140)); }, {type}) == "");
  if (isDue(2)) CHECK(sample(1, [](Trial& t) { syrk(t, t.whole(261), t.whole(21, 32)); }, {type}) == "");
}

struct Field {
  std::string name;
  /// Other than the base's.
  int64_t value;
  std::function<void()> calls;
  std::string base = "hopper";
};

template <class Routine, class... Sizes>
std::function<void()> trialOf(Routine routine, Sizes... sizes) {
  return [=] { CHECK(sample(1, [&](Trial& trial) { routine(trial, sizes...); }) == ""); };
}

void scaleManyTimes() {
  const Array x{1, -1};
  for (int call = 0; call < 12; ++call) {
    must(glblasSscal(2, 2, x, 1));
    must(glblasSync());
  }
  CHECK(x.read() == Floats{4096, -4096});
}

void sumDoubles() {
  const ElementType& type = elementTypes()[GLBLAS_R_64F];
  CHECK(type.reduce("Asum", {1, -0x1p-40}) == 1 + 0x1p-40);
}

void transposeSquare() {
  constexpr size_t kOrder = 16;
  Floats square(kOrder * kOrder);
  Floats transposed(square.size());
  for (size_t at = 0; at < square.size(); ++at)
    transposed[at % kOrder * kOrder + at / kOrder] = square[at] = static_cast<float>(at);
  const Array to(square.size());
  must(glblasSgeam(GLBLAS_OP_T, GLBLAS_OP_N, kOrder, kOrder, 1, Array(square), kOrder, 0, nullptr, kOrder, to,
                   kOrder));
  CHECK(to.read() == transposed);
}

const std::vector<Field>& fields() {
  constexpr auto kN = GLBLAS_OP_N;
  const auto vectors = trialOf(axpy, 5000);
  const auto longSum = trialOf(dot, 70001);
  const auto matvec = trialOf(gemv, kN, 520, 700);
  const auto symmetric = trialOf(symv, Format::kDense, 389, 0);
  const auto product = trialOf(gemm, kN, kN, 132, 132, 68);
  const auto vectorSolve = trialOf(trsv, Format::kDense, 200, 0);
  const auto matrixSolve = trialOf(trsm, 72, 72);
  const std::string small = "hopper, processors=1";
  const std::string withoutMail = "hopper, processors=1, mail=0";
  static const std::vector<Field> all{
      {"prefer_compute", 0, vectors},
      {"cooperate", 0, longSum},
      {"mail", 0, vectorSolve},
      {"processors", 1, longSum},
      {"registers", 64, product},
      {"emulated_doubles", 1, sumDoubles},
      {"strip_height", 2, vectors},
      {"texture_aspect", 64, vectors},
      {"scratch_floats", 1024, trialOf(trmm, 72, 72)},
      {"staging_floats", 256, vectors},
      {"launch_texels", 256, vectors},
      {"launch_multiplies", 4096, product},
      {"map_group", 32, vectors},
      {"map_repeat", 4, vectors},
      {"shared_launch_texels", 0, scaleManyTimes},
      {"transpose_columns", 8, transposeSquare},
      {"reduce_group", 64, longSum},
      {"small_reduce_group", 64, trialOf(dot, 8000)},
      {"reduce_steps", 8, longSum, small + ", matvec_waves=1"},
      {"reduce_unroll", 2, longSum},
      {"matvec_group", 64, matvec},
      {"matvec_quads", 2, matvec},
      {"matvec_waves", 1, longSum, "hopper, processors=8"},
      {"serial_slices", 1, symmetric, small + ", symmetric_order=256"},
      {"symmetric_order", 256, symmetric},
      {"symmetric_blocks", 1, symmetric, small + ", symmetric_order=256"},
      {"gemm_tile", 32, trialOf(gemm, kN, kN, 128, 128, 256), small},
      {"gemm_shape", 9, product, small},
      {"gemm_slices", 3, product},
      {"gemm_order", 01234567, product},
      {"gemm_panel", 2, product},
      {"gemm_columns", 2, product, "software"},
      {"solve_vector_block", 64, vectorSolve, withoutMail},
      {"solve_matrix_block", 32, matrixSolve, withoutMail},
      {"solve_serial_block", 8, vectorSolve, "software"},
      {"solve_columns", 2, matrixSolve, withoutMail},
      {"chain_columns", 0, matrixSolve},
  };
  return all;
}

}  // namespace

TEST_CASE("each tile shape runs, and matches OpenBLAS", "[tiles]") {
  startRecordingOnce();
  const ElementType& type = GENERATE(from_range(testedTypes()));
  const std::span<const glblas::TileShape> shapes = glblas::tilesOf(glblas::NumberType(type.id)).shapes;
  const size_t number = GENERATE_COPY(range<size_t>(1, shapes.size() + 1));
  const glblas::TileShape& shape = shapes[number - 1];
  CAPTURE(type.name, number);
  const std::string tuning =
      "hopper, gemm_shape=" + std::to_string(number) + ", gemm_slices=" + (number % 2 == 0 ? "1" : "2");
  int products = 0;
  for (const compilers::Launch& launch :
       launchesUnder(tuning, [&] { tryTiledProducts(type, number + type.id); })) {
    if (!launch.stages.front().second.contains("#define SLICE_DEPTH ")) continue;
    ++products;
    CHECK(valueOf("TILE_ROWS", launch) == shape.rows);
    CHECK(valueOf("TILE_COLUMNS", launch) == shape.cols);
    CHECK(valueOf("TILE_DEPTH", launch) == shape.depth);
    CHECK(valueOf("TEAMS", launch) == shape.teams);
  }
  CHECK(products > 0);
}

TEST_CASE("each field changes what runs", "[fields]") {
  const Field field = GENERATE(from_range(fields()));
  CAPTURE(field.name);
  const std::string changed = field.base + ", " + field.name + "=" + std::to_string(field.value);
  // A trial is the same each time.
  CHECK((launchesUnder(changed, field.calls) != launchesUnder(field.base, field.calls)));
}

TEST_CASE("the same tuning launches the same", "[fields]") {
  const auto calls = trialOf(trsm, 72, 72);
  CHECK((launchesUnder("hopper", calls) == launchesUnder("hopper", calls)));
}

TEST_CASE("every field that the library takes is tested here", "[fields]") {
  launchesUnder("hopper", [] {});
  const glblasOptions_t unknown{.tuning = "unknown=1"};
  glblasHandle_t refused = nullptr;
  REQUIRE(glblasCreateWithOptions(&refused, &unknown) == GLBLAS_STATUS_INVALID_VALUE);
  std::string names;
  for (const Field& field : fields()) names += (names.empty() ? "" : ", ") + field.name;
  const std::string sentence = glblasGetLastError();
  CHECK(sentence.substr(sentence.rfind(": ") + 2) == names + ".");
}
