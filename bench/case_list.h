// The pieces from which the list of cases is made.
#pragma once

#include "cases.h"

namespace bench {

using Cases = std::vector<Case>;

constexpr int k64Mi = 1 << 26;

enum class Size : uint8_t { small, medium, large };

/// Keeps the first case of each name, so a specific goal must come before a general one.
Case& add(Cases& cases, Routine routine, const Shape& shape, const Goal& goal = {},
          Mode mode = Mode::resident);

/// The shape in each form that BLAS names in a type. symm is also hemm in a complex type, where symv is only
/// hemv and rotm is nothing.
std::vector<Shape> formsOf(Routine routine, const ElementType& type, Shape shape);

/// Adds each of those forms.
void addForms(Cases& cases, Routine routine, const ElementType& type, const Shape& shape,
              const Goal& goal = {}, Mode mode = Mode::resident);

/// The routines from `first` to `last`.
std::vector<Routine> routinesIn(Routine first, Routine last);

Shape cube(int side, bool transA = false, bool transB = false);
/// Square products of one size, as many as make `elements` in each operand.
Shape batchOf(int side, int elements);
/// Large vectors and bands have the same bytes in every type.
Shape shapeOf(Routine routine, Size size, const ElementType& type = kFloat);
/// With each transpose made a conjugate transpose.
Shape conjugated(Shape shape);

/// The cases that have a speed target of their own, for float and for any of the other types.
void addFloatTargets(Cases& cases);
void addWiderTargets(Cases& cases, const ElementType& type);
/// The target of the rest of a type's large cases.
Goal anyLargeCase(const ElementType& type);

}  // namespace bench
