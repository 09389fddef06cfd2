// Copies move every bit pattern and touch nothing else, on the device or the host.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "support/catch.h"
#include "types.h"

using namespace accuracy;

namespace {

constexpr size_t kFloat = sizeof(float);

/// Where a matrix lies in an array.
struct Place {
  size_t offset;
  int leading;

  [[nodiscard]] size_t at(int row, int col) const {
    return offset + static_cast<size_t>(row + col * leading);
  }
  /// Where the words of elements of this size lie.
  [[nodiscard]] Place inWords(int elemSize) const {
    return {offset * static_cast<size_t>(elemSize / 4), leading * (elemSize / 4)};
  }
};

/// `to` after it has received a matrix from `from`.
Floats copied(Floats to, Place target, const Floats& from, Place source, int rows, int cols) {
  for (int col = 0; col < cols; ++col)
    std::memcpy(&to[target.at(0, col)], &from[source.at(0, col)], static_cast<size_t>(rows) * kFloat);
  return to;
}

/// Sends a matrix to the device and fetches it back, each time among guards.
template <class Set, class Get>
void checkRoundTrip(int rows, int cols, Place onHost, Place onDevice, const Set& set, const Get& get) {
  CAPTURE(rows, cols, onHost.offset, onHost.leading, onDevice.offset, onDevice.leading);
  const Floats source = Random(seed()).patterns(onHost.at(9, cols));
  const Floats blank = guards(onDevice.at(9, cols));
  const Array device(blank);
  must(set(&source[onHost.offset], device + onDevice.offset));
  CHECK(bitDifference(device.read(), copied(blank, onDevice, source, onHost, rows, cols)) == "");
  Floats fetched = guards(source.size());
  const Floats expected = copied(fetched, onHost, source, onHost, rows, cols);
  must(get(device + onDevice.offset, &fetched[onHost.offset]));
  CHECK(bitDifference(fetched, expected) == "");
}

void checkMemcpy(int count, size_t offset, bool infers) {
  const auto copy = [&](glblasMemcpyKind_t kind) {
    return [=](const float* from, float* to) {
      return glblasMemcpy(to, from, static_cast<size_t>(count) * kFloat, infers ? glblasMemcpyInfer : kind);
    };
  };
  checkRoundTrip(count, 1, {1, count}, {offset, count}, copy(glblasMemcpyHostToDevice),
                 copy(glblasMemcpyDeviceToHost));
}

void checkMatrix(int elemSize, int rows, int cols, Place host, Place device) {
  CAPTURE(elemSize);
  checkRoundTrip(
      rows * (elemSize / 4), cols, host.inWords(elemSize), device.inWords(elemSize),
      [&](const float* a, float* b) {
        return glblasSetMatrix(rows, cols, elemSize, a, host.leading, b, device.leading);
      },
      [&](const float* a, float* b) {
        return glblasGetMatrix(rows, cols, elemSize, a, device.leading, b, host.leading);
      });
}

void checkVector(int elemSize, int n, Place host, Place device) {
  CAPTURE(elemSize);
  checkRoundTrip(
      elemSize / 4, n, host.inWords(elemSize), device.inWords(elemSize),
      [&](const float* x, float* y) {
        return glblasSetVector(n, elemSize, x, host.leading, y, device.leading);
      },
      [&](const float* x, float* y) {
        return glblasGetVector(n, elemSize, x, device.leading, y, host.leading);
      });
}

}  // namespace

TEST_CASE("new memory is zero, even where old memory was not", "[transfers]") {
  const size_t count = GENERATE(1U, 5U, 1025U, 70001U);
  for (int round = 0; round < 2; ++round) {
    const Array array(count);
    CHECK(bitDifference(array.read(), Floats(count)) == "");
    array.write(guards(count));
  }
}

TEST_CASE("Memcpy goes to the device and back at any offset", "[transfers]") {
  for (const int count : {0, 1, 3, 4, 5, 32, 33, 1024, 5000, 70001}) {
    for (const size_t offset : {0U, 1U, 4U, 30U}) checkMemcpy(count, offset, offset % 4 == 0);
  }
}

TEST_CASE("Memcpy within the device acts as memmove", "[transfers]") {
  const int count = GENERATE(1, 5, 64, 5001);
  const Floats values = Random(seed()).patterns(static_cast<size_t>(count) + 80);
  const size_t bytes = static_cast<size_t>(count) * kFloat;
  for (const size_t from : {0U, 3U, 68U}) {
    for (const size_t to : {0U, 2U, 4U, 71U}) {
      CAPTURE(count, from, to);
      const Array source(values);
      const Array other(guards(values.size()));
      must(glblasMemcpy(other + to, source + from, bytes, glblasMemcpyInfer));
      CHECK(bitDifference(other.read(), copied(guards(values.size()), {to}, values, {from}, count, 1)) == "");
      must(glblasMemcpy(source + to, source + from, bytes, glblasMemcpyDeviceToDevice));
      CHECK(bitDifference(source.read(), copied(values, {to}, values, {from}, count, 1)) == "");
    }
  }
}

