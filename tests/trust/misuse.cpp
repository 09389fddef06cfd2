// A mistake gets a status and a sentence, and changes no data.
#include <array>
#include <climits>
#include <cstring>

#include "scenario.h"

namespace trust {
namespace {

using Operands = std::array<float*, 3>;

/// A call that is valid on separate operands of 16 floats.
struct Use {
  std::vector<const char*> names;
  glblasStatus_t (*call)(const Operands& p);
};

std::vector<Use> uses() {
  constexpr auto kN = GLBLAS_OP_N;
  constexpr auto kLower = GLBLAS_FILL_MODE_LOWER;
  return {{{"x"}, [](const Operands& p) { return glblasSscal(16, 2, p[0], 1); }},
          {{"dst"}, [](const Operands& p) { return glblasMemset(p[0], 0, 64); }},
          {{"dst", "src"},
           [](const Operands& p) { return glblasMemcpy(p[0], p[1], 64, glblasMemcpyDeviceToDevice); }},
          {{"x", "y"}, [](const Operands& p) { return glblasSswap(16, p[0], 1, p[1], -1); }},
          {{"x", "y"}, [](const Operands& p) { return glblasSaxpy(16, 1, p[0], 1, p[1], 1); }},
          {{"x", "y"}, [](const Operands& p) { return glblasSdot(16, p[2], p[0], 1, p[1], 1); }},
          {{"a", "x", "y"},
           [](const Operands& p) { return glblasSgemv(kN, 4, 4, 1, p[0], 4, p[1], 5, 0, p[2], 5); }},
          {{"x", "y", "a"}, [](const Operands& p) { return glblasSger(4, 4, 1, p[0], 5, p[1], 5, p[2], 4); }},
          {{"a", "b", "c"},
           [](const Operands& p) { return glblasSgemm(kN, kN, 4, 4, 4, 1, p[0], 4, p[1], 4, 0, p[2], 4); }},
          {{"a", "b"}, [](const Operands& p) {
             return glblasStrsm(GLBLAS_SIDE_LEFT, kLower, kN, GLBLAS_DIAG_NON_UNIT, 4, 4, 2, p[0], 4, p[1],
                                4);
           }}};
}

/// A handle with three operands, which must end as they began.
class Bystanders {
 public:
  Bystanders() {
    for (float*& operand : operands) operand = upload(handle, values_);
  }
  Bystanders(const Bystanders&) = delete;
  Bystanders& operator=(const Bystanders&) = delete;
  ~Bystanders() {
    for (const float* operand : operands) EXPECT(download(operand, 16) == values_);
    expectWorking(handle);
    OK(glblasDestroy(handle));
  }

  /// Puts `wrong` in place of each operand of each call that has at least `leastOperands`.
  void expectRefused(void* wrong, glblasStatus_t status, const char* words, size_t leastOperands = 1) const {
    for (const Use& use : uses()) {
      for (size_t index = 0; index < use.names.size() && use.names.size() >= leastOperands; ++index) {
        Operands changed = operands;
        changed[index] = static_cast<float*>(wrong);
        expectStatusAt(__FILE__, __LINE__, use.call(changed), status, words);
        EXPECT(leastOperands > 1 || lastErrorSays((std::string(": ") + use.names[index] + " ").c_str()));
      }
    }
  }

  glblasHandle_t handle = create();
  Operands operands{};

