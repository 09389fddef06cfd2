// Brings reals of any size to where their squares neither overflow nor underflow. Small ones are raised by editing the
// exponent's bits, which a compiler cannot reorder and a driver does not flush. The constants are high words.

#define IN_EXPONENT(count) (uint(count) << HIGH_FRACTION_BITS)

const uint MAGNITUDE_BITS = 0x7fffffffu;
const uint ONE_BITS = IN_EXPONENT(EXPONENT_BIAS);
const uint INFINITY_BITS = IN_EXPONENT(2 * EXPONENT_BIAS + 1);
// From one class to the next. It takes the least subnormal to the root of the least normal number.
const uint SCALE = IN_EXPONENT(EXPONENT_BIAS / 2 + FRACTION_BITS);
// The least normal number, raised.
const uint HIDDEN_BITS = SCALE + IN_EXPONENT(1);

const uint SMALL = 0u;
const uint MIDDLING = 1u;
const uint LARGE = 2u;

// That of its largest real, beside which what underflows is too small to count. Infinity and NaN are large.
uint classOf(Packet packet) {
  const uint REACH = IN_EXPONENT(EXPONENT_BIAS / 3);
  uint largest = 0u;
  for (int index = 0; index < TEXEL_WORDS / REAL_WORDS; ++index) largest = max(largest, highWordOf(packet[index]) & MAGNITUDE_BITS);
  return largest < ONE_BITS - REACH ? SMALL : largest < ONE_BITS + REACH ? MIDDLING : LARGE;
}

bool isBelowNormal(Real real) {
  return (highWordOf(real) & INFINITY_BITS) == 0u;
}

// A factor that keeps a divisor's inverse from overflowing, and from being flushed.
Real scaleToInvert(Real divisor) {
  return abs(divisor) > HUGE_DIVISOR ? Real(0.25) : realOfWords(ONE_BITS + (isBelowNormal(divisor) ? IN_EXPONENT(FRACTION_BITS) : 0u), 0u);
}

Real magnitudeInRange(Real real, uint sizeClass) {
  Real raised = realOfWords((highWordOf(real) & MAGNITUDE_BITS) + (sizeClass == SMALL ? SCALE : 0u), lowWordOf(real));
  // Raising gave a subnormal a hidden bit. Without it, and doubled, it is the lesser of these two.
  return min(raised * realOfWords(sizeClass == LARGE ? ONE_BITS - SCALE : ONE_BITS, 0u),
             2.0 * raised - realOfWords(sizeClass == SMALL ? HIDDEN_BITS : 0u, 0u));
}
