#include "runtime/tuning.h"

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/sizes.h"

namespace glblas {
namespace {

struct Row {
  const char* name;
  Tuning values;
};

constexpr Row kGpu{"gpu", {}};

constexpr Row kSoftware{"software",
                        {.cooperate = 0,
                         .processors = 2,
                         .stripHeight = 1,
                         .textureAspect = 1,
                         .launchTexels = int64_t{1} << 28,
                         .launchMultiplies = int64_t{1} << 36,
                         .mapGroup = 64,
                         .mapRepeat = 8,
                         .reduceGroup = 64,
                         .reduceUnroll = 1,
                         .matvecGroup = 64,
                         .gemmColumns = 16}};

constexpr Row kHopper{"hopper",
                      {.mail = 1,
                       .processors = 132,
                       .scratchFloats = int64_t{1} << 26,
                       .stagingFloats = int64_t{1} << 21,
                       .launchTexels = int64_t{1} << 28,
                       .launchMultiplies = int64_t{1} << 40,
                       .mapGroup = 256,
                       .sharedLaunchTexels = int64_t{1} << 16,
                       .reduceGroup = 512,
                       .smallReduceGroup = 512,
                       .reduceSteps = 16,
                       .matvecGroup = 512,
                       .matvecWaves = 16,
                       .gemmTile = 128,
                       .solveVectorBlock = 512,
                       .solveMatrixBlock = 256,
                       .solveColumns = 16}};

// The rest are not timed. Each keeps its family's compiler from spilling, as scripts/compile_for_gpus.sh
// shows, and keeps a launch well inside the half second after which some kernels reset a slow GPU.

constexpr Tuning kFewRegisters{.registers = 64,
                               .launchTexels = int64_t{1} << 22,
                               .launchMultiplies = int64_t{1} << 28,
                               .gemmColumns = 2,
                               .solveColumns = 1};

constexpr Tuning kFermi = [] {
  Tuning tuning = kFewRegisters;
  tuning.solveSerialBlock = 8;
  return tuning;
}();

constexpr std::array kRowsByName{
    kGpu,
    kSoftware,
    kHopper,
    Row{"amd", {}},
    Row{"rdna3", {.registers = 96, .gemmColumns = 4}},
    Row{"r600", {.cooperate = 0, .launchTexels = int64_t{1} << 22, .launchMultiplies = int64_t{1} << 28}},
    Row{"nouveau", {.registers = 160, .launchMultiplies = int64_t{1} << 30}},
    Row{"fermi", kFermi},
    Row{"intel", {.registers = 96, .launchMultiplies = int64_t{1} << 30}},
    Row{"haswell", kFewRegisters},
    Row{"mali", kFewRegisters},
    // Its compute shaders get half as many registers as its fragment shaders.
    Row{"midgard",
        {.preferCompute = 0,
         .cooperate = 0,
         .launchTexels = int64_t{1} << 22,
         .launchMultiplies = int64_t{1} << 27,
         .reduceUnroll = 1,
         .gemmColumns = 1,
         .solveSerialBlock = 4}},
    Row{"videocore",
        {.cooperate = 0,
         .scratchFloats = int64_t{1} << 21,
         .launchTexels = int64_t{1} << 22,
         .launchMultiplies = int64_t{1} << 27,
         .gemmColumns = 1}},
    Row{"adreno", kFewRegisters},
};

struct Field {
  const char* name;
  int64_t Tuning::* member;
  int64_t least;
  int64_t most;
  bool isPowerOfTwo = true;
};

constexpr std::array kFields{
    Field{"prefer_compute", &Tuning::preferCompute, 0, 1, false},
    Field{"cooperate", &Tuning::cooperate, 0, 1, false},
    Field{"mail", &Tuning::mail, 0, 1, false},
    Field{"processors", &Tuning::processors, 1, 1024, false},
    Field{"registers", &Tuning::registers, 32, 256, false},
    Field{"emulated_doubles", &Tuning::emulatedDoubles, 0, 1, false},
    Field{"strip_height", &Tuning::stripHeight, 1, 64},
    Field{"texture_aspect", &Tuning::textureAspect, 1, 4096},
    Field{"scratch_floats", &Tuning::scratchFloats, 1024, int64_t{1} << 28},
    Field{"staging_floats", &Tuning::stagingFloats, 256, int64_t{1} << 24},
    Field{"launch_texels", &Tuning::launchTexels, 256, int64_t{1} << 30},
    Field{"launch_multiplies", &Tuning::launchMultiplies, 4096, int64_t{1} << 44},
    Field{"map_group", &Tuning::mapGroup, 8, 1024},
    Field{"map_repeat", &Tuning::mapRepeat, 1, 64},
    Field{"shared_launch_texels", &Tuning::sharedLaunchTexels, 0, int64_t{1} << 18, false},
    Field{"transpose_columns", &Tuning::transposeColumns, 1, 64},
    Field{"reduce_group", &Tuning::reduceGroup, 8, 1024},
    Field{"small_reduce_group", &Tuning::smallReduceGroup, 8, 1024},
    Field{"reduce_steps", &Tuning::reduceSteps, 8, 256},
    Field{"reduce_unroll", &Tuning::reduceUnroll, 1, 8},
    Field{"matvec_group", &Tuning::matvecGroup, 8, 1024},
    Field{"matvec_quads", &Tuning::matvecPackets, 1, 256},
    Field{"matvec_waves", &Tuning::matvecWaves, 1, 64, false},
    Field{"serial_slices", &Tuning::serialSlices, 1, 32, false},
    Field{"symmetric_order", &Tuning::symmetricOrder, 1, 65536, false},
    Field{"symmetric_blocks", &Tuning::symmetricBlocks, 1, 4},
    Field{"gemm_tile", &Tuning::gemmTile, 32, 256},
    Field{"gemm_shape", &Tuning::gemmShape, 0, TileTuning::kMostShapes, false},
    Field{"gemm_slices", &Tuning::gemmSlices, 0, 64, false},
    Field{"gemm_order", &Tuning::gemmOrder, 0, (int64_t{1} << 24) - 1, false},
    Field{"gemm_panel", &Tuning::gemmPanel, 1, 256, false},
    Field{"gemm_columns", &Tuning::gemmColumns, 1, 16},
    Field{"solve_vector_block", &Tuning::solveVectorBlock, 32, 1024},
    Field{"solve_matrix_block", &Tuning::solveMatrixBlock, 32, 256},
    Field{"solve_serial_block", &Tuning::solveSerialBlock, 4, 16},
    Field{"solve_columns", &Tuning::solveColumns, 1, 16},
    Field{"chain_columns", &Tuning::chainColumns, 0, 1024, false},
};

template <class Table>
const auto& lookUp(const Table& table, std::string_view name, const char* kind) {
  std::string names;
  for (const auto& entry : table) {
    if (name == entry.name) return entry;
    names += concat(names.empty() ? "" : ", ", entry.name);
  }
  refuse("the tuning setting (GLBLAS_TUNING) names the ", kind, " \"", name, "\", but the ", kind,
         "s are: ", names);
}

void setField(Tuning& tuning, const std::string& name, const std::string& text) {
  const Field& field = lookUp(kFields, name, "field");
  const int64_t value = parseInteger(text).value_or(-1);
  if (value < field.least || value > field.most || (field.isPowerOfTwo && value != floorPowerOfTwo(value))) {
    refuse("the tuning setting (GLBLAS_TUNING) gives ", name, " the value \"", text, "\", but it must be a ",
           field.isPowerOfTwo ? "power of two" : "whole number", " from ", field.least, " to ", field.most);
  }
  tuning.*field.member = value;
}

}  // namespace

Tuning Tuning::adaptedTo(NumberType type) const {
  Tuning tuning = *this;
  if (type.real() == kDouble && emulatedDoubles != 0) {
    // An unrolled tile takes minutes to compile.
    constexpr int64_t kSlowdown = 16;
    tuning.cooperate = 0;
    tuning.launchTexels /= kSlowdown;
    tuning.launchMultiplies /= kSlowdown;
    tuning.mapRepeat = tuning.reduceUnroll = tuning.gemmColumns = 1;
    tuning.solveSerialBlock = kFloat.lanes();
  }
  tuning.launchMultiplies /= type.words() * type.parts();
  // Registers and shared memory go by packets.
  for (int64_t* rows : {&tuning.solveVectorBlock, &tuning.solveMatrixBlock, &tuning.solveSerialBlock})
    *rows /= type.words();
  // Smaller blocks would leave a tile more sums to store for what it loads.
  tuning.symmetricBlocks *= std::min<int64_t>(type.words(), 2);
  return tuning;
}

Tuning chooseTuning(const gl::Capabilities& capabilities, const std::string& setting) {
  const auto rowNamed = [&](std::string_view name) {
    Tuning row = lookUp(kRowsByName, name, "row").values;
    row.emulatedDoubles = capabilities.driver.emulatesDoubles ? 1 : 0;
    return row;
  };
  Tuning tuning = rowNamed(capabilities.driver.tuningRow);
  for (const std::string& item : split(setting, ",")) {
    const size_t equals = item.find('=');
    const std::string name = normalized(item.substr(0, equals));
    if (equals != std::string::npos) {
      setField(tuning, name, normalized(item.substr(equals + 1)));
    } else if (!name.empty()) {
      tuning = rowNamed(name);
    }
  }
  if (capabilities.driver.crashesOnSharedMemory) tuning.cooperate = 0;
  if (capabilities.hasCompute) {
    for (int64_t* group :
         {&tuning.mapGroup, &tuning.reduceGroup, &tuning.smallReduceGroup, &tuning.matvecGroup}) {
      *group = std::min(*group, floorPowerOfTwo(capabilities.groupSize));
    }
  }
  const int64_t side = floorPowerOfTwo(capabilities.textureSide);
  tuning.scratchFloats = std::min(tuning.scratchFloats, side * side * kTexelWords);
  tuning.stagingFloats = std::min(tuning.stagingFloats, tuning.scratchFloats);
  return tuning;
}

}  // namespace glblas
