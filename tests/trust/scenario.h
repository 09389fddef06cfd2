// A scenario is a test that has a process to itself, because it forks, exits or tampers with the driver.
#pragma once

#include <glblas.h>

#include <cstdint>
#include <string>
#include <vector>

namespace trust {

struct Scenario {
  Scenario(const char* name, void (*body)()) noexcept;
};

/// Defines the scenario that `glblas-trust <name>` runs.
#define SCENARIO(name)                              \
  void name();                                      \
  const ::trust::Scenario name##Entry(#name, name); \
  void name()

/// Ends the process with a failure, from any thread or exit handler.
[[noreturn]] void failAt(const char* file, int line, const std::string& what);
void expectStatusAt(const char* file, int line, glblasStatus_t actual, glblasStatus_t wanted,
                    const char* words);
void expectAtMostAt(const char* file, int line, const char* name, int64_t actual, int64_t most);

#define FAIL(what) ::trust::failAt(__FILE__, __LINE__, what)
#define EXPECT(...) ((__VA_ARGS__) ? void() : FAIL(#__VA_ARGS__))
#define EXPECT_AT_MOST(actual, most) ::trust::expectAtMostAt(__FILE__, __LINE__, #actual, actual, most)
/// The call fails with GLBLAS_STATUS_<status> and a sentence that contains `words`.
#define EXPECT_FAILS(call, status, words) \
  ::trust::expectStatusAt(__FILE__, __LINE__, call, GLBLAS_STATUS_##status, words)
#define OK(call) EXPECT_FAILS(call, SUCCESS, "")

bool lastErrorSays(const char* words);

using Floats = std::vector<float>;

glblasHandle_t create(const char* tuning = nullptr);
glblasDeviceInfo_t infoOf(glblasHandle_t handle);
float* allocate(glblasHandle_t handle, size_t floats);
float* upload(glblasHandle_t handle, const Floats& values);
Floats download(const float* memory, size_t floats);
/// Allocates, computes, checks the answer and frees.
void expectWorking(glblasHandle_t handle);

/// The number in an environment variable, if it is set.
int64_t setting(const char* variable, int64_t otherwise);

}  // namespace trust
