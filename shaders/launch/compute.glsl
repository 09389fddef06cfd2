// Launches a kernel as a compute shader.

layout(local_size_x = GROUP_SIZE) in;

// Loads go through samplers, so images are write-only, as GLES requires of rgba32f.
#define DECLARE_TARGET(index, name) layout(rgba32f, binding = index) writeonly uniform highp image2D name;
FOR_EACH_TARGET(DECLARE_TARGET)

void storeTexel(int slot, uint texel, vec4 value) {
#define STORE_TARGET(index, name) if (slot == index) imageStore(name, positionOf(slot, texel), value);
  FOR_EACH_TARGET(STORE_TARGET)
}

#ifdef GL_ES
#define SYNCHRONIZE() memoryBarrierShared(); barrier()
#else
#define SYNCHRONIZE() barrier()
#endif

// In a cooperating kernel: the group's number within the whole pass.
uint groupIndex() {
  return FIRST_ITEM / uint(GROUP_SIZE) + gl_WorkGroupID.x;
}

void run(uint item);

void main() {
  holdParameters();
#if COOPERATES
  run(FIRST_ITEM + gl_GlobalInvocationID.x);
#else
  for (int turn = 0; turn < REPEAT; ++turn) {
    uint index = (gl_WorkGroupID.x * uint(REPEAT) + uint(turn)) * uint(GROUP_SIZE) + gl_LocalInvocationID.x;
    if (index < ITEM_COUNT) run(FIRST_ITEM + index);
  }
#endif
}