TEST_CASE("copy and swap keep every bit pattern", "[transfers]") {
  constexpr int kCount = 1001;
  const int step = GENERATE(1, 3);
  Random random(seed());
  for (const ElementType& type : testedTypes()) {
    CAPTURE(type.name, step);
    const auto elemSize = static_cast<int>(type.encoding.bytes);
    const Place place = Place{static_cast<size_t>(step - 1), step}.inWords(elemSize);
    const Place dense = Place{0, 1}.inWords(elemSize);
    const Floats first = random.patterns(place.at(0, kCount));
    const Floats second = random.patterns(dense.at(0, kCount));
    const Array x(first);
    const Array y(second);
    type.call("Swap", {kCount, x + place.offset, step, y + 0, 1});
    CHECK(bitDifference(x.read(), copied(first, place, second, dense, dense.leading, kCount)) == "");
    CHECK(bitDifference(y.read(), copied(second, dense, first, place, dense.leading, kCount)) == "");
    type.call("Copy", {kCount, y + 0, 1, x + place.offset, step});
    CHECK(bitDifference(x.read(), first) == "");
  }
}

TEST_CASE("a plain transpose keeps every bit", "[transfers]") {
  const auto plain = GLBLAS_OP_N;
  const auto flip = GLBLAS_OP_T;
  for (const ElementType& type : testedTypes()) {
    CAPTURE(type.name);
    const Floats bits = Random(seed()).patterns(size_t{36} * 20 * type.encoding.bytes / kFloat);
    const Array a(bits);
    const Array flipped(bits.size());
    const Array back(bits.size());
    Image scalars = type.onHost({0, 1});
    must(glblasGeamEx(type.id, flip, plain, 20, 36, scalars.at(1), a, 36, scalars.at(0), nullptr, 20, flipped,
                      20));
    must(glblasGeamEx(type.id, plain, flip, 36, 20, scalars.at(0), nullptr, 36, scalars.at(1), flipped, 20,
                      back, 36));
    CHECK(bitDifference(back.read(), bits) == "");
  }
}

TEST_CASE("Memset sets the bytes named", "[transfers]") {
  const size_t count = GENERATE(0U, 1U, 4U, 7U, 4099U);
  for (const int value : {0, 1, 0x80, 0xff, 0x17f}) {
    for (const size_t offset : {0U, 3U}) {
      CAPTURE(count, value, offset);
      Floats expected = guards(offset + count + 5);
      const Array array(expected);
      must(glblasMemset(array + offset, value, count * kFloat));
      std::memset(&expected[offset], value, count * kFloat);
      CHECK(bitDifference(array.read(), expected) == "");
    }
  }
}

TEST_CASE("SetVector and GetVector touch only the elements named", "[transfers]") {
  const int elemSize = GENERATE(4, 8, 16);
  for (const int n : {0, 1, 5, 128, 3001}) {
    for (const Place host : {Place{0, 1}, Place{1, 3}}) {
      for (const Place device : {Place{0, 1}, Place{3, 2}, Place{2, 9}})
        checkVector(elemSize, n, host, device);
    }
  }
}

TEST_CASE("SetMatrix and GetMatrix touch no padding", "[transfers]") {
  const int elemSize = GENERATE(4, 8, 16);
  for (const int rows : {1, 3, 32, 301}) {
    for (const int cols : {0, 1, 7, 64}) {
      checkMatrix(elemSize, rows, cols, {0, rows}, {0, rows});
      checkMatrix(elemSize, rows, cols, {1, rows + 2}, {4, rows + 4});
      checkMatrix(elemSize, rows, cols, {0, rows}, {3, rows + 1});
    }
  }
}

TEST_CASE("a host matrix may end at the end of its pages", "[transfers]") {
  const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  void* pages = mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  REQUIRE(pages != MAP_FAILED);
  float* end = static_cast<float*>(pages) + page / kFloat;
  REQUIRE(mprotect(end, page, PROT_NONE) == 0);
  const Floats values{1, 2, 3, -1, -1, 4, 5, 6};
  float* host = std::copy_backward(values.begin(), values.end(), end);
  const Array device(6);
  must(glblasSetMatrix(3, 2, 4, host, 5, device, 3));
  must(glblasSscal(6, 2, device, 1));
  must(glblasGetMatrix(3, 2, 4, device, 3, host, 5));
  CHECK(Floats(host, end) == Floats{2, 4, 6, -1, -1, 8, 10, 12});
  munmap(pages, 2 * page);
}

TEST_CASE("transfers longer than the staging ring arrive whole", "[.large][transfers]") {
  checkMemcpy(20000003, 1, true);
  for (const int elemSize : {4, 8, 16}) {
    checkMatrix(elemSize, 3001, 12000 / elemSize, {0, 3003}, {4, 3004});
    checkVector(elemSize, 12000000 / elemSize + 1, {1, 2}, {3, 3});
  }
}

TEST_CASE("wide elements on the host need no more alignment than floats", "[transfers]") {
  const int elemSize = GENERATE(8, 16);
  const int words = elemSize / 4;
  checkRoundTrip(
      words, 5, {1, 2 * words}, {0, words},
      [&](const float* x, float* y) { return glblasSetVector(5, elemSize, x, 2, y, 1); },
      [&](const float* x, float* y) { return glblasGetVector(5, elemSize, x, 1, y, 2); });
}

TEST_CASE("a small download may hold the NaN that marks floats as not yet arrived", "[transfers]") {
  for (const size_t count : {1U, 7U, 4096U}) {
    Floats values = Random(seed()).patterns(count);
    values[count / 2] = std::bit_cast<float>(0x7fa5c3e1U);
    CHECK(bitDifference(Array(values).read(), values) == "");
  }
}
