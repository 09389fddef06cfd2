// How a routine's sizes and options give its arrays their shapes, and when it returns quickly.
#pragma once

#include "routines/reader.h"

namespace glblas::routines {

// Level 1. Each array is a vector of n elements.
void vectors(Reader& in, Task& task);
/// a is conjugated if the routine conjugates.
void innerProduct(Reader& in, Task& task);
/// c is not read.
void assignedVectors(Reader& in, Task& task);
/// An alpha of 0 leaves a unread.
void addedVectors(Reader& in, Task& task);
/// One vector, which is empty unless its increment is positive.
void forwardVector(Reader& in, Task& task);
void rotatedVectors(Reader& in, Task& task);
void modifiedRotation(Reader& in, Task& task);

// Levels 2 and 3. The matrix of level 2 is a triangle if the routine has uplo.
void matrixTimesVector(Reader& in, Task& task);
void outerProduct(Reader& in, Task& task);
void matrixTimesMatrix(Reader& in, Task& task);
/// a is a triangle, on the side given.
void sidedProduct(Reader& in, Task& task);
void productOnTriangle(Reader& in, Task& task);
void addedMatrices(Reader& in, Task& task);
/// b is the diagonal of a matrix, on the side given.
void scaledMatrix(Reader& in, Task& task);

}  // namespace glblas::routines
