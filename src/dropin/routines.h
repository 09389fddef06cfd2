// The 36 routines: what each computes, and its parameters in Fortran's order.
#pragma once

#include <algorithm>
#include <array>

#include "dropin/operand.h"

namespace glblas::dropin {

/// With a, b and c as in Task.
enum Operation {
  kRotg,
  kRotmg,
  kSwap,
  kRot,
  kRotm,
  kScal,
  kCopy,
  kAxpy,
  kDot,
  kWideDot,
  kAsum,
  kNrm2,
  kIamax,
  kProduct,            ///< c = alpha a b + beta c
  kSymmetricProduct,   ///< The same, where a is one triangle of a symmetric matrix.
  kRankUpdate,         ///< c = alpha a b + beta c on one triangle, where b is a'.
  kPairUpdate,         ///< c = alpha (a b + b' a') + beta c on one triangle.
  kTriangularProduct,  ///< c = alpha a c
  kTriangularSolve,    ///< c = alpha inverse(a) c
  kRescale,            ///< c = beta c, which is what the six above come to when alpha or the depth is 0.
  kNothing,
};

// clang-format off
enum Parameter {
  kNone,
  kSide, kUplo, kTransA, kTransB, kDiag,
  kM, kN, kK, kKl, kKu,
  kIncx, kIncy, kLda, kLdb, kLdc,
  kAlpha, kBeta,  // Also rot's c and s, and sdsdot's addend.
  kA, kB, kC, kX, kY, kParam,
  kParameterCount
};
// clang-format on

constexpr bool isOption(Parameter parameter) {
  return parameter >= kSide && parameter <= kDiag;
}
constexpr bool isSize(Parameter parameter) {
  return parameter >= kM && parameter <= kKu;
}
constexpr bool isScalar(Parameter parameter) {
  return parameter == kAlpha || parameter == kBeta;
}
constexpr bool isArray(Parameter parameter) {
  return parameter >= kA;
}

struct Routine {
  const char* name;
  int level;
  Operation operation;
  Storage storage;  ///< Of the matrix that may be band or packed.
  std::array<Parameter, 13> parameters;

