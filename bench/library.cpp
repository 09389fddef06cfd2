#include "library.h"

#include <dlfcn.h>

#include <map>

namespace bench {
namespace {

std::map<Settings, std::shared_ptr<Library>> opened;

std::shared_ptr<Library> load(const Settings& settings) {
  const std::string file = "$ORIGIN/../lib/glblas-bench-" + settings.module + ".so";
  void* module = dlopen(file.c_str(), RTLD_NOW);
  void* open = module == nullptr ? nullptr : dlsym(module, "openLibrary");
  if (open == nullptr) throw std::runtime_error(dlerror());
  return std::shared_ptr<Library>(reinterpret_cast<decltype(&openLibrary)>(open)(settings));
}

}  // namespace

std::shared_ptr<Library> libraryFor(const Settings& settings) {
  std::shared_ptr<Library>& library = opened[settings];
  if (!library) library = load(settings);
  return library;
}

void forgetLibrary(const Settings& settings) {
  opened.erase(settings);
}

void forgetLibraries() {
  opened.clear();
}

}  // namespace bench
