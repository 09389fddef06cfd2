// The one uniform of every program: the launch, the pass's arguments, a few vectors for each operand, and the
// rectangles of a fragment pass. The host defines a name for each part; see src/pipeline/parameters.h.

#define FIRST_OPERAND_VECTOR (1 + ARGUMENT_VECTORS)
#define FIRST_RECTANGLE (FIRST_OPERAND_VECTOR + VECTORS_PER_OPERAND * OPERANDS)

uniform uvec4 parameters[SHARERS * FIRST_RECTANGLE + 3 * (1 - COMPUTE)];

// Where passes share a launch, each has a row of groups, and its own parameters and textures.
#if SHARERS > 1
#define SHARER int(gl_WorkGroupID.y)
#else
#define SHARER 0
#endif

// Inside a branch or a loop, llvmpipe fetches a uniform once for each lane. So main() starts by copying them.
#if HOLDS_PARAMETERS || SHARERS > 1
uvec4 heldParameters[FIRST_RECTANGLE];

void holdParameters() {
  int start = SHARER * FIRST_RECTANGLE;
  for (int index = 0; index < FIRST_OPERAND_VECTOR; ++index) heldParameters[index] = parameters[start + index];
  for (int slot = 0; slot < OPERANDS; ++slot) {
    int first = FIRST_OPERAND_VECTOR + VECTORS_PER_OPERAND * slot;
    for (int index = 0; index < VECTORS_PER_OPERAND; ++index) heldParameters[first + index] = parameters[start + first + index];
  }
}
#else
#define heldParameters parameters
void holdParameters() {}
#endif

#define LAUNCH_VECTOR heldParameters[0]
#define ARGUMENT(word) heldParameters[1 + (word) / UNIFORM_WORDS][(word) % UNIFORM_WORDS]
#define OPERAND_VECTOR(slot, index) heldParameters[FIRST_OPERAND_VECTOR + VECTORS_PER_OPERAND * (slot) + (index)]

// The targets come first among the operands.
const int TARGET = 0;

// The launch that only shows that a new program runs. All of its parameters are zero.
#define IS_ROLL_CALL (ITEM_COUNT == 0u)
// Zero, which no compiler can know.
#define OPAQUE_ZERO (TILING_OF(TARGET).STRIP_SHIFT >> 8)