  /// Counted from 1 as in Fortran, or 0 if the routine has no such parameter.
  [[nodiscard]] constexpr int positionOf(Parameter parameter) const {
    const auto* found = std::find(parameters.begin(), parameters.end(), parameter);
    return found == parameters.end() ? 0 : static_cast<int>(found - parameters.begin()) + 1;
  }
  [[nodiscard]] constexpr bool has(Parameter parameter) const { return positionOf(parameter) != 0; }
};

// clang-format off
inline constexpr Routine
    kSrotg {"srotg",  1, kRotg,    kVector, {kA, kB, kX, kY}},
    kSrotmg{"srotmg", 1, kRotmg,   kVector, {kA, kB, kX, kAlpha, kParam}},
    kSswap {"sswap",  1, kSwap,    kVector, {kN, kX, kIncx, kY, kIncy}},
    kSrot  {"srot",   1, kRot,     kVector, {kN, kX, kIncx, kY, kIncy, kAlpha, kBeta}},
    kSrotm {"srotm",  1, kRotm,    kVector, {kN, kX, kIncx, kY, kIncy, kParam}},
    kSscal {"sscal",  1, kScal,    kVector, {kN, kAlpha, kX, kIncx}},
    kScopy {"scopy",  1, kCopy,    kVector, {kN, kX, kIncx, kY, kIncy}},
    kSaxpy {"saxpy",  1, kAxpy,    kVector, {kN, kAlpha, kX, kIncx, kY, kIncy}},
    kSdot  {"sdot",   1, kDot,     kVector, {kN, kX, kIncx, kY, kIncy}},
    kSdsdot{"sdsdot", 1, kWideDot, kVector, {kN, kAlpha, kX, kIncx, kY, kIncy}},
    kDsdot {"dsdot",  1, kWideDot, kVector, {kN, kX, kIncx, kY, kIncy}},
    kSasum {"sasum",  1, kAsum,    kVector, {kN, kX, kIncx}},
    kSnrm2 {"snrm2",  1, kNrm2,    kVector, {kN, kX, kIncx}},
    kIsamax{"isamax", 1, kIamax,   kVector, {kN, kX, kIncx}};

inline constexpr Routine
    kSgemv{"sgemv", 2, kProduct, kDense, {kTransA, kM, kN, kAlpha, kA, kLda, kX, kIncx, kBeta, kY, kIncy}},
    kSgbmv{"sgbmv", 2, kProduct, kBand,
           {kTransA, kM, kN, kKl, kKu, kAlpha, kA, kLda, kX, kIncx, kBeta, kY, kIncy}},
    kSsymv{"ssymv", 2, kSymmetricProduct, kDense,  {kUplo, kN, kAlpha, kA, kLda, kX, kIncx, kBeta, kY, kIncy}},
    kSsbmv{"ssbmv", 2, kSymmetricProduct, kBand,
           {kUplo, kN, kK, kAlpha, kA, kLda, kX, kIncx, kBeta, kY, kIncy}},
    kSspmv{"sspmv", 2, kSymmetricProduct,  kPacked, {kUplo, kN, kAlpha, kA, kX, kIncx, kBeta, kY, kIncy}},
    kStrmv{"strmv", 2, kTriangularProduct, kDense,  {kUplo, kTransA, kDiag, kN, kA, kLda, kX, kIncx}},
    kStbmv{"stbmv", 2, kTriangularProduct, kBand,   {kUplo, kTransA, kDiag, kN, kK, kA, kLda, kX, kIncx}},
    kStpmv{"stpmv", 2, kTriangularProduct, kPacked, {kUplo, kTransA, kDiag, kN, kA, kX, kIncx}},
    kStrsv{"strsv", 2, kTriangularSolve,   kDense,  {kUplo, kTransA, kDiag, kN, kA, kLda, kX, kIncx}},
    kStbsv{"stbsv", 2, kTriangularSolve,   kBand,   {kUplo, kTransA, kDiag, kN, kK, kA, kLda, kX, kIncx}},
    kStpsv{"stpsv", 2, kTriangularSolve,   kPacked, {kUplo, kTransA, kDiag, kN, kA, kX, kIncx}},
    kSger {"sger",  2, kProduct,           kDense,  {kM, kN, kAlpha, kX, kIncx, kY, kIncy, kA, kLda}},
    kSsyr {"ssyr",  2, kRankUpdate,        kDense,  {kUplo, kN, kAlpha, kX, kIncx, kA, kLda}},
    kSspr {"sspr",  2, kRankUpdate,        kPacked, {kUplo, kN, kAlpha, kX, kIncx, kA}},
    kSsyr2{"ssyr2", 2, kPairUpdate,        kDense,  {kUplo, kN, kAlpha, kX, kIncx, kY, kIncy, kA, kLda}},
    kSspr2{"sspr2", 2, kPairUpdate,        kPacked, {kUplo, kN, kAlpha, kX, kIncx, kY, kIncy, kA}};

inline constexpr Routine
    kSgemm {"sgemm",  3, kProduct, kDense,
            {kTransA, kTransB, kM, kN, kK, kAlpha, kA, kLda, kB, kLdb, kBeta, kC, kLdc}},
    kSsymm {"ssymm",  3, kSymmetricProduct, kDense,
            {kSide, kUplo, kM, kN, kAlpha, kA, kLda, kB, kLdb, kBeta, kC, kLdc}},
    kSsyrk {"ssyrk",  3, kRankUpdate, kDense,
            {kUplo, kTransA, kN, kK, kAlpha, kA, kLda, kBeta, kC, kLdc}},
    kSsyr2k{"ssyr2k", 3, kPairUpdate, kDense,
            {kUplo, kTransA, kN, kK, kAlpha, kA, kLda, kB, kLdb, kBeta, kC, kLdc}},
    kStrmm {"strmm",  3, kTriangularProduct, kDense,
            {kSide, kUplo, kTransA, kDiag, kM, kN, kAlpha, kA, kLda, kB, kLdb}},
    kStrsm {"strsm",  3, kTriangularSolve, kDense,
            {kSide, kUplo, kTransA, kDiag, kM, kN, kAlpha, kA, kLda, kB, kLdb}};
// clang-format on

}  // namespace glblas::dropin
