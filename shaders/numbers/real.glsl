// The arithmetic of real numbers. Besides this, kernels only add, subtract and compare for equality.

#define Element Real
#define ZERO Element(0.0)
#define ONE Element(1.0)

// For each real in a packet.
const Indices LANE_NUMBERS = REAL_NUMBERS;

#define scalarAt(word) realAt(word)

// `lane` is a constant once loops are unrolled.
#define LANE(packet, lane) (packet)[lane]
#define SET_LANE(packet, lane, element) (packet)[lane] = (element)
#define HAS_LANE(mask, lane) (mask)[lane]
#define DROP_LANE(mask, lane) (mask)[lane] = false
#define everyLane(element) Packet(element)
#define transposed(block) transpose(block)

// Of two elements, or of two packets lane by lane.
#define product(first, second) ((first) * (second))
// Of a routine's scalar and a packet.
#define times(element, packet) ((element) * (packet))
// Of a packet and an element.
#define plusScaled(sum, packet, element) ((sum) + (packet) * (element))
#define SUBTRACT_SCALED(sum, packet, element) sum -= (packet) * (element)
// plusScaled in steps, one for each real of the element.
#define FOR_EACH_PART
#define ADD_PART(sum, packet, element) sum += (packet) * (element)
#define blockTimes(block, column) ((block) * (column))
#define timesBlock(row, block) ((row) * (block))

// Of a packet or a block.
#define conjugatedIf(condition, value) (value)
#define magnitude(element) abs(element)

// A magnitude's place in rising order, as a high and a low word, because comparisons of reals see subnormals as zero.
#define orderOf(element) uvec2(highWordOf(element) & MAGNITUDE_BITS, lowWordOf(element))
const uint ORDER_OF_INFINITY = INFINITY_BITS;

// What a division's two numbers are to be multiplied by first.
#define scaleOfDivisor(element) scaleToInvert(element)
// What divide() needs of a scaled divisor. It is zero for an infinite one.
#define reciprocalOf(element) inverseOf(element)
#define divide(numerator, divisor, reciprocal) quotientOf(numerator, divisor, reciprocal)
