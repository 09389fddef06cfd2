// Quotients and roots of reals in either precision, which are exact where the result is a short number.

// The same value, but an optimiser cannot simplify what follows by how it was computed.
Real hidden(Real value) {
  return realOfWords(highWordOf(value) ^ OPAQUE_ZERO, lowWordOf(value));
}

#if REFINES_AS_WRITTEN
#define opaque(value) (value)
#define firstGuess(value) (value)
#else
#define opaque(value) hidden(value)
// Where the last Newton step starts. With no fused multiplication the step can pass an exact result by, so the last
// two bits are rounded off, which lands on any short one.
#define firstGuess(value) shortened(value, OPAQUE_ZERO)
#endif

Real inverseOf(Real divisor) {
  Real inverse = 1.0 / divisor;
  for (int turn = 0; turn < EXTRA_STEPS; ++turn) {
    Real error = opaque(1.0 - divisor * opaque(inverse));
    // It is NaN for zero and for infinity.
    inverse = mix(inverse, inverse + inverse * error, abs(error) < 0.5);
  }
  return inverse;
}

// The product with an inverse is inexact, and one Newton step mends it, unless that could overflow.
Real quotientOf(Real numerator, Real divisor, Real inverse) {
  Real quotient = numerator * inverse;
  Real guess = firstGuess(quotient);
  Real refined = guess + opaque(numerator - guess * divisor) * inverse;
  return mix(quotient, refined, abs(numerator) < NEARLY_LARGEST * min(abs(divisor), Real(1.0)));
}

#define NEARER_ROOT(square, root) (root + (square - root * root) * (0.5 / root))

// Of a positive, finite number.
Real rootOf(Real square) {
  Real root = sqrt(square);
  for (int turn = 0; turn < EXTRA_STEPS; ++turn) {
    root = opaque(root);
    root = NEARER_ROOT(square, root);
  }
  root = firstGuess(root);
  return NEARER_ROOT(square, root);
}
