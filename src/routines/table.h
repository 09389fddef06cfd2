// Every routine, described once. After an edit, run scripts/generate.sh.
#pragma once

#include "routines/shapes.h"

namespace glblas::routines {

using enum Operation;

// clang-format off
inline constexpr std::array kRoutines{
    Routine{.name = "?swap", .level = 1, .signature{"n x incx y incy", "x - y"},
            .operation = kPairwise, .shapes = vectors, .algorithm = "swap", .overlap = Overlap::kSameElements,
            .summary = "Exchanges x and y, bit for bit."},
    Routine{.name = "?scal", .level = 1, .signature{"n alpha x incx", "- - x"},
            .operation = kElementwise, .shapes = forwardVector, .algorithm = "scale",
            .summary = "x = alpha x. Does nothing when incx <= 0. alpha = 0 keeps NaN, as any product "
                       "does."},
    Routine{.name = "?copy", .level = 1, .signature{"n x incx y incy", "x - y"},
            .operation = kElementwise, .shapes = assignedVectors, .algorithm = "copy",
            .overlap = Overlap::kShifted,
            .summary = "y = x, bit for bit."},
    Routine{.name = "?axpy", .level = 1, .signature{"n alpha x incx y incy", "x - y"},
            .operation = kElementwise, .shapes = addedVectors, .algorithm = "addScaled",
            .overlap = Overlap::kShifted,
            .summary = "y = alpha x + y. Does nothing when alpha = 0."},
    Routine{.name = "?axpby", .level = 1, .signature{"n alpha x incx beta y incy", "x - y"},
            .operation = kElementwise, .shapes = addedVectors, .algorithm = "addScaled",
            .overlap = Overlap::kShifted, .isInBlas = false,
            .summary = "y = alpha x + beta y. alpha = 0 never reads x, and beta = 0 never reads y."},
    Routine{.name = "?dot", .level = 1, .signature{"n result x incx y incy", "x y -"},
            .operation = kSum, .shapes = vectors, .algorithm = "dot", .result = Result::kElement,
            .summary = "The float `result` = the sum of x[i] y[i]."},
    Routine{.name = "sdsdot", .level = 1, .signature{"n result sb x incx y incy", "x y -"},
            .operation = kSum, .shapes = vectors, .algorithm = "wideDotPlusScalar",
            .result = Result::kElement,
            .summary = "The float `result` = sb + the sum of x[i] y[i], summed with double-precision "
                       "accuracy."},
    Routine{.name = "dsdot", .level = 1, .signature{"n result x incx y incy", "x y -"},
            .operation = kSum, .shapes = vectors, .algorithm = "wideDot", .result = Result::kDouble,
            .summary = "The double `result` = the sum of x[i] y[i], with double precision's accuracy and "
                       "range. A result on the device lies at a multiple of 8 bytes."},
    Routine{.name = "?asum", .level = 1, .signature{"n result x incx", "x - -"},
            .operation = kSum, .shapes = forwardVector, .algorithm = "sumOfMagnitudes",
            .result = Result::kReal,
            .summary = "The float `result` = the sum of |x[i]|, or 0 when incx <= 0."},
    Routine{.name = "?nrm2", .level = 1, .signature{"n result x incx", "x - -"},
            .operation = kNorm, .shapes = vectors, .algorithm = "norm", .result = Result::kReal,
            .summary = "The float `result` = the Euclidean norm of x, with no overflow or underflow on the "
                       "way."},
    Routine{.name = "i?amax", .level = 1, .signature{"n result x incx", "x - -"},
            .operation = kLargest, .shapes = forwardVector, .algorithm = "findLargest",
            .result = Result::kIndex,
            .summary = "The int `result` = the 1-based index of the first NaN, or else of the first "
                       "largest |x[i]|. It is 0 when n <= 0 or incx <= 0."},
    Routine{.name = "i?amin", .level = 1, .signature{"n result x incx", "x - -"},
            .operation = kSmallest, .shapes = forwardVector, .algorithm = "findSmallest",
            .result = Result::kIndex, .isInBlas = false,
            .summary = "As glblasIsamax, for the first smallest |x[i]|."},
    Routine{.name = "?rot", .level = 1, .signature{"n x incx y incy c s", "x - y"},
            .operation = kPairwise, .shapes = rotatedVectors, .algorithm = "rotate",
            .overlap = Overlap::kSameElements,
            .summary = "Rotates each pair: (x, y) = (c x + s y, c y - s x)."},
    Routine{.name = "?rotm", .level = 1, .signature{"n x incx y incy param", "x - y"},
            .operation = kPairwise, .shapes = modifiedRotation, .algorithm = "rotateFromLast",
            .overlap = Overlap::kSameElements,
            .summary = "Applies a modified Givens rotation. `param` is five host floats: flag (-2, -1, 0 "
                       "or 1), h11, h21, h12, h22."},
    Routine{.name = "?rotg", .level = 1, .signature{"&a &b &c &s", "- - -"},
            .operation = kOnScalars, .algorithm = "findRotation",
            .summary = "Finds the rotation (c, s) that takes (a, b) to (r, 0). a becomes r, and b the "
                       "value z from which c and s can be rebuilt. All four are host addresses."},
    Routine{.name = "?rotmg", .level = 1, .signature{"&d1 &d2 &x1 y1 &param", "- - -"},
            .operation = kOnScalars, .algorithm = "findModifiedRotation",
            .summary = "Finds the modified rotation `param` (five floats, for glblasSrotm) that zeroes the "
                       "second element of (sqrt(d1) x1, sqrt(d2) y1), and updates d1, d2 and x1. All are "
                       "host addresses."},
    Routine{.name = "?gemv", .level = 2, .signature{"trans m n alpha a lda x incx beta y incy", "a x y"},
            .operation = kProduct, .shapes = matrixTimesVector, .algorithm = "multiply",
            .summary = "y = alpha op(A) x + beta y, where A is m x n. Does nothing when m or n is 0."},
    Routine{.name = "?gemvStridedBatched", .level = 2,
            .signature{"trans m n alpha a lda strideA x incx strideX beta y incy strideY batchCount", "a x y"},
            .operation = kProduct, .shapes = matrixTimesVector, .algorithm = "multiply", .isInBlas = false,
            .summary = "glblasSgemv on batchCount problems, each a stride (in elements) after the last. A "
                       "stride of 0 shares an input."},
    Routine{.name = "?gbmv", .level = 2,
            .signature{"trans m n kl ku alpha a lda x incx beta y incy", "a x y"},
            .operation = kProduct, .shapes = matrixTimesVector, .algorithm = "multiply",
            .summary = "glblasSgemv for a band matrix with kl diagonals below the main one and ku above."},
    Routine{.name = "?symv", .level = 2, .signature{"uplo n alpha a lda x incx beta y incy", "a x y"},
            .operation = kSymmetricProduct, .shapes = matrixTimesVector, .algorithm = "multiplySymmetric",
            .summary = "y = alpha A x + beta y, where A is symmetric and n x n."},
    Routine{.name = "?sbmv", .level = 2, .signature{"uplo n k alpha a lda x incx beta y incy", "a x y"},
            .operation = kSymmetricProduct, .shapes = matrixTimesVector, .algorithm = "multiplySymmetric",
            .summary = "glblasSsymv for a band matrix with k diagonals beside the main one."},
    Routine{.name = "?spmv", .level = 2, .signature{"uplo n alpha ap x incx beta y incy", "ap x y"},
            .operation = kSymmetricProduct, .shapes = matrixTimesVector, .algorithm = "multiplySymmetric",
            .summary = "glblasSsymv for a packed matrix."},
    Routine{.name = "?trmv", .level = 2, .signature{"uplo trans diag n a lda x incx", "a - x"},
            .operation = kTriangularProduct, .shapes = matrixTimesVector, .algorithm = "multiplyTriangular",
            .summary = "x = op(A) x, where A is triangular and n x n."},
    Routine{.name = "?tbmv", .level = 2, .signature{"uplo trans diag n k a lda x incx", "a - x"},
            .operation = kTriangularProduct, .shapes = matrixTimesVector, .algorithm = "multiplyTriangular",
            .summary = "glblasStrmv for a band matrix with k diagonals beside the main one."},
    Routine{.name = "?tpmv", .level = 2, .signature{"uplo trans diag n ap x incx", "ap - x"},
            .operation = kTriangularProduct, .shapes = matrixTimesVector, .algorithm = "multiplyTriangular",
            .summary = "glblasStrmv for a packed matrix."},
    Routine{.name = "?trsv", .level = 2, .signature{"uplo trans diag n a lda x incx", "a - x"},
            .operation = kTriangularSolve, .shapes = matrixTimesVector, .algorithm = "solveTriangular",
            .summary = "Solves op(A) z = x and leaves z in x, where A is triangular and n x n. Singularity "
                       "is not checked."},
    Routine{.name = "?tbsv", .level = 2, .signature{"uplo trans diag n k a lda x incx", "a - x"},
            .operation = kTriangularSolve, .shapes = matrixTimesVector, .algorithm = "solveTriangular",
            .summary = "glblasStrsv for a band matrix with k diagonals beside the main one."},
    Routine{.name = "?tpsv", .level = 2, .signature{"uplo trans diag n ap x incx", "ap - x"},
            .operation = kTriangularSolve, .shapes = matrixTimesVector, .algorithm = "solveTriangular",
            .summary = "glblasStrsv for a packed matrix."},
    Routine{.name = "?ger", .level = 2, .signature{"m n alpha x incx y incy a lda", "x y a"},
            .operation = kProduct, .shapes = outerProduct, .algorithm = "addOuterProduct",
            .summary = "A = alpha x y' + A, where A is m x n."},
    Routine{.name = "?syr", .level = 2, .signature{"uplo n alpha x incx a lda", "x x a"},
            .operation = kRankUpdate, .shapes = outerProduct, .algorithm = "addOuterProduct",
            .summary = "A = alpha x x' + A, on one triangle of the n x n matrix A."},
    Routine{.name = "?spr", .level = 2, .signature{"uplo n alpha x incx ap", "x x ap"},
            .operation = kRankUpdate, .shapes = outerProduct, .algorithm = "addOuterProduct",
            .summary = "glblasSsyr for a packed matrix."},
    Routine{.name = "?syr2", .level = 2, .signature{"uplo n alpha x incx y incy a lda", "x y a"},
            .operation = kPairUpdate, .shapes = outerProduct, .algorithm = "addBothOuterProducts",
            .summary = "A = alpha x y' + alpha y x' + A, on one triangle of the n x n matrix A."},
    Routine{.name = "?spr2", .level = 2, .signature{"uplo n alpha x incx y incy ap", "x y ap"},
            .operation = kPairUpdate, .shapes = outerProduct, .algorithm = "addBothOuterProducts",
            .summary = "glblasSsyr2 for a packed matrix."},
    Routine{.name = "?gemm", .level = 3,
            .signature{"transa transb m n k alpha a lda b ldb beta c ldc", "a b c"},
            .operation = kProduct, .shapes = matrixTimesMatrix, .algorithm = "multiply",
            .summary = "C = alpha op(A) op(B) + beta C, where op(A) is m x k, op(B) is k x n and C is m x "
                       "n."},
    Routine{.name = "sgemm4x4", .level = 3,
            .signature{"transa transb m n k alpha a lda b ldb beta c ldc", "a b c"},
            .operation = kProduct, .shapes = matrixTimesMatrix, .algorithm = "multiply", .isInBlas = false,
            .summary = "Another name for glblasSgemm, as in the glBLAS library."},
    Routine{.name = "?gemmStridedBatched", .level = 3,
            .signature{"transa transb m n k alpha a lda strideA b ldb strideB beta c ldc strideC "
                       "batchCount", "a b c"},
            .operation = kProduct, .shapes = matrixTimesMatrix, .algorithm = "multiply", .isInBlas = false,
            .summary = "glblasSgemm on batchCount problems, each a stride (in elements) after the last. A "
                       "stride of 0 shares an input."},
    Routine{.name = "?symm", .level = 3, .signature{"side uplo m n alpha a lda b ldb beta c ldc", "a b c"},
            .operation = kSymmetricProduct, .shapes = sidedProduct, .algorithm = "multiplySymmetric",
            .summary = "C = alpha A B + beta C (left) or alpha B A + beta C (right), where A is symmetric "
                       "and B and C are m x n."},
    Routine{.name = "?syrk", .level = 3, .signature{"uplo trans n k alpha a lda beta c ldc", "a a c"},
            .operation = kRankUpdate, .shapes = productOnTriangle, .algorithm = "multiply",
            .summary = "C = alpha op(A) op(A)' + beta C on one triangle of C, where op(A) is n x k."},
    Routine{.name = "?syr2k", .level = 3, .signature{"uplo trans n k alpha a lda b ldb beta c ldc", "a b c"},
            .operation = kPairUpdate, .shapes = productOnTriangle, .algorithm = "multiplyBothWays",
            .summary = "C = alpha (op(A) op(B)' + op(B) op(A)') + beta C on one triangle of C, where op(A) "
                       "and op(B) are n x k."},
    Routine{.name = "?trmm", .level = 3, .signature{"side uplo transa diag m n alpha a lda b ldb", "a - b"},
            .operation = kTriangularProduct, .shapes = sidedProduct, .algorithm = "multiplyTriangular",
            .summary = "B = alpha op(A) B (left) or alpha B op(A) (right), in place, where A is triangular "
                       "and B is m x n."},
    Routine{.name = "?trsm", .level = 3, .signature{"side uplo transa diag m n alpha a lda b ldb", "a - b"},
            .operation = kTriangularSolve, .shapes = sidedProduct, .algorithm = "solveTriangular",
            .summary = "Solves op(A) X = alpha B (left) or X op(A) = alpha B (right) and leaves X in B, "
                       "where A is triangular and B is m x n. Singularity is not checked."},
    Routine{.name = "?geam", .level = 3,
            .signature{"transa transb m n alpha a lda beta b ldb c ldc", "a b c"},
            .operation = kElementwise, .shapes = addedMatrices, .algorithm = "addMatrices",
            .overlap = Overlap::kSameElements, .isInBlas = false,
            .summary = "C = alpha op(A) + beta op(B), all m x n. alpha = 0 never reads A, and beta = 0 "
                       "never reads B. C may be A or B itself if that one is not transposed and has C's "
                       "leading dimension."},
    Routine{.name = "?dgmm", .level = 3, .signature{"side m n a lda x incx c ldc", "a x c"},
            .operation = kElementwise, .shapes = scaledMatrix, .algorithm = "scaleRows",
            .overlap = Overlap::kSameElements, .isInBlas = false,
            .summary = "C = diag(x) A (left) or A diag(x) (right), where A and C are m x n. C may be A "
                       "itself if ldc = lda. incx = 0 repeats one element."},
};
// clang-format on

/// Fails to compile if there is none.
constexpr size_t indexOf(std::string_view name) {
  size_t index = 0;
  while (kRoutines.at(index).name != name) ++index;
  return index;
}

template <size_t Index>
constexpr const Routine& kRoutine = kRoutines[Index];

}  // namespace glblas::routines
