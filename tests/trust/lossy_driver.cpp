// Preloaded, it makes a driver do what GLSL allows: store zero for a subnormal, and one NaN for any. Only
// shaders with the word in GLBLAS_TEST_LOSSY_SHADERS do so. With an expression in GLBLAS_TEST_ROUGH, they
// instead make that a fifth too large.
#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <cstdlib>
#include <string>

namespace {

void loseBits(std::string& text) {
  const std::string store = "void storeTexel(int slot, uint texel, vec4 value) {";
  const size_t at = text.find(store);
  if (at == std::string::npos) return;
  text.insert(at + store.size(), R"(
      for (int lane = 0; lane < 4; ++lane) {
        uint bits = floatBitsToUint(value[lane]), size = bits & 0x7fffffffu;
        value[lane] = uintBitsToFloat(size > 0x7f800000u ? 0x7fc00000u : size < 0x800000u ? bits - size : bits);
      })");
}

void roughen(std::string& text, const std::string& expression) {
  const std::string rough = "(1.2 * " + expression + ")";
  for (size_t at = 0; (at = text.find(expression, at)) != std::string::npos; at += rough.size())
    text.replace(at, expression.size(), rough);
}

void spoilSource(GLuint shader, GLsizei /*count*/, const GLchar* const* texts, const GLint* /*lengths*/) {
  std::string text = texts[0];
  const char* word = std::getenv("GLBLAS_TEST_LOSSY_SHADERS");
  const char* expression = std::getenv("GLBLAS_TEST_ROUGH");
  if (word != nullptr && text.contains(word))
    expression == nullptr ? loseBits(text) : roughen(text, expression);
  const GLchar* changed = text.c_str();
  reinterpret_cast<PFNGLSHADERSOURCEPROC>(eglGetProcAddress("glShaderSource"))(shader, 1, &changed, nullptr);
}

[[gnu::constructor]] void install() {
  glShaderSource = spoilSource;
}

}  // namespace
