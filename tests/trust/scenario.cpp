#include "scenario.h"

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace trust {
namespace {

struct Entry {
  const char* name;
  void (*body)();
};

std::vector<Entry>& entries() {
  static std::vector<Entry> all;
  return all;
}

}  // namespace

Scenario::Scenario(const char* name, void (*body)()) noexcept {
  entries().push_back({name, body});
}

void failAt(const char* file, int line, const std::string& what) {
  std::fflush(stdout);
  std::fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, what.c_str(), glblasGetLastError());
  std::_Exit(EXIT_FAILURE);
}

void expectStatusAt(const char* file, int line, glblasStatus_t actual, glblasStatus_t wanted,
                    const char* words) {
  if (actual == wanted && lastErrorSays(words)) return;
  failAt(file, line,
         std::string("wanted ") + glblasGetStatusString(wanted) + " \"" + words + "\", got " +
             glblasGetStatusString(actual));
}

void expectAtMostAt(const char* file, int line, const char* name, int64_t actual, int64_t most) {
  if (actual > most)
    failAt(file, line, name + (" is " + std::to_string(actual)) + ", above " + std::to_string(most));
}

bool lastErrorSays(const char* words) {
  return std::strstr(glblasGetLastError(), words) != nullptr;
}

glblasHandle_t create(const char* tuning) {
  const glblasOptions_t options{.tuning = tuning};
  glblasHandle_t handle = nullptr;
  OK(glblasCreateWithOptions(&handle, &options));
  return handle;
}

glblasDeviceInfo_t infoOf(glblasHandle_t handle) {
  glblasDeviceInfo_t info{};
  OK(glblasGetHandleInfo(handle, &info));
  return info;
}

float* allocate(glblasHandle_t handle, size_t floats) {
  auto* memory = static_cast<float*>(glblasMalloc(handle, floats * sizeof(float)));
  EXPECT(memory != nullptr);
  return memory;
}

float* upload(glblasHandle_t handle, const Floats& values) {
  float* memory = allocate(handle, values.size());
  OK(glblasMemcpy(memory, values.data(), values.size() * sizeof(float), glblasMemcpyInfer));
  return memory;
}

Floats download(const float* memory, size_t floats) {
  Floats values(floats, -1);
  OK(glblasMemcpy(values.data(), memory, floats * sizeof(float), glblasMemcpyInfer));
  return values;
}

void expectWorking(glblasHandle_t handle) {
  float* x = upload(handle, {1, 2, 3, 4});
  OK(glblasSscal(4, 3, x, 1));
  EXPECT(download(x, 4) == Floats{3, 6, 9, 12});
  OK(glblasFree(x));
}

int64_t setting(const char* variable, int64_t otherwise) {
  const char* text = std::getenv(variable);
  if (text == nullptr) return otherwise;
  int64_t value = 0;
  const char* end = text + std::strlen(text);
  const auto parsed = std::from_chars(text, end, value);
  if (parsed.ec != std::errc() || parsed.ptr != end) FAIL(variable + std::string(" must be a whole number"));
  return value;
}

}  // namespace trust

int main(int count, char** arguments) {
  for (const auto& entry : trust::entries()) {
    if (count != 2 || std::strcmp(arguments[1], entry.name) != 0) continue;
    entry.body();
    return EXIT_SUCCESS;
  }
  std::fprintf(stderr, "usage: %s SCENARIO, which is one of:\n", arguments[0]);
  for (const auto& entry : trust::entries()) std::fprintf(stderr, "  %s\n", entry.name);
  return EXIT_FAILURE;
}
