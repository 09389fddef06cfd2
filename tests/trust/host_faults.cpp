// Fails each of the library's own allocations in turn. It replaces operator new, so it is a program apart.
#include <execinfo.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>
#include <optional>

#include "injection.h"
#include "scenario.h"

namespace trust {
namespace {

struct LoadedCode {
  const char* fileName;
  uintptr_t start = 0;
  uintptr_t bytes = 0;

  bool holds(const void* address) const { return reinterpret_cast<uintptr_t>(address) - start < bytes; }

  void locate() {
    dl_iterate_phdr(
        [](dl_phdr_info* file, size_t /*size*/, void* self) {
          auto& code = *static_cast<LoadedCode*>(self);
          if (std::strstr(file->dlpi_name, code.fileName) == nullptr) return 0;
          code.start = file->dlpi_addr;
          for (size_t index = 0; index < file->dlpi_phnum; ++index)
            code.bytes = std::max<uintptr_t>(code.bytes,
                                             file->dlpi_phdr[index].p_vaddr + file->dlpi_phdr[index].p_memsz);
          return 1;
        },
        this);
  }
};

LoadedCode library{"/libglblas.so"};
LoadedCode standardLibrary{"/libstdc++.so"};
std::atomic<int64_t> libraryBlocks{0};

/// A driver written in C++ uses operator new too, and cannot survive an exception.
bool isForLibrary(void* caller) {
  if (!standardLibrary.holds(caller)) return library.holds(caller);
  std::array<void*, 10> stack{};
  backtrace(stack.data(), static_cast<int>(stack.size()));
  auto* const outside = std::find_if_not(std::find(stack.begin(), stack.end(), caller), stack.end(),
                                         [](void* frame) { return standardLibrary.holds(frame); });
  return outside != stack.end() && library.holds(*outside);
}

/// Lies just before each block.
struct Header {
  void* start;
  bool isLibrarys;
};

void* newBlock(size_t bytes, size_t alignment, void* caller) {
  const bool isLibrarys = isForLibrary(caller);
  if (isLibrarys && isFaultDue()) throw std::bad_alloc();
  alignment = std::max(alignment, sizeof(Header));
  void* start = nullptr;
  if (posix_memalign(&start, alignment, alignment + bytes) != 0) throw std::bad_alloc();
  void* block = static_cast<char*>(start) + alignment;
  static_cast<Header*>(block)[-1] = {start, isLibrarys};
  if (isLibrarys) ++libraryBlocks;
  return block;
}

void deleteBlock(void* block) {
  if (block == nullptr) return;
  const Header header = static_cast<Header*>(block)[-1];
  if (header.isLibrarys) --libraryBlocks;
  std::free(header.start);
}

SCENARIO(hostOutOfMemory) {
  library.locate();
  standardLibrary.locate();
  std::optional<int64_t> lasting;
  injectAtEachPoint("the host ran out of memory", [&] {
    if (!lasting) lasting = libraryBlocks;
    EXPECT_AT_MOST(libraryBlocks, *lasting);
  });
}

}  // namespace
}  // namespace trust

// The standard library's other forms call these. A sanitizer's do not, and pair up among themselves, except
// for the one that gives null.
void* operator new(size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  try {
    return trust::newBlock(bytes, alignof(std::max_align_t), __builtin_return_address(0));
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}
void* operator new(size_t bytes) {
  return trust::newBlock(bytes, alignof(std::max_align_t), __builtin_return_address(0));
}
void* operator new(size_t bytes, std::align_val_t alignment) {
  return trust::newBlock(bytes, static_cast<size_t>(alignment), __builtin_return_address(0));
}
void operator delete(void* block) noexcept {
  trust::deleteBlock(block);
}
void operator delete(void* block, size_t /*bytes*/) noexcept {
  trust::deleteBlock(block);
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  trust::deleteBlock(block);
}
void operator delete(void* block, size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
  trust::deleteBlock(block);
}
