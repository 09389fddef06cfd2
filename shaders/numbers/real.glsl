// The arithmetic of real numbers. Besides this, kernels only add, subtract and compare for equality.

#define ZERO Element(0.0)
#define ONE Element(1.0)
#define ZERO_BLOCK Block(0.0)

// `lane` is a constant once loops are unrolled.
#define LANE(packet, lane) (packet)[lane]
#define SET_LANE(packet, lane, element) (packet)[lane] = (element)
#define HAS_LANE(mask, lane) (mask)[lane]
#define DROP_LANE(mask, lane) (mask)[lane] = false
#define everyLane(element) Packet(element)
#define transposed(block) transpose(block)

// Of two elements, or of two packets lane by lane.
#define product(first, second) ((first) * (second))
// Of a packet and an element.
#define times(element, packet) ((element) * (packet))
#define plusScaled(sum, packet, element) ((sum) + (packet) * (element))
#define ADD_SCALED(sum, packet, element) sum += (packet) * (element)
#define SUBTRACT_SCALED(sum, packet, element) sum -= (packet) * (element)
#define blockTimes(block, column) ((block) * (column))
#define timesBlock(row, block) ((row) * (block))

// Of an element, a packet or a block.
#define conjugatedIf(condition, value) (value)
#define magnitude(element) abs(element)

#define isHugeDivisor(element) (abs(element) > HUGE_DIVISOR)
#define reciprocalOf(element) (ONE / (element))

// The product with a reciprocal is inexact, and one Newton step mends it, unless that could overflow.
Element divide(Element numerator, Element divisor, Element reciprocal) {
  Element quotient = numerator * reciprocal;
  Element guess = firstGuess(quotient);
  Element refined = guess + opaque(numerator - guess * divisor) * reciprocal;
  return mix(quotient, refined, abs(numerator) < NEARLY_LARGEST * min(abs(divisor), ONE));
}
