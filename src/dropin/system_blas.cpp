#include "dropin/system_blas.h"

#include <dlfcn.h>
#include <link.h>

#include <cstdio>
#include <cstring>

#include "dropin/options.h"

// Weak references, not definitions: a definition in a preloaded library would displace NumPy's or R's.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
[[gnu::weak, gnu::visibility("default")]] void xerbla_(const char* routine, const intptr_t* position,
                                                       size_t length);
[[gnu::weak, gnu::visibility("default")]] void cblas_xerbla(int position, const char* routine,
                                                            const char* format, ...);
[[gnu::weak, gnu::visibility("default")]] extern int RowMajorStrg;
}
// NOLINTEND(readability-identifier-naming)

namespace glblas::dropin {
namespace {

Dl_info libraryOf(void* function) {
  Dl_info library{};
  dladdr(function, &library);
  return library;
}

const Dl_info& thisLibrary() {
  static const Dl_info library = libraryOf(reinterpret_cast<void*>(libraryOf));
  return library;
}

/// A library that yields the symbol stays loaded. One that links this library yields nothing.
void* findIn(const char* path, int flags, const std::string& symbol) {
  void* library = dlopen(path, RTLD_LAZY | RTLD_LOCAL | flags);
  if (library == nullptr) return nullptr;
  void* function = dlsym(library, symbol.c_str());
  if (function != nullptr && libraryOf(function).dli_fbase != thisLibrary().dli_fbase) return function;
  dlclose(library);
  return nullptr;
}

/// Those before this one may be wrappers that call it.
std::vector<std::string> librariesAfterThis() {
  std::vector<std::string> paths;
  const auto add = [](dl_phdr_info* library, size_t, void* list) {
    auto& found = *static_cast<std::vector<std::string>*>(list);
    if (!found.empty() || std::strcmp(library->dlpi_name, thisLibrary().dli_fname) == 0)
      found.emplace_back(library->dlpi_name);
    return 0;
  };
  thisLibrary();
  dl_iterate_phdr(add, &paths);
  return paths;
}

}  // namespace

void* findSystem(const Export& wanted) {
  const std::string symbol = wanted.name();
  const std::string& chosen = options().cpuBlas;
  if (chosen == Options::kNoCpuBlas) return nullptr;
  if (!chosen.empty()) return findIn(chosen.c_str(), 0, symbol);
  if (void* next = dlsym(RTLD_NEXT, symbol.c_str())) return next;
  // Python and other hosts of plug-ins load their BLAS where RTLD_NEXT does not look.
  for (const std::string& path : librariesAfterThis()) {
    if (void* loaded = findIn(path.c_str(), RTLD_NOLOAD, symbol)) return loaded;
  }
  for (const char* name : {"libblas.so.3", "libcblas.so.3", "libopenblas.so.0"}) {
    if (void* installed = findIn(name, 0, symbol)) return installed;
  }
  return nullptr;
}

bool programHandlesErrors(Interface interface) {
  const char* symbol = interface == kCblas ? "cblas_xerbla" : "xerbla_";
  return dlsym(RTLD_DEFAULT, symbol) != dlsym(RTLD_NEXT, symbol);
}

void reportBadArgument(const Export& called, int badPosition) {
  const std::string symbol = called.name();
  const intptr_t position = badPosition;
  if (called.interface == kCblas && cblas_xerbla != nullptr) {
    // While this is set, Netlib's handlers undo an exchange of positions that this library does not make.
    if (&RowMajorStrg != nullptr) RowMajorStrg = 0;
    cblas_xerbla(badPosition, symbol.c_str(), "");
  } else if (called.interface == kFortran && xerbla_ != nullptr) {
    constexpr size_t kNameLength = 6;
    std::string name = called.routine.nameFor(called.type);
    for (char& letter : name) letter = letter < 'a' ? letter : static_cast<char>(letter - 'a' + 'A');
    name.resize(std::max(name.size(), kNameLength), ' ');
    xerbla_(name.c_str(), &position, name.size());
  } else {
    std::fprintf(stderr, "glblas: parameter %d of %s has an illegal value, so the call did nothing\n",
                 badPosition, symbol.c_str());
  }
}

}  // namespace glblas::dropin
