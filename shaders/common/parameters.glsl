// The one uniform of every program: the launch, the kernel's arguments, four quads for each operand, and
// the rectangles of a fragment pass. src/pipeline/pipeline.cpp fills it.

#define FIRST_OPERAND_QUAD (1 + ARGUMENT_QUADS)
#define FIRST_RECTANGLE (FIRST_OPERAND_QUAD + 4 * OPERANDS)

uniform uvec4 parameters[FIRST_RECTANGLE + 3 * (1 - COMPUTE)];

#define FIRST_ITEM parameters[0].x
#define ITEM_COUNT parameters[0].y
#define TEXEL_BIAS parameters[0].z
#define ARGUMENT(index) parameters[1 + (index) / 4][(index) % 4]
#define SCALAR(index) uintBitsToFloat(ARGUMENT(index))
#define OPERAND_QUAD(slot, quad) parameters[FIRST_OPERAND_QUAD + 4 * (slot) + (quad)]
