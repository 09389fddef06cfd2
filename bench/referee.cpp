#include "referee.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <sstream>

#include "data.h"

namespace bench {
namespace {

using enum Routine;

/// An exact value, and the sum of its absolute terms, which scales the error allowed.
struct Sum {
  static Sum of(double term) { return {term, std::abs(term)}; }
  Sum operator+(Sum other) const { return {value + other.value, magnitude + other.magnitude}; }
  Sum operator*(double factor) const { return {value * factor, magnitude * std::abs(factor)}; }

  double value = 0;
  double magnitude = 0;
};

class Referee {
 public:
  Referee(const Problem& problem, const Traits& traits, const ResultReader& read)
      : p_(problem), traits_(traits), read_(read), data_{{{problem, 0}, {problem, 1}, {problem, 2}}} {}

  void check() {
    if (p_.isAny(iamax, iamin)) {
      const int64_t index = loadAs<int32_t>(read_(2, 0)) - traits_.firstIndex;
      const int64_t planted = (data_[0].planted()[0] - p_.position(0, 0)) / p_.inc;
      if (index != planted) fail(static_cast<double>(index), static_cast<double>(planted));
    } else if (p_.routine == dsdot) {
      compare(loadAs<double>(read_(2, 0)), reduction());
    } else {
      for (size_t slot = 0; slot < kSlots; ++slot) {
        const Role role = p_.operands[slot].role;
        if (role == Role::output || role == Role::updated || (slot == 2 && p_.routine == upload))
          sample(slot);
      }
    }
  }

 private:
  /// The first element, the last, and random ones. Long sums get fewer.
  void sample(size_t slot) {
    const Operand& operand = p_.operands[slot];
    const int64_t count = std::min(operand.elements, std::clamp<int64_t>((1 << 18) / p_.terms, 3, 24));
    std::minstd_rand generator;
    for (int64_t taken = 0; taken < count; ++taken) {
      const auto pick = [&](int64_t size) {
        return taken < 2 ? taken * (size - 1) : static_cast<int64_t>(generator()) % size;
      };
      i_ = pick(operand.rows);
      j_ = pick(operand.columns);
      inBatch_ = pick(p_.batch);
      if (p_.position(slot, i_, j_) < 0) std::swap(i_, j_);
      if (p_.isSolve()) {
        const Sum residual = product([&](int64_t i, int64_t j) { return result(1, i, j); });
        compare(residual.value, {input(1, i_, j_), residual.magnitude});
      } else {
        compare(result(p_.routine == trmm && traits_.trmmWritesSpare ? 2 : slot, i_, j_), expected(slot));
      }
    }
  }

  Sum expected(size_t slot) const {
    if (p_.isReduction()) return reduction();
    if (p_.routine < dot) return elementwise(slot);
    const Givens<double> g;
    switch (p_.routine) {
      case rotg:
        return Sum::of(g.a / std::hypot(g.a, g.b));
      case rotmg:
        return Sum::of(g.b * (1 + g.d1 * g.a * g.a / (g.d2 * g.b * g.b)));
      case upload:
      case download:
        return {input(2, i_, 0), 0};
      case geam:
        return Sum::of(p_.alpha * factor(0, i_, j_)) + Sum::of(p_.beta * factor(1, i_, j_));
      case dgmm:
        return Sum::of(input(0, i_, j_) * input(1, p_.right ? j_ : i_, 0));
      case ger:
        return update(outer(0, 1), 1);
      case syr:
      case spr:
        return update(outer(0, 0), 1);
      case syr2:
      case spr2:
        return update(outer(0, 1) + outer(1, 0), 1);
      case syrk:
        return update(outer(0, 0), p_.beta);
      case syr2k:
        return update(outer(0, 1) + outer(1, 0), p_.beta);
      default:
        const Sum sum = product([&](int64_t i, int64_t j) { return factor(1, i, j); });
        return p_.isTriangular() ? sum : update(sum, p_.beta);
    }
  }

  Sum elementwise(size_t slot) const {
    const auto mix = [&](double ofX, double ofY) {
      return Sum::of(ofX * input(0, i_, 0)) + Sum::of(ofY * input(1, i_, 0));
    };
    switch (p_.routine) {
      case swap:
      case copy:
        return {input(1 - slot, i_, 0), 0};
      case scal:
      case axpby:
        return mix(p_.alpha, p_.beta);
      case axpy:
        return mix(p_.alpha, 1);
      default:
        const double c = p_.type.rounded(kCosine);
        const double s = p_.type.rounded(kSine);
        return slot == 0 ? mix(c, s) : mix(-s, c);
    }
  }

