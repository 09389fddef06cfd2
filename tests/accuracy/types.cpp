#include "types.h"

#include <algorithm>

#define TYPED(operation, name) std::pair(#operation, GLBLAS_FUNCTION(name))

namespace accuracy {
namespace {

ElementType describeFloat() {
  return {.name = "float",
          .id = GLBLAS_R_32F,
          .encoding = kEncodingOf<float>,
          .roundoff = kRoundoff,
          .referees = realReferees(),
          // clang-format off
          .routines = {
              TYPED(Swap, Sswap), TYPED(Scal, Sscal), TYPED(Copy, Scopy), TYPED(Axpy, Saxpy),
              TYPED(Axpby, Saxpby), TYPED(Rot, Srot), TYPED(Rotm, Srotm), TYPED(Rotg, Srotg),
              TYPED(Rotmg, Srotmg), TYPED(Dot, Sdot), TYPED(Sdsdot, Sdsdot), TYPED(Dsdot, Dsdot),
              TYPED(Asum, Sasum), TYPED(Nrm2, Snrm2), TYPED(Iamax, Isamax), TYPED(Iamin, Isamin),
              TYPED(Gemv, Sgemv), TYPED(GemvStridedBatched, SgemvStridedBatched), TYPED(Gbmv, Sgbmv),
              TYPED(Symv, Ssymv), TYPED(Sbmv, Ssbmv), TYPED(Spmv, Sspmv), TYPED(Trmv, Strmv),
              TYPED(Tbmv, Stbmv), TYPED(Tpmv, Stpmv), TYPED(Trsv, Strsv), TYPED(Tbsv, Stbsv),
              TYPED(Tpsv, Stpsv), TYPED(Ger, Sger), TYPED(Syr, Ssyr), TYPED(Spr, Sspr), TYPED(Syr2, Ssyr2),
              TYPED(Spr2, Sspr2),
              TYPED(Gemm, Sgemm), TYPED(Gemm4x4, Sgemm4x4), TYPED(GemmStridedBatched, SgemmStridedBatched),
              TYPED(Symm, Ssymm), TYPED(Syrk, Ssyrk), TYPED(Syr2k, Ssyr2k), TYPED(Trmm, Strmm),
              TYPED(Trsm, Strsm), TYPED(Geam, Sgeam), TYPED(Dgmm, Sdgmm),
          }};
  // clang-format on
}

}  // namespace

const std::vector<ElementType>& elementTypes() {
  static const std::vector<ElementType> types{describeFloat()};
  return types;
}

Operation::Operation(const char* operationName, std::optional<DeviceFunction> exRoutine)
    : name(operationName), ex(std::move(exRoutine)) {
  // A misspelt name would otherwise be skipped for every type, and its test would pass.
  if (std::ranges::none_of(elementTypes(), [&](const ElementType& type) { return type.has(name); }))
    throw std::logic_error("no type has the operation " + name);
}

}  // namespace accuracy
