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
template <class Element>
struct Buffer {
  Buffer(const Operand& operand, Address address)
      : memory(bufferOf(address)),
        at(address.offset / sizeof(Element)),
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
    cl_device_fp_config doubles = 0;
    clGetDeviceInfo(device, CL_DEVICE_DOUBLE_FP_CONFIG, sizeof doubles, &doubles, nullptr);
    if (doubles == 0) traits.whyNoDoubles = "its OpenCL device has none";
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

  Memory allocate(size_t bytes) override {
    cl_int status = CL_SUCCESS;
    cl_mem memory = clCreateBuffer(context_, CL_MEM_READ_WRITE, bytes, nullptr, &status);
    check(status);
    return {memory, clReleaseMemObject};
  }
  void upload(Address to, const void* from, size_t bytes) override {
    check(clEnqueueWriteBuffer(queue_, bufferOf(to), CL_TRUE, to.offset, bytes, from, 0, nullptr, nullptr));
  }
  void download(void* to, Address from, size_t bytes) override {
    check(clEnqueueReadBuffer(queue_, bufferOf(from), CL_TRUE, from.offset, bytes, to, 0, nullptr, nullptr));
  }
  void copy(Address to, Address from, size_t bytes) override {
    check(clEnqueueCopyBuffer(queue_, bufferOf(from), bufferOf(to), from.offset, to.offset, bytes, 0, nullptr,
                              nullptr));
  }
  bool supports(const Problem& p) const override {
    using enum Routine;
    constexpr std::array kMissing{axpby, rot,  rotm, rotg, rotmg, sdsdot,
                                  dsdot, tbsv, tpsv, geam, dgmm,  gemvBatched};
    // It treats a band as a dense matrix, which takes seconds on a long one, and a batch is one dimension of
    // its launch.
    constexpr int kLongest = 65535;
    const bool isBand = p.isAny(gbmv, sbmv, tbmv);
    return !p.scalesByReal && std::ranges::count(kMissing, p.routine) == 0 && !p.pinned &&
           (isBand ? p.n : p.batch) <= kLongest;
  }
  void run(const Problem& p, const Arguments& arguments) override {
    const auto typedCall = [&](auto zero) { return call<decltype(zero)>(p, arguments); };
    check(static_cast<cl_int>(dispatch(p.type, typedCall)));
    if (p.resultOnHost) download(arguments.hostResult, arguments.operands[2], p.type.bytes);
  }
  void wait() override { check(clFinish(queue_)); }

