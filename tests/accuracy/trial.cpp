#include "trial.h"

#include <cblas.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <list>
#include <numbers>
#include <sstream>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace accuracy {
namespace {

/// The referee gets this for a NaN or an Inf. Its own handling of those then plays no part, and an output
/// depends on the poisoned element exactly if it comes out huge.
constexpr double kHuge = 1e100;
constexpr double kLeastHuge = 1e50;

bool isFinite(Number value) {
  return std::isfinite(value.real()) && std::isfinite(value.imag());
}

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
  if (const auto* scalar = std::get_if<Real>(&given)) return {scalar->value};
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
  /// Throws if a guard has changed.
  [[nodiscard]] Number read() const {
    const Image found = device_ ? device_->read() : host_;
    Image expected = Image::guards(found.encoding(), found.count());
    expected.copy(kFirst, found);
    requireSameBits("beside the result", 0, found, expected);
    return found[kFirst];
  }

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
  // A solve divides by these, so the reciprocals of the exact ones are exact too.
  if (!type.isComplex())
    return type.encoding.rounded(values == Values::kReals ? any({1.0, -0.7, 1.3})
                                                          : any({1.0, -1.0, 2.0, -0.5}));
  if (values != Values::kReals) return any<Number>({1, -2, {0, 1}, {1, -1}, {-1, 1}, {0.5, 0.5}, {-2, -2}});
  return type.encoding.rounded(any<Number>({1, -0.7, {0, 1.3}, {1, 0.6}, {-0.7, 0.4}, {1.3, -0.9}}));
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

void Trial::run() {
  if (isRehearsal_) return;
  const bool isEx = operation->ex && (interface_.below(2) == 0 || !type.names(*operation));
  isOnDevice_.clear();
  for (const Given& given : given_)
    isOnDevice_.push_back(isEx && !scalarsOf(given).empty() && interface_.below(2) == 0);
  const DeviceFunction routine = isEx ? type.exRoutine(*operation) : type.routines.at(operation->name);
  try {
    judge(routine, refereeOf(operation->name, type.isComplex()));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(describe(routine) + ": " + error.what());
  }
  hasComputed = std::ranges::all_of(operands_, [](const Placed& operand) {
    return operand.use != Use::kUnread && spanOf(operand.shape) > 0;
  });
}

std::string Trial::describe(const DeviceFunction& routine) const {
  std::ostringstream text;
  text << routine.name();
  const Overloaded print{[&](Number scalar) { text << ' ' << type.encoding.text(scalar); },
                         [&](Real scalar) { text << ' ' << type.realEncoding.text(scalar.value); },
                         [&](const Numbers& scalars) {
                           for (const Number scalar : scalars) text << ' ' << type.encoding.text(scalar);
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

double Trial::drawPart() {
  if (values != Values::kReals) return random_.integer();
  const double fraction = random_.fraction();
  return std::copysign(kLeastWidened, fraction) + fraction * (1 - kLeastWidened);
}

Number Trial::draw() {
  const double real = drawPart();
  return {real, type.isComplex() ? drawPart() : 0};
}

/// Large, and with an exact reciprocal unless the values are reals.
Number Trial::drawPivot() {
  const Number power = any({1.0, -1.0, 2.0, -4.0});
  const Number turn = type.isComplex() ? any<Number>({1, {0, 1}, {1, 1}, {1, -1}}) : 1;
  return power * turn * (values == Values::kReals ? 1.25 + draw() / 4.0 : 1);
}

void Trial::fill(const Placed& operand, Image& image) {
  const bool isSystem = bound_.isSolve && !operand.isWritten();
  // Small off the diagonal and large on it, so that a solution stays in range at any order.
  const double scale = isSystem && values == Values::kReals
                           ? 1 / std::sqrt(bound_.roundings * static_cast<double>(type.encoding.parts))
                           : 1;
  forEachElement(operand.shape, [&](size_t address, bool isOnDiagonal) {
    Number value = isSystem && isOnDiagonal ? drawPivot() : draw() * scale;
    if (isOnDiagonal && operand.shape.isHermitian) value.imag(kNan);
    image.set(operand.offset + address, value);
  });
}

void Trial::poison(Images& images) {
  const Placed& operand = operands_[random_.below(operands_.size())];
  // A repeated element enters one sum with both signs, where huge values cancel.
  if (!operand.isRead() || operand.shape.step == 0) return;
  poison_ = any<double>({kNan, kWideInf, -kWideInf});
  size_t chosen = 0;
  size_t seen = 0;
  forEachElement(operand.shape, [&](size_t address, bool) {
    if (random_.below(++seen) == 0) chosen = operand.offset + address;
  });
  if (seen == 0) return;
  const Number value = images[operand.image][chosen];
  const bool isInImaginary = type.isComplex() && isFinite(value) && any({false, true});
  images[operand.image].set(chosen,
                            isInImaginary ? Number(value.real(), poison_) : Number(poison_, value.imag()));
}

Mirrors Trial::mirror(const Images& images, const Lens& lens) const {
  // OpenBLAS's vector kernels may load a little past an operand.
  constexpr size_t kSlack = 32;
  const auto tamed = [&](double part) {
    return poison_ != 0 && !std::isfinite(part) ? std::copysign(kHuge, part) : part;
  };
  Mirrors mirrors;
  for (const Placed& operand : operands_) {
    Mirror& copy = mirrors.emplace_back(lens.partsOf(type.encoding),
                                        static_cast<size_t>(spanOf(operand.shape)) + kSlack);
    if (!operand.isRead()) continue;
    const Image& image = images[operand.image];
    forEachElement(operand.shape, [&](size_t address, bool isOnDiagonal) {
      const Number value = image[operand.offset + address];
      const bool isReal = isOnDiagonal && operand.shape.isHermitian;
      copy.set(address, lens({tamed(value.real()), isReal ? 0 : tamed(value.imag())}));
    });
  }
  return mirrors;
}

Mirrors Trial::consult(const HostFunction& referee, const Images& images, const Lens& lens) const {
  Mirrors mirrors = mirror(images, lens);
  std::list<Number> scalars;
  std::vector<double> parameters;
  Arguments arguments;
  const Overloaded pass{
      [&](long long number) { arguments.emplace_back(number); },
      [&](glblasOperation_t op) {
        arguments.emplace_back(std::array{CblasNoTrans, CblasTrans, CblasConjTrans}.at(op));
      },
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
        arguments.emplace_back(
            &scalars.emplace_back(bound_.isSolve ? lens.reciprocal(scalar) : lens(scalar)));
      },
      [&](Real scalar) { arguments.emplace_back(&scalars.emplace_back(lens(scalar.value))); },
      [&](const Numbers& given) {
        // The flag keeps its sign.
        parameters.push_back(given.front().real());
        for (const Number entry : std::span(given).subspan(1)) parameters.push_back(lens(entry).real());
        arguments.emplace_back(parameters.data());
      },
      [&](const Operand& operand) {
        arguments.emplace_back(mirrors[operand.index].at(static_cast<size_t>(operand.shift)));
      },
      [](const Outcome&) {}};
  for (const Given& given : given_) std::visit(pass, given);
  const Number result = referee(arguments);
  if (const Outcome* outcome = outcomeIn(given_)) mirrors[outcome->operand.index].set(0, result);
  return mirrors;
}

template <class Visit>
void Trial::forEachOutput(const Visit& visit) const {
  for (size_t index = 0; index < operands_.size(); ++index) {
    const Placed& operand = operands_[index];
    if (!operand.isWritten()) continue;
    forEachElement(operand.shape, [&](size_t address, bool isOnDiagonal) {
      visit(operand, index, address, isOnDiagonal && operand.shape.isHermitian);
    });
  }
}

Trial::Verdict Trial::verdictOn(const Referee& referee, const Images& images, bool isExact) const {
  const auto through = [&](const Lens& lens) { return consult(referee.onValues, images, lens); };
  Verdict verdict;
  if (!isExact || poison_ != 0)
    verdict.magnitudes = consult(referee.onMagnitudes, images, Lens::magnitudes());
  if (type.hasDoubles() && !isExact && poison_ == 0) {
    double largest = 0;
    forEachOutput([&](const Placed&, size_t index, size_t address, bool) {
      largest = std::max(largest, verdict.magnitudes[index][address].real());
    });
    std::tie(verdict.expected, verdict.corrections) = widened(through, largest);
  } else {
    verdict.expected = through({});
  }
  if (!referee.isSquare) return verdict;

  const size_t index = outcomeIn(given_)->operand.index;
  const double square = verdict.expected[index][0].real();
  const double correction = verdict.corrections.empty() ? 0 : verdict.corrections[index][0].real();
  const double root = std::sqrt(square + correction);
  verdict.expected[index].set(0, root);
  verdict.magnitudes[index].set(0, root);
  if (!verdict.corrections.empty() && root != 0)
    verdict.corrections[index].set(0, (std::fma(-root, root, square) + correction) / (2 * root));
  return verdict;
}

/// For an output that has the poison in one of its terms.
bool Trial::isPoisonedRightly(Number actual, Number expected) const {
  const auto isRight = [&](double found, double wanted) {
    const bool isHuge = std::abs(wanted) > kLeastHuge;
    if (isHuge && std::isnan(poison_)) return std::isnan(found);
    if (!type.isComplex() || bound_.isByParts)
      return found == (!isHuge ? wanted : wanted > 0 ? kWideInf : -kWideInf);
    // A complex product may turn an infinity in either part into NaN in both.
    return !std::isfinite(found) || (!isHuge && found == wanted);
  };
  return !isFinite(actual) && isRight(actual.real(), expected.real()) &&
         isRight(actual.imag(), expected.imag());
}

void Trial::compare(const Images& actual, const Verdict& verdict, bool isExact) const {
  // Each part of a complex sum has twice the terms of a real one.
  const double widening = type.isComplex() && !bound_.isByParts ? 2 * std::numbers::sqrt2 : 1;
  const double relativeError = isExact ? 0 : bound_.roundings * widening * type.roundoff;
  forEachOutput([&](const Placed& operand, size_t index, size_t address, bool isReal) {
    const auto in = [&](const Mirrors& mirrors) { return mirrors.empty() ? 0 : mirrors[index][address]; };
    const Number value = actual[operand.image][operand.offset + address];
    const Number expected = in(verdict.expected);
    const double magnitude = in(verdict.magnitudes).real();
    const bool isRight =
        poison_ != 0 && magnitude > kLeastHuge
            ? isPoisonedRightly(value, expected)
            : magnitudeOf(value - expected - in(verdict.corrections)) <= relativeError * magnitude;
    if (isRight && (!isReal || value.imag() == 0)) return;
    std::ostringstream text;
    text << "#" << index << "[" << address << "] is " << type.encoding.text(value) << " and not "
         << type.encoding.text(expected + in(verdict.corrections)) << " +- " << relativeError * magnitude
         << (isReal ? ", which is on a Hermitian diagonal" : "");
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
  const auto place = [&](const Encoding& encoding, const Numbers& elements) {
    return scalars.emplace_back(encoding, elements, isOnDevice_[arguments.size()]).address();
  };
  const Overloaded pass{
      [&](Number scalar) -> Argument { return place(type.encoding, {scalar}); },
      [&](Real scalar) -> Argument { return place(type.realEncoding, {scalar.value}); },
      [&](const Numbers& parameters) -> Argument { return place(type.encoding, parameters); },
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
  const bool isExact = bound_.roundings == 0 || (values != Values::kReals && bound_.isExactOnIntegers);

  Verdict solution;
  if (bound_.isSolve) {
    // The values drawn are the solution, and their product with the matrix is the right-hand side.
    solution.expected = consult(referee.onValues, before, {});
    forEachOutput([&](const Placed& operand, size_t index, size_t address, bool) {
      Image& image = before[operand.image];
      const Number drawn = image[operand.offset + address];
      image.set(operand.offset + address, solution.expected[index][address]);
      solution.expected[index].set(address, drawn);
    });
  }

  const Images after = execute(routine, before);
  if (!bound_.isSolve) {
    compare(after, verdictOn(referee, before, isExact), isExact);
  } else if (isExact) {
    compare(after, solution, true);
  } else {
    compare(before, verdictOn(referee, after, false), false);
  }

  forEachOutput([&](const Placed& operand, size_t, size_t address, bool) {
    before[operand.image].copy(operand.offset + address, after[operand.image]);
  });
  for (size_t image = 0; image < before.size(); ++image)
    requireSameBits("outside the output", image, after[image], before[image]);
}

}  // namespace accuracy
