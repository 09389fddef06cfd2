// Loads, runs and unloads a plug-in 20 times. It does not link glblas itself.
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>

int main() {
  for (int round = 0; round < 20; ++round) {
    void* plugin = dlopen(PLUGIN_FILE_NAME, RTLD_NOW | RTLD_LOCAL);
    void* run = plugin == nullptr ? nullptr : dlsym(plugin, "runPlugin");
    if (run == nullptr || !reinterpret_cast<bool (*)()>(run)() || dlclose(plugin) != 0) {
      const char* cause = dlerror();
      std::fprintf(stderr, "round %d failed: %s\n", round, cause == nullptr ? "a wrong answer" : cause);
      return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
