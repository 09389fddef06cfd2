// Device allocations with a copy of each on the host, and random operands of any type inside them.
// Arithmetic is on integers below 2^24, so any order of summation gives the same values.
#pragma once

#include <array>
#include <limits>
#include <random>

#include "region.h"
#include "scenario.h"

namespace trust {

/// The limit of a region that is only moved or overwritten, and so may hold what another type has left.
constexpr double kAnyBits = std::numeric_limits<double>::infinity();

class Model {
 public:
  explicit Model(uint64_t seed);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  ~Model();

  int between(int least, int most) {
    return least + static_cast<int>(random_() % static_cast<uint64_t>(most - least + 1));
  }
  bool oneIn(int count) { return between(1, count) == 1; }
  auto& pick(auto&& choices) { return choices[static_cast<size_t>(random_() % choices.size())]; }
  int length() { return between(1, oneIn(16) ? 2000 / type_.words() : 40); }
  int side() { return between(1, oneIn(16) ? 40 : 9); }
  [[nodiscard]] bool supports(const Type& type) const { return glblasSupportsType(handle_, type.code) != 0; }

  /// Starts a call. Its regions share no element, though they often share texels and allocations.
  void begin(const Type& type) {
    type_ = type;
    allowOverlap();
  }
  /// Lets the call's later regions lie over its earlier ones.
  void allowOverlap() { ++claim_; }
  [[nodiscard]] const Type& type() const { return type_; }
  /// Each of these gives a region whose values are within `limit`, uploading new ones if need be.
  Region matrix(int rows, int cols, double limit, glblasOperation_t op = GLBLAS_OP_N);
  Region vector(int length, double limit);
  Region vector(int length, int increment, double limit) { return place(1, length, increment, limit); }
  Region contiguous(int length, double limit) { return vector(length, 1, limit); }
  /// Words that nothing else writes before the next check, so that a wrong value in them is seen.
  Region record(int words);
  /// The region placed last, which is by convention the output of its call.
  [[nodiscard]] const Region& latest() const { return latest_; }

  void uploadInto(const Region& region);
  /// Frees an allocation while calls may still be using it, and makes another.
  void reallocate();

  /// Counts a call, which must have succeeded.
  void count(const char* routine, glblasStatus_t status);
  [[nodiscard]] int64_t calls() const { return calls_; }
  [[noreturn]] void failOn(const std::string& where, const std::string& device,
                           const std::string& host) const;
  /// Compares every word of every allocation.
  void check();

 private:
  struct Call {
    const char* routine;
    char letter;
  };

  void allocateMirror(Mirror& mirror, int words);
  Region propose(int rows, int cols, int leading);
  Region place(int rows, int cols, int leading, double limit);
  [[nodiscard]] bool isFree(const Region& region) const;

  std::mt19937_64 random_;
  glblasHandle_t handle_;
  std::array<Mirror, kTypes.size()> mirrors_;
  Mirror journal_;
  int journalUsed_ = 0;
  Type type_ = kS;
  Region latest_;
  std::vector<uint32_t> fresh_;
  uint64_t claim_ = 0;
  int64_t calls_ = 0;
  std::array<Call, 16> recentCalls_{};
};

#define COUNTED(model, routine, ...) (model).count(#routine, routine(__VA_ARGS__))
/// For an Ex routine, in the type of the call that has begun.
#define COUNTED_EX(model, routine, ...) COUNTED(model, routine, (model).type().code, __VA_ARGS__)

}  // namespace trust
