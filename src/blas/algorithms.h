// Made by scripts/generate.sh from src/routines/table.h.
#pragma once

#include "blas/algorithm.h"

namespace glblas::blas {
Algorithm addBothOuterProducts;
Algorithm addMatrices;
Algorithm addOuterProduct;
Algorithm addScaled;
Algorithm copy;
Algorithm dot;
Algorithm findLargest;
Algorithm findSmallest;
Algorithm multiply;
Algorithm multiplyBothWays;
Algorithm multiplySymmetric;
Algorithm multiplyTriangular;
Algorithm norm;
Algorithm rotate;
Algorithm rotateFromLast;
Algorithm scale;
Algorithm scaleRows;
Algorithm solveTriangular;
Algorithm sumOfMagnitudes;
Algorithm swap;
Algorithm wideDot;
Algorithm wideDotPlusScalar;
HostAlgorithm findModifiedRotation;
HostAlgorithm findRotation;
}  // namespace glblas::blas
