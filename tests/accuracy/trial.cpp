#include "trial.h"

#include <cblas.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <list>
#include <sstream>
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
  if (shape.format == Format::kPacked)
    return shape.below == 0 ? col * (col + 1) / 2 : col * (2 * int64_t{shape.rows} - col - 1) / 2;
  return col * std::abs(shape.step) + (shape.format == Format::kBand ? shape.above - col : 0);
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

void requireSameBits(const std::string& where, size_t image, const Image& actual, const Image& expected) {
  const std::string difference = bitDifference(actual, expected);
  if (!difference.empty())
    throw std::runtime_error(where + ", in allocation " + std::to_string(image) + ", " + difference);
}

int roundedUp(int size, int multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

template <class... Lambdas>
struct Overloaded : Lambdas... {
  using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

/// The elements behind a scalar or rotm's parameters, and none for any other argument.
Numbers scalarsOf(const Given& given) {
  if (const auto* scalar = std::get_if<Number>(&given)) return {*scalar};
  const auto* scalars = std::get_if<Numbers>(&given);
  return scalars == nullptr ? Numbers{} : *scalars;
}

const Outcome* outcomeIn(const std::vector<Given>& arguments) {
  const auto found = std::ranges::find_if(
      arguments, [](const Given& given) { return std::holds_alternative<Outcome>(given); });
  return found == arguments.end() ? nullptr : &std::get<Outcome>(*found);
}

/// Elements that a call reaches by their address. On the device they lie among guards, inside a texel.
class Slot {
 public:
  Slot(const Encoding& encoding, const Numbers& values, bool isOnDevice)
      : host_(Image::guards(encoding, kFirst + values.size() + 1)) {
    for (size_t index = 0; index < values.size(); ++index) host_.set(kFirst + index, values[index]);
    if (isOnDevice) device_.emplace(host_);
  }

  std::byte* address() { return device_ ? device_->at(kFirst) : host_.at(kFirst); }
  [[nodiscard]] Number read() const { return (device_ ? device_->read() : host_)[kFirst]; }

 private:
  static constexpr size_t kFirst = 1;

  Image host_;
  std::optional<Buffer> device_;
};

}  // namespace

Trial::Trial(const ElementType& elementType, uint64_t seed, std::vector<Digit>& counter, bool isRehearsal)
    : type(elementType), random_(seed), interface_(~seed), counter_(counter), isRehearsal_(isRehearsal) {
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

Number Trial::factor() {
  return type.encoding.rounded(values == Values::kReals ? any({1.0, -0.7, 1.3})
                                                        : any({1.0, -1.0, 2.0, -0.5}));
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
      padded(shape.format == Format::kBand ? shape.below + shape.above + 1 : std::max(shape.rows, 1));
  return add(use, shape);
}

Operand Trial::batched(Operand operand, int count) {
  Placed& placed = operands_[operand.index];
  const bool isShared = !placed.isWritten() && random_.below(4) == 0;
  operand.stride = placed.shape.stride = isShared ? 0 : padded(static_cast<int>(spanOf(placed.shape)));
  placed.shape.batches = count;
  return operand;
}

void Trial::run(const Operation& operation) {
  if (isRehearsal_ || !type.has(operation.name)) return;
  const bool isEx = operation.ex && interface_.below(2) == 0;
  isOnDevice_.clear();
  for (const Given& given : given_)
    isOnDevice_.push_back(isEx && !scalarsOf(given).empty() && interface_.below(2) == 0);
  const DeviceFunction routine = isEx ? operation.ex->withFirst(type.id) : type.routines.at(operation.name);
  try {
    judge(routine, type.referees.at(operation.name));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(describe(routine) + ": " + error.what());
  }
}

std::string Trial::describe(const DeviceFunction& routine) const {
  std::ostringstream text;
  text << routine.name();
  const Overloaded print{[&](const Numbers& scalars) {
                           for (const Number scalar : scalars) text << ' ' << scalar;
                         },
                         [&](const Operand& operand) {
                           text << " #" << operand.index;
                           if (operand.shift != 0) text << '+' << operand.shift;
                         },
                         [&](const Outcome& outcome) {
                           text << " #" << outcome.operand.index << (outcome.isOnHost ? "@host" : "");
                         },
                         [&](const auto& value) { text << ' ' << value; }};
  for (size_t position = 0; position < given_.size(); ++position) {
    std::visit(print, given_[position]);
    if (isOnDevice_[position]) text << "@device";
  }
  text << " with " << type.name << ' '
       << std::array{"integers", "reals", "poison"}[static_cast<size_t>(values)]
       << (layout == Layout::kShared ? " in one allocation" : "") << " at offsets";
  for (const Placed& operand : operands_) text << ' ' << operand.offset;
  return text.str();
}

Trial::Images Trial::layOut() {
  std::vector<size_t> sizes;
  for (Placed& operand : operands_) {
    if (layout != Layout::kShared || sizes.empty()) sizes.push_back(0);
    operand.image = sizes.size() - 1;
    const unsigned gap = layout == Layout::kTight     ? 0
                         : layout == Layout::kAligned ? any({0U, 4U, 36U})
                                                      : any({0U, 1U, 2U, 3U, 5U});
    operand.offset = sizes.back() + gap;
    sizes.back() = operand.offset + static_cast<size_t>(spanOf(operand.shape));
  }
  Images images;
  images.reserve(sizes.size());
  for (const size_t size : sizes)
    images.push_back(Image::guards(type.encoding, size + (layout == Layout::kTight ? 0 : 9)));
  for (const Placed& operand : operands_) {
    if (operand.isRead()) fill(operand, images[operand.image]);
  }
  return images;
}

void Trial::fill(const Placed& operand, Image& image) {
  const bool isReal = values == Values::kReals;
  const bool isSystem = bound_.isSolve && !operand.isWritten();
  // Small off the diagonal and large on it, so that a solution stays in range at any order.
  const Number scale = isSystem ? type.encoding.rounded(1 / std::sqrt(bound_.roundings)) : 1;
  forEachElement(operand.shape, [&](size_t address, bool isOnDiagonal) {
    if (isSystem && isOnDiagonal) {
      const Number power = any({1.0, -1.0, 2.0, -4.0});
      image.set(operand.offset + address, power * (isReal ? 1.25 + real() / 4 : 1));
    } else {
      image.set(operand.offset + address, isReal ? real() * scale : random_.integer());
    }
  });
}

void Trial::poison(Images& images) {
  const Placed& operand = operands_[random_.below(operands_.size())];
  // A repeated element enters one sum with both signs, where huge values cancel.
  if (!operand.isRead() || operand.shape.step == 0) return;
  poison_ = any({kNan, kInf, -kInf});
  size_t chosen = 0;
  size_t seen = 0;
  forEachElement(operand.shape, [&](size_t address, bool) {
    if (random_.below(++seen) == 0) chosen = address;
  });
  if (seen > 0) images[operand.image].set(operand.offset + chosen, poison_);
}

Trial::Mirrors Trial::mirror(const Images& images, bool onMagnitudes) const {
  // OpenBLAS's vector kernels may load a little past an operand.
  constexpr size_t kSlack = 32;
  Mirrors mirrors;
  for (const Placed& operand : operands_) {
    Numbers& copy = mirrors.emplace_back(static_cast<size_t>(spanOf(operand.shape)) + kSlack);
    if (!operand.isRead()) continue;
    const Image& image = images[operand.image];
    forEachElement(operand.shape, [&](size_t address, bool) {
      const Number value = image[operand.offset + address];
      const bool isPoison = poison_ != 0 && !std::isfinite(value);
      copy[address] = isPoison ? std::copysign(kHuge, value) : onMagnitudes ? std::abs(value) : value;
    });
  }
  return mirrors;
}

Trial::Mirrors Trial::consult(const Referee& referee, const Images& images, bool onMagnitudes) const {
  Mirrors mirrors = mirror(images, onMagnitudes);
  std::list<Numbers> scalars;
  Arguments arguments;
  const Overloaded pass{
      [&](long long number) { arguments.emplace_back(number); },
      [&](glblasOperation_t op) { arguments.emplace_back(op == GLBLAS_OP_N ? CblasNoTrans : CblasTrans); },
      [&](glblasFillMode_t uplo) {
        arguments.emplace_back(uplo == GLBLAS_FILL_MODE_LOWER ? CblasLower : CblasUpper);
      },
      [&](glblasSideMode_t side) {
        arguments.emplace_back(side == GLBLAS_SIDE_LEFT ? CblasLeft : CblasRight);
      },
      [&](glblasDiagType_t diag) {
        arguments.emplace_back(diag == GLBLAS_DIAG_UNIT ? CblasUnit : CblasNonUnit);
      },
      [&](Number scalar) {
        const Number value = bound_.isSolve ? 1 / scalar : scalar;
        arguments.emplace_back(scalars.emplace_back(1, onMagnitudes ? std::abs(value) : value).data());
      },
      [&](const Numbers& parameters) { arguments.emplace_back(scalars.emplace_back(parameters).data()); },
      [&](const Operand& operand) { arguments.emplace_back(mirrors[operand.index].data() + operand.shift); },
      [](const Outcome&) {}};
  for (const Given& given : given_) std::visit(pass, given);
  const Number result =
      (onMagnitudes && referee.onMagnitudes ? *referee.onMagnitudes : referee.onValues)(arguments);
  if (const Outcome* outcome = outcomeIn(given_)) mirrors[outcome->operand.index][0] = result;
  return mirrors;
}

template <class Visit>
void Trial::forEachOutput(const Visit& visit) const {
  for (size_t index = 0; index < operands_.size(); ++index) {
    const Placed& operand = operands_[index];
    if (operand.isWritten())
      forEachElement(operand.shape, [&](size_t address, bool) { visit(operand, index, address); });
  }
}

double Trial::allowedError(double magnitude) const {
  return bound_.roundings * type.roundoff * magnitude;
}

bool Trial::accepts(Number actual, Number expected, double magnitude) const {
  if (poison_ != 0 && std::abs(expected) > kLeastHuge)
    return std::isnan(poison_) ? std::isnan(actual) : actual == (expected > 0 ? kInf : -kInf);
  return std::isfinite(actual) && std::abs(actual - expected) <= allowedError(magnitude);
}

void Trial::compare(const Images& actual, const Mirrors& expected, const Mirrors& magnitudes) const {
  forEachOutput([&](const Placed& operand, size_t index, size_t address) {
    const Number value = actual[operand.image][operand.offset + address];
    const double magnitude = magnitudes.empty() ? 0 : magnitudes[index][address];
    if (accepts(value, expected[index][address], magnitude)) return;
    std::ostringstream text;
    // Enough digits to tell neighbouring elements apart.
    text.precision(static_cast<int>(std::ceil(1 - std::log10(type.roundoff))));
    text << "#" << index << "[" << address << "] is " << value << " and not " << expected[index][address]
         << " +- " << allowedError(magnitude);
    throw std::runtime_error(text.str());
  });
}

std::byte* Trial::addressOf(Operand operand) const {
  const Placed& placed = operands_[operand.index];
  return buffers_[placed.image].at(placed.offset + static_cast<size_t>(operand.shift));
}

void Trial::call(const DeviceFunction& routine) const {
  std::list<Slot> scalars;
  std::optional<Slot> result;
  Arguments arguments;
  const auto place = [&](const Numbers& elements) {
    return scalars.emplace_back(type.encoding, elements, isOnDevice_[arguments.size()]).address();
  };
  const Overloaded pass{
      [&](Number scalar) -> Argument { return place({scalar}); },
      [&](const Numbers& parameters) -> Argument { return place(parameters); },
      [&](const Operand& operand) -> Argument { return addressOf(operand); },
      [&](const Outcome& outcome) -> Argument {
        if (!outcome.encoding && !outcome.isOnHost) return addressOf(outcome.operand);
        return result.emplace(outcome.encoding.value_or(type.encoding), Numbers{-1}, !outcome.isOnHost)
            .address();
      },
      [](const auto& number) -> Argument { return number; }};
  for (const Given& given : given_) arguments.push_back(std::visit(pass, given));
  must(routine(arguments));
  if (!result) return;
  Image element = Image::of(type.encoding, {result->read()});
  must(glblasMemcpy(addressOf(outcomeIn(given_)->operand), element.at(0), type.encoding.bytes,
                    glblasMemcpyInfer));
}

Trial::Images Trial::execute(const DeviceFunction& routine, const Images& before) {
  for (const Image& image : before) buffers_.emplace_back(image);
  call(routine);
  Images after;
  after.reserve(buffers_.size());
  for (const Buffer& buffer : buffers_) after.push_back(buffer.read());

  for (int again = 1; again < runs; ++again) {
    for (const Placed& operand : operands_) {
      if (operand.isWritten()) buffers_[operand.image].upload(before[operand.image].bytes());
    }
    call(routine);
    for (const Placed& operand : operands_) {
      if (operand.isWritten())
        requireSameBits("on a repeat", operand.image, buffers_[operand.image].read(), after[operand.image]);
    }
  }
  return after;
}

void Trial::judge(const DeviceFunction& routine, const Referee& referee) {
  Images before = layOut();
  if (values == Values::kPoisoned && !bound_.isSolve) poison(before);
  const bool isExact = values != Values::kReals && bound_.isExactOnIntegers;

  Mirrors expected = consult(referee, before);
  if (bound_.isSolve) {
    // The values drawn are the solution, and their product with the matrix is the right-hand side.
    forEachOutput([&](const Placed& operand, size_t index, size_t address) {
      Image& image = before[operand.image];
      const size_t element = operand.offset + address;
      image.set(element, std::exchange(expected[index][address], image[element]));
    });
  }

  const Images after = execute(routine, before);
  if (isExact) {
    compare(after, expected, {});
  } else if (bound_.isSolve) {
    compare(before, consult(referee, after), consult(referee, after, true));
  } else {
    compare(after, expected, consult(referee, before, true));
  }

  forEachOutput([&](const Placed& operand, size_t, size_t address) {
    before[operand.image].copy(operand.offset + address, after[operand.image]);
  });
  for (size_t image = 0; image < before.size(); ++image)
    requireSameBits("outside the output", image, after[image], before[image]);
}

}  // namespace accuracy
