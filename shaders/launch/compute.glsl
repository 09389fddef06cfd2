// Launches a kernel as a compute shader.

layout(local_size_x = GROUP_SIZE) in;

// Loads go through samplers, so images are write-only, as GLES requires of rgba32f.
#if SHARERS > 1
layout(rgba32f, binding = 0) writeonly uniform image2D targets[SHARERS * TARGETS];
#define TARGET_OF_SHARER(index) targets[SHARER * TARGETS + index]
#else
#define DECLARE_TARGET(index, name) layout(rgba32f, binding = index) writeonly uniform highp image2D name;
FOR_EACH_TARGET(DECLARE_TARGET)
#if ANSWERS_ROLL_CALL && BUFFER_SLOT == 0
DECLARE_TARGET(0, target0)
#endif
#endif

void storeTexel(int slot, uint texel, vec4 value) {
#define STORE_TARGET(index, name) if (slot == index) imageStore(name, positionOf(slot, texel), value);
  FOR_EACH_TARGET(STORE_TARGET)
}

#ifdef GL_ES
#define SYNCHRONIZE() memoryBarrierShared(); barrier()
#else
#define SYNCHRONIZE() barrier()
#endif

// A sweep starts at its first group or at its last.
uint groupInLaunch() {
  return SWEEPS != 0 ? uint(abs(int(gl_WorkGroupID.x - STARTING_GROUP))) : gl_WorkGroupID.x;
}

// In a cooperating kernel: the group's number within the whole pass.
uint groupIndex() {
  return FIRST_ITEM / uint(GROUP_SIZE) + groupInLaunch();
}

void run(uint item);

void main() {
  holdParameters();
#if ANSWERS_ROLL_CALL
  if (IS_ROLL_CALL) {
    imageStore(target0, ivec2(0), vec4(1.0));
    return;
  }
#endif
#if COOPERATES
  run(groupIndex() * uint(GROUP_SIZE) + gl_LocalInvocationID.x);
#else
  for (int turn = 0; turn < REPEAT; ++turn) {
    uint index = (groupInLaunch() * uint(REPEAT) + uint(turn)) * uint(GROUP_SIZE) + gl_LocalInvocationID.x;
    if (index < ITEM_COUNT) run(FIRST_ITEM + index);
  }
#endif
}
