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

/// The scalars of a call. A routine that takes a real one in every type has it under a name of its own.
template <class Element>
struct Scalars {
  explicit Scalars(const Problem& problem)
      : alpha(elementOf<Element>(problem.alpha)),
        beta(elementOf<Element>(problem.beta)),
        realAlpha(elementOf<RealOf<Element>>(problem.alpha)),
        realBeta(elementOf<RealOf<Element>>(problem.beta)) {}

  Element alpha, beta;
  RealOf<Element> realAlpha, realBeta;
};

/// What rot and rotm apply.
template <class Real>
struct Rotation {
  static constexpr auto kC = static_cast<Real>(kCosine);
  static constexpr auto kS = static_cast<Real>(kSine);
  static constexpr std::array<Real, 5> kModified{-1, kC, -kS, kS, kC};
};

/// The inputs of rotg and rotmg, which overwrite them.
template <class Element>
struct Givens {
  Element a = elementOf<Element>({3, 1}), b = elementOf<Element>({4, -2}), sine{};
  Element d1 = elementOf<Element>(2), d2 = elementOf<Element>(5);
  std::array<Element, 5> parameters{};
};

/// Calls `visit` with a zero of `type`. A library may name its own complex types.
template <class Complex = std::complex<float>, class DoubleComplex = std::complex<double>, class Visit>
auto dispatch(const ElementType& type, const Visit& visit) {
  if (type == kFloat) return visit(0.0F);
  if (type == kDouble) return visit(0.0);
  return type == kComplex ? visit(Complex{}) : visit(DoubleComplex{});
}

/// Of one choice for each of S, D, C and Z, that for Element.
template <class Element, class S, class D, class C, class Z>
constexpr auto choose(S s, D d, C c, Z z) {
  constexpr size_t kIndex = (kIsReal<Element> ? 0 : 2) + (std::is_same_v<RealOf<Element>, float> ? 0 : 1);
  return std::get<kIndex>(std::tuple{s, d, c, z});
}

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
  std::string whyNoDoubles;  ///< Empty if it has them.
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

  bool has(const ElementType& type) const { return !type.needsDoubles() || traits.whyNoDoubles.empty(); }
  bool takes(const Problem& problem) const {
    return has(problem.type) && supports(problem) && problem.flops <= traits.mostFlops &&
           problem.bytes() <= traits.mostBytes;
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
