#include "referee.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <sstream>

#include "data.h"

namespace bench {
namespace {

using enum Routine;

/// Wider than any type under test.
using Exact = std::complex<long double>;
static_assert(std::numeric_limits<long double>::digits > std::numeric_limits<double>::digits);

/// As asum takes it.
long double sizeOf(Exact value) {
  return std::abs(value.real()) + std::abs(value.imag());
}

/// An exact value, and the sum of its absolute terms, which scales the error allowed.
struct Sum {
  static Sum of(Exact term) { return {term, sizeOf(term)}; }
  Sum operator+(const Sum& other) const { return {value + other.value, magnitude + other.magnitude}; }
  Sum operator*(Exact factor) const { return {value * factor, magnitude * sizeOf(factor)}; }

  Exact value;
  long double magnitude = 0;
};

class Referee {
 public:
  Referee(const Problem& problem, const Traits& traits, const ResultReader& read)
      : p_(problem), traits_(traits), read_(read), data_{{{problem, 0}, {problem, 1}, {problem, 2}}} {}

  void check() {
    if (p_.isAny(iamax, iamin)) {
      const int64_t index = loadAs<int32_t>(read_(2, 0)) - traits_.firstIndex;
      const int64_t planted = (data_[0].planted()[0] - p_.position(0, 0)) / p_.inc;
      if (index != planted) fail(static_cast<long double>(index), static_cast<long double>(planted));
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
        compare(residual.value, {alpha_ * input(1, i_, j_), residual.magnitude});
      } else {
        compare(result(p_.routine == trmm && traits_.trmmWritesSpare ? 2 : slot, i_, j_), expected(slot));
      }
    }
  }

  Sum expected(size_t slot) const {
    if (p_.isReduction()) return reduction();
    if (p_.routine < dot) return elementwise(slot);
    const Givens<Number> g;
    const Exact a = p_.type.rounded(g.a);
    const Exact b = p_.type.rounded(g.b);
    switch (p_.routine) {
      case rotg:
        return Sum::of(std::sqrt(std::norm(a) / (std::norm(a) + std::norm(b))));
      case rotmg:
        return Sum::of(b + Exact(g.d1) * a * a / (Exact(g.d2) * b));
      case upload:
      case download:
        return {input(2, i_, 0), 0};
      case geam:
        return Sum::of(alpha_ * factor(0, i_, j_)) + Sum::of(beta_ * factor(1, i_, j_));
      case dgmm:
        return Sum::of(input(0, i_, j_) * input(1, p_.right ? j_ : i_, 0));
      case ger:
        return update(outer(0, 1) * alpha_, 1);
      case syr:
      case spr:
        return update(outer(0, 0) * alpha_, 1);
      case syr2:
      case spr2:
        return update(bothOuters(), 1);
      case syrk:
        return update(outer(0, 0) * alpha_, beta_);
      case syr2k:
        return update(bothOuters(), beta_);
      default:
        const Sum sum = product([&](int64_t i, int64_t j) { return factor(1, i, j); }) * alpha_;
        return p_.isTriangular() ? sum : update(sum, beta_);
    }
  }

  Sum elementwise(size_t slot) const {
    const auto mix = [&](Exact ofX, Exact ofY) {
      return Sum::of(ofX * input(0, i_, 0)) + Sum::of(ofY * input(1, i_, 0));
    };
    switch (p_.routine) {
      case swap:
      case copy:
        return {input(1 - slot, i_, 0), 0};
      case scal:
      case axpby:
        return mix(alpha_, beta_);
      case axpy:
        return mix(alpha_, 1);
      default:
        const Exact c = p_.type.rounded(kCosine);
        const Exact s = p_.type.rounded(kSine);
        return slot == 0 ? mix(c, s) : mix(-s, c);
    }
  }

