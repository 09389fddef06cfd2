// What a user's source sees, declared just before it. The host lists the parameters in the FOR_EACH_USER macros,
// and gives every name of the user's a prefix, so that none can meet one of ours.

#if USER_REDUCES
#define USER_SCALAR(index) FOLD_SCALAR(index)
#define USER_SLOT(index) (FIRST_INPUT + 1 + (index))
float USER_TERM(int);
float USER_COMBINE(float, float);
float USER_IDENTITY();
#else
#define USER_SCALAR(index) OPERATOR_SCALAR(index)
#define USER_SLOT(index) (FIRST_TABLE + (index))
void USER_ELEMENT(int);
#endif

// The elements of the whole launch.
#define USER_COUNT floatBitsToInt(USER_SCALAR(0))

// The elements of a packet are evaluated together, so the packet of each input at their indices is loaded once. The compiler
// sees that x(i) is a lane of it, and drops a packet that nothing reads.
Packet ownPackets[USER_INPUTS + 1];
int ownIndex;
uint ownLane;

// With ?: in place of mix, each read would double the time that SwiftShader takes to compile.
float readInput(int slot, Packet ownPacket, int index) {
  float value = mix(loadElement(slot, offsetOf(slot) + uint(index)), laneOf(ownPacket, ownLane), index == ownIndex);
  return mix(0.0, value, uint(index) < uint(sizeOf(slot).x));
}

#define DECLARE_USER_INPUT(number, name, size) int size; float name(int index) { return readInput(USER_SLOT(number), ownPackets[number], index); }
#define DECLARE_USER_OUTPUT(number, name, packet, isRead) float name;
#define DECLARE_USER_SCALAR(number, type, name, convert) type name;
FOR_EACH_USER_INPUT(DECLARE_USER_INPUT)
FOR_EACH_USER_OUTPUT(DECLARE_USER_OUTPUT)
FOR_EACH_USER_SCALAR(DECLARE_USER_SCALAR)

Packet loadOwnPacket(int slot, int first) {
  // Only an input of one element is bound as a broadcast.
  return loadPacket(slot, offsetOf(slot) + (ACCESS[slot] == BROADCAST ? 0u : uint(first)));
}

void loadOwnPackets(int first) {
#define LOAD_OWN_PACKET(number, name, size) ownPackets[number] = loadOwnPacket(USER_SLOT(number), first);
  FOR_EACH_USER_INPUT(LOAD_OWN_PACKET)
}

// Before every call of the user's code, so that what one call assigns never reaches the next.
void resetScalars() {
#define RESET_USER_SCALAR(number, type, name, convert) name = convert(USER_SCALAR(1 + number));
  FOR_EACH_USER_SCALAR(RESET_USER_SCALAR)
}

void enterElement(int first, int lane) {
  ownIndex = first + lane;
  ownLane = uint(lane);
  resetScalars();
#define RESET_USER_LENGTH(number, name, size) size = sizeOf(USER_SLOT(number)).x;
  FOR_EACH_USER_INPUT(RESET_USER_LENGTH)
}

// Every loop of the user's calls this, where loops are checked. llvmpipe's own limit comes first.
const int MOST_TURNS = 1 << 20;
int turnsTaken = 0;

bool takeTurn() {
  return ++turnsTaken < MOST_TURNS;
}

// Once an invocation has spent llvmpipe's 65,535 iterations, every loop in it ends after one turn.
bool loopsStillRun() {
#if USER_CHECKS_LOOPS
  int turns = 0;
  // The count is never negative, but the compiler cannot know that and must keep the loop.
  for (int left = 4 + (USER_COUNT >> 31); left > 0; --left) ++turns;
  return turns == 4 && turnsTaken < MOST_TURNS;
#else
  return true;
#endif
}
