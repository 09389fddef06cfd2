/* psgemm on two MPI ranks, which hold alternate blocks of columns. Each checks its own part of the product.
 */
#include <stdio.h>
#include <stdlib.h>

/* NOLINTBEGIN(readability-identifier-naming): ScaLAPACK has no header. */
void Cblacs_pinfo(int* rank, int* ranks);
void Cblacs_get(int context, int what, int* value);
void Cblacs_gridinit(int* context, const char* order, int rows, int cols);
void Cblacs_exit(int keepsMpi);
/* NOLINTEND(readability-identifier-naming) */
void psgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
             const float* alpha, const float* a, const int* ia, const int* ja, const int* desca,
             const float* b, const int* ib, const int* jb, const int* descb, const float* beta, float* c,
             const int* ic, const int* jc, const int* descc);

enum { kOrder = 256, kBlock = 32, kRanks = 2, kLocalCols = kOrder / kRanks };
static float matrix[kLocalCols][kOrder];
static float square[kLocalCols][kOrder];

static int element(int row, int col) {
  return (3 * row + 5 * col + row * col) % 7 - 3;
}

static int globalCol(int localCol, int rank) {
  return (localCol / kBlock * kRanks + rank) * kBlock + localCol % kBlock;
}

int main(void) {
  int rank = 0;
  int ranks = 0;
  int context = 0;
  Cblacs_pinfo(&rank, &ranks);
  Cblacs_get(-1, 0, &context);
  Cblacs_gridinit(&context, "Row", 1, kRanks);
  for (int col = 0; col < kLocalCols; ++col) {
    for (int row = 0; row < kOrder; ++row) matrix[col][row] = (float)element(row, globalCol(col, rank));
  }

  const int layout[] = {1, context, kOrder, kOrder, kBlock, kBlock, 0, 0, kOrder};
  const int order = kOrder;
  const int first = 1;
  const float alpha = 1;
  const float beta = 0;
  psgemm_("N", "N", &order, &order, &order, &alpha, *matrix, &first, &first, layout, *matrix, &first, &first,
          layout, &beta, *square, &first, &first, layout);

  int wrong = 0;
  for (int col = 0; col < kLocalCols; ++col) {
    for (int row = 0; row < kOrder; ++row) {
      int sum = 0;
      for (int inner = 0; inner < kOrder; ++inner)
        sum += element(row, inner) * element(inner, globalCol(col, rank));
      wrong += square[col][row] != (float)sum;
    }
  }
  printf("rank %d of %d: %d wrong\n", rank, ranks, wrong);
  Cblacs_exit(0);
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
