// What the drop-in's tests share. They run with GLBLAS_OFFLOAD=always and GLBLAS_LOG=1.
#pragma once

#include <glblas.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "calls.h"
#include "dropin/number.h"
#include "support/catch.h"

namespace glblas::dropin {

using Floats = std::vector<float>;
using Numbers = std::vector<Number>;

/// The words in which a type stores these numbers.
inline Floats wordsOf(NumberType type, const Numbers& numbers) {
  Floats words(numbers.size() * static_cast<size_t>(type.words()));
  float* next = words.data();
  for (const Number& number : numbers) {
    const Scalar scalar = Scalar::read(kComplexDouble, &number).as(type);
    std::memcpy(next, scalar.words().data(), type.bytesOf(1));
    next += type.words();
  }
  return words;
}

inline Numbers numbersIn(NumberType type, std::span<const float> words) {
  Numbers numbers;
  for (size_t index = 0; index < words.size(); index += static_cast<size_t>(type.words()))
    numbers.push_back(numberAt(type, &words[index]));
  return numbers;
}

/// What `action` writes to stderr.
template <class Action>
std::string stderrOf(const Action& action) {
  const int file = memfd_create("stderr", 0);
  const int saved = dup(STDERR_FILENO);
  dup2(file, STDERR_FILENO);
  action();
  dup2(saved, STDERR_FILENO);
  std::string text(static_cast<size_t>(lseek(file, 0, SEEK_END)), '\0');
  const ssize_t bytes = pread(file, text.data(), text.size(), 0);
  close(saved);
  close(file);
  REQUIRE(bytes == std::ssize(text));
  return text;
}

inline bool mentions(const std::string& text, const std::string& part) {
  return text.contains(part);
}

template <class Action>
void expectGl(const Action& action) {
  const std::string log = stderrOf(action);
  INFO(log);
  REQUIRE(mentions(log, " on gl: "));
  REQUIRE(!mentions(log, " on cpu: "));
}

inline glblasHandle_t newHandle() {
  glblasHandle_t handle = nullptr;
  const glblasOptions_t quiet{.log = -1};
  REQUIRE(glblasCreateWithOptions(&handle, &quiet) == GLBLAS_STATUS_SUCCESS);
  return handle;
}

inline glblasHandle_t programsHandle() {
  static glblasHandle_t handle = newHandle();
  return handle;
}

/// Words on the host or on a device.
class Memory {
 public:
  Memory(Floats values, bool isOnDevice, glblasHandle_t handle = nullptr) : host_(std::move(values)) {
    if (!isOnDevice) return;
    device_ = static_cast<float*>(glblasMalloc(handle == nullptr ? programsHandle() : handle, bytes()));
    REQUIRE(glblasMemcpy(device_, host_.data(), bytes(), glblasMemcpyInfer) == GLBLAS_STATUS_SUCCESS);
  }
  Memory(const Memory&) = delete;
  Memory& operator=(const Memory&) = delete;
  ~Memory() {
    if (device_ != nullptr) glblasFree(device_);
  }

  float* data() { return device_ != nullptr ? device_ : host_.data(); }
  const Floats& values() {
    if (device_ != nullptr)
      REQUIRE(glblasMemcpy(host_.data(), device_, bytes(), glblasMemcpyInfer) == GLBLAS_STATUS_SUCCESS);
    return host_;
  }

 private:
  [[nodiscard]] size_t bytes() const { return host_.size() * sizeof(float); }

  Floats host_;
  float* device_ = nullptr;
};

/// Elements of any type. They start `skip` words into their memory.
class Elements {
 public:
  Elements(NumberType type, const Numbers& numbers, bool isOnDevice, size_t skip = 0)
      : type_(type), skip_(skip), memory_(shifted(wordsOf(type, numbers), skip), isOnDevice) {}

  float* data() { return memory_.data() + skip_; }
  Numbers values() { return numbersIn(type_, std::span(memory_.values()).subspan(skip_)); }

 private:
  static Floats shifted(Floats words, size_t skip) {
    words.insert(words.begin(), skip, 0);
    return words;
  }

  NumberType type_;
  size_t skip_;
  Memory memory_;
};

/// The test program stands between the two libraries, and can make the native one fail.
struct Faults {
  /// How many waits and copies succeed before all fail, as on a lost device. Negative for no limit.
  int callsLeft = -1;
  /// How many allocations succeed before the device is full. Negative for no limit.
  int allocationsLeft = -1;
  /// What a handle reports, unless it is 0.
  size_t largestAllocation = 0;
  int copies = 0;
};
Faults& faults();

/// The routine and the position that the program's error handlers were last given.
using BadArgument = std::pair<std::string, int>;
BadArgument& lastBadArgument();

}  // namespace glblas::dropin
