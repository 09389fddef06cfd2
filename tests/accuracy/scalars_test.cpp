// The scalars of the Ex routines, which may be on the host or on the device.
#include <algorithm>

#include "support/catch.h"
#include "sweep.h"

using namespace accuracy;

namespace {

/// Runs rotg or rotmg with every mix of host and device addresses. Its arguments are successive elements,
/// which start with `inputs`, and the last argument runs on into guards.
void checkEveryMix(const Operation& operation, size_t arity, const Numbers& inputs) {
  constexpr size_t kElements = 12;
  for (const ElementType& type : testedTypes()) {
    if (!type.has(operation)) continue;
    Image before = Image::guards(type.encoding, kElements);
    for (size_t index = 0; index < inputs.size(); ++index) before.set(index, inputs[index]);
    Image expected = before;
    Arguments arguments;
    for (size_t index = 0; index < arity; ++index) arguments.emplace_back(expected.at(index));
    must(type.routines.at(operation.name)(arguments));

    for (size_t mix = 0; mix < size_t{1} << arity; ++mix) {
      CAPTURE(type.name, inputs, mix);
      const auto isOnDevice = [&](size_t index) { return (mix >> std::min(index, arity - 1) & 1U) != 0; };
      Image host = before;
      const Buffer device(before);
      for (size_t index = 0; index < arity; ++index)
        arguments[index] = isOnDevice(index) ? device.at(index) : host.at(index);
      must(operation.ex->withFirst(type.id)(arguments));

      Image onHost = before;
      Image onDevice = before;
      for (size_t index = 0; index < kElements; ++index)
        (isOnDevice(index) ? onDevice : onHost).copy(index, expected);
      CHECK(bitDifference(host, onHost) == "");
      CHECK(bitDifference(device.read(), onDevice) == "");
    }
  }
}

}  // namespace

TEST_CASE("RotgEx gives the typed routine's bits at any address", "[scalars]") {
  for (const Numbers& inputs : {Numbers{0, 0}, Numbers{0.3, -1.7}, Numbers{{-5.1, 2}, {0.9, -0.4}}})
    checkEveryMix(OPERATION(Rotg), 4, inputs);
}

TEST_CASE("RotmgEx gives the typed routine's bits at any address", "[scalars]") {
  // One for each flag, which decides the entries of param that are left alone.
  for (const Numbers& inputs : {Numbers{2, 3, 4, 0}, {1e-9, 3, 4.1, 1e-6}, {5, 5, 2.1, 1}, {5, 5, 1, 2.1}})
    checkEveryMix(OPERATION(Rotmg), 5, inputs);
}

TEST_CASE("RotmEx gives the typed routine's bits with param at any address", "[scalars]") {
  constexpr int kLength = 9;
  const double flag = GENERATE(-2, -1, 0, 1);
  Random random(seed());
  Numbers values(size_t{2} * kLength);
  for (Number& value : values) value = random.fraction();
  for (const ElementType& type : testedTypes()) {
    if (!type.has(OPERATION(Rotm))) continue;
    CAPTURE(type.name, flag);
    const auto rotated = [&](const DeviceFunction& routine, std::byte* param) {
      const Buffer vectors(Image::of(type.encoding, values));
      must(routine({kLength, vectors.at(0), 1, vectors.at(kLength), 1, param}));
      return vectors.read();
    };
    Image param = Image::of(type.encoding, {flag, 0.3, -1.7, 0.9, 5.1});
    const Image expected = rotated(type.routines.at("Rotm"), param.at(0));
    const DeviceFunction ex = GLBLAS_FUNCTION(RotmEx).withFirst(type.id);
    CHECK(bitDifference(rotated(ex, param.at(0)), expected) == "");
    CHECK(bitDifference(rotated(ex, Buffer(param).at(0)), expected) == "");
  }
}

TEST_CASE("a zero on the device leaves its operand unread", "[scalars]") {
  const auto plain = GLBLAS_OP_N;
  for (const ElementType& type : typesInTurn()) {
    CAPTURE(type.name);
    const Buffer given = type.onDevice({0, 2, {kNan, kNan}});
    const std::byte* zero = given.at(0);
    const std::byte* two = given.at(1);
    for (const std::byte* unread : {given.at(2), static_cast<std::byte*>(nullptr)}) {
      const Buffer y = type.onDevice({3, 3, 3, 3, 3});
      must(glblasAxpyEx(type.id, 1, zero, unread, 1, y.at(0), 1));
      must(glblasAxpbyEx(type.id, 1, zero, unread, 1, two, y.at(1), 1));
      must(glblasGemvEx(type.id, plain, 1, 1, zero, unread, 1, unread, 1, two, y.at(2), 1));
      must(glblasGemmEx(type.id, plain, plain, 1, 1, 1, zero, unread, 1, unread, 1, two, y.at(3), 1));
      must(glblasGeamEx(type.id, plain, plain, 1, 1, two, two, 1, zero, unread, 1, y.at(4), 1));
      CHECK(y.values() == Numbers{3, 6, 6, 6, 4});
    }
    const Buffer y(Image::guards(type.encoding, 3));
    must(glblasAxpbyEx(type.id, 1, two, two, 1, zero, y.at(0), 1));
    must(glblasGemvEx(type.id, plain, 1, 1, two, two, 1, two, 1, zero, y.at(1), 1));
    must(glblasGemmEx(type.id, plain, plain, 1, 1, 1, two, two, 1, two, 1, zero, y.at(2), 1));
    CHECK(y.values() == Numbers{4, 8, 8});
  }
}

TEST_CASE("a scalar on the device may be the result of the call before", "[scalars]") {
  for (const ElementType& type : typesInTurn()) {
    CAPTURE(type.name);
    const Buffer x = type.onDevice({1, 2, 3});
    const Buffer alpha(Image::guards(type.encoding, 1));
    must(glblasDotEx(type.id, 3, alpha.at(0), x.at(0), 1, x.at(0), 1));
    must(glblasScalEx(type.id, 3, alpha.at(0), x.at(0), 1));
    CHECK(x.values() == Numbers{14, 28, 42});
    // A real result is a real scalar.
    must(glblasAsumEx(type.id, 2, alpha.at(0), x.at(0), 1));
    must(glblasScalRealEx(type.id, 3, alpha.at(0), x.at(0), 1));
    CHECK(x.values() == Numbers{14 * 42, 28 * 42, 42 * 42});
  }
}
