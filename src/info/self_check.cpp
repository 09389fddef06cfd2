#include "self_check.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <thread>

#include "type_checks.h"

namespace {

using Floats = std::vector<float>;

void require(bool holds, const char* sentence) {
  if (!holds) throw std::runtime_error(sentence);
}

/// Small integers, so that every result is exact.
void checkArithmetic(const glblas::Handle& handle) {
  constexpr int kOrder = 37;
  constexpr size_t kSide = kOrder;
  Floats a(kSide * kSide);
  for (size_t index = 0; index < a.size(); ++index) a[index] = static_cast<float>(index % 5) - 2;
  Floats expected = a;
  for (size_t index = 0; index < a.size(); ++index) {
    for (size_t step = 0; step < kSide; ++step)
      expected[index] += a[index % kSide + step * kSide] * a[step + index / kSide * kSide];
  }

  const glblas::Matrix matrix(handle, kOrder, kOrder, a);
  glblas::Matrix result(handle, kOrder, kOrder);
  glblas::gemm(GLBLAS_OP_N, GLBLAS_OP_N, 1, matrix, matrix, 0, result);
  glblas::axpy(1, matrix, result);
  require(result.download() == expected, "sgemm or saxpy gave a wrong result.");
  require(glblas::dot(matrix, matrix) == std::inner_product(a.begin(), a.end(), a.begin(), 0.0F),
          "sdot gave a wrong result.");
}

/// Each wait starts while work that the driver already has is still running.
void checkWaits(const glblas::Handle& handle) {
  constexpr int kLength = 1 << 20;
  constexpr size_t kLast = 16;
  const glblas::Vector ones(handle, Floats(kLength, 1));
  glblas::Vector counts(handle, kLength);
  const float* tail = counts.data() + kLength - kLast;
  glblas::HostVector pinned(handle, kLast);
  Floats plain(kLast);
  float count = 0;
  for (int round = 0; round < 8; ++round) {
    for (const std::span<float> host : {pinned.span(), std::span(plain)}) {
      for (int call = 0; call < 4; ++call, ++count) glblas::axpy(1, ones, counts);
      glblas::check(glblasMemcpyAsync(host.data(), tail, host.size_bytes(), glblasMemcpyDeviceToHost));
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      handle.sync();
      require(std::ranges::count(host, count) == std::ssize(host),
              "a wait ended before the device had finished.");
    }
  }
}

/// No upload waits for the one before.
void checkUploads(const glblas::Handle& handle) {
  constexpr size_t kUploads = 600;
  constexpr size_t kEach = 500;
  Floats values(kUploads * kEach);
  std::iota(values.begin(), values.end(), 1.0F);
  glblas::Vector memory(handle, values.size());
  for (size_t at = 0; at < values.size(); at += kEach)
    glblas::check(
        glblasMemcpy(memory.data() + at, &values[at], kEach * sizeof(float), glblasMemcpyHostToDevice));
  require(memory.download() == values, "an upload held other data.");
}

/// An index, and the halves of a double, pass through texels as bits that may look like subnormals or NaNs.
void checkBits(const glblas::Handle& handle) {
  constexpr int kLength = 40000;
  Floats values(kLength, 1);
  values[kLength / 3] = 0x1p30F;
  glblas::Vector x(handle, values);
  const glblas::Vector ones(handle, Floats(kLength, 1));
  int index = 0;
  glblas::check(glblasIsamax(kLength, &index, x.data(), 1));
  require(index == kLength / 3 + 1, "isamax gave a wrong index.");
  double sum = 0;
  glblas::check(glblasDsdot(kLength, &sum, x.data(), 1, ones.data(), 1));
  require(sum == 0x1p30 + (kLength - 1), "dsdot gave a wrong result.");

  for (uint32_t each = 0; each < kLength; ++each)
    values[each] = std::bit_cast<float>((each % 2 == 0 ? 0x7f800000 : 0x80000000) + each * 199);
  x.upload(values);
  const auto bitsOf = [](float value) { return std::bit_cast<uint32_t>(value); };
  require(std::ranges::equal(x.download(), values, {}, bitsOf, bitsOf),
          "a copy changed a subnormal or a NaN.");
}

}  // namespace

void selfCheck(const glblas::Handle& handle) {
  for (const auto check : {checkArithmetic, checkWaits, checkUploads, checkBits}) check(handle);
  for (const CheckedType& type : checkedTypes()) {
    if (!handle.supports(type.code)) continue;
    if (const char* fault = type.findFault(handle))
      throw std::runtime_error(std::string("in ") + type.name + ", " + fault);
  }
}
