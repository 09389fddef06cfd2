// Mailboxes, by which the groups of one pass hand each other a texel. A pass finds its boxes empty, and must leave
// them so. A group waits only for groups that drew a ticket before it, and so are already running.

layout(std430, binding = 1) coherent volatile buffer Mail { uvec4 mail[]; };

#define MAIL(box, part) mail[2u * (FIRST_MAILBOX + (box)) + (part)]

// Each word carries half of a value and this mark, so the words need not arrive together or in order.
const uint POSTED = 0x10000u;

void post(uint box, uvec4 value) {
  MAIL(box, 0u) = value & 0xffffu | POSTED;
  MAIL(box, 1u) = value >> 16 | POSTED;
}

uvec4 receive(uint box) {
  uvec4 low;
  uvec4 high;
  do {
    low = MAIL(box, 0u);
    high = MAIL(box, 1u);
  } while ((low.x & low.y & low.z & low.w & high.x & high.y & high.z & high.w & POSTED) == 0u);
  return low & 0xffffu | high << 16;
}

void empty(uint box) {
  MAIL(box, 0u) = uvec4(0u);
  MAIL(box, 1u) = uvec4(0u);
}

// Uses a box as a counter. Whoever draws the last ticket empties it.
uint drawTicket(uint box) {
  return atomicAdd(MAIL(box, 0u).x, 1u);
}
