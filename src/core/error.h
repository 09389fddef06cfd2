// The library's one exception. The C interface turns it into a status and a sentence.
#pragma once

#include <glblas/types.h>

#include <stdexcept>

#include "core/text.h"

namespace glblas {

class Error : public std::runtime_error {
 public:
  Error(glblasStatus_t status, const std::string& sentence) : std::runtime_error(sentence), status_(status) {}
  [[nodiscard]] glblasStatus_t status() const { return status_; }

 private:
  glblasStatus_t status_;
};

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(glblasStatus_t status, const Parts&... parts) {
  throw Error(status, concat(parts...));
}

/// What to tell the caller about an exception.
inline const char* causeOf(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "the host ran out of memory" : error.what();
}

/// Rejects an argument or a setting.
template <class... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
  fail(GLBLAS_STATUS_INVALID_VALUE, parts...);
}

}  // namespace glblas
