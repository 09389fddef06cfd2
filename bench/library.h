// What the benchmark asks of a BLAS. Each one is a module of its own, loaded on demand: a missing peer is
// only left out, and a cold process pays for one library alone.
#pragma once

#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <tuple>

#include "problem.h"

namespace bench {

/// A place in a library's memory. OpenCL buffers are not addresses, so the offset is kept apart.
struct Address {
  float* pointer() const { return static_cast<float*>(base) + offset; }
  Address operator+(int64_t floats) const { return {base, offset + floats}; }

  void* base = nullptr;
  int64_t offset = 0;
};

struct Arguments {
  /// Where a reduction leaves its result.
  void* result() const { return hostResult != nullptr ? hostResult : operands[2].pointer(); }

  std::array<Address, kSlots> operands;
  float* hostResult = nullptr;
};

/// The arguments of a call as plain pointers, under the names that BLAS gives them.
struct Pointers {
  Pointers(const Problem& problem, const Arguments& arguments)
      : a(arguments.operands[0].pointer()),
        b(arguments.operands[1].pointer()),
        c(arguments.operands[2].pointer()),
        lda(problem.operands[0].ld),
        ldb(problem.operands[1].ld),
        ldc(problem.operands[2].ld) {}

  float *a, *b, *c;
  int lda, ldb, ldc;
};

/// The inputs of rotg and rotmg, which overwrite them.
struct Givens {
  float a = 3, b = 4, d1 = 2, d2 = 5, sine = 0;
  std::array<float, 5> parameters{};
};

/// How to open a library. Only glblas reads more than `module`.
struct Settings {
  bool operator<(const Settings& other) const {
    return std::tie(module, tuning, forcesFragment) <
           std::tie(other.module, other.tuning, other.forcesFragment);
  }

  std::string module;
  std::string tuning;
  bool forcesFragment = false;
};

struct Traits {
  std::string description;
  bool usesHostMemory = false;
  bool computesOnCpu = false;
  double mostFlops = std::numeric_limits<double>::infinity();  ///< A larger call would take seconds.
  double mostBytes = std::numeric_limits<double>::infinity();
  int firstIndex = 1;
  bool trmmWritesSpare = false;
};

using Memory = std::shared_ptr<void>;

constexpr size_t bytesOf(int64_t floats) {
  return static_cast<size_t>(floats) * sizeof(float);
}

/// Every function throws when it fails. Only `download` and `wait` need to wait for the device.
class Library {
 public:
  virtual ~Library() = default;

  virtual Memory allocate(int64_t floats) = 0;
  /// Host memory that the device reaches directly.
  virtual Memory allocatePinned(int64_t /*floats*/) { throw std::logic_error("it has no pinned memory"); }
  virtual void upload(Address to, const float* from, int64_t floats) = 0;
  virtual void download(float* to, Address from, int64_t floats) = 0;
  virtual void copy(Address to, Address from, int64_t floats) = 0;
  virtual bool supports(const Problem& problem) const = 0;
  virtual void run(const Problem& problem, const Arguments& arguments) = 0;
  virtual void wait() = 0;

  bool takes(const Problem& problem) const {
    return supports(problem) && problem.flops <= traits.mostFlops && problem.bytes() <= traits.mostBytes;
  }

  Traits traits;
};

/// The library with these settings. It is opened on first use, and throws if it cannot be.
std::shared_ptr<Library> libraryFor(const Settings& settings);
/// Closes a library once its last user lets go.
void forgetLibrary(const Settings& settings);
void forgetLibraries();

/// The one function that a module exports. The caller owns the result.
extern "C" Library* openLibrary(const Settings& settings);

}  // namespace bench
