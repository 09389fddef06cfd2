// The one uniform of every program: the launch, the kernel's arguments, four quads for each operand, and
// the rectangles of a fragment pass. src/pipeline/pipeline.cpp fills it.

#define FIRST_OPERAND_QUAD (1 + ARGUMENT_QUADS)
#define FIRST_RECTANGLE (FIRST_OPERAND_QUAD + 4 * OPERANDS)

uniform uvec4 parameters[SEATS * FIRST_RECTANGLE + 3 * (1 - COMPUTE)];

// Where passes share a launch, each has a row of groups, and its own parameters and textures.
#if SEATS > 1
#define SEAT int(gl_WorkGroupID.y)
#else
#define SEAT 0
#endif

// Inside a branch or a loop, llvmpipe fetches a uniform once for each lane. So main() starts by copying them.
#if HOLDS_PARAMETERS || SEATS > 1
uvec4 heldParameters[FIRST_RECTANGLE];

void holdParameters() {
  int start = SEAT * FIRST_RECTANGLE;
  for (int quad = 0; quad < FIRST_OPERAND_QUAD; ++quad) heldParameters[quad] = parameters[start + quad];
  for (int slot = 0; slot < OPERANDS; ++slot) {
    int first = FIRST_OPERAND_QUAD + 4 * slot;
    for (int quad = 0; quad < 4; ++quad) heldParameters[first + quad] = parameters[start + first + quad];
  }
}
#else
#define heldParameters parameters
void holdParameters() {}
#endif

#define FIRST_ITEM heldParameters[0].x
#define ITEM_COUNT heldParameters[0].y
#if COMPUTE
#define STARTING_GROUP heldParameters[0].z
#else
#define TEXEL_BIAS heldParameters[0].z
#endif
// The launch that only shows that a new program runs. All of its parameters are zero.
#define IS_ROLL_CALL (ITEM_COUNT == 0u)
#define FIRST_MAILBOX heldParameters[0].w
#define ARGUMENT(index) heldParameters[1 + (index) / 4][(index) % 4]
#define SCALAR(index) uintBitsToFloat(ARGUMENT(index))
#define OPERAND_QUAD(slot, quad) heldParameters[FIRST_OPERAND_QUAD + 4 * (slot) + (quad)]
// Zero, which no compiler can know. The word is a logarithm.
#define OPAQUE_ZERO (OPERAND_QUAD(0, 0).x >> 8)

#if REFINES_AS_WRITTEN
#define opaque(value) (value)
#define firstGuess(value) (value)
#else
// The same value, but an optimiser cannot simplify what follows by how it was computed.
float opaque(float value) {
  return uintBitsToFloat(floatBitsToUint(value) ^ OPAQUE_ZERO);
}

// Where a Newton step starts. With no fused multiplication the step can pass an exact result by, so the last two
// bits are rounded off, which lands on any short one.
float firstGuess(float value) {
  return uintBitsToFloat((floatBitsToUint(value) + 2u) & ~(3u | OPAQUE_ZERO));
}
#endif
