// Looks up the driver's functions while a device opens.
//
// libepoxy would look each one up at its first call. It aborts if the context has been lost or terminated by
// then, and may take another spelling than the one called. So its pointers are filled in here, by their exact
// names, and its own lookup never runs. tests/package/entry_points.sh checks that none is left out.
#pragma once

#include <initializer_list>
#include <string_view>

namespace glblas::gl {

class EntryPoints {
 public:
  /// Loads the first of these libraries that exists, for good.
  explicit EntryPoints(std::initializer_list<const char*> libraries);

  [[nodiscard]] bool isLoaded() const { return library_ != nullptr; }

  /// Whether all of them exist. Call it through BINDS.
  template <class... Functions>
  bool bind(std::string_view names, Functions*&... pointers) const {
    return bindAll(names, {reinterpret_cast<void**>(&pointers)...});
  }

 private:
  bool bindAll(std::string_view names, std::initializer_list<void**> pointers) const;

  void* library_ = nullptr;
};

#define BINDS(entryPoints, ...) (entryPoints).bind(#__VA_ARGS__, __VA_ARGS__)

}  // namespace glblas::gl
