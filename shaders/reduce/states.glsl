// What the parts of a reduction share. A state is one texel, whose meaning is the operator's own.

#define OUTPUT_COUNT ARGUMENT(0)
#define STEP_COUNT int(ARGUMENT(6))
#define OPERATOR_SCALAR SCALAR(8)

#define ENDS_IN_STATES 0
#define ENDS_IN_RESULT 1
#define ENDS_IN_PRODUCT 2

const uint MAGNITUDE_BITS = 0x7fffffffu;
const uint MANTISSA_BITS = 0x007fffffu;
const uint INFINITY_BITS = 0x7f800000u;