 private:
  template <class Element>
  clblast::StatusCode call(const Problem& p, const Arguments& arguments) {
    using namespace clblast;
    auto [a, atA, lda, strideA] = Buffer<Element>(p.operands[0], arguments.operands[0]);
    auto [b, atB, ldb, strideB] = Buffer<Element>(p.operands[1], arguments.operands[1]);
    auto [c, atC, ldc, strideC] = Buffer<Element>(p.operands[2], arguments.operands[2]);
    const auto m = static_cast<size_t>(p.m);
    const auto n = static_cast<size_t>(p.n);
    const auto k = static_cast<size_t>(p.k);
    const auto order = Layout::kColMajor;
    const auto opA = p.operation(0, Transpose::kNo, Transpose::kYes, Transpose::kConjugate);
    const auto opB = p.operation(1, Transpose::kNo, Transpose::kYes, Transpose::kConjugate);
    const auto uplo = p.upper ? Triangle::kUpper : Triangle::kLower;
    const auto side = p.right ? Side::kRight : Side::kLeft;
    const auto diag = clblast::Diagonal::kNonUnit;
    const auto [alpha, beta, realAlpha, realBeta] = Scalars<Element>(p);
    cl_command_queue* q = &queue_;
    // clang-format off
    if constexpr (kIsReal<Element>) {
      switch (p.routine) {
        using enum Routine;
        case dot: return Dot<Element>(n, c, atC, a, atA, lda, b, atB, ldb, q);
        case symv: return Symv(order, uplo, n, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
        case sbmv: return Sbmv(order, uplo, n, k, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
        case spmv: return Spmv(order, uplo, n, alpha, a, atA, b, atB, ldb, beta, c, atC, ldc, q);
        case ger: return Ger(order, m, n, alpha, a, atA, lda, b, atB, ldb, c, atC, ldc, q);
        case syr: return Syr(order, uplo, n, alpha, a, atA, lda, c, atC, ldc, q);
        case spr: return Spr(order, uplo, n, alpha, a, atA, lda, c, atC, q);
        case syr2: return Syr2(order, uplo, n, alpha, a, atA, lda, b, atB, ldb, c, atC, ldc, q);
        case spr2: return Spr2(order, uplo, n, alpha, a, atA, lda, b, atB, ldb, c, atC, q);
        default: break;
      }
    } else if (p.conjugates) {
      switch (p.routine) {
        using enum Routine;
        case dot: return Dotc<Element>(n, c, atC, a, atA, lda, b, atB, ldb, q);
        case symv: return Hemv(order, uplo, n, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
        case sbmv: return Hbmv(order, uplo, n, k, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
        case spmv: return Hpmv(order, uplo, n, alpha, a, atA, b, atB, ldb, beta, c, atC, ldc, q);
        case ger: return Gerc(order, m, n, alpha, a, atA, lda, b, atB, ldb, c, atC, ldc, q);
        case syr: return Her(order, uplo, n, realAlpha, a, atA, lda, c, atC, ldc, q);
        case spr: return Hpr(order, uplo, n, realAlpha, a, atA, lda, c, atC, q);
        case syr2: return Her2(order, uplo, n, alpha, a, atA, lda, b, atB, ldb, c, atC, ldc, q);
        case spr2: return Hpr2(order, uplo, n, alpha, a, atA, lda, b, atB, ldb, c, atC, q);
        case symm: return Hemm(order, side, uplo, m, n, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
        case syrk: return Herk(order, uplo, opA, n, k, realAlpha, a, atA, lda, realBeta, c, atC, ldc, q);
        case syr2k:
          return Her2k(order, uplo, opA, n, k, alpha, a, atA, lda, b, atB, ldb, realBeta, c, atC, ldc, q);
        default: break;
      }
    } else {
      if (p.routine == Routine::dot) return Dotu<Element>(n, c, atC, a, atA, lda, b, atB, ldb, q);
      if (p.routine == Routine::ger) return Geru(order, m, n, alpha, a, atA, lda, b, atB, ldb, c, atC, ldc, q);
    }
    switch (p.routine) {
      using enum Routine;
      case swap: return Swap<Element>(n, a, atA, lda, b, atB, ldb, q);
      case scal: return Scal(n, alpha, a, atA, lda, q);
      case copy: return Copy<Element>(n, a, atA, lda, b, atB, ldb, q);
      case axpy: return Axpy(n, alpha, a, atA, lda, b, atB, ldb, q);
      case asum: return Asum<Element>(n, c, atC, a, atA, lda, q);
      case nrm2: return Nrm2<Element>(n, c, atC, a, atA, lda, q);
      case iamax: return Amax<Element>(n, c, atC, a, atA, lda, q);
      case iamin: return Amin<Element>(n, c, atC, a, atA, lda, q);
      case gemv: return Gemv(order, opA, m, n, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
      case gbmv: return Gbmv(order, opA, m, n, k, k, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
      case trmv: return Trmv<Element>(order, uplo, opA, diag, n, a, atA, lda, b, atB, ldb, q);
      case tbmv: return Tbmv<Element>(order, uplo, opA, diag, n, k, a, atA, lda, b, atB, ldb, q);
      case tpmv: return Tpmv<Element>(order, uplo, opA, diag, n, a, atA, b, atB, ldb, q);
      case trsv: return Trsv<Element>(order, uplo, opA, diag, n, a, atA, lda, b, atB, ldb, q);
      case gemm: return Gemm(order, opA, opB, m, n, k, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
      case symm: return Symm(order, side, uplo, m, n, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
      case syrk: return Syrk(order, uplo, opA, n, k, alpha, a, atA, lda, beta, c, atC, ldc, q);
      case syr2k: return Syr2k(order, uplo, opA, n, k, alpha, a, atA, lda, b, atB, ldb, beta, c, atC, ldc, q);
      case trmm: return Trmm(order, side, uplo, opA, diag, m, n, alpha, a, atA, lda, b, atB, ldb, q);
      case trsm: return Trsm(order, side, uplo, opA, diag, m, n, alpha, a, atA, lda, b, atB, ldb, q);
      case gemmBatched:
        return GemmStridedBatched(order, opA, opB, m, n, k, alpha, a, atA, lda, strideA, b, atB, ldb, strideB,
                                  beta, c, atC, ldc, strideC, static_cast<size_t>(p.batch), q);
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