 private:
  Floats values_{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
};

void misusePointers() {
  const Bystanders good;
  Floats host(16, 7);
  float* freed = allocate(good.handle, 16);
  OK(glblasFree(freed));
  float* spare = allocate(good.handle, 16);
  glblasHandle_t other = create();
  float* foreign = allocate(other, 16);
  constexpr glblasStatus_t kInvalid = GLBLAS_STATUS_INVALID_VALUE;
  good.expectRefused(nullptr, kInvalid, "is NULL");
  good.expectRefused(host.data(), kInvalid, "the host address");
  good.expectRefused(good.handle, kInvalid, "must be device memory");
  good.expectRefused(freed, kInvalid, "has been freed");
  good.expectRefused(spare + 17, kInvalid, "outside its allocation");
  good.expectRefused(reinterpret_cast<char*>(spare) + 2, kInvalid, "multiple of 4");
  good.expectRefused(spare + 1, GLBLAS_STATUS_DIMENSION_OVERFLOW, "has only 15");
  good.expectRefused(foreign, kInvalid, "another handle", 2);
  EXPECT_FAILS(glblasSasum(16, foreign, spare, 1), INVALID_VALUE, "result belongs to another handle");
  EXPECT_FAILS(glblasSasum(16, freed, spare, 1), INVALID_VALUE, "has been freed");
  EXPECT_FAILS(glblasSasum(16, nullptr, spare, 1), INVALID_VALUE, "result is NULL");
  OK(glblasDestroy(other));
  good.expectRefused(foreign, kInvalid, "has been freed");

  float* x = good.operands[0];
  EXPECT_FAILS(glblasMemcpy(x, spare, 64, glblasMemcpyHostToDevice), INVALID_VALUE,
               "src is the device address");
  EXPECT_FAILS(glblasMemcpy(x, spare, 64, glblasMemcpyDeviceToHost), INVALID_VALUE,
               "dst is the device address");
  EXPECT_FAILS(glblasMemcpy(x, nullptr, 64, glblasMemcpyInfer), INVALID_VALUE, "src is NULL");
  EXPECT_FAILS(glblasMemcpy(nullptr, x, 64, glblasMemcpyInfer), INVALID_VALUE, "dst is NULL");
  EXPECT_FAILS(glblasMemcpy(host.data(), freed, 64, glblasMemcpyInfer), INVALID_VALUE, "has been freed");
  EXPECT_FAILS(glblasMemcpy(host.data(), x + 1, 64, glblasMemcpyInfer), DIMENSION_OVERFLOW, "has only 15");
  EXPECT_FAILS(glblasFree(freed), INVALID_VALUE, "has been freed");
  EXPECT_FAILS(glblasFree(x + 1), INVALID_VALUE, "4 bytes into its allocation");
  EXPECT_FAILS(glblasFree(host.data()), INVALID_VALUE, "the host address");
  OK(glblasFree(nullptr));
  EXPECT(host == Floats(16, 7));
  EXPECT(download(spare, 16) == Floats(16, 0));
}

void misuseHandles() {
  glblasHandle_t destroyed = create();
  OK(glblasDestroy(destroyed));
  const Bystanders good;
  glblasDeviceInfo_t info{};
  for (glblasHandle_t handle : std::array<glblasHandle_t, 4>{destroyed, nullptr, &info, good.operands[0]}) {
    EXPECT_FAILS(glblasDestroy(handle), INVALID_VALUE, "glblasDestroy: handle is ");
    EXPECT_FAILS(glblasSyncHandle(handle), INVALID_VALUE, "must come from glblasCreate");
    EXPECT_FAILS(glblasGetHandleInfo(handle, &info), INVALID_VALUE, "not have been destroyed");
    EXPECT(glblasMalloc(handle, 4) == nullptr && lastErrorSays("glblasMalloc: handle is "));
  }
  EXPECT_FAILS(glblasCreate(nullptr, 0, 0), INVALID_VALUE, "handle is NULL");
  EXPECT_FAILS(glblasCreate(&destroyed, -1, 0), INVALID_VALUE, "width is -1");
  EXPECT_FAILS(glblasGetHandleInfo(good.handle, nullptr), INVALID_VALUE, "info is NULL");
  glblasOptions_t options{.device = "no such GPU"};
  EXPECT_FAILS(glblasCreateWithOptions(&destroyed, &options), INVALID_VALUE, "one of: 0 (");
  std::memset(&options.api, 0x7F, sizeof options.api);  // As C allows.
  EXPECT_FAILS(glblasCreateWithOptions(&destroyed, &options), INVALID_VALUE, "options->api is 2139062143");
  EXPECT(destroyed == nullptr);
}

void misuseSizes() {
  const Bystanders good;
  const auto [a, b, c] = good.operands;
  constexpr auto kN = GLBLAS_OP_N;
  constexpr int kRoot = 1 << 16;  // Its square is 0 in 32 bits.
  Floats host(16, 7);
  EXPECT_FAILS(glblasSscal(kRoot + 1, 2, a, kRoot), DIMENSION_OVERFLOW, "spans 4294967297 floats");
  EXPECT_FAILS(glblasScopy(INT_MAX, a, INT_MIN, b, INT_MIN), DIMENSION_OVERFLOW, "spans");
  EXPECT_FAILS(glblasSgemm(kN, kN, kRoot, kRoot, kRoot, 1, a, kRoot, b, kRoot, 0, c, kRoot),
               DIMENSION_OVERFLOW, "spans 4294967296 floats");
  EXPECT_FAILS(glblasSgemm(kN, kN, INT_MAX, INT_MAX, 0, 0, a, INT_MAX, b, 1, 0, c, INT_MAX),
               DIMENSION_OVERFLOW, "c (");
  EXPECT_FAILS(glblasSspr(GLBLAS_FILL_MODE_UPPER, INT_MAX, 1, a, 1, c), DIMENSION_OVERFLOW, "spans");
  EXPECT_FAILS(glblasSspmv(GLBLAS_FILL_MODE_LOWER, INT_MAX, 1, a, b, 1, 0, c, 1), DIMENSION_OVERFLOW,
               "spans");
  EXPECT_FAILS(glblasSgbmv(kN, 4, 4, INT_MAX, INT_MAX, 1, a, 1, b, 1, 0, c, 1), INVALID_VALUE,
               "at least 4294967295");
  for (const long long stride : {1LL << 62, LLONG_MAX}) {
    EXPECT_FAILS(glblasSgemmStridedBatched(kN, kN, 1, 1, 1, 1, a, 1, 0, b, 1, 0, 0, c, 1, stride, 5),
                 DIMENSION_OVERFLOW, "more than 2^63");
  }
  for (const size_t bytes :
       {static_cast<size_t>(std::min<uint64_t>(uint64_t{1} << 34, SIZE_MAX / 2 + 1)), SIZE_MAX - 3}) {
    EXPECT_FAILS(glblasMemcpy(a, host.data(), bytes, glblasMemcpyInfer), DIMENSION_OVERFLOW, "has only 16");
    EXPECT_FAILS(glblasMemset(a, 0, bytes), DIMENSION_OVERFLOW, "has only 16");
  }
  EXPECT_FAILS(glblasMemset(a, 0, 6), INVALID_VALUE, "bytes is 6");
  EXPECT_FAILS(glblasGetMatrix(INT_MAX, INT_MAX, 4, a, INT_MAX, host.data(), INT_MAX), DIMENSION_OVERFLOW,
               "has only 16");
  for (const size_t bytes : {infoOf(good.handle).largestAllocation + 1, SIZE_MAX / 2 + 1, SIZE_MAX})
    EXPECT(glblasMalloc(good.handle, bytes) == nullptr && lastErrorSays("the largest allocation"));
  EXPECT(host == Floats(16, 7));
}

SCENARIO(misuse) {
  misusePointers();
  misuseHandles();
  misuseSizes();
}

}  // namespace
}  // namespace trust
