// Launches a kernel as a fragment shader. A fragment can store only at its own position.

#define DECLARE_TARGET(index, name) layout(location = index) out vec4 name;
FOR_EACH_TARGET(DECLARE_TARGET)

#if SCATTERS
flat in uint scatteredItem;
#endif

bool hasStored = false;

void storeTexel(int slot, uint texel, vec4 value) {
#define STORE_TARGET(index, name) if (slot == index) name = value;
  FOR_EACH_TARGET(STORE_TARGET)
  hasStored = true;
}

void run(uint item);

void main() {
  holdParameters();
#if ANSWERS_ROLL_CALL
  if (IS_ROLL_CALL) {
    target0 = vec4(1.0);
    return;
  }
#endif
#if SCATTERS
  run(scatteredItem);
#else
  uint item = texelAt(TARGET, uvec2(gl_FragCoord.xy)) - TEXEL_BIAS;
  if (item - FIRST_ITEM < ITEM_COUNT) run(item);
#endif
  if (!hasStored) discard;
}
