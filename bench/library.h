// What the benchmark asks of a BLAS. Each one is a module of its own, loaded on demand: a missing peer is
// only left out, and a cold process pays for one library alone.
#pragma once

#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>

#include "problem.h"

namespace bench {

/// A place in a library's memory. OpenCL buffers are not addresses, so the offset is kept apart.
struct Address {
  template <class Element = void>
  Element* pointer() const {
    return static_cast<Element*>(static_cast<void*>(static_cast<std::byte*>(base) + offset));
  }
  Address operator+(size_t bytes) const { return {base, offset + bytes}; }

  void* base = nullptr;
  size_t offset = 0;  ///< In bytes.
};

struct Arguments {
  /// Where a reduction leaves its result.
  template <class Result = void>
  Result* result() const {
    return static_cast<Result*>(hostResult != nullptr ? hostResult : operands[2].pointer());
  }

  std::array<Address, kSlots> operands;
  void* hostResult = nullptr;
};

/// The arguments of a call as plain pointers, under the names that BLAS gives them.
template <class Element>
struct Pointers {
  Pointers(const Problem& problem, const Arguments& arguments)
      : a(arguments.operands[0].pointer<Element>()),
        b(arguments.operands[1].pointer<Element>()),
        c(arguments.operands[2].pointer<Element>()),
        lda(problem.operands[0].ld),
        ldb(problem.operands[1].ld),
        ldc(problem.operands[2].ld) {}

  Element *a, *b, *c;
  int lda, ldb, ldc;
};

/// What rot and rotm apply.
template <class Element>
struct Rotation {
  static constexpr auto kC = static_cast<Element>(kCosine);
  static constexpr auto kS = static_cast<Element>(kSine);
  static constexpr std::array<Element, 5> kModified{-1, kC, -kS, kS, kC};
};

/// The inputs of rotg and rotmg, which overwrite them.
template <class Element>
struct Givens {
  Element a = 3, b = 4, d1 = 2, d2 = 5, sine = 0;
  std::array<Element, 5> parameters{};
};

/// The types that a module runs. The choice costs a call one comparison for each type before its own.
template <class First, class... Rest>
struct TypeList {
  static bool has(const ElementType& type) {
    return ((type == kTypeOf<First>) || ... || (type == kTypeOf<Rest>));
  }

  /// Calls `visit` with a zero of `type`, which must be in the list.
  template <class Visit>
  static auto dispatch([[maybe_unused]] const ElementType& type, const Visit& visit) {
    if constexpr (sizeof...(Rest) > 0) {
      if (type != kTypeOf<First>) return TypeList<Rest...>::dispatch(type, visit);
    }
    return visit(First{});
  }

  /// Of one choice for each type, in the order of the list, that for Element.
  template <class Element, class Choice, class... Others>
  static constexpr auto choose([[maybe_unused]] Choice choice, [[maybe_unused]] Others... others) {
    static_assert(sizeof...(Others) == sizeof...(Rest));
    if constexpr (std::is_same_v<Element, First>) {
      return choice;
    } else {
      return TypeList<Rest...>::template choose<Element>(others...);
    }
  }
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

/// Every function throws when it fails. Only `download` and `wait` need to wait for the device.
class Library {
 public:
  virtual ~Library() = default;

  virtual Memory allocate(size_t bytes) = 0;
  /// Host memory that the device reaches directly.
  virtual Memory allocatePinned(size_t /*bytes*/) { throw std::logic_error("it has no pinned memory"); }
  virtual void upload(Address to, const void* from, size_t bytes) = 0;
  virtual void download(void* to, Address from, size_t bytes) = 0;
  virtual void copy(Address to, Address from, size_t bytes) = 0;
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
