#include "gl/framebuffer.h"

#include <epoxy/gl.h>

#include "core/error.h"
#include "gl/context.h"

namespace glblas::gl {

Framebuffer::Framebuffer(const Driver& driver) : object_(Object::Kind::kFramebuffer), driver_(driver) {
  glBindFramebuffer(GL_FRAMEBUFFER, object_.name());
  glDisable(GL_DITHER);
  glEnable(GL_SCISSOR_TEST);
}

void Framebuffer::attach(std::span<const Storage* const> targets) {
  bool changed = false;
  std::array<GLenum, kMaxTargets> buffers{};
  for (size_t index = 0; index < kMaxTargets; ++index) {
    const Storage* target = index < targets.size() ? targets[index] : nullptr;
    const uint64_t serial = target == nullptr ? 0 : target->serial();
    buffers[index] = GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(index);
    if (std::exchange(attached_[index], serial) == serial) continue;
    glFramebufferTexture2D(GL_FRAMEBUFFER, buffers[index], GL_TEXTURE_2D,
                           target == nullptr ? 0 : target->name(), 0);
    changed = true;
  }
  if (!changed) return;
  if (++attachments_ % driver_.targetsPerFlush == 0) glFlush();
  glDrawBuffers(static_cast<GLsizei>(targets.size()), buffers.data());
  const TexelLayout& layout = targets[0]->layout();
  glViewport(0, 0, static_cast<GLsizei>(layout.width), static_cast<GLsizei>(layout.height));
}

void Framebuffer::confine(const Rectangle& area) {
  if (std::exchange(area_, area) == area) return;
  glScissor(static_cast<GLint>(area.left), static_cast<GLint>(area.bottom),
            static_cast<GLsizei>(area.right - area.left), static_cast<GLsizei>(area.top - area.bottom));
}

void Framebuffer::clear(const Storage& texture) {
  attach(std::array{&texture});
  confine({0, 0, texture.layout().width, texture.layout().height});
  // Drivers that allocate late report a lack of memory as an incomplete framebuffer.
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    checkReset("attaching a texture");
    checkAllocation("attaching a texture");
    fail(GLBLAS_STATUS_ALLOC_FAILED, "the driver cannot render to a texture of ",
         texture.layout().texels() * kTexelBytes, " bytes");
  }
  constexpr std::array<GLfloat, kTexelWords> kZero{};
  glClearBufferfv(GL_COLOR, 0, kZero.data());
  if (driver_.defersClears) glFlush();
  checkAllocation("clearing a texture");
}

void Framebuffer::read(const Storage& texture, void* destination, int64_t texels) {
  attach(std::array{&texture});
  for (const Rectangle& part : texture.layout().cover({0, texels - 1})) {
    if (part.top == part.bottom) continue;
    glReadPixels(0, static_cast<GLint>(part.bottom), static_cast<GLsizei>(part.right),
                 static_cast<GLsizei>(part.top - part.bottom), GL_RGBA, GL_FLOAT,
                 static_cast<char*>(destination) + part.bottom * texture.layout().width * kTexelBytes);
  }
  if (driver_.readsUnbindSources) {
    // Any change of binding makes the driver send them all again.
    glActiveTexture(GL_TEXTURE0 + kSpareTextureUnit);
    for (const GLuint name : {texture.name(), 0U}) glBindTexture(GL_TEXTURE_2D, name);
  }
}

}  // namespace glblas::gl
