#include "user/variables.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <string>

#include "user/size.h"

namespace glblas::user {
namespace {

constexpr Limit kMostNumbers{32'768, "numbers in one variable; put a table in an input"};

/// The numbers in a built-in type, or 0 for any other word.
double numbersIn(std::string_view word) {
  if (!isKeyword(word)) return 0;
  if (word.starts_with("mat")) return (word[3] - '0') * (word.back() - '0');
  if (word.contains("vec")) return word.back() - '0';
  return word == "float" || word == "int" || word == "uint" || word == "bool" ? 1 : 0;
}

/// It reckons in doubles, which cannot overflow, and takes what it does not know for 0.
class Declarations {
 public:
  explicit Declarations(const std::vector<Token>& code) : code_(code) {}

  void read() {
    while (next_ < code_.size()) {
      const std::string_view word = take();
      if (word == "struct") openStruct_ = take();
      if (word == "}") openStruct_ = {};
      const double each = structs_.contains(word) ? structs_[word] : numbersIn(word);
      if (each > 0) readNames(timesLengths(each));
    }
  }

 private:
  static constexpr int kDeepestArithmetic = 32;

  [[nodiscard]] std::string_view peek() const { return next_ < code_.size() ? code_[next_].text : ""; }
  std::string_view take() { return next_ < code_.size() ? code_[next_++].text : ""; }
  bool takes(std::string_view text) { return peek() == text && !take().empty(); }

  /// Up to the first name that has more than arithmetic for its value.
  void readNames(double each) {
    while (isIdentifier(peek()) && !isKeyword(peek()) && !structs_.contains(peek())) {
      const std::string_view name = take();
      const double numbers = timesLengths(each);
      if (!openStruct_.empty()) requireModest(structs_[openStruct_] += numbers);
      if (takes("=")) constants_[name] = shifted(0);
      if (!takes(",")) return;
    }
  }

  double timesLengths(double numbers) {
    while (takes("[")) {
      numbers *= std::max(shifted(0), 1.0);
      takes("]");
      requireModest(numbers);
    }
    return numbers;
  }

  void requireModest(double numbers) const {
    requireAtMost(kMostNumbers, numbers > kMostNumbers.most ? kMostNumbers.most + 1 : 0, code_[next_ - 1]);
  }

  double shifted(int depth) {
    double value = sum(depth);
    while (takes("<") && takes("<")) value *= std::exp2(sum(depth));
    while (takes(">") && takes(">")) value /= std::exp2(sum(depth));
    return value;
  }

  double sum(int depth) {
    double value = product(depth);
    while (peek() == "+" || peek() == "-") {
      const double sign = take() == "+" ? 1 : -1;
      value += sign * product(depth);
    }
    return value;
  }

  double product(int depth) {
    double value = factor(depth);
    while (peek() == "*" || peek() == "/" || peek() == "%") {
      const std::string_view sign = take();
      const double other = std::max(factor(depth), 1.0);
      value = sign == "*" ? value * other : sign == "/" ? value / other : std::fmod(value, other);
    }
    return value;
  }

  double factor(int depth) {
    if (depth < kDeepestArithmetic && takes("(")) {
      const double value = shifted(depth + 1);
      return takes(")") ? value : 0;
    }
    if (constants_.contains(peek())) return constants_[take()];
    const bool isNumber = peek().find_first_of("0123456789") == 0;
    return isNumber ? static_cast<double>(std::strtoull(std::string(take()).c_str(), nullptr, 0)) : 0;
  }

  const std::vector<Token>& code_;
  size_t next_ = 0;
  std::map<std::string_view, double> structs_;
  std::map<std::string_view, double> constants_;
  std::string_view openStruct_;
};

}  // namespace

void requireModestVariables(const std::vector<Token>& code) {
  Declarations(code).read();
}

}  // namespace glblas::user
