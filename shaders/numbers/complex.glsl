// The arithmetic of complex numbers, with the names that real.glsl explains.

#define Element Pair
#define ZERO Element(0.0)
#define ONE Element(1.0, 0.0)

const Indices LANE_NUMBERS = REAL_NUMBERS / 2;

#define scalarAt(word) Element(realAt(word), realAt((word) + REAL_WORDS))

Element LANE(Packet packet, int lane) {
  return Element(packet[2 * lane], packet[2 * lane + 1]);
}

void SET_LANE(inout Packet packet, int lane, Element element) {
  packet[2 * lane] = element.x;
  packet[2 * lane + 1] = element.y;
}

#define HAS_LANE(mask, lane) (mask)[2 * (lane)]
#define DROP_LANE(mask, lane) (mask)[2 * (lane)] = (mask)[2 * (lane) + 1] = false

Packet everyLane(Element element) {
#define SAME_LANE(lane) element
  return PACKET_OF_LANES(SAME_LANE);
}

Block transposed(Block block) {
  Block result = block;
  for (int line = 0; line < LANES; ++line) {
#define LANE_ACROSS(lane) LANE(block[lane], line)
    result[line] = PACKET_OF_LANES(LANE_ACROSS);
  }
  return result;
}

Packet timesI(Packet packet) {
#define TURNED_LANE(lane) -packet[2 * lane + 1], packet[2 * lane]
  return PACKET_OF_LANES(TURNED_LANE);
}

Element product(Element first, Element second) {
  return first * second.x + Element(-first.y, first.x) * second.y;
}

// With one lane, a packet is an element.
#if LANES > 1
Packet product(Packet first, Packet second) {
#define PRODUCT_IN_LANE(lane) product(LANE(first, lane), LANE(second, lane))
  return PACKET_OF_LANES(PRODUCT_IN_LANE);
}
#endif

// A real scalar leaves the parts apart: zero times an infinite one would make the other NaN.
Packet times(Element element, Packet packet) {
  Packet scaled = packet * element.x;
  return mix(scaled + timesI(packet) * element.y, scaled, Mask(element.y == 0.0));
}

Packet plusScaled(Packet sum, Packet packet, Element element) {
  return (sum + packet * element.x) + timesI(packet) * element.y;
}

#define SUBTRACT_SCALED(sum, packet, element) sum = plusScaled(sum, packet, -(element))
#define FOR_EACH_PART for (int part = 0; part < 2; ++part)
#define ADD_PART(sum, packet, element) sum += (part == 0 ? (packet) : timesI(packet)) * (element)[part]

Packet blockTimes(Block block, Packet column) {
  Packet sum = product(block[0], everyLane(LANE(column, 0)));
  for (int line = 1; line < LANES; ++line) sum = plusScaled(sum, block[line], LANE(column, line));
  return sum;
}

#define timesBlock(row, block) blockTimes(transposed(block), row)

Packet conjugatedIf(bool condition, Packet packet) {
#define CONJUGATE_LANE(lane) packet[2 * lane], -packet[2 * lane + 1]
  return condition ? PACKET_OF_LANES(CONJUGATE_LANE) : packet;
}

Block conjugatedIf(bool condition, Block block) {
  for (int line = 0; line < LANES; ++line) block[line] = conjugatedIf(condition, block[line]);
  return block;
}

// `lane` need not be one of the packet's.
Packet realInLane(Packet packet, int lane) {
  return mix(packet, Packet(0.0), equal(REAL_NUMBERS, Indices(2 * lane + 1)));
}

// As in all of BLAS, it is |re| + |im|.
Element magnitude(Element element) {
  return Element(abs(element.x) + abs(element.y), 0.0);
}

uvec2 orderOf(Element element) {
  uint sizeClass = classOf(everyLane(element));
  Real sum = magnitudeInRange(element.x, sizeClass) + magnitudeInRange(element.y, sizeClass);
  uint high = highWordOf(sum) & MAGNITUDE_BITS;
  return uvec2(high + sizeClass * SCALE, lowWordOf(sum));
}

const uint ORDER_OF_INFINITY = INFINITY_BITS + LARGE * SCALE;

// A quotient is the numerator times the divisor's conjugate, over the square of its modulus. Each is first brought
// into range. A normal real divisor divides each part directly, so a unit diagonal changes nothing.

bool dividesDirectly(Element divisor) {
  return (highWordOf(divisor.y) & MAGNITUDE_BITS | lowWordOf(divisor.y)) == 0u && !isBelowNormal(divisor.x);
}

Real scaleOfDivisor(Element divisor) {
  return dividesDirectly(divisor) ? scaleToInvert(divisor.x) : Real(1.0);
}

uint classInDivision(Element element, Element divisor) {
  return dividesDirectly(divisor) ? MIDDLING : classOf(everyLane(element));
}

Element inRange(Element element, uint sizeClass) {
  Element magnitudes = Element(magnitudeInRange(element.x, sizeClass), magnitudeInRange(element.y, sizeClass));
  return mix(magnitudes, -magnitudes, greaterThan(uvec2(highWordOf(element.x), highWordOf(element.y)), uvec2(MAGNITUDE_BITS)));
}

// The inverse of the real denominator, and that itself.
Element reciprocalOf(Element element) {
  element = inRange(element, classInDivision(element, element));
  Real denominator = element.y == 0.0 ? element.x : dot(element, element);
  Real inverse = inverseOf(denominator);
  return inverse == 0.0 ? ZERO : Element(inverse, denominator);
}

Element divide(Element numerator, Element divisor, Element reciprocal) {
  uint above = classInDivision(numerator, divisor);
  uint below = classInDivision(divisor, divisor);
  if (above != MIDDLING || below != MIDDLING) {
    numerator = inRange(numerator, above);
    divisor = inRange(divisor, below);
  }
  if (divisor.y != 0.0) numerator = product(numerator, Element(divisor.x, -divisor.y));
  Element quotient = Element(quotientOf(numerator.x, reciprocal.y, reciprocal.x), quotientOf(numerator.y, reciprocal.y, reciprocal.x));
  if (above == below) return quotient;
  // From one end to the other it takes two factors, whose product would be out of range.
  Real factor = realOfWords(above > below ? ONE_BITS + SCALE : ONE_BITS - SCALE, 0u);
  quotient *= factor;
  return above + below == SMALL + LARGE ? Element(hidden(quotient.x), hidden(quotient.y)) * factor : quotient;
}
