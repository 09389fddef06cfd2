// Device allocations with a copy of each on the host, and random operands inside them.
// Every value is an integer below 2^24, so any order of summation gives the same floats.
#pragma once

#include <array>
#include <initializer_list>
#include <random>

#include "scenario.h"

namespace trust {

/// Floats that live both on the device and on the host.
struct Mirror {
  float* device = nullptr;
  Floats host;
  std::vector<uint64_t> claims;  ///< For each float, the number of the last claim on it.
};

/// A column-major matrix in a mirror. A vector is one row, with its increment as the leading dimension.
struct Region {
  Mirror* mirror = nullptr;
  int offset = 0;
  int rows = 0;
  int cols = 0;
  int leading = 1;

  [[nodiscard]] float* device() const { return mirror->device + offset; }
  [[nodiscard]] size_t index(int row, int col) const {
    const int found = offset + row + (leading < 0 ? col - (cols - 1) : col) * leading;
    return static_cast<size_t>(found);
  }
  [[nodiscard]] int span() const { return rows + (cols - 1) * std::abs(leading); }
  [[nodiscard]] float& at(int row, int col) const { return mirror->host[index(row, col)]; }
  [[nodiscard]] float& at(int row, int col, bool transposed) const {
    return transposed ? at(col, row) : at(row, col);
  }
  float& operator[](int element) const { return at(0, element); }

  template <class Visit>
  void forEach(const Visit& visit) const {
    for (int col = 0; col < cols; ++col) {
      for (int row = 0; row < rows; ++row) visit(row, col);
    }
  }
};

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
  int length() { return between(1, oneIn(16) ? 2000 : 40); }
  int side() { return between(1, oneIn(16) ? 40 : 9); }

  /// Starts a call. Its regions share no element, though they often share texels and allocations.
  void begin() { ++claim_; }
  /// Each of these gives a region whose values are at most `limit` in size, uploading new ones if need be.
  Region matrix(int rows, int cols, float limit, bool transposed = false);
  Region vector(int length, float limit);
  Region contiguous(int length, float limit) { return place(1, length, 1, limit); }
  /// Floats that nothing else writes before the next check, so that a wrong value in them is seen.
  Region record(int length);
  /// The region placed last, which is by convention the output of its call.
  [[nodiscard]] const Region& latest() const { return latest_; }

  void uploadInto(const Region& region);
  /// Frees an allocation while calls may still be using it, and makes another.
  void reallocate();

  /// Counts a call, which must have succeeded.
  void count(const char* routine, glblasStatus_t status);
  [[nodiscard]] int64_t calls() const { return calls_; }
  void expectEqual(float device, float host, const std::string& where) const;
  /// Compares every float of every allocation.
  void check();

 private:
  void allocateMirror(Mirror& mirror, int floats);
  Region place(int rows, int cols, int leading, float limit);
  bool claim(const Region& region) const;

  std::mt19937_64 random_;
  glblasHandle_t handle_;
  std::array<Mirror, 4> mirrors_;
  Mirror journal_;
  int journalUsed_ = 0;
  Region latest_;
  Floats fresh_;
  uint64_t claim_ = 0;
  int64_t calls_ = 0;
  std::array<const char*, 16> recentRoutines_{};
};

#define COUNTED(model, routine, ...) (model).count(#routine, routine(__VA_ARGS__))

}  // namespace trust
