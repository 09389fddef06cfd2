/* Multiplies a vector by a triangular matrix and solves for it again, through GSL's row-major wrappers. */
#include <gsl/gsl_blas.h>
#include <stdlib.h>

int main(void) {
  enum { kOrder = 12 };
  gsl_matrix_float* ones = gsl_matrix_float_alloc(kOrder, kOrder);
  gsl_matrix_float* product = gsl_matrix_float_alloc(kOrder, kOrder);
  gsl_matrix_float_set_all(ones, 1);
  gsl_blas_sgemm(CblasNoTrans, CblasTrans, 1, ones, ones, 0, product);

  gsl_vector_float column = gsl_matrix_float_column(product, 3).vector;
  gsl_blas_strmv(CblasLower, CblasNoTrans, CblasUnit, ones, &column);
  int isRight = gsl_blas_isamax(&column) == kOrder - 1;
  isRight &= gsl_matrix_float_get(product, 4, 3) == 5 * kOrder;
  gsl_blas_strsv(CblasLower, CblasNoTrans, CblasUnit, ones, &column);
  isRight &= gsl_matrix_float_min(product) == (float)kOrder && gsl_matrix_float_max(product) == (float)kOrder;

  gsl_matrix_float_free(ones);
  gsl_matrix_float_free(product);
  return isRight ? EXIT_SUCCESS : EXIT_FAILURE;
}
