#include "gl/capabilities.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>

#include "core/text.h"

namespace glblas::gl {
namespace {

std::string driverString(GLenum name) {
  const GLubyte* text = glGetString(name);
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

/// Some drivers that lack a piece of GL 4.3 still report the version, so ask for the language too.
int languageVersion() {
  const std::string text = driverString(GL_SHADING_LANGUAGE_VERSION);
  const size_t dot = text.find('.');
  if (dot == std::string::npos || dot == 0) return 0;
  return static_cast<int>(parseInteger(text.substr(dot - 1, 1) + text.substr(dot + 1, 2)).value_or(0));
}

ResetQuery findResetQuery(bool isInCore) {
  if (isInCore || epoxy_has_gl_extension("GL_KHR_robustness")) return ResetQuery::kCore;
  if (epoxy_has_gl_extension("GL_ARB_robustness")) return ResetQuery::kArb;
  return epoxy_has_gl_extension("GL_EXT_robustness") ? ResetQuery::kExt : ResetQuery::kNone;
}

void queryCompute(Capabilities& found) {
  found.images = std::min(limit(GL_MAX_COMPUTE_IMAGE_UNIFORMS), limit(GL_MAX_IMAGE_UNITS));
  found.groupSize =
      std::min(limit(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS), limitAlongX(GL_MAX_COMPUTE_WORK_GROUP_SIZE));
  found.groupCount = limitAlongX(GL_MAX_COMPUTE_WORK_GROUP_COUNT);
  found.sharedBytes = limit(GL_MAX_COMPUTE_SHARED_MEMORY_SIZE);
  found.bufferAlignment = limit(GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT);
  found.hasMappedBuffers = found.isGles
                               ? epoxy_has_gl_extension("GL_EXT_buffer_storage")
                               : epoxy_gl_version() >= 44 || epoxy_has_gl_extension("GL_ARB_buffer_storage");
}

}  // namespace

Capabilities queryCapabilities() {
  Capabilities found{.renderer = driverString(GL_RENDERER),
                     .vendor = driverString(GL_VENDOR),
                     .version = driverString(GL_VERSION),
                     .isGles = !epoxy_is_desktop_gl()};
  const int version = epoxy_gl_version();
  const std::string name = normalized(found.renderer);
  found.isSoftware =
      std::ranges::any_of(std::array{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"},
                          [&](const char* part) { return contains(name, part); });
  if (found.isGles) {
    found.hasFloatTargets = version >= 32 || epoxy_has_gl_extension("GL_EXT_color_buffer_float");
    found.hasCompute = version >= 31;
    found.hasTextureStorage = true;
    found.hasTimestamps = epoxy_has_gl_extension("GL_EXT_disjoint_timer_query");
  } else {
    found.hasFloatTargets = true;
    found.hasCompute = version >= 43 && languageVersion() >= 430;
    found.hasTextureStorage = version >= 42 || epoxy_has_gl_extension("GL_ARB_texture_storage");
    found.hasTextureBarrier = version >= 45 || epoxy_has_gl_extension("GL_ARB_texture_barrier");
    found.hasTimestamps = true;
  }
  found.resetQuery = findResetQuery(version >= (found.isGles ? 32 : 45));
  found.textureSide = std::min(limit(GL_MAX_TEXTURE_SIZE), limit(GL_MAX_VIEWPORT_DIMS));
  found.drawBuffers = std::min(limit(GL_MAX_DRAW_BUFFERS), limit(GL_MAX_COLOR_ATTACHMENTS));
  if (!found.isSoftware && epoxy_has_gl_extension("GL_NVX_gpu_memory_info")) {
    found.videoBytes = limit(GL_GPU_MEMORY_INFO_TOTAL_AVAILABLE_MEMORY_NVX) * 1024;
  }
  if (found.hasCompute) queryCompute(found);
  return found;
}

}  // namespace glblas::gl
