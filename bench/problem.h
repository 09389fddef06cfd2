// One call of one routine, described apart from any library.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "element.h"

namespace bench {

// clang-format off
enum class Routine : uint8_t {
  swap, scal, copy, axpy, axpby, rot, rotm, dot, sdsdot, dsdot, asum, nrm2, iamax, iamin,
  gemv, gbmv, symv, sbmv, spmv, trmv, tbmv, tpmv, trsv, tbsv, tpsv, ger, syr, spr, syr2, spr2,
  gemm, symm, syrk, syr2k, trmm, trsm, geam, dgmm,
  gemmBatched, gemvBatched, rotg, rotmg, upload, download
};
// clang-format on

/// What a case chooses. A routine ignores the fields that it has no argument for.
struct Shape {
  int m = 0;
  int n = 0;
  int k = 0;  ///< The depth of a product, or the diagonals on each side of a band.
  int batch = 1;
  int offset = 0;   ///< The three operands start 1, 2 and 3 times this many elements into their allocations.
  int inc = 1;      ///< The increment of every vector.
  int padding = 0;  ///< Elements between columns.
  Number beta = 0;
  bool transA = false;
  bool transB = false;
  bool conjA = false;  ///< With `transA`, it is the conjugate transpose.
  bool conjB = false;
  bool conjugates = false;    ///< The routine's Hermitian form: dotc, gerc, hemv, her, herk and so on.
  bool scalesByReal = false;  ///< scal is csscal or zdscal.
  bool upper = false;
  bool right = false;
  bool rowsOfOneMatrix = false;  ///< The vectors are rows of one matrix whose leading dimension is `inc`.
  bool resultOnHost = false;
  bool userKernel = false;  ///< glblas runs axpy from GLSL source, as a program's own kernel.
  bool pinned = false;      ///< Host arrays come from the library's own allocator.
  int independentSets = 1;  ///< Successive calls take turns among this many sets of operands.
  ElementType type = kFloat;
};

enum class Role : uint8_t { unused, input, output, updated, spare };

enum class Form : uint8_t { vector, general, band, triangle, triangularBand, packed };

struct Operand {
  Role role = Role::unused;
  Form form = Form::vector;
  int64_t rows = 0;
  int64_t columns = 0;
  int ld = 1;            ///< The leading dimension of a matrix, or the increment of a vector.
  int64_t span = 0;      ///< Elements from its first to its last, over the whole batch.
  int64_t elements = 0;  ///< Those that the routine touches.
  int64_t stride = 0;    ///< Elements from one problem of a batch to the next.
  int64_t offset = 0;
};

constexpr size_t kSlots = 3;
constexpr double kCosine = 0.6;
constexpr double kSine = 0.8;
/// A factor that keeps magnitudes, however often it is applied.
constexpr Number kUnit{kCosine, kSine};

struct Problem : Shape {
  Problem(Routine which, const Shape& shape);

  template <class... Routines>
  bool isAny(Routines... routines) const {
    return ((routine == routines) || ...);
  }
  bool isReduction() const { return routine >= Routine::dot && routine <= Routine::iamin; }
  bool isSolve() const { return isAny(Routine::trsv, Routine::tbsv, Routine::tpsv, Routine::trsm); }
  bool isTriangular() const {
    return isSolve() || isAny(Routine::trmv, Routine::tbmv, Routine::tpmv, Routine::trmm);
  }
  bool isSymmetricProduct() const {
    return isAny(Routine::symv, Routine::sbmv, Routine::spmv, Routine::symm);
  }
  bool hasRealResult() const { return isAny(Routine::asum, Routine::nrm2, Routine::rotg); }

  /// Of a library's three names for what is done to a matrix, that for A (slot 0) or B (slot 1).
  template <class Operation>
  Operation operation(size_t slot, Operation none, Operation transpose, Operation conjugateTranspose) const {
    if (!(slot == 0 ? transA : transB)) return none;
    return (slot == 0 ? conjA : conjB) ? conjugateTranspose : transpose;
  }

  /// The slot whose allocation holds an operand.
  size_t home(size_t slot) const { return rowsOfOneMatrix && slot == 1 ? 0 : slot; }
  /// The elements to allocate for one slot.
  int64_t allocation(size_t slot) const;
  /// Where element (i, j) lies in its allocation, or -1 if it is not stored.
  int64_t position(size_t slot, int64_t i, int64_t j = 0, int64_t inBatch = 0) const;
  /// The least traffic: each element read once and written once.
  double bytes() const;

  Routine routine;
  Number alpha{0.75, -0.5};  ///< It and beta keep an imaginary part wherever the routine takes one.
  std::array<Operand, kSlots> operands;  ///< In the order of the BLAS arguments. A lone result comes last.
  int64_t terms = 1;                     ///< The length of the longest sum.
  double flops = 0;                      ///< Set where arithmetic bounds the speed, not memory.
};

}  // namespace bench
