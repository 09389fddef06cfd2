#include "types.h"

#include <algorithm>

// Tables of routines, for the letter X of a type.
#define TYPED(operation, name) {#operation, GLBLAS_FUNCTION(name)}
#define IN_EVERY_TYPE(X)                                                                            \
  TYPED(Swap, X##swap), TYPED(Scal, X##scal), TYPED(Copy, X##copy), TYPED(Axpy, X##axpy),           \
      TYPED(Axpby, X##axpby), TYPED(Rotg, X##rotg), TYPED(Gemv, X##gemv),                           \
      TYPED(GemvStridedBatched, X##gemvStridedBatched), TYPED(Gbmv, X##gbmv), TYPED(Trmv, X##trmv), \
      TYPED(Tbmv, X##tbmv), TYPED(Tpmv, X##tpmv), TYPED(Trsv, X##trsv), TYPED(Tbsv, X##tbsv),       \
      TYPED(Tpsv, X##tpsv), TYPED(Gemm, X##gemm), TYPED(GemmStridedBatched, X##gemmStridedBatched), \
      TYPED(Symm, X##symm), TYPED(Syrk, X##syrk), TYPED(Syr2k, X##syr2k), TYPED(Trmm, X##trmm),     \
      TYPED(Trsm, X##trsm), TYPED(Geam, X##geam), TYPED(Dgmm, X##dgmm)
#define IN_REAL_TYPES(X)                                                                      \
  TYPED(Rot, X##rot), TYPED(Rotm, X##rotm), TYPED(Rotmg, X##rotmg), TYPED(Dot, X##dot),       \
      TYPED(Asum, X##asum), TYPED(Nrm2, X##nrm2), TYPED(Symv, X##symv), TYPED(Sbmv, X##sbmv), \
      TYPED(Spmv, X##spmv), TYPED(Ger, X##ger), TYPED(Syr, X##syr), TYPED(Spr, X##spr),       \
      TYPED(Syr2, X##syr2), TYPED(Spr2, X##spr2)
#define IN_COMPLEX_TYPES(X)                                                                 \
  TYPED(Dot, X##dotu), TYPED(Ger, X##geru), TYPED(Dotc, X##dotc), TYPED(Hemv, X##hemv),     \
      TYPED(Hbmv, X##hbmv), TYPED(Hpmv, X##hpmv), TYPED(Gerc, X##gerc), TYPED(Her, X##her), \
      TYPED(Hpr, X##hpr), TYPED(Her2, X##her2), TYPED(Hpr2, X##hpr2), TYPED(Hemm, X##hemm), \
      TYPED(Herk, X##herk), TYPED(Her2k, X##her2k)

namespace accuracy {
namespace {

template <class Part, size_t Parts>
ElementType describe(const char* name, char letter, glblasDataType_t id,
                     std::map<std::string, DeviceFunction> routines) {
  return {name,
          letter,
          id,
          kEncodingOf<Part, Parts>,
          kEncodingOf<Part>,
          std::numeric_limits<Part>::epsilon() / 2,
          std::numeric_limits<Part>::min_exponent - 1,
          std::move(routines)};
}

}  // namespace

const std::vector<ElementType>& elementTypes() {
  static const std::vector<ElementType> types{
      describe<float, 1>("float", 's', GLBLAS_R_32F,
                         {IN_EVERY_TYPE(S), IN_REAL_TYPES(S), TYPED(Iamax, Isamax), TYPED(Iamin, Isamin),
                          TYPED(Sdsdot, Sdsdot), TYPED(Dsdot, Dsdot), TYPED(Gemm4x4, Sgemm4x4)}),
      describe<double, 1>("double", 'd', GLBLAS_R_64F,
                          {IN_EVERY_TYPE(D), IN_REAL_TYPES(D), TYPED(Iamax, Idamax), TYPED(Iamin, Idamin)}),
      describe<float, 2>(
          "complex float", 'c', GLBLAS_C_32F,
          {IN_EVERY_TYPE(C), IN_COMPLEX_TYPES(C), TYPED(Iamax, Icamax), TYPED(Iamin, Icamin),
           TYPED(ScalReal, Csscal), TYPED(Rot, Csrot), TYPED(Asum, Scasum), TYPED(Nrm2, Scnrm2)}),
      describe<double, 2>(
          "complex double", 'z', GLBLAS_C_64F,
          {IN_EVERY_TYPE(Z), IN_COMPLEX_TYPES(Z), TYPED(Iamax, Izamax), TYPED(Iamin, Izamin),
           TYPED(ScalReal, Zdscal), TYPED(Rot, Zdrot), TYPED(Asum, Dzasum), TYPED(Nrm2, Dznrm2)}),
  };
  return types;
}

ElementTypes testedTypes() {
  const std::string letters = variable("GLBLAS_TEST_TYPES");
  if (letters.find_first_not_of("sdcz") != std::string::npos)
    throw std::invalid_argument("GLBLAS_TEST_TYPES may hold only the letters s, d, c and z");
  ElementTypes tested;
  for (const ElementType& type : elementTypes()) {
    if ((letters.empty() || letters.contains(type.letter)) && glblasSupportsType(handle(), type.id) == 1)
      tested.emplace_back(type);
  }
  return tested;
}

ElementTypes testedComplexTypes() {
  ElementTypes types = testedTypes();
  std::erase_if(types, [](const ElementType& type) { return !type.isComplex(); });
  return types;
}

Numbers ElementType::integers(Random& random, size_t count) const {
  Numbers values(count);
  for (Number& value : values) value = {random.integer(), isComplex() ? random.integer() : 0};
  return values;
}

double ElementType::reduce(const std::string& operation, int n, const std::byte* x, int incx) const {
  Image result = Image::of(operation.starts_with("Iam") ? kEncodingOf<int> : realEncoding, {-1});
  call(operation.c_str(), {n, result.at(0), x, incx});
  return result[0].real();
}

bool ElementType::has(const Operation& operation) const {
  return names(operation) || (operation.ex && operation.name != "Rotm" && operation.name != "Rotmg");
}

Operation::Operation(const char* operationName, std::optional<DeviceFunction> exRoutine)
    : name(operationName), ex(std::move(exRoutine)) {
  // A misspelt name would otherwise be skipped for every type, and its test would pass.
  if (std::ranges::none_of(elementTypes(), [&](const ElementType& type) { return type.names(*this); }))
    throw std::logic_error("no type has the operation " + name);
}

}  // namespace accuracy
