// Ownership of one GL object.
#pragma once

#include <utility>

namespace glblas::gl {

class Object {
 public:
  enum class Kind { kTexture, kBuffer, kFramebuffer, kVertexArray, kProgram, kShader };

  /// Makes a new object. A shader also needs its stage.
  explicit Object(Kind kind, unsigned stage = 0);
  Object(Object&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&&) = delete;
  ~Object();

  [[nodiscard]] unsigned name() const { return name_; }

 private:
  Kind kind_;
  unsigned name_ = 0;
};

}  // namespace glblas::gl
