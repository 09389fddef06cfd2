#define CL_TARGET_OPENCL_VERSION 120
#include <clblast.h>

#include <algorithm>
#include <vector>

#include "library.h"

namespace bench {
namespace {

void check(cl_int status) {
  if (status != CL_SUCCESS) throw std::runtime_error("OpenCL status " + std::to_string(status));
}

/// A machine's first platform is often a CPU one, so every platform is asked for a GPU first.
cl_device_id chooseDevice() {
  cl_uint count = 0;
  if (clGetPlatformIDs(0, nullptr, &count) != CL_SUCCESS) throw std::runtime_error("no OpenCL platform");
  std::vector<cl_platform_id> platforms(count);
  check(clGetPlatformIDs(count, platforms.data(), nullptr));
  for (const cl_device_type type : std::array<cl_device_type, 2>{CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL}) {
    for (cl_platform_id platform : platforms) {
      cl_device_id device = nullptr;
      if (clGetDeviceIDs(platform, type, 1, &device, nullptr) == CL_SUCCESS) return device;
    }
  }
  throw std::runtime_error("no OpenCL device");
}

cl_mem bufferOf(Address address) {
  return static_cast<cl_mem>(address.base);
}

/// One operand as CLBlast takes it.
struct Buffer {
  Buffer(const Operand& operand, Address address)
      : memory(bufferOf(address)),
        at(static_cast<size_t>(address.offset)),
        ld(static_cast<size_t>(operand.ld)),
        stride(static_cast<size_t>(operand.stride)) {}

  cl_mem memory;
  size_t at, ld, stride;
};

class Clblast final : public Library {
 public:
  Clblast() {
    cl_device_id device = chooseDevice();
    std::array<char, 256> name{};
    cl_device_type type = 0;
    check(clGetDeviceInfo(device, CL_DEVICE_NAME, name.size(), name.data(), nullptr));
    check(clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof type, &type, nullptr));
    cl_int status = CL_SUCCESS;
    context_ = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status);
    check(status);
    queue_ = clCreateCommandQueue(context_, device, 0, &status);
    check(status);
    traits.description = name.data();
    traits.computesOnCpu = (type & CL_DEVICE_TYPE_GPU) == 0;
    if (traits.computesOnCpu) traits.mostFlops = 2e10;
    traits.firstIndex = 0;
  }
  ~Clblast() override {
    clblast::ClearCache();
    clReleaseCommandQueue(queue_);
    clReleaseContext(context_);
  }

  Memory allocate(int64_t floats) override {
    cl_int status = CL_SUCCESS;
    cl_mem memory = clCreateBuffer(context_, CL_MEM_READ_WRITE, bytesOf(floats), nullptr, &status);
    check(status);
    return {memory, clReleaseMemObject};
  }
  void upload(Address to, const float* from, int64_t floats) override {
    check(clEnqueueWriteBuffer(queue_, bufferOf(to), CL_TRUE, bytesOf(to.offset), bytesOf(floats), from, 0,
                               nullptr, nullptr));
  }
  void download(float* to, Address from, int64_t floats) override {
    check(clEnqueueReadBuffer(queue_, bufferOf(from), CL_TRUE, bytesOf(from.offset), bytesOf(floats), to, 0,
                              nullptr, nullptr));
  }
  void copy(Address to, Address from, int64_t floats) override {
    check(clEnqueueCopyBuffer(queue_, bufferOf(from), bufferOf(to), bytesOf(from.offset), bytesOf(to.offset),
                              bytesOf(floats), 0, nullptr, nullptr));
  }
  bool supports(const Problem& p) const override {
    using enum Routine;
    constexpr std::array kMissing{axpby, rot,  rotm, rotg, rotmg, sdsdot,
                                  dsdot, tbsv, tpsv, geam, dgmm,  gemvBatched};
    // It treats a band as a dense matrix, which takes seconds on a long one, and a batch is one dimension of
    // its launch.
    constexpr int kLongest = 65535;
    const bool isBand = p.isAny(gbmv, sbmv, tbmv);
    return std::ranges::count(kMissing, p.routine) == 0 && !p.pinned && (isBand ? p.n : p.batch) <= kLongest;
  }
  void run(const Problem& p, const Arguments& arguments) override {
    check(static_cast<cl_int>(call(p, arguments)));
    if (p.resultOnHost) download(arguments.hostResult, arguments.operands[2], 1);
  }
  void wait() override { check(clFinish(queue_)); }

