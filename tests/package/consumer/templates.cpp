// The C++ header needs only C++20, which for a template shows once it is used.
#include <glblas.hpp>

std::complex<double> useEach(const glblas::Handle& handle, const glblas::Kernel& kernel) {
  using Element = std::complex<double>;
  glblas::HostVectorOf<Element> host(handle, 1);
  const glblas::MatrixOf<Element> a(handle, 1, 1, host.span());
  glblas::MatrixOf<Element> c(handle, 1, 1);
  glblas::axpy(1, a, c);
  glblas::gemv(GLBLAS_OP_C, 1, a, a, 1, c);
  glblas::gemm(GLBLAS_OP_C, GLBLAS_OP_N, 1, a, a, 1, c);
  kernel(1, glblas::Vector(handle, 1));
  return glblas::dotc(a, c) + c.download()[0];
}
