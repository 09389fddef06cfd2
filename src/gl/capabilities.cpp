#include "gl/capabilities.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/text.h"

namespace glblas::gl {
namespace {

std::string_view textOf(const GLubyte* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

int64_t limit(GLenum name) {
  std::array<GLint, 2> values{};  // GL_MAX_VIEWPORT_DIMS has two.
  glGetIntegerv(name, values.data());
  return values[1] == 0 ? values[0] : std::min(values[0], values[1]);
}

int64_t limitAlongX(GLenum name) {
  GLint value = 0;
  glGetIntegeri_v(name, 0, &value);
  return value;
}

/// 43 for "4.3" or "4.30", whatever surrounds it.
int64_t versionIn(std::string_view text) {
  const size_t dot = text.find('.');
  if (dot == std::string_view::npos || dot == 0) return 0;
  return parseInteger(concat(text.substr(dot - 1, 1), text.substr(dot + 1, 1))).value_or(0);
}

/// The versions and extensions of one context.
class Offer {
 public:
  static constexpr int64_t kNever = 100;

  explicit Offer(const Capabilities& context)
      : version_(versionIn(context.version)), isGles_(context.isGles) {
    for (int64_t index = limit(GL_NUM_EXTENSIONS); index-- > 0;)
      extensions_.push_back(textOf(glGetStringi(GL_EXTENSIONS, static_cast<GLuint>(index))));
  }

  [[nodiscard]] bool reaches(int64_t gl, int64_t gles) const { return version_ >= (isGles_ ? gles : gl); }
  /// Some drivers that lack a piece of a version still report it, so this asks for its language too.
  [[nodiscard]] bool speaks(int64_t gl, int64_t gles) const {
    return reaches(gl, gles) &&
           (isGles_ || versionIn(textOf(glGetString(GL_SHADING_LANGUAGE_VERSION))) >= gl);
  }
  [[nodiscard]] bool has(std::string_view extension) const {
    return std::ranges::find(extensions_, extension) != extensions_.end();
  }

 private:
  int64_t version_;
  bool isGles_;
  std::vector<std::string_view> extensions_;
};

bool bindsBasics(const EntryPoints& library) {
  return BINDS(library, glActiveTexture, glAttachShader, glBindBuffer, glBindBufferBase, glBindBufferRange,
               glBindFramebuffer, glBindTexture, glBindVertexArray, glBufferData, glCheckFramebufferStatus,
               glClearBufferfv, glClientWaitSync, glCompileShader, glCopyBufferSubData, glCreateProgram,
               glCreateShader, glDeleteBuffers, glDeleteFramebuffers, glDeleteProgram, glDeleteQueries,
               glDeleteShader, glDeleteSync, glDeleteTextures, glDeleteVertexArrays, glDisable, glDrawArrays,
               glDrawBuffers, glEnable, glFenceSync, glFlush, glFramebufferTexture2D, glGenBuffers,
               glGenFramebuffers, glGenQueries, glGenTextures, glGenVertexArrays, glGetError, glGetIntegeri_v,
               glGetIntegerv, glGetProgramInfoLog, glGetProgramiv, glGetShaderInfoLog, glGetShaderiv,
               glGetString, glGetStringi, glGetUniformLocation, glLinkProgram, glMapBufferRange, glReadPixels,
               glScissor, glShaderSource, glTexImage2D, glTexParameteri, glTexSubImage2D, glUniform1i,
               glUniform4uiv, glUseProgram, glViewport);
}

ResetQuery findResetQuery(const EntryPoints& library, const Offer& offer, bool isGles) {
  // KHR_robustness gives the function a suffix in OpenGL ES only.
  const bool hasKhr = offer.has("GL_KHR_robustness");
  if ((offer.reaches(45, 32) || (hasKhr && !isGles)) && BINDS(library, glGetGraphicsResetStatus))
    return glGetGraphicsResetStatus;
  if (hasKhr && isGles && BINDS(library, glGetGraphicsResetStatusKHR)) return glGetGraphicsResetStatusKHR;
  if (offer.has("GL_ARB_robustness") && BINDS(library, glGetGraphicsResetStatusARB))
    return glGetGraphicsResetStatusARB;
  if (offer.has("GL_EXT_robustness") && BINDS(library, glGetGraphicsResetStatusEXT))
    return glGetGraphicsResetStatusEXT;
  return nullptr;
}

void queryCompute(const EntryPoints& library, const Offer& offer, Capabilities& found) {
  found.hasCompute =
      offer.speaks(43, 31) && BINDS(library, glBindImageTexture, glDispatchCompute, glMemoryBarrier);
  if (!found.hasCompute) return;
  found.images = std::min(limit(GL_MAX_COMPUTE_IMAGE_UNIFORMS), limit(GL_MAX_IMAGE_UNITS));
  found.groupSize =
      std::min(limit(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS), limitAlongX(GL_MAX_COMPUTE_WORK_GROUP_SIZE));
  found.groupCount = limitAlongX(GL_MAX_COMPUTE_WORK_GROUP_COUNT);
  found.sharedBytes = limit(GL_MAX_COMPUTE_SHARED_MEMORY_SIZE);
  found.bufferAlignment = limit(GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT);
  found.hasMappedBuffers = found.isGles
                               ? offer.has("GL_EXT_buffer_storage") && BINDS(library, glBufferStorageEXT)
                               : (offer.reaches(44, Offer::kNever) || offer.has("GL_ARB_buffer_storage")) &&
                                     BINDS(library, glBufferStorage);
}

}  // namespace

std::optional<Capabilities> queryCapabilities(const EntryPoints& library, bool isGles) {
  if (!bindsBasics(library) || (!isGles && !BINDS(library, glGetTexLevelParameteriv))) return std::nullopt;
  Capabilities found{.renderer = std::string(textOf(glGetString(GL_RENDERER))),
                     .vendor = std::string(textOf(glGetString(GL_VENDOR))),
                     .version = std::string(textOf(glGetString(GL_VERSION))),
                     .isGles = isGles};
  found.driver = knownDriver(found.renderer, found.version);
  const Offer offer(found);
  if (!offer.reaches(33, 32) && !(isGles && offer.has("GL_EXT_color_buffer_float"))) return std::nullopt;

  if (!isGles && offer.has("GL_ARB_gpu_shader_fp64")) found.doubles = Doubles::kByExtension;
  if (offer.speaks(40, Offer::kNever)) found.doubles = Doubles::kInCore;
  found.hasTextureStorage =
      (offer.reaches(42, 30) || offer.has("GL_ARB_texture_storage")) && BINDS(library, glTexStorage2D);
  found.hasTextureBarrier = (offer.reaches(45, Offer::kNever) || offer.has("GL_ARB_texture_barrier")) &&
                            BINDS(library, glTextureBarrier);
  found.hasTimestamps = isGles
                            ? offer.has("GL_EXT_disjoint_timer_query") &&
                                  BINDS(library, glGetQueryObjectui64vEXT, glGetQueryivEXT, glQueryCounterEXT)
                            : BINDS(library, glGetQueryObjectui64v, glGetQueryiv, glQueryCounter);
  found.resetQuery = findResetQuery(library, offer, isGles);
  found.textureSide = std::min(limit(GL_MAX_TEXTURE_SIZE), limit(GL_MAX_VIEWPORT_DIMS));
  found.drawBuffers = std::min(limit(GL_MAX_DRAW_BUFFERS), limit(GL_MAX_COLOR_ATTACHMENTS));
  if (!found.driver.isSoftware && offer.has("GL_NVX_gpu_memory_info")) {
    found.videoBytes = limit(GL_GPU_MEMORY_INFO_TOTAL_AVAILABLE_MEMORY_NVX) * 1024;
  }
  queryCompute(library, offer, found);
  return found;
}

}  // namespace glblas::gl
