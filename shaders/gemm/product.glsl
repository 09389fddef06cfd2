// What both product kernels share: the target is alpha A B + beta times itself. A sum may be cut in slices.

#define BANDED (A_BANDED + B_BANDED > 0)

const bool A_FLIPPED = A_IS_FLIPPED != 0;
// Kernels treat B as its transpose, so that both factors have the depth as their columns.
const bool B_FLIPPED = B_IS_FLIPPED != 0;

// The depths at which a block of C has terms in this slice, as a half-open range that starts a packet.
ivec2 depthsOf(ivec2 first, ivec2 last, int slice) {
  ivec2 depths = ivec2(slice * SLICE_DEPTH, min(shapeOf(A, A_FLIPPED).y - slice * SLICE_DEPTH, SLICE_DEPTH));
  depths.y += depths.x;
#if BANDED
  ivec2 ofA = columnsOfRows(A, A_FLIPPED, first.x, last.x);
  ivec2 ofB = columnsOfRows(B, B_FLIPPED, first.y, last.y);
  depths = ivec2(max(depths.x, max(ofA.x, ofB.x) & -LANES), min(depths.y, min(ofA.y, ofB.y)));
#endif
  return depths;
}

// The depths before `end` at which every cell of a block of C has a term, as a half-open range.
ivec2 wholeDepthsOf(ivec2 first, ivec2 last, int end) {
  ivec2 ofA = columnsOfRows(A, A_FLIPPED, min(last.x, shapeOf(A, A_FLIPPED).x - 1), first.x);
  ivec2 ofB = columnsOfRows(B, B_FLIPPED, min(last.y, shapeOf(B, B_FLIPPED).x - 1), first.y);
  return ivec2(max(ofA.x, ofB.x), min(end, min(ofA.y, ofB.y)));
}

// Adds a packet of A times an entry of B, leaving out terms that a triangle lacks: zero times infinity is NaN.
Packet addBandedTerm(Packet sum, Packet a, Element b, ivec2 cell, int depth) {
  Mask counts = B_BANDED == 0 || A_BANDED != 0 ? rowsInBand(A, A_FLIPPED, cell.x, depth) : Mask(true);
  if (B_BANDED != 0 && !rowsInBand(B, B_FLIPPED, cell.y, depth).x) counts = Mask(false);
  return mix(sum, plusScaled(sum, a, b), counts);
}
