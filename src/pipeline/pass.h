// One launch of one kernel, described without reference to a pipeline.
#pragma once

#include <bit>

#include "core/shader_file.h"
#include "core/small_list.h"
#include "core/view.h"

namespace glblas::pipeline {

/// How a shader loads a quad from an operand. shaders/common/operands.glsl uses the same numbers.
enum class Access : uint8_t {
  kAligned,    ///< One whole texel.
  kShifted,    ///< Four consecutive floats from two texels.
  kBroadcast,  ///< The first float, four times.
  kGathered,   ///< Four floats, a row stride apart.
};

struct Operand {
  View view;
  Access access = Access::kAligned;
  /// False for a target that the shader never loads from.
  bool isRead = true;
  /// A target of which every texel that is stored has been loaded first.
  bool isUpdated = false;
  /// Texels past the end of the view that the pass also touches.
  int64_t extraTexels = 0;

  [[nodiscard]] Span texels() const {
    const Span span = view.span().texels();
    return {span.first, span.last + extraTexels};
  }
};

/// A #define that selects a variant. The name is a string literal.
struct Define {
  const char* name;
  int64_t value;
};

struct Pass {
  static constexpr size_t kMaxOperands = 14;
  static constexpr size_t kMaxArguments = 32;
  static constexpr int64_t kMaxMailboxes = int64_t{1} << 15;
  static constexpr int64_t kMailBytes = kMaxMailboxes * 2 * kTexelBytes;

  /// They follow the common files, and define `void run(uint item)`.
  SmallList<const ShaderFile*, 6> files;
  SmallList<Define, 20> defines;
  /// The first `targets` operands are written.
  SmallList<Operand, kMaxOperands> operands;
  size_t targets = 1;
  SmallList<uint32_t, kMaxArguments> arguments;

  Span items;
  /// Keeps one launch short enough for a desktop's watchdog.
  int64_t itemsPerLaunch = int64_t{1} << 30;

  /// Compute: invocations in a group, and items that each runs in turn.
  int64_t groupSize = 64;
  int64_t repeat = 1;
  /// Compute: the group uses barriers, so `items` is a whole number of groups.
  bool cooperates = false;
  /// Compute: the groups go through memory in order, and the reverse order would do as well.
  bool sweeps = false;
  /// Compute: the pass is small, and has no mail and no buffer.
  bool mayShareLaunch = false;
  /// Compute: the groups wait for each other through so many boxes; see shaders/common/mail.glsl.
  int64_t mailboxes = 0;

  /// Fragment: item i shades texel i + texelBias of every target, unless there is a placement.
  int64_t texelBias = 0;
  /// Fragment: defines `bool placeItem(uint item, out uint texel)`, and each item is drawn as a point.
  const ShaderFile* placement = nullptr;

  void addArgument(int64_t value) { arguments.add(static_cast<uint32_t>(value)); }
  void addScalar(float value) { arguments.add(std::bit_cast<uint32_t>(value)); }
};

}  // namespace glblas::pipeline
