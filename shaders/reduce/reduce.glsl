// The reduce family: folds the steps of each output into one texel of state, always in the same order.
// An operator defines identity(), combine() and finish(). A source defines stepsOf() and termOf().
// The steps of an output are dealt to SLICES slices, and in a cooperating group a team shares each slice.

#define SLICES ARGUMENT(1)
#define STEPS_EACH int(ARGUMENT(2))
#define SLICE_STRIDE int(ARGUMENT(3))
#define STEP_STRIDE int(ARGUMENT(4))
#define TEAM_SHIFT ARGUMENT(5)

uvec4 foldSteps(uint index, int start) {
  ivec2 steps = stepsOf(index);
  int next = steps.x + start;
  int end = min(steps.y, next + STEPS_EACH * STEP_STRIDE);
  uvec4 state = identity();
#if UNROLL > 1
  for (; next + (UNROLL - 1) * STEP_STRIDE < end; next += UNROLL * STEP_STRIDE) {
    uvec4 batch = termOf(index, next);
    for (int ahead = 1; ahead < UNROLL; ++ahead) batch = combine(batch, termOf(index, next + ahead * STEP_STRIDE));
    state = combine(state, batch);
  }
#endif
  for (; next < end; next += STEP_STRIDE) state = combine(state, termOf(index, next));
  return state;
}

void deliver(uint index, uint slice, uvec4 state) {
#if ENDING == ENDS_IN_STATES
  storeTexel(0, slice * OUTPUT_COUNT + index, uintBitsToFloat(state));
#elif ENDING == ENDS_IN_PRODUCT
  ivec3 cell;
  cell.x = 4 * takeDigit(index, uint(sizeOf(0).x + 3) >> 2);
  cell.y = takeDigit(index, uint(sizeOf(0).y));
  cell.z = int(index);
  storeProduct(cell, 0u, SCALAR(8), uintBitsToFloat(state), SCALAR(9));
#elif BUFFER_SLOT == 0
  // The host polls for the result. Each half carries its own stamp, in case the two arrive apart.
  uvec2 words = finish(state);
  HOST_TEXEL(offsetOf(0) >> 2) = uintBitsToFloat(uvec4(words.x, ~0u, words.y, ~0u));
#else
  vec2 words = uintBitsToFloat(finish(state));
  int lane = int(offsetOf(0) & 3u);
  int lanes = COMPUTE != 0 ? lanesBetween(lane, lane + sizeOf(0).x - 1) : ALL_LANES;
  storeLanes(0, offsetOf(0) >> 2, lanes, sizeOf(0).x == 1 ? words.xxxx : words.xyxy);
#endif
}

#if COOPERATES
#define GROUP_SHIFT uint(findMSB(GROUP_SIZE))

shared uvec4 states[GROUP_SIZE];

// This invocation's number in its team, and the distance in the group from one member to the next.
uint member;
uint memberStride;

// Leaves the fold of the first members' states with member 0. Their number is a power of two.
uvec4 foldMembers(uvec4 state, uint members) {
  uint local = gl_LocalInvocationID.x;
  while (members > 1u) {
    uint kept = max(members >> 2, 1u);
    if (member >= kept && member < members) states[local] = state;
    SYNCHRONIZE();
    if (member < kept) {
      uint reach = kept * memberStride;
      state = combine(state, states[local + reach]);
      if (members > 2u) state = combine(state, combine(states[local + 2u * reach], states[local + 3u * reach]));
    }
    members = kept;
  }
  return state;
}

#if HAS_MAIL
// Every slice is posted, and the group that started last folds them. Says whether this is that group.
bool collectSlices(uint counter, uint ticket, uint index, uint slice, inout uvec4 state) {
  bool isOutput = index < OUTPUT_COUNT;
  if (member == 0u && isOutput) post(index * SLICES + slice, state);
  // Folding never uses the first state, and the states may fill shared memory.
  if (gl_LocalInvocationID.x == 0u) states[0].x = ticket;
  SYNCHRONIZE();
  if (states[0].x != SLICES - 1u) return false;
  if (gl_LocalInvocationID.x == 0u) empty(counter);
  uint team = 1u << TEAM_SHIFT;
  state = identity();
  for (slice = member; isOutput && slice < SLICES; slice += team) {
    state = combine(state, receive(index * SLICES + slice));
    empty(index * SLICES + slice);
  }
  state = foldMembers(state, min(team, 2u << findMSB(SLICES - 1u)));
  return true;
}
#endif

void run(uint item) {
  uint local = gl_LocalInvocationID.x;
  uint team = 1u << TEAM_SHIFT;
  uint outputShift = GROUP_SHIFT - TEAM_SHIFT;
  uint outputsPerGroup = 1u << outputShift;
  // Neighbouring invocations take whichever of steps and outputs are neighbours in memory.
  member = STEPS_ADJOIN != 0 ? local & (team - 1u) : local >> outputShift;
  memberStride = STEPS_ADJOIN != 0 ? 1u : outputsPerGroup;
  uint slice = groupIndex();
  uint across = OUTPUT_COUNT > outputsPerGroup ? uint(takeDigit(slice, ((OUTPUT_COUNT - 1u) >> outputShift) + 1u)) : 0u;
  uint index = (across << outputShift) + (STEPS_ADJOIN != 0 ? local >> TEAM_SHIFT : local & (outputsPerGroup - 1u));
#if HAS_MAIL
  uint counter = OUTPUT_COUNT * SLICES + across;
  uint ticket = local == 0u ? drawTicket(counter) : 0u;
#endif

  uvec4 state = index < OUTPUT_COUNT ? foldSteps(index, int(slice) * SLICE_STRIDE + int(member)) : identity();
  state = foldMembers(state, team);
#if HAS_MAIL
  if (!collectSlices(counter, ticket, index, slice, state)) return;
  slice = 0u;
#endif
  if (member == 0u && index < OUTPUT_COUNT) deliver(index, slice, state);
}
#else
void run(uint item) {
  uint slice = item / OUTPUT_COUNT;
  uint index = item - slice * OUTPUT_COUNT;
  deliver(index, slice, foldSteps(index, int(slice) * SLICE_STRIDE));
}
#endif
