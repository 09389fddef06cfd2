// One call on the device, judged against the referee of its element type.
//
// A routine's test declares its operands and gives its arguments once. The trial lays the operands out among
// guard NaNs, makes both calls, holds each output element to its bound, and every other element to its bits.
// It calls either the typed routine or the Ex one, whose scalars it puts on the host or on the device.
#pragma once

#include <climits>
#include <variant>

#include "referees.h"
#include "types.h"
#include "widening.h"

namespace accuracy {

enum class Layout {
  kAligned,  ///< Separate allocations; offsets and leading dimensions are multiples of 4, increments 1.
  kTight,    ///< Separate allocations that hold the operand and nothing more.
  kOdd,      ///< Separate allocations; any offset and increment, and odd leading dimensions.
  kShared    ///< As kOdd, but in one allocation, where neighbours share texels.
};

enum class Values {
  kIntegers,  ///< Small, so that the result must be exact.
  kReals,     ///< The result must be within the rounding bound.
  kPoisoned   ///< Integers and one NaN or Inf, which must reach the outputs that depend on it and no others.
};

/// What a call does with an operand's elements. Those that it does not read start as NaN.
enum class Use { kUnread, kRead, kWritten, kUpdated };

enum class Format { kDense, kBand, kPacked };

/// Which elements after an address are an operand's. A vector is one row.
struct Shape {
  int rows = 0;
  int cols = 0;
  Format format = Format::kDense;
  int below = INT_MAX;  ///< Diagonals under the main one.
  int above = INT_MAX;
  bool skipsDiagonal = false;
  /// The imaginary parts of its diagonal start as NaN, and must be zero once it is written.
  bool isHermitian = false;
  int step = 0;  ///< The leading dimension, or a vector's increment.
  int batches = 1;
  long long stride = 0;
};

/// Stands for an address in an argument list.
struct Operand {
  size_t index = 0;
  int step = 0;
  long long stride = 0;
  int shift = 0;

  Operand operator+(int elements) const { return {index, step, stride, shift + elements}; }
};

/// Stands for the address of a reduction's result, which goes from there to an operand of one element.
struct Outcome {
  Operand operand;
  /// Absent if the result is itself an element.
  std::optional<Encoding> encoding;
  bool isOnHost = false;
};

/// A scalar that is real in the complex types too.
struct Real {
  double value;
};

/// An argument as a routine's test gives it. A Number is a scalar, and Numbers are rotm's parameters.
using Given = std::variant<long long, glblasOperation_t, glblasFillMode_t, glblasSideMode_t, glblasDiagType_t,
                           Number, Real, Numbers, Operand, Outcome>;

/// How far an output may be from the referee's.
struct Bound {
  /// It may be off by this many roundings of the sum of its terms' magnitudes.
  double roundings = 0;
  bool isExactOnIntegers = true;
  /// The referee multiplies the solution by the matrix again, and the bound is on the residual.
  bool isSolve = false;
  /// A complex type treats each part as a real number, and so is allowed no more roundings than a real type.
  bool isByParts = false;
};

/// One digit of the counter that walks through every combination of Trial::each.
struct Digit {
  size_t value = 0;
  size_t base = 0;
};

constexpr std::initializer_list<Layout> kLayouts{Layout::kAligned, Layout::kOdd, Layout::kTight,
                                                 Layout::kShared};

class Trial {
 public:
  /// A rehearsal only makes its choices, which adds their digits to the counter.
  Trial(const ElementType& elementType, uint64_t seed, std::vector<Digit>& counter, bool isRehearsal);

  /// A sweep has a trial for every combination of these choices.
  template <class Value>
  Value each(std::initializer_list<Value> choices) {
    return choices.begin()[nextDigit(choices.size())];
  }
  /// A seeded random choice.
  template <class Value>
  Value any(std::initializer_list<Value> choices) {
    return choices.begin()[random_.below(choices.size())];
  }

  const ElementType& type;
  Layout layout;
  Values values;
  /// Set by `check`, in a rehearsal too.
  std::optional<Operation> operation;
  /// Whether `check` has judged a call that read or wrote all its operands, and so was no quick return.
  bool hasComputed = false;
  /// How many times the call is made on the same data. Each must give the same bits.
  int runs = 1;