  Sum reduction() const {
    Sum sum = Sum::of(p_.routine == sdsdot ? p_.alpha : 0);
    for (int64_t i = 0; i < std::min<int64_t>(p_.n, kPeriod); ++i) {
      const double x = input(0, i, 0);
      const double term = p_.routine == asum ? std::abs(x) : x * input(p_.routine == nrm2 ? 0 : 1, i, 0);
      const int64_t repeats = (p_.n - 1 - i) / kPeriod + 1;
      sum = sum + Sum::of(term) * static_cast<double>(repeats);
    }
    return p_.routine == nrm2 ? Sum::of(std::sqrt(sum.value)) : sum;
  }

  /// The sampled element of op(A) times `other`, or of `other` times op(A) on the right side.
  Sum product(const std::function<double(int64_t, int64_t)>& other) const {
    const Operand& a = p_.operands[0];
    const bool isBand = a.form == Form::band || a.form == Form::triangularBand;
    const int64_t depth = p_.transA ? a.rows : a.columns;
    const int64_t reach = isBand ? p_.k : std::max(a.rows, a.columns);
    const int64_t centre = isBand ? i_ : 0;
    Sum sum;
    for (int64_t l = std::max<int64_t>(0, centre - reach); l < std::min(depth, centre + reach + 1); ++l) {
      sum = sum + Sum::of(p_.right ? other(i_, l) * factor(0, l, j_) : factor(0, i_, l) * other(l, j_));
    }
    return sum;
  }

  /// The sampled element of one operand times the transpose of another.
  Sum outer(size_t left, size_t right) const {
    const auto at = [&](size_t slot, int64_t i, int64_t l) {
      return p_.transA ? input(slot, l, i) : input(slot, i, l);
    };
    Sum sum;
    for (int64_t l = 0; l < (p_.transA ? p_.operands[0].rows : p_.operands[0].columns); ++l) {
      sum = sum + Sum::of(at(left, i_, l) * at(right, j_, l));
    }
    return sum;
  }

  Sum update(Sum sum, double beta) const { return sum * p_.alpha + Sum::of(beta * input(2, i_, j_)); }

  /// An element of op(A) or op(B), stored or not.
  double factor(size_t slot, int64_t i, int64_t j) const {
    if (slot == 0 ? p_.transA : p_.transB) std::swap(i, j);
    if (p_.position(slot, i, j) >= 0) return input(slot, i, j);
    return p_.isAny(symv, sbmv, spmv, symm) ? input(slot, j, i) : 0;
  }
  double input(size_t slot, int64_t i, int64_t j) const {
    return data_[slot][p_.position(slot, i, j, inBatch_)];
  }
  double result(size_t slot, int64_t i, int64_t j) const {
    return p_.type.load(read_(slot, p_.position(slot, i, j, inBatch_)));
  }

  /// Rounding errors add up like a random walk. The cap keeps a long sum's check sharp.
  void compare(double found, Sum exact) const {
    const double roundings = std::min(8 + std::sqrt(static_cast<double>(p_.terms)), 512.0);
    const double allowed = roundings * p_.type.epsilon * exact.magnitude;
    if (std::isnan(found) || std::abs(found - exact.value) > allowed) fail(found, exact.value);
  }
  [[noreturn]] void fail(double found, double exact) const {
    std::ostringstream text;
    // Enough digits to tell neighbouring elements apart.
    text.precision(static_cast<int>(2 - std::floor(std::log10(p_.type.epsilon))));
    text << "wrong result at (" << i_ << ", " << j_ << "): " << found << " instead of " << exact;
    throw WrongResult(text.str());
  }

  const Problem& p_;
  const Traits& traits_;
  const ResultReader& read_;
  std::array<Data, kSlots> data_;
  int64_t i_ = 0;  ///< The element being sampled.
  int64_t j_ = 0;
  int64_t inBatch_ = 0;
};

}  // namespace

void checkResults(const Problem& problem, const Traits& traits, const ResultReader& read) {
  Referee(problem, traits, read).check();
}

}  // namespace bench
