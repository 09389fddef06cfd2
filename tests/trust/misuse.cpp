// A mistake gets a status and a sentence, and changes no data.
#include <array>
#include <climits>
#include <cstring>

#include "region.h"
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
    EXPECT(glblasSupportsType(handle, GLBLAS_R_32F) == 0 && lastErrorSays("glblasSupportsType: handle is "));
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

void misuseTypes() {
  const Bystanders good;
  const auto [a, b, c] = good.operands;
  constexpr auto kLower = GLBLAS_FILL_MODE_LOWER;
  const Bits one = bitsOf(kZ, 1);
  Floats host(16, 7);
  for (const int code : {-1, 4}) {
    EXPECT(glblasSupportsType(good.handle, static_cast<glblasDataType_t>(code)) == 0);  // As C allows.
    EXPECT(lastErrorSays(("type is " + std::to_string(code)).c_str()));
  }

  for (const Type& type : {kD, kC, kZ}) {
    const int count = 16 / type.words();
    const int half = type.words() / 2;
    const auto expectMisaligned = [&](glblasStatus_t status, const std::string& name) {
      const std::string words = name + " is " + std::to_string(type.bytes() / 2) +
                                " bytes into its allocation, but must be at a multiple of " +
                                std::to_string(type.bytes());
      EXPECT_FAILS(status, INVALID_VALUE, words.c_str());
    };
    expectMisaligned(glblasSwapEx(type.code, 1, a + half, 1, b, 1), "x");
    expectMisaligned(glblasScalEx(type.code, 1, a + half, b, 1), "alpha");
    expectMisaligned(glblasRotgEx(type.code, a, a + 4, b, c + half), "s");
    expectMisaligned(glblasSetVector(1, type.bytes(), host.data(), 1, a + half, 1), "y");
    if (glblasSupportsType(good.handle, type.code) != 0)
      expectMisaligned(glblasDotEx(type.code, 1, c + half, a, 1, b, 1), "result");
    const std::string tooLong = "has only " + std::to_string(count);
    EXPECT_FAILS(glblasCopyEx(type.code, count + 1, a, 1, b, 1), DIMENSION_OVERFLOW, tooLong.c_str());
    EXPECT_FAILS(glblasGetVector(count + 1, type.bytes(), a, 1, host.data(), 1), DIMENSION_OVERFLOW,
                 tooLong.c_str());
    EXPECT_FAILS(glblasSwapEx(type.code, 2, a, 1, a + type.words(), 1), INVALID_VALUE, "overlaps");
    if (!type.isComplex()) continue;
    EXPECT_FAILS(glblasRotmEx(type.code, 1, a, 1, b, 1, host.data()), INVALID_VALUE, "must be a real type");
    EXPECT_FAILS(glblasRotmgEx(type.code, a, a + 4, a + 8, b, host.data()), INVALID_VALUE,
                 "must be a real type");
    EXPECT_FAILS(glblasSyrkEx(type.code, kLower, GLBLAS_OP_C, 2, 2, &one, a, 2, &one, c, 2), INVALID_VALUE,
                 "trans is ");
    EXPECT_FAILS(glblasHerkEx(type.code, kLower, GLBLAS_OP_T, 2, 2, &one, a, 2, &one, c, 2), INVALID_VALUE,
                 "trans is ");
  }
  EXPECT_FAILS(glblasSetVector(1, 12, host.data(), 1, a, 1), INVALID_VALUE, "elemSize is 12");
  // The last element's address is 2^64 bytes on, which is 0 in 64 bits.
  EXPECT_FAILS(glblasGemmStridedBatchedEx(kZ.code, GLBLAS_OP_N, GLBLAS_OP_N, 1, 1, 1, &one, a, 1, 0, b, 1, 0,
                                          &one, c, 1, 1LL << 60, 2),
               DIMENSION_OVERFLOW, "spans");
  EXPECT_FAILS(glblasGetMatrix(INT_MAX, INT_MAX, 16, a, INT_MAX, host.data(), INT_MAX), DIMENSION_OVERFLOW,
               "has only 4");
  EXPECT(host == Floats(16, 7));
}

/// For a device with no doubles. The refusal is not sticky, and what needs no device's arithmetic still
/// works.
SCENARIO(missingDoubles) {
  const Bystanders good;
  const auto [a, b, c] = good.operands;
  for (const Type& type : {kD, kZ}) {
    EXPECT(glblasSupportsType(good.handle, type.code) == 0 && lastErrorSays("double"));
    const Bits two = bitsOf(type, 2);
    Bits result = two;
    EXPECT_FAILS(glblasScalEx(type.code, 4, &two, a, 1), NOT_SUPPORTED, "double");
    EXPECT_FAILS(glblasSwapEx(type.code, 4, a, 1, b, 1), NOT_SUPPORTED, "double");
    EXPECT_FAILS(glblasDotEx(type.code, 4, &result, a, 1, b, 1), NOT_SUPPORTED, "double");
    EXPECT_FAILS(glblasIamaxEx(type.code, 4, c, a, 1), NOT_SUPPORTED, "double");
    EXPECT_FAILS(glblasGemmEx(type.code, GLBLAS_OP_N, GLBLAS_OP_N, 2, 2, 2, &two, a, 2, b, 2, &two, c, 2),
                 NOT_SUPPORTED, "double");
    EXPECT(result == two);
    Floats host(16);
    OK(glblasGetVector(16 / type.words(), type.bytes(), a, 1, host.data(), 1));
    EXPECT(host == download(a, 16));
  }
  EXPECT(glblasSupportsType(good.handle, GLBLAS_C_32F) == 1);
}

SCENARIO(misuse) {
  misusePointers();
  misuseHandles();
  misuseSizes();
  misuseTypes();
}

}  // namespace
}  // namespace trust
