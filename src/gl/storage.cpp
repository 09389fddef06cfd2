#include "gl/storage.h"

#include <epoxy/gl.h>

#include <atomic>

#include "core/error.h"
#include "gl/context.h"

namespace glblas {
namespace {

std::atomic<uint64_t> nextSerial{1};

void bindToSpareUnit(unsigned texture) {
  glActiveTexture(GL_TEXTURE0 + gl::kSpareTextureUnit);
  glBindTexture(GL_TEXTURE_2D, texture);
}

void defineTexture(const gl::Capabilities& capabilities, GLenum target, const gl::TexelLayout& layout) {
  const auto width = static_cast<GLsizei>(layout.width);
  const auto height = static_cast<GLsizei>(layout.height);
  if (capabilities.hasTextureStorage) {
    glTexStorage2D(target, 1, GL_RGBA32F, width, height);
  } else {
    glTexImage2D(target, 0, GL_RGBA32F, width, height, 0, GL_RGBA, GL_FLOAT, nullptr);
  }
}

}  // namespace

bool gl::admitsTexture(const Capabilities& capabilities, const TexelLayout& layout) {
  const int64_t bytes = layout.texels() * kTexelBytes;
  if (bytes > capabilities.driver.textureBytes) return false;
  if (capabilities.isGles) return bytes <= capabilities.driver.glesTextureBytes;
  defineTexture(capabilities, GL_PROXY_TEXTURE_2D, layout);
  GLint width = 0;
  glGetTexLevelParameteriv(GL_PROXY_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
  return width != 0;
}

Storage::Storage(const gl::Capabilities& capabilities, gl::TexelLayout layout)
    : object_(gl::Object::Kind::kTexture), serial_(nextSerial++), layout_(layout) {
  bindToSpareUnit(name());
  // With the default filters, a float texture without mipmaps is incomplete and reads as zero.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  defineTexture(capabilities, GL_TEXTURE_2D, layout);
  gl::checkAllocation("allocating a texture");
}

Storage::Storage(const gl::Capabilities& capabilities, int64_t texels)
    : object_(gl::Object::Kind::kBuffer), serial_(nextSerial++), layout_{.height = texels} {
  constexpr GLbitfield kAccess =
      GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
  glBindBuffer(GL_COPY_WRITE_BUFFER, name());
  const auto bytes = static_cast<GLsizeiptr>(texels * kTexelBytes);
  (capabilities.isGles ? glBufferStorageEXT : glBufferStorage)(GL_COPY_WRITE_BUFFER, bytes, nullptr,
                                                               kAccess | GL_CLIENT_STORAGE_BIT);
  gl::checkAllocation("allocating a host buffer");
  mapped_ = glMapBufferRange(GL_COPY_WRITE_BUFFER, 0, bytes, kAccess);
  gl::checkAllocation("mapping a host buffer");
  if (mapped_ != nullptr) return;
  gl::checkReset("mapping a host buffer");
  fail(GLBLAS_STATUS_ALLOC_FAILED, "the driver could not map ", bytes, " bytes");
}

void Storage::write(const void* source, int64_t texels) const {
  bindToSpareUnit(name());
  for (const gl::Rectangle& part : layout_.cover({0, texels - 1})) {
    if (part.top == part.bottom) continue;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, static_cast<GLint>(part.bottom), static_cast<GLsizei>(part.right),
                    static_cast<GLsizei>(part.top - part.bottom), GL_RGBA, GL_FLOAT,
                    static_cast<const char*>(source) + part.bottom * layout_.width * kTexelBytes);
  }
}

}  // namespace glblas
