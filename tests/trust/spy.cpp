#include "spy.h"

#include <dlfcn.h>
#include <glob.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <utility>

namespace trust {
namespace {

Census counts;

// Each context has a thread of its own.
thread_local std::map<GLuint, int64_t> textureBytes;
thread_local std::map<GLuint, int64_t> bufferBytes;
thread_local int64_t liveQueries = 0;
thread_local bool hasUnsentLaunch = false;

void addBytes(std::map<GLuint, int64_t>& sizes, GLenum binding, int64_t bytes) {
  GLint name = 0;
  glGetIntegerv(binding, &name);
  counts.bytes += sizes[static_cast<GLuint>(name)] = bytes;
  counts.peakBytes = std::max<int64_t>(counts.peakBytes, counts.bytes);
}

void addTexture(GLenum target, int64_t width, int64_t height) {
  if (target == GL_TEXTURE_2D) addBytes(textureBytes, GL_TEXTURE_BINDING_2D, width * height * 16);
}

void dropBytes(std::map<GLuint, int64_t>& sizes, GLsizei count, const GLuint* names) {
  for (GLsizei index = 0; index < count; ++index) {
    if (const auto node = sizes.extract(names[index])) counts.bytes -= node.mapped();
  }
}

void countObjects() {
  const auto made = [](auto next, auto... arguments) {
    const auto name = next(arguments...);
    if (name != decltype(name){}) ++counts.objects;
    return name;
  };
  const auto deleted = [](auto next, auto... arguments) {
    if (((arguments != decltype(arguments){}) && ...)) --counts.objects;
    return next(arguments...);
  };
  const auto madeMany = [](auto next, GLsizei count, GLuint* names) {
    counts.objects += count;
    next(count, names);
  };
  const auto deletedMany = [](auto next, GLsizei count, const GLuint* names) {
    counts.objects -= count;
    next(count, names);
  };
  INTERCEPT(eglCreateContext, made);
  INTERCEPT(eglDestroyContext, deleted);
  INTERCEPT(glCreateProgram, made);
  INTERCEPT(glDeleteProgram, deleted);
  INTERCEPT(glCreateShader, made);
  INTERCEPT(glDeleteShader, deleted);
  INTERCEPT(glFenceSync, made);
  INTERCEPT(glDeleteSync, deleted);
  INTERCEPT(glGenTextures, madeMany);
  INTERCEPT(glDeleteTextures, deletedMany);
  INTERCEPT(glGenBuffers, madeMany);
  INTERCEPT(glDeleteBuffers, deletedMany);
  INTERCEPT(glGenFramebuffers, madeMany);
  INTERCEPT(glDeleteFramebuffers, deletedMany);
  INTERCEPT(glGenVertexArrays, madeMany);
  INTERCEPT(glDeleteVertexArrays, deletedMany);
}

/// Those of a failed handle are left to die with the context.
void countQueries() {
  INTERCEPT(glGenQueries, [](auto next, GLsizei count, GLuint* names) {
    liveQueries += count;
    counts.objects += count;
    next(count, names);
  });
  INTERCEPT(glDeleteQueries, [](auto next, GLsizei count, const GLuint* names) {
    liveQueries -= count;
    counts.objects -= count;
    next(count, names);
  });
  INTERCEPT(eglDestroyContext, [](auto next, auto... arguments) {
    counts.objects -= std::exchange(liveQueries, 0);
    return next(arguments...);
  });
}

void countBytes() {
  INTERCEPT(glTexStorage2D,
            [](auto next, GLenum target, GLsizei levels, GLenum format, GLsizei width, GLsizei height) {
              addTexture(target, width, height);
              next(target, levels, format, width, height);
            });
  INTERCEPT(glTexImage2D, [](auto next, GLenum target, GLint level, GLint format, GLsizei width,
                             GLsizei height, auto... rest) {
    addTexture(target, width, height);
    next(target, level, format, width, height, rest...);
  });
  INTERCEPT(glBufferData, [](auto next, GLenum target, GLsizeiptr bytes, auto... rest) {
    if (target == GL_SHADER_STORAGE_BUFFER) addBytes(bufferBytes, GL_SHADER_STORAGE_BUFFER_BINDING, bytes);
    next(target, bytes, rest...);
  });
  const auto hostBuffer = [](auto next, GLenum target, GLsizeiptr bytes, auto... rest) {
    addBytes(bufferBytes, GL_COPY_WRITE_BUFFER_BINDING, bytes);
    next(target, bytes, rest...);
  };
  INTERCEPT(glBufferStorage, hostBuffer);
  INTERCEPT(glBufferStorageEXT, hostBuffer);
  INTERCEPT(glDeleteTextures, [](auto next, GLsizei count, const GLuint* names) {
    dropBytes(textureBytes, count, names);
    next(count, names);
  });
  INTERCEPT(glDeleteBuffers, [](auto next, GLsizei count, const GLuint* names) {
    dropBytes(bufferBytes, count, names);
    next(count, names);
  });
}

void countWork() {
  INTERCEPT(glLinkProgram, [](auto next, GLuint program) {
    ++counts.programsLinked;
    next(program);
  });
  const auto launch = [](auto next, auto... arguments) {
    hasUnsentLaunch = true;
    next(arguments...);
  };
  INTERCEPT(glDispatchCompute, launch);
  INTERCEPT(glDrawArrays, launch);
  INTERCEPT(glFlush, [](auto next) {
    if (std::exchange(hasUnsentLaunch, false)) ++counts.submissions;
    next();
  });
}

}  // namespace

void* implementationOf(void* current, const char* name) {
  Dl_info place{};
  const bool isStub = dladdr(current, &place) != 0 && std::strstr(place.dli_fname, "libepoxy") != nullptr;
  return isStub ? reinterpret_cast<void*>(eglGetProcAddress(name)) : current;
}

Census& census() {
  static bool isCounting = false;
  if (!std::exchange(isCounting, true)) {
    countObjects();
    countQueries();
    countBytes();
    countWork();
  }
  return counts;
}

void reportPendingError() {
  INTERCEPT(glGetError, [](auto next) {
    if (pendingError == GL_NO_ERROR) return next();
    next();  // One that only follows from the dropped command.
    return std::exchange(pendingError, GL_NO_ERROR);
  });
}

int64_t threadCount() {
  glob_t tasks{};
  glob("/proc/self/task/*", 0, nullptr, &tasks);
  const auto count = static_cast<int64_t>(tasks.gl_pathc);
  globfree(&tasks);
  return count;
}

}  // namespace trust