  Sum reduction() const {
    Sum sum = Sum::of(p_.routine == sdsdot ? alpha_ : 0);
    for (int64_t i = 0; i < std::min<int64_t>(p_.n, kPeriod); ++i) {
      const int64_t repeats = (p_.n - 1 - i) / kPeriod + 1;
      sum = sum + Sum::of(termOfReduction(i) * static_cast<long double>(repeats));
    }
    return p_.routine == nrm2 ? Sum::of(std::sqrt(sum.value.real())) : sum;
  }

  Exact termOfReduction(int64_t i) const {
    const Exact x = input(0, i, 0);
    if (p_.routine == asum) return sizeOf(x);
    return p_.routine == nrm2 ? std::norm(x) : mirrored(x) * input(1, i, 0);
  }

  /// The sampled element of op(A) times `other`, or of `other` times op(A) on the right side.
  Sum product(const std::function<Exact(int64_t, int64_t)>& other) const {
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

  /// The sampled element of one operand times the transpose of another, or its conjugate transpose.
  Sum outer(size_t left, size_t right) const {
    const auto at = [&](size_t slot, int64_t i, int64_t l) {
      return p_.transA ? mirrored(input(slot, l, i)) : input(slot, i, l);
    };
    Sum sum;
    for (int64_t l = 0; l < (p_.transA ? p_.operands[0].rows : p_.operands[0].columns); ++l) {
      sum = sum + Sum::of(at(left, i_, l) * mirrored(at(right, j_, l)));
    }
    return sum;
  }

  Sum bothOuters() const { return outer(0, 1) * alpha_ + outer(1, 0) * mirrored(alpha_); }

  Sum update(const Sum& sum, Exact beta) const { return sum + Sum::of(beta * input(2, i_, j_)); }

  Exact mirrored(Exact value) const { return p_.conjugates ? std::conj(value) : value; }

  /// An element of op(A) or op(B), stored or not.
  Exact factor(size_t slot, int64_t i, int64_t j) const {
    if (slot == 0 ? p_.transA : p_.transB) std::swap(i, j);
    if (p_.position(slot, i, j) < 0) return p_.isSymmetricProduct() ? mirrored(input(slot, j, i)) : 0;
    const Exact stored = input(slot, i, j);
    return p_.operation(slot, stored, stored, std::conj(stored));
  }
  Exact input(size_t slot, int64_t i, int64_t j) const {
    return data_[slot][p_.position(slot, i, j, inBatch_)];
  }
  Exact result(size_t slot, int64_t i, int64_t j) const {
    return p_.type.load(read_(slot, p_.position(slot, i, j, inBatch_)));
  }

  /// A real result fills half of its element. What becomes of a Hermitian diagonal's imaginary part, which
  /// starts at random here, is no matter of speed.
  bool isOnlyReal() const {
    const Form form = p_.operands[2].form;
    return p_.hasRealResult() ||
           (p_.conjugates && i_ == j_ && (form == Form::triangle || form == Form::packed));
  }

  /// Rounding errors add up like a random walk. The cap keeps a long sum's check sharp.
  void compare(Exact found, const Sum& exact) const {
    const double roundings = std::min(8 + std::sqrt(static_cast<double>(p_.terms)), 512.0);
    const Exact difference = found - exact.value;
    const long double error = sizeOf(isOnlyReal() ? difference.real() : difference);
    if (std::isnan(error) || error > roundings * p_.type.epsilon * exact.magnitude) fail(found, exact.value);
  }
  [[noreturn]] void fail(Exact found, Exact exact) const {
    std::ostringstream text;
    // Enough digits to tell neighbouring elements apart.
    text.precision(static_cast<int>(2 - std::floor(std::log10(p_.type.epsilon))));
    text << "wrong result at (" << i_ << ", " << j_ << "): ";
    if (p_.type.isComplex && !isOnlyReal()) {
      text << found << " instead of " << exact;
    } else {
      text << found.real() << " instead of " << exact.real();
    }
    throw WrongResult(text.str());
  }

  const Problem& p_;
  const Exact alpha_ = p_.alpha;
  const Exact beta_ = p_.beta;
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
