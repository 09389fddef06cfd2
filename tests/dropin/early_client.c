/* Its library has made the only BLAS call. The process must still exit cleanly. */
extern float earlyValues[2];

int main(void) {
  return earlyValues[0] == 3 && earlyValues[1] == 6 ? 0 : 1;
}