 private:
  clblast::StatusCode call(const Problem& p, const Arguments& arguments) {
    using namespace clblast;
    auto [a, atA, lda, strideA] = Buffer(p.operands[0], arguments.operands[0]);
    auto [b, atB, ldb, strideB] = Buffer(p.operands[1], arguments.operands[1]);
    auto [c, atC, ldc, strideC] = Buffer(p.operands[2], arguments.operands[2]);
    const auto m = static_cast<size_t>(p.m);
    const auto n = static_cast<size_t>(p.n);
    const auto k = static_cast<size_t>(p.k);
    const auto order = Layout::kColMajor;
    const auto opA = p.transA ? Transpose::kYes : Transpose::kNo;
    const auto opB = p.transB ? Transpose::kYes : Transpose::kNo;
    const auto uplo = p.upper ? Triangle::kUpper : Triangle::kLower;
    const auto side = p.right ? Side::kRight : Side::kLeft;
    const auto diag = clblast::Diagonal::kNonUnit;
    cl_command_queue* q = &queue_;
    // clang-format off
    switch (p.routine) {
      using enum Routine;
      case swap: return Swap<float>(n, a, atA, lda, b, atB, ldb, q);
      case scal: return Scal(n, p.alpha, a, atA, lda, q);
      case copy: return Copy<float>(n, a, atA, lda, b, atB, ldb, q);
      case axpy: return Axpy(n, p.alpha, a, atA, lda, b, atB, ldb, q);
      case dot: return Dot<float>(n, c, atC, a, atA, lda, b, atB, ldb, q);
      case asum: return Asum<float>(n, c, atC, a, atA, lda, q);
      case nrm2: return Nrm2<float>(n, c, atC, a, atA, lda, q);
      case iamax: return Amax<float>(n, c, atC, a, atA, lda, q);
      case iamin: return Amin<float>(n, c, atC, a, atA, lda, q);
      case gemv: return Gemv(order, opA, m, n, p.alpha, a, atA, lda, b, atB, ldb, p.beta, c, atC, ldc, q);
      case gbmv: return Gbmv(order, opA, m, n, k, k, p.alpha, a, atA, lda, b, atB, ldb, p.beta, c, atC, ldc, q);
      case symv: return Symv(order, uplo, n, p.alpha, a, atA, lda, b, atB, ldb, p.beta, c, atC, ldc, q);
      case sbmv: return Sbmv(order, uplo, n, k, p.alpha, a, atA, lda, b, atB, ldb, p.beta, c, atC, ldc, q);
      case spmv: return Spmv(order, uplo, n, p.alpha, a, atA, b, atB, ldb, p.beta, c, atC, ldc, q);
      case trmv: return Trmv<float>(order, uplo, opA, diag, n, a, atA, lda, b, atB, ldb, q);
      case tbmv: return Tbmv<float>(order, uplo, opA, diag, n, k, a, atA, lda, b, atB, ldb, q);
      case tpmv: return Tpmv<float>(order, uplo, opA, diag, n, a, atA, b, atB, ldb, q);
      case trsv: return Trsv<float>(order, uplo, opA, diag, n, a, atA, lda, b, atB, ldb, q);
      case ger: return Ger(order, m, n, p.alpha, a, atA, lda, b, atB, ldb, c, atC, ldc, q);
      case syr: return Syr(order, uplo, n, p.alpha, a, atA, lda, c, atC, ldc, q);
      case spr: return Spr(order, uplo, n, p.alpha, a, atA, lda, c, atC, q);
      case syr2: return Syr2(order, uplo, n, p.alpha, a, atA, lda, b, atB, ldb, c, atC, ldc, q);
      case spr2: return Spr2(order, uplo, n, p.alpha, a, atA, lda, b, atB, ldb, c, atC, q);
      case gemm: return Gemm(order, opA, opB, m, n, k, p.alpha, a, atA, lda, b, atB, ldb, p.beta, c, atC, ldc, q);
      case symm: return Symm(order, side, uplo, m, n, p.alpha, a, atA, lda, b, atB, ldb, p.beta, c, atC, ldc, q);
      case syrk: return Syrk(order, uplo, opA, n, k, p.alpha, a, atA, lda, p.beta, c, atC, ldc, q);
      case syr2k: return Syr2k(order, uplo, opA, n, k, p.alpha, a, atA, lda, b, atB, ldb, p.beta, c, atC, ldc, q);
      case trmm: return Trmm(order, side, uplo, opA, diag, m, n, p.alpha, a, atA, lda, b, atB, ldb, q);
      case trsm: return Trsm(order, side, uplo, opA, diag, m, n, p.alpha, a, atA, lda, b, atB, ldb, q);
      case gemmBatched:
        return GemmStridedBatched(order, opA, opB, m, n, k, p.alpha, a, atA, lda, strideA, b, atB, ldb, strideB,
                                  p.beta, c, atC, ldc, strideC, static_cast<size_t>(p.batch), q);
      default: return StatusCode::kSuccess;  // A transfer has nothing between its copies.
    }
    // clang-format on
  }

  cl_context context_ = nullptr;
  cl_command_queue queue_ = nullptr;
};

}  // namespace

Library* openLibrary(const Settings& /*settings*/) {
  return new Clblast;
}

}  // namespace bench
