// One call on the device, judged against OpenBLAS in double precision.
//
// A routine's test declares its operands and gives its arguments once. The trial lays the operands out among
// guard NaNs, makes both calls, holds each output element to its bound, and every other float to its bits.
#pragma once

#include <cblas.h>

#include <climits>
#include <cmath>
#include <functional>
#include <sstream>

#include "device.h"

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

enum class Storage { kDense, kBand, kPacked };

/// Which floats after an address are an operand's elements. A vector is one row.
struct Shape {
  int rows = 0;
  int cols = 0;
  Storage storage = Storage::kDense;
  int below = INT_MAX;  ///< Diagonals under the main one.
  int above = INT_MAX;
  bool skipsDiagonal = false;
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

  Operand operator+(int floats) const { return {index, step, stride, shift + floats}; }
};

std::ostream& operator<<(std::ostream& out, const Operand& operand);

template <class OnDevice, class OnHost>
struct Routine {
  const char* name;
  OnDevice onDevice;
  OnHost referee;
};
template <class OnDevice, class OnHost>
Routine(const char*, OnDevice, OnHost) -> Routine<OnDevice, OnHost>;

/// How far an output may be from the referee's.
struct Bound {
  /// It may be off by this many roundings of the sum of its terms' magnitudes.
  double roundings = 0;
  bool isExactOnIntegers = true;
  /// The referee multiplies the solution by the matrix again, and the bound is on the residual.
  bool isSolve = false;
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
  Trial(uint64_t seed, std::vector<Digit>& counter, bool isRehearsal);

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

  Layout layout;
  Values values;
  /// How many times the call is made on the same data. Each must give the same bits.
  int runs = 1;

  /// In the regular layouts most trials round their sizes up to whole texels or tiles, but to no coarser
  /// multiple than `coarsest`.
  [[nodiscard]] int whole(int size, int coarsest = INT_MAX) const;
  /// 1 in the regular layouts, and one of `irregular` in the others.
  int increment(std::initializer_list<int> irregular = {1, 2, 5, -1, -3});
  /// Never 0, and exact in products of integers unless the values are reals.
  float factor();
  /// Sometimes 0, which must keep A and B from being read.
  float alpha() { return random_.below(12) == 0 ? 0 : factor(); }
  float beta() { return random_.below(3) == 0 ? 0 : factor(); }

  Operand vector(Use use, int length, int increment);
  /// Chooses the leading dimension.
  Operand matrix(Use use, Shape shape);
  /// Repeats an operand and chooses its stride, which for an input may be 0.
  Operand batched(Operand operand, int count);

  /// Whether the referee is being given the magnitudes of the arguments, in order to find the bound.
  [[nodiscard]] bool wantsMagnitudes() const { return wantsMagnitudes_; }

  /// Throws a description of the call and of its first wrong float.
  template <class OnDevice, class OnHost, class... Arguments>
  void check(const Routine<OnDevice, OnHost>& routine, Bound bound, Arguments... arguments) {
    std::ostringstream call;
    call << routine.name;
    ((call << ' ' << arguments), ...);
    bound_ = bound;
    run(
        call.str(), [&] { must(routine.onDevice(forDevice(arguments)...)); },
        [&] { routine.referee(forReferee(arguments)...); });
  }

 private:
  using Doubles = std::vector<double>;
  using Call = std::function<void()>;

  struct Placed {
    Use use;
    Shape shape;
    size_t image = 0;
    int64_t offset = 0;

    [[nodiscard]] bool isRead() const { return use == Use::kRead || use == Use::kUpdated; }
    [[nodiscard]] bool isWritten() const { return use == Use::kWritten || use == Use::kUpdated; }
    [[nodiscard]] float* in(std::vector<Floats>& images) const { return images[image].data() + offset; }
  };

  template <class Value>
  static Value forDevice(Value value) {
    return value;
  }
  float* forDevice(Operand operand);

  template <class Value>
  static Value forReferee(Value value) {
    return value;
  }
  double* forReferee(Operand operand) { return mirrors_[operand.index].data() + operand.shift; }
  [[nodiscard]] double forReferee(float scalar) const;
  static CBLAS_TRANSPOSE forReferee(glblasOperation_t op) {
    return op == GLBLAS_OP_N ? CblasNoTrans : CblasTrans;
  }
  static CBLAS_UPLO forReferee(glblasFillMode_t fill) {
    return fill == GLBLAS_FILL_MODE_LOWER ? CblasLower : CblasUpper;
  }
  static CBLAS_SIDE forReferee(glblasSideMode_t side) {
    return side == GLBLAS_SIDE_LEFT ? CblasLeft : CblasRight;
  }
  static CBLAS_DIAG forReferee(glblasDiagType_t diag) {
    return diag == GLBLAS_DIAG_UNIT ? CblasUnit : CblasNonUnit;
  }

  size_t nextDigit(size_t base);
  [[nodiscard]] bool isRegular() const { return layout == Layout::kAligned || layout == Layout::kTight; }
  [[nodiscard]] int padded(int least);
  Operand add(Use use, const Shape& shape);

  void run(const std::string& call, const Call& onDevice, const Call& referee);
  std::vector<Floats> layOut();
  void fill(const Placed& operand, float* data);
  void poison(std::vector<Floats>& images);
  std::vector<Floats> execute(const Call& onDevice, const std::vector<Floats>& before);
  void judge(const Call& onDevice, const Call& referee);
  std::vector<Doubles> consult(const Call& referee, std::vector<Floats>& images, bool onMagnitudes = false);
  void compare(std::vector<Floats>& actual, const std::vector<Doubles>& expected,
               const std::vector<Doubles>& magnitudes) const;
  [[nodiscard]] bool accepts(float actual, double expected, double magnitude) const;
  template <class Visit>
  void forEachOutput(const Visit& visit) const;

  Random random_;
  std::vector<Digit>& counter_;
  size_t digits_ = 0;
  bool isRehearsal_;
  int granule_ = 1;
  Bound bound_;
  float poison_ = 0;
  bool wantsMagnitudes_ = false;
  std::vector<Placed> operands_;
  std::vector<Array> arrays_;
  std::vector<Doubles> mirrors_;
};

}  // namespace accuracy
