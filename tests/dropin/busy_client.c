/* usage: busy_client MICROSECONDS exit|fork
 * Exits or forks after that long, while other threads start GL and call BLAS. */
#include <cblas.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { kOrder = 64, kElements = kOrder * kOrder };
static float ones[kElements];

static void checkDot(void) {
  if (cblas_sdot(9, ones, 1, ones, 1) != 9) _Exit(EXIT_FAILURE);
}

static void* multiplyForever(void* unused) {
  float product[kElements];
  for (;;) {
    cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, kOrder, kOrder, kOrder, 1, ones, kOrder, ones,
                kOrder, 0, product, kOrder);
    if (product[kElements - 1] != (float)kOrder) _Exit(EXIT_FAILURE);
    checkDot();
  }
  return unused;
}

int main(int argc, char** argv) {
  for (int index = 0; index < kElements; ++index) ones[index] = 1;
  if (argc != 3 || atexit(checkDot) != 0) return EXIT_FAILURE;
  for (int count = 0; count < 2; ++count) {
    pthread_t thread = 0;
    if (pthread_create(&thread, NULL, multiplyForever, NULL) != 0) return EXIT_FAILURE;
  }
  usleep((useconds_t)strtol(argv[1], NULL, 10));
  if (strcmp(argv[2], "exit") == 0) return EXIT_SUCCESS;
  if (fork() == 0) {
    alarm(20);
    checkDot();
    return EXIT_SUCCESS;
  }
  int status = -1;
  wait(&status);
  return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
