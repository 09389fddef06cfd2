// The reduce family: folds the steps of each output into one texel of state, always in the same order.
// A source defines stepsOf() and termOf(). The steps of an output are dealt to SLICES slices, and in a cooperating
// group a team shares each slice.

uvec4 foldSteps(uint index, int start) {
  ivec2 steps = stepsOf(index);
  int next = steps.x + start;
  int end = min(steps.y, next + STEPS_EACH * STEP_STRIDE);
  uvec4 state = IDENTITY();
#if UNROLL > 1
  for (; next + (UNROLL - 1) * STEP_STRIDE < end; next += UNROLL * STEP_STRIDE) {
    uvec4 batch = termOf(index, next);
    for (int ahead = 1; ahead < UNROLL; ++ahead) batch = COMBINE(batch, termOf(index, next + ahead * STEP_STRIDE));
    state = COMBINE(state, batch);
  }
#endif
  for (; next < end; next += STEP_STRIDE) state = COMBINE(state, termOf(index, next));
  return state;
}

void deliver(uint index, uint slice, uvec4 state) {
#if defined(ENDS_IN_STATES)
  storeTexel(TARGET, slice * OUTPUT_COUNT + index, uintBitsToFloat(state));
#elif defined(ENDS_IN_PRODUCT)
  ivec3 cell;
  cell.x = LANES * takeDigit(index, UNSIGNED_PACKETS_IN(sizeOf(TARGET).x));
  cell.y = takeDigit(index, uint(sizeOf(TARGET).y));
  cell.z = int(index);
  storeProduct(cell, 0u, ALPHA, packetOfBits(state), BETA);
#else
  // The target is the result's words, whatever the type of the pass.
  uvec4 words = FINISH(state);
  uint texel = offsetOf(TARGET) / uint(TEXEL_WORDS);
#if BUFFER_SLOT == 0
  // The host polls for the result. Each word carries its own stamp, in case they arrive apart.
  HOST_TEXEL(texel) = uintBitsToFloat(uvec4(words.x, ~0u, words.y, ~0u));
  if (RESULT_WORDS > 2) HOST_TEXEL(texel + 1u) = uintBitsToFloat(uvec4(words.z, ~0u, words.w, ~0u));
#else
  int stored = COMPUTE != 0 ? ((1 << RESULT_WORDS) - 1) << offsetOf(TARGET) % uint(TEXEL_WORDS) : ALL_WORDS;
  storeWords(TARGET, texel, stored, uintBitsToFloat(RESULT_WORDS == 1 ? words.xxxx : RESULT_WORDS == 2 ? words.xyxy : words));
#endif
#endif
}

#if COOPERATES
#define GROUP_SHIFT uint(findMSB(GROUP_SIZE))

shared uvec4 states[GROUP_SIZE];

// This invocation's number in its team, and the distance in the group from one member to the next.
uint member;
uint memberStride;

// Leaves the fold of the first members' states with member 0. Their number is a power of two, and each round
// leaves a quarter.
uvec4 foldMembers(uvec4 state, uint members) {
  uint local = gl_LocalInvocationID.x;
  while (members > 1u) {
    uint kept = max(members >> 2, 1u);
    if (member >= kept && member < members) states[local] = state;
    SYNCHRONIZE();
    if (member < kept) {
      uint reach = kept * memberStride;
      state = COMBINE(state, states[local + reach]);
      if (members > 2u) state = COMBINE(state, COMBINE(states[local + 2u * reach], states[local + 3u * reach]));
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
  state = IDENTITY();
  for (slice = member; isOutput && slice < SLICES; slice += team) {
    state = COMBINE(state, receive(index * SLICES + slice));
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

  uvec4 state = index < OUTPUT_COUNT ? foldSteps(index, int(slice) * SLICE_STRIDE + int(member)) : IDENTITY();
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
