#include "gl/program.h"

#include <epoxy/gl.h>

#include <atomic>

#include "core/error.h"
#include "gl/context.h"
#include "gl/storage.h"

namespace glblas::gl {
namespace {

std::atomic<uint64_t> programCount{0};

template <class Query, class ReadLog>
void requireSuccess(GLuint name, GLenum step, Query query, ReadLog readLog) {
  GLint value = 0;
  query(name, step, &value);
  if (value == GL_TRUE) return;
  checkReset("compiling a shader");
  checkAllocation("compiling a shader");
  query(name, GL_INFO_LOG_LENGTH, &value);
  std::string log(static_cast<size_t>(value) + 1, '\0');
  readLog(name, value + 1, nullptr, log.data());
  log.erase(log.find_last_not_of(std::string_view("\n \0", 3)) + 1);
  fail(GLBLAS_STATUS_COMPILE_FAILED, "the driver rejected a shader: ", log);
}

void attachStage(GLuint program, GLenum stage, const std::string& text) {
  if (text.empty()) return;
  const Object shader(Object::Kind::kShader, stage);
  const char* source = text.c_str();
  glShaderSource(shader.name(), 1, &source, nullptr);
  glCompileShader(shader.name());
  requireSuccess(shader.name(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
  glAttachShader(program, shader.name());
}

}  // namespace

Program::Program(const ProgramText& text) : object_(Object::Kind::kProgram) {
  ++programCount;
  attachStage(object_.name(), GL_COMPUTE_SHADER, text.compute);
  attachStage(object_.name(), GL_VERTEX_SHADER, text.vertex);
  attachStage(object_.name(), GL_FRAGMENT_SHADER, text.fragment);
  glLinkProgram(object_.name());
  requireSuccess(object_.name(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
  parameters_ = glGetUniformLocation(object_.name(), "parameters");
}

uint64_t Program::compiledInProcess() {
  return programCount;
}

void Program::use() {
  glUseProgram(object_.name());
  if (std::exchange(hasSamplers_, true)) return;
  for (unsigned unit = 0; unit < kSpareTextureUnit; ++unit) {
    glUniform1i(glGetUniformLocation(object_.name(), concat("source", unit).c_str()),
                static_cast<GLint>(unit));
  }
}

void Program::setParameters(std::span<const uint32_t> words) const {
  glUniform4uiv(parameters_, static_cast<GLsizei>(words.size() / kUniformWords), words.data());
}

}  // namespace glblas::gl
