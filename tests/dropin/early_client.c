/* Its library has made the only BLAS call. The process must still exit cleanly. */
extern float earlySum;

int main(void) {
  return earlySum == 5 ? 0 : 1;
}
