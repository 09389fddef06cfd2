#include "gl/object.h"

#include <epoxy/gl.h>

namespace glblas::gl {

Object::Object(Kind kind, unsigned stage) : kind_(kind) {
  switch (kind) {
    case Kind::kTexture:
      glGenTextures(1, &name_);
      break;
    case Kind::kBuffer:
      glGenBuffers(1, &name_);
      break;
    case Kind::kFramebuffer:
      glGenFramebuffers(1, &name_);
      break;
    case Kind::kVertexArray:
      glGenVertexArrays(1, &name_);
      break;
    case Kind::kProgram:
      name_ = glCreateProgram();
      break;
    case Kind::kShader:
      name_ = glCreateShader(stage);
      break;
  }
}

Object::~Object() {
  if (name_ == 0) return;
  switch (kind_) {
    case Kind::kTexture:
      glDeleteTextures(1, &name_);
      break;
    case Kind::kBuffer:
      glDeleteBuffers(1, &name_);
      break;
    case Kind::kFramebuffer:
      glDeleteFramebuffers(1, &name_);
      break;
    case Kind::kVertexArray:
      glDeleteVertexArrays(1, &name_);
      break;
    case Kind::kProgram:
      glDeleteProgram(name_);
      break;
    case Kind::kShader:
      glDeleteShader(name_);
      break;
  }
}

}  // namespace glblas::gl
