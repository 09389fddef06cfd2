#include "gl/entry_points.h"

#include <dlfcn.h>
#include <epoxy/egl.h>
#include <link.h>

#include "core/text.h"

namespace glblas::gl {
namespace {

struct Segment {
  uintptr_t start = 0;
  uintptr_t bytes = 0;

  [[nodiscard]] bool holds(uintptr_t address) const { return address - start < bytes; }
};

Segment findEpoxysCode() {
  Segment code;
  dl_iterate_phdr(
      [](dl_phdr_info* object, size_t /*size*/, void* result) {
        for (size_t index = 0; index < object->dlpi_phnum; ++index) {
          const auto& header = object->dlpi_phdr[index];
          const Segment segment{object->dlpi_addr + header.p_vaddr, header.p_memsz};
          if (header.p_type == PT_LOAD &&
              segment.holds(reinterpret_cast<uintptr_t>(epoxy_extension_in_string)))
            *static_cast<Segment*>(result) = segment;
        }
        return 0;
      },
      &code);
  return code;
}

/// The application may share libepoxy, and other handles may be calling, so a pointer is set only once.
bool isBound(const void* function) {
  static const Segment stubs = findEpoxysCode();
  return !stubs.holds(reinterpret_cast<uintptr_t>(function));
}

}  // namespace

EntryPoints::EntryPoints(std::initializer_list<const char*> libraries) {
  for (const char* name : libraries) {
    if (library_ == nullptr) library_ = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
  }
}

bool EntryPoints::bindAll(std::string_view names, std::initializer_list<void**> pointers) const {
  const auto* next = pointers.begin();
  for (const std::string& name : split(names, ", ")) {
    void*& pointer = **next++;
    if (isBound(pointer)) continue;
    // Before EGL 1.5, eglGetProcAddress need know only extensions.
    void* function = dlsym(library_, name.c_str());
    if (function == nullptr && isBound(reinterpret_cast<void*>(eglGetProcAddress)))
      function = reinterpret_cast<void*>(eglGetProcAddress(name.c_str()));
    if (function == nullptr) return false;
    pointer = function;
  }
  return true;
}

}  // namespace glblas::gl