  /// In the regular layouts most trials round their sizes up to whole texels or tiles, but to no coarser
  /// multiple than `coarsest`.
  [[nodiscard]] int whole(int size, int coarsest = INT_MAX) const;
  /// 1 in the regular layouts, and one of `irregular` in the others.
  int increment(std::initializer_list<int> irregular = {1, 2, 5, -1, -3});
  /// Never 0, and exact in products of integers unless the values are reals. A complex one is sometimes
  /// purely real or imaginary.
  Number factor();
  /// Sometimes 0, which must keep A and B from being read.
  Number alpha() { return random_.below(12) == 0 ? 0 : factor(); }
  Number beta() { return random_.below(3) == 0 ? 0 : factor(); }
  /// A real scalar that is 0 or 1 only where `scalar` is.
  static Real realOf(Number scalar) { return {scalar.imag() == 0 ? scalar.real() : -2 * scalar.imag()}; }

  Operand vector(Use use, int length, int increment);
  /// Chooses the leading dimension.
  Operand matrix(Use use, Shape shape);
  /// Repeats an operand and chooses its stride, which for an input may be 0.
  Operand batched(Operand operand, int count);

  /// Throws a description of the call and of its first wrong element.
  template <class... Types>
  void check(const Operation& called, Bound bound, const Types&... arguments) {
    operation = called;
    bound_ = bound;
    given_ = {Given(arguments)...};
    run();
  }

 private:
  using Images = std::vector<Image>;

  /// What the referee says of each output element.
  struct Verdict {
    Mirrors expected;
    /// What to add to `expected` for more than double precision. Empty where double is wide enough.
    Mirrors corrections;
    /// The sum of the magnitudes of its terms. Empty where nothing needs it.
    Mirrors magnitudes;
  };

  struct Placed {
    Use use;
    Shape shape;
    size_t image = 0;
    size_t offset = 0;

    [[nodiscard]] bool isRead() const { return use == Use::kRead || use == Use::kUpdated; }
    [[nodiscard]] bool isWritten() const { return use == Use::kWritten || use == Use::kUpdated; }
  };

  size_t nextDigit(size_t base);
  [[nodiscard]] bool isRegular() const { return layout == Layout::kAligned || layout == Layout::kTight; }
  [[nodiscard]] int padded(int least);
  Operand add(Use use, const Shape& shape);
  double drawPart();
  Number draw();
  Number drawPivot();

  void run();
  [[nodiscard]] std::string describe(const DeviceFunction& routine) const;
  Images layOut();
  void fill(const Placed& operand, Image& image);
  void poison(Images& images);
  [[nodiscard]] std::byte* addressOf(Operand operand) const;
  void call(const DeviceFunction& routine) const;
  Images execute(const DeviceFunction& routine, const Images& before);
  void judge(const DeviceFunction& routine, const Referee& referee);
  [[nodiscard]] Mirrors mirror(const Images& images, const Lens& lens) const;
  [[nodiscard]] Mirrors consult(const HostFunction& referee, const Images& images, const Lens& lens) const;
  [[nodiscard]] Verdict verdictOn(const Referee& referee, const Images& images, bool isExact) const;
  void compare(const Images& actual, const Verdict& verdict, bool isExact) const;
  [[nodiscard]] bool isPoisonedRightly(Number actual, Number expected) const;
  template <class Visit>
  void forEachOutput(const Visit& visit) const;

  Random random_;
  /// Chooses between the interfaces. It is apart so that both see the same calls.
  Random interface_;
  std::vector<Digit>& counter_;
  size_t digits_ = 0;
  bool isRehearsal_;
  int granule_ = 1;
  Bound bound_;
  std::vector<Given> given_;
  /// Whether each of `given_` that is a scalar goes in device memory.
  std::vector<bool> isOnDevice_;
  double poison_ = 0;
  std::vector<Placed> operands_;
  std::vector<Buffer> buffers_;
};

}  // namespace accuracy
