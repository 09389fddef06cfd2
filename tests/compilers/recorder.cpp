#include "recorder.h"

#include <glblas.h>

#include <algorithm>
#include <map>
#include <span>
#include <stdexcept>
#include <utility>

#include "spy.h"

namespace compilers {
namespace {

// A worker writes these while the caller waits for it.
std::vector<Launch> launches;
std::atomic<bool> isSkipping{false};

// Each context has a thread of its own.
thread_local std::map<GLuint, std::string> textOfShader;
thread_local std::map<GLuint, decltype(Launch::stages)> stagesOfProgram;
thread_local GLuint currentProgram = 0;
thread_local Launch nextLaunch;

void note(const char* what, std::span<const GLuint> numbers) {
  nextLaunch.parameters += what;
  for (const GLuint number : numbers) nextLaunch.parameters += " " + std::to_string(number);
  nextLaunch.parameters += "; ";
}

void recordPrograms() {
  INTERCEPT(glShaderSource, [](auto next, GLuint shader, GLsizei count, auto texts, auto lengths) {
    textOfShader[shader] = texts[0];
    next(shader, count, texts, lengths);
  });
  INTERCEPT(glCreateProgram, [](auto next) {
    const GLuint program = next();
    stagesOfProgram.erase(program);
    return program;
  });
  INTERCEPT(glAttachShader, [](auto next, GLuint program, GLuint shader) {
    GLint stage = 0;
    glGetShaderiv(shader, GL_SHADER_TYPE, &stage);
    const char* suffix = stage == GL_COMPUTE_SHADER ? "comp" : stage == GL_VERTEX_SHADER ? "vert" : "frag";
    stagesOfProgram[program].emplace_back(suffix, textOfShader[shader]);
    next(program, shader);
  });
  INTERCEPT(glUseProgram, [](auto next, GLuint program) { next(currentProgram = program); });
}

void recordLaunches() {
  INTERCEPT(glMemoryBarrier, [](auto next, GLbitfield uses) {
    note("barrier", {&uses, 1});
    next(uses);
  });
  INTERCEPT(glUniform4uiv, [](auto next, GLint location, GLsizei vectors, const GLuint* words) {
    note("uniforms", {words, 4 * static_cast<size_t>(vectors)});
    next(location, vectors, words);
  });
  const auto launch = [](auto next, auto... sizes) {
    note("launch", std::array{static_cast<GLuint>(sizes)...});
    nextLaunch.stages = stagesOfProgram[currentProgram];
    launches.push_back(std::exchange(nextLaunch, {}));
    // A program's roll call must be answered.
    if (!isSkipping || launches.back().parameters.contains("uniforms 0 0 0 0 ")) next(sizes...);
  };
  INTERCEPT(glDispatchCompute, launch);
  INTERCEPT(glDrawArrays, launch);
}

}  // namespace

void startRecording(bool posesAsH100) {
  recordPrograms();
  recordLaunches();
  if (!posesAsH100) return;
  INTERCEPT(glGetString, [](auto next, GLenum name) {
    const char* posed = name == GL_RENDERER ? "NVIDIA H100" : name == GL_VERSION ? "4.5.0 NVIDIA" : nullptr;
    return posed == nullptr ? next(name) : reinterpret_cast<const GLubyte*>(posed);
  });
}

void skipLaunches(bool skips) {
  isSkipping = skips;
}

std::vector<Launch> takeLaunches() {
  if (glblasSync() != GLBLAS_STATUS_SUCCESS) throw std::runtime_error(glblasGetLastError());
  return std::exchange(launches, {});
}

}  // namespace compilers
