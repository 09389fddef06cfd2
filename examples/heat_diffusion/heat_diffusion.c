// Heat spreads through a square plate whose edges are held at zero. Each step reads one array and writes the
// other, all on the device. Usage: heat_diffusion [picture.ppm]
#include <math.h>

#include "example.h"

enum { SIDE = 192, CELLS = SIDE * SIDE, STEPS = 200 };
static const float kRate = 0.2F;

// A read outside an array gives 0, which is the top and the bottom edge.
static const char* const kStepSource =
    "void element(int i) {\n"
    "  int column = i % side;\n"
    "  float left = column > 0 ? now(i - 1) : 0.0;\n"
    "  float right = column < side - 1 ? now(i + 1) : 0.0;\n"
    "  next = now(i) + rate * (left + right + now(i - side) + now(i + side) - 4.0 * now(i));\n"
    "}\n";

static const char* const kHottestSource =
    "float term(int i) { return heat(i); }\n"
    "float combine(float a, float b) { return max(a, b); }\n"
    "float identity() { return 0.0; }\n";

// A ring, and a bar that touches the left and the top edge.
static float* startingHeat(void) {
  float* heat = hostZeros(CELLS);
  for (int row = 0; row < SIDE; ++row) {
    for (int column = 0; column < SIDE; ++column) {
      const double radius = hypot(row - 0.6 * (double)SIDE, column - 0.55 * (double)SIDE);
      if (fabs(radius - 0.25 * (double)SIDE) < 8 || (row < 20 && column < SIDE / 2))
        heat[row * SIDE + column] = 1;
    }
  }
  return heat;
}

// The same steps in double precision, inside a border of zeros.
static double largestError(const float* start, const float* end) {
  static double plates[2][SIDE + 2][SIDE + 2];
  for (int cell = 0; cell < CELLS; ++cell) plates[0][1 + cell / SIDE][1 + cell % SIDE] = start[cell];
  for (int step = 0; step < STEPS; ++step) {
    double (*now)[SIDE + 2] = plates[step % 2];
    for (int y = 1; y <= SIDE; ++y) {
      for (int x = 1; x <= SIDE; ++x) {
        const double around = now[y][x - 1] + now[y][x + 1] + now[y - 1][x] + now[y + 1][x];
        plates[1 - step % 2][y][x] = now[y][x] + kRate * (around - 4 * now[y][x]);
      }
    }
  }
  double largest = 0;
  for (int cell = 0; cell < CELLS; ++cell) {
    const double error = fabs(end[cell] - plates[STEPS % 2][1 + cell / SIDE][1 + cell % SIDE]);
    if (error > largest || isnan(error)) largest = error;
  }
  return largest;
}

// Black, through red and yellow, to white.
static void writePicture(const char* path, const float* heat, float hottest) {
  FILE* file = fopen(path, "wb");
  require(file != NULL, "the picture's file could not be opened for writing");
  fprintf(file, "P6\n%d %d\n255\n", SIDE, SIDE);
  for (int cell = 0; cell < CELLS; ++cell) {
    for (int channel = 0; channel < 3; ++channel)
      fputc((int)(255 * fmin(fmax(3.0 * heat[cell] / hottest - channel, 0), 1)), file);
  }
  require(!ferror(file) && fclose(file) == 0, "the picture could not be written");
}

int main(int argc, char** argv) {
  const char* path = argc > 1 ? argv[1] : "heat.ppm";
  glblasHandle_t handle = NULL;
  glblasKernel_t step = NULL;
  glblasKernel_t findHottest = NULL;
  check(glblasCreate(&handle, 0, 0));
  check(glblasKernelCreate(handle, &step, "int side, float rate, in now, out next", kStepSource));
  check(glblasReductionCreate(handle, &findHottest, "in heat", kHottestSource));

  float* start = startingHeat();
  float* now = deviceCopy(handle, start, CELLS);
  float* next = deviceZeros(handle, CELLS);
  for (int done = 0; done < STEPS; ++done) {
    const glblasArgument_t arguments[] = {glblasInt(SIDE), glblasFloat(kRate), glblasArray(now, CELLS),
                                          glblasArray(next, CELLS)};
    check(glblasKernelLaunch(step, CELLS, 4, arguments));
    float* written = next;
    next = now;
    now = written;
  }

  float hottest = 0;
  float* end = hostZeros(CELLS);
  const glblasArgument_t plate = glblasArray(now, CELLS);
  check(glblasReductionLaunch(findHottest, CELLS, &hottest, 1, &plate));
  check(glblasMemcpy(end, now, CELLS * sizeof(float), glblasMemcpyDeviceToHost));
  check(glblasDestroy(handle));

  writePicture(path, end, hottest);
  const double error = largestError(start, end);
  printf("After %d steps the hottest cell is at %.4f. Largest error: %.1e. Wrote %s.\n", STEPS, hottest,
         error, path);
  // A step averages values of at most 1, so it adds a few roundings and magnifies none.
  require(error <= STEPS * 4 * 0x1p-24, "the result differs from the host's");
  free(start);
  free(end);
  return EXIT_SUCCESS;
}
