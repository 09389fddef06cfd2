#include "trial.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace accuracy {
namespace {

/// The referee gets this for a NaN or an Inf. Its own handling of those then plays no part, and an output
/// depends on the poisoned element exactly if it comes out huge.
constexpr double kHuge = 1e100;
constexpr double kLeastHuge = 1e50;

/// Where row 0 of a column would be.
int64_t columnStart(const Shape& shape, int64_t col) {
  if (shape.storage == Storage::kPacked)
    return shape.below == 0 ? col * (col + 1) / 2 : col * (2 * int64_t{shape.rows} - col - 1) / 2;
  return col * std::abs(shape.step) + (shape.storage == Storage::kBand ? shape.above - col : 0);
}

/// Calls visit(address, isOnDiagonal).
template <class Visit>
void forEachElement(const Shape& shape, const Visit& visit) {
  for (int64_t batch = 0; batch < shape.batches; ++batch) {
    for (int64_t col = 0; col < shape.cols; ++col) {
      const int64_t start = batch * shape.stride + columnStart(shape, col);
      const int64_t end = std::min<int64_t>(col + shape.below + 1, shape.rows);
      for (int64_t row = std::max<int64_t>(col - shape.above, 0); row < end; ++row) {
        if (row != col || !shape.skipsDiagonal) visit(static_cast<size_t>(start + row), row == col);
      }
    }
  }
}

int64_t spanOf(const Shape& shape) {
  if (shape.rows == 0 || shape.cols == 0 || shape.batches == 0) return 0;
  const int64_t last = std::min<int64_t>(shape.cols, int64_t{shape.rows} + shape.above) - 1;
  return (shape.batches - 1) * shape.stride + columnStart(shape, last) +
         std::min<int64_t>(last + shape.below + 1, shape.rows);
}

void requireSameBits(const std::string& where, size_t image, const Floats& actual, const Floats& expected) {
  const std::string difference = bitDifference(actual, expected);
  if (!difference.empty())
    throw std::runtime_error(where + ", in allocation " + std::to_string(image) + ", " + difference);
}

int roundedUp(int size, int multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Operand& operand) {
  out << '#' << operand.index;
  return operand.shift == 0 ? out : out << '+' << operand.shift;
}

Trial::Trial(uint64_t seed, std::vector<Digit>& counter, bool isRehearsal)
    : random_(seed), counter_(counter), isRehearsal_(isRehearsal) {
  layout = each(kLayouts);
  values = any({Values::kIntegers, Values::kReals, Values::kPoisoned});
  if (isRegular()) granule_ = layout == Layout::kAligned ? any({1, 4, 32, 128}) : any({1, 1, 4, 128});
}

size_t Trial::nextDigit(size_t base) {
  if (digits_ == counter_.size()) counter_.push_back({0, base});
  return counter_[digits_++].value;
}

int Trial::whole(int size, int coarsest) const {
  return roundedUp(size, std::min(granule_, coarsest));
}

int Trial::increment(std::initializer_list<int> irregular) {
  return isRegular() ? 1 : any(irregular);
}

float Trial::factor() {
  return values == Values::kReals ? any({1.0F, -0.7F, 1.3F}) : any({1.0F, -1.0F, 2.0F, -0.5F});
}

int Trial::padded(int least) {
  if (layout == Layout::kTight) return least;
  return layout == Layout::kAligned ? roundedUp(least, 4) + any({0, 4}) : (least | 1) + any({0, 2, 6});
}

Operand Trial::add(Use use, const Shape& shape) {
  operands_.push_back({use, shape});
  return {operands_.size() - 1, shape.step};
}

Operand Trial::vector(Use use, int length, int increment) {
  return add(use, {.rows = 1, .cols = length, .step = increment});
}

Operand Trial::matrix(Use use, Shape shape) {
  shape.step =
      padded(shape.storage == Storage::kBand ? shape.below + shape.above + 1 : std::max(shape.rows, 1));
  return add(use, shape);
}

Operand Trial::batched(Operand operand, int count) {
  Placed& placed = operands_[operand.index];
  const bool isShared = !placed.isWritten() && random_.below(4) == 0;
  operand.stride = placed.shape.stride = isShared ? 0 : padded(static_cast<int>(spanOf(placed.shape)));
  placed.shape.batches = count;
  return operand;
}

float* Trial::forDevice(Operand operand) {
  const Placed& placed = operands_[operand.index];
  return arrays_[placed.image] + placed.offset + operand.shift;
}

double Trial::forReferee(float scalar) const {
  const double value = bound_.isSolve ? 1.0 / scalar : scalar;
  return wantsMagnitudes_ ? std::abs(value) : value;
}

void Trial::run(const std::string& call, const Call& onDevice, const Call& referee) {
  if (isRehearsal_) return;
  try {
    judge(onDevice, referee);
  } catch (const std::runtime_error& error) {
    std::ostringstream text;
    text << call << " with " << std::array{"integers", "reals", "poison"}[static_cast<size_t>(values)]
         << (layout == Layout::kShared ? " in one allocation" : "") << " at offsets";
    for (const Placed& operand : operands_) text << ' ' << operand.offset;
    throw std::runtime_error(text.str() + ": " + error.what());
  }
}

std::vector<Floats> Trial::layOut() {
  std::vector<int64_t> sizes;
  for (Placed& operand : operands_) {
    if (layout != Layout::kShared || sizes.empty()) sizes.push_back(0);
    operand.image = sizes.size() - 1;
    const int gap = layout == Layout::kTight     ? 0
                    : layout == Layout::kAligned ? any({0, 4, 36})
                                                 : any({0, 1, 2, 3, 5});
    operand.offset = sizes.back() + gap;
    sizes.back() = operand.offset + spanOf(operand.shape);
  }
  std::vector<Floats> images;
  images.reserve(sizes.size());
  for (const int64_t size : sizes)
    images.push_back(guards(static_cast<size_t>(size) + (layout == Layout::kTight ? 0 : 9)));
  for (const Placed& operand : operands_) {
    if (operand.isRead()) fill(operand, operand.in(images));
  }
  return images;
}

void Trial::fill(const Placed& operand, float* data) {
  const bool isReal = values == Values::kReals;
  const bool isSystem = bound_.isSolve && !operand.isWritten();
  // Small off the diagonal and large on it, so that a solution stays in range at any order.
  const float scale = isSystem ? static_cast<float>(1 / std::sqrt(bound_.roundings)) : 1;
  forEachElement(operand.shape, [&](size_t address, bool isOnDiagonal) {
    if (isSystem && isOnDiagonal) {
      data[address] = any({1.0F, -1.0F, 2.0F, -4.0F}) * (isReal ? 1.25F + random_.real() / 4 : 1);
    } else {
      data[address] = isReal ? random_.real() * scale : random_.integer();
    }
  });
}

void Trial::poison(std::vector<Floats>& images) {
  const Placed& operand = operands_[random_.below(operands_.size())];
  // A repeated element enters one sum with both signs, where huge values cancel.
  if (!operand.isRead() || operand.shape.step == 0) return;
  poison_ = any({kNan, kInf, -kInf});
  float* chosen = nullptr;
  size_t seen = 0;
  forEachElement(operand.shape, [&](size_t address, bool) {
    if (random_.below(++seen) == 0) chosen = operand.in(images) + address;
  });
  if (chosen != nullptr) *chosen = poison_;
}

std::vector<Trial::Doubles> Trial::consult(const Call& referee, std::vector<Floats>& images,
                                           bool onMagnitudes) {
  // OpenBLAS's vector kernels may load a little past an operand.
  constexpr size_t kSlack = 32;
  mirrors_.clear();
  for (const Placed& operand : operands_) {
    Doubles& mirror = mirrors_.emplace_back(static_cast<size_t>(spanOf(operand.shape)) + kSlack);
    if (!operand.isRead()) continue;
    const float* data = operand.in(images);
    forEachElement(operand.shape, [&](size_t address, bool) {
      const double value = data[address];
      const bool isPoison = poison_ != 0 && !std::isfinite(value);
      mirror[address] = isPoison ? std::copysign(kHuge, value) : onMagnitudes ? std::abs(value) : value;
    });
  }
  wantsMagnitudes_ = onMagnitudes;
  referee();
  return std::move(mirrors_);
}

template <class Visit>
void Trial::forEachOutput(const Visit& visit) const {
  for (size_t index = 0; index < operands_.size(); ++index) {
    const Placed& operand = operands_[index];
    if (operand.isWritten())
      forEachElement(operand.shape, [&](size_t address, bool) { visit(operand, index, address); });
  }
}

bool Trial::accepts(float actual, double expected, double magnitude) const {
  if (poison_ != 0 && std::abs(expected) > kLeastHuge)
    return std::isnan(poison_) ? std::isnan(actual) : actual == (expected > 0 ? kInf : -kInf);
  return std::isfinite(actual) && std::abs(actual - expected) <= bound_.roundings * kRoundoff * magnitude;
}

void Trial::compare(std::vector<Floats>& actual, const std::vector<Doubles>& expected,
                    const std::vector<Doubles>& magnitudes) const {
  forEachOutput([&](const Placed& operand, size_t index, size_t address) {
    const float value = operand.in(actual)[address];
    const double magnitude = magnitudes.empty() ? 0 : magnitudes[index][address];
    if (accepts(value, expected[index][address], magnitude)) return;
    std::ostringstream text;
    text.precision(9);
    text << "#" << index << "[" << address << "] is " << value << " and not " << expected[index][address]
         << " +- " << bound_.roundings * kRoundoff * magnitude;
    throw std::runtime_error(text.str());
  });
}

std::vector<Floats> Trial::execute(const Call& onDevice, const std::vector<Floats>& before) {
  for (const Floats& image : before) arrays_.emplace_back(image);
  onDevice();
  std::vector<Floats> after;
  after.reserve(arrays_.size());
  for (const Array& array : arrays_) after.push_back(array.read());

  for (int again = 1; again < runs; ++again) {
    for (const Placed& operand : operands_) {
      if (operand.isWritten()) arrays_[operand.image].write(before[operand.image]);
    }
    onDevice();
    for (const Placed& operand : operands_) {
      if (operand.isWritten())
        requireSameBits("on a repeat", operand.image, arrays_[operand.image].read(), after[operand.image]);
    }
  }
  return after;
}

void Trial::judge(const Call& onDevice, const Call& referee) {
  std::vector<Floats> before = layOut();
  if (values == Values::kPoisoned && !bound_.isSolve) poison(before);
  const bool isExact = values != Values::kReals && bound_.isExactOnIntegers;

  std::vector<Doubles> expected = consult(referee, before);
  if (bound_.isSolve) {
    // The values drawn are the solution, and their product with the matrix is the right-hand side.
    forEachOutput([&](const Placed& operand, size_t index, size_t address) {
      float& element = operand.in(before)[address];
      expected[index][address] = std::exchange(element, static_cast<float>(expected[index][address]));
    });
  }

  std::vector<Floats> after = execute(onDevice, before);
  if (isExact) {
    compare(after, expected, {});
  } else if (bound_.isSolve) {
    compare(before, consult(referee, after), consult(referee, after, true));
  } else {
    compare(after, expected, consult(referee, before, true));
  }

  forEachOutput([&](const Placed& operand, size_t, size_t address) {
    operand.in(before)[address] = operand.in(after)[address];
  });
  for (size_t image = 0; image < before.size(); ++image)
    requireSameBits("outside the output", image, after[image], before[image]);
}

}  // namespace accuracy
