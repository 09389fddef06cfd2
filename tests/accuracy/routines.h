// Each routine as a trial at given sizes. The trial chooses the other arguments.
#pragma once

#include "trial.h"

namespace accuracy {

void swap(Trial& trial, int n);
void scal(Trial& trial, int n);
void scalReal(Trial& trial, int n);
void copy(Trial& trial, int n);
void axpy(Trial& trial, int n);
void axpby(Trial& trial, int n);
void rot(Trial& trial, int n);
void rotm(Trial& trial, int n);
void dot(Trial& trial, int n);
void dotc(Trial& trial, int n);
void sdsdot(Trial& trial, int n);
void dsdot(Trial& trial, int n);
void asum(Trial& trial, int n);
void nrm2(Trial& trial, int n);
void iamax(Trial& trial, int n);
void iamin(Trial& trial, int n);
/// swap and rot on two rows of one matrix, which share texels.
void rowPair(Trial& trial, int m, int n);

void gemv(Trial& trial, glblasOperation_t trans, int m, int n);
void gemvBatched(Trial& trial, int m, int n, int count);
void gbmv(Trial& trial, int m, int n, int kl, int ku);
void ger(Trial& trial, int m, int n);
void gerc(Trial& trial, int m, int n);
/// These eight are the routine for the format given: symv, sbmv or spmv, and so on. Only a band uses k.
void symv(Trial& trial, Format format, int n, int k);
void hemv(Trial& trial, Format format, int n, int k);
void trmv(Trial& trial, Format format, int n, int k);
void trsv(Trial& trial, Format format, int n, int k);
void syr(Trial& trial, Format format, int n);
void her(Trial& trial, Format format, int n);
void syr2(Trial& trial, Format format, int n);
void her2(Trial& trial, Format format, int n);

void gemm(Trial& trial, glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k);
void gemmBatched(Trial& trial, int m, int n, int k, int count);
void symm(Trial& trial, int m, int n);
void hemm(Trial& trial, int m, int n);
void syrk(Trial& trial, int n, int k);
void herk(Trial& trial, int n, int k);
void syr2k(Trial& trial, int n, int k);
void her2k(Trial& trial, int n, int k);
void trmm(Trial& trial, int m, int n);
void trsm(Trial& trial, int m, int n);
void trsmFromLeft(Trial& trial, glblasFillMode_t uplo, glblasOperation_t trans, int m, int n);
void geam(Trial& trial, int m, int n);
void dgmm(Trial& trial, int m, int n);
/// The updates of a blocked factorisation, whose operands are interleaved blocks of one n x n matrix.
void blockUpdate(Trial& trial, int n, int block);

/// All three for a complex type. For a real one, GLBLAS_OP_N and a transpose, which is sometimes spelt
/// GLBLAS_OP_C.
glblasOperation_t eachOperation(Trial& trial);

}  // namespace accuracy
