// What a parameter list and a source may hold, and what is said about mistakes in them.
#include "fixture.h"

namespace {

glblasStatus_t compileKernel(const std::string& parameters,
                             const std::string& source = "void element(int i) {}") {
  return statusOf([&] { const glblas::Kernel kernel(usualHandle(), parameters, source); });
}

glblasStatus_t compileReduction(const std::string& parameters, const std::string& source) {
  return statusOf([&] { const glblas::Reduction reduction(usualHandle(), parameters, source); });
}

void requireCompileError(glblasStatus_t status, const std::string& words) {
  requireFailure(status, words, GLBLAS_STATUS_COMPILE_FAILED);
  REQUIRE(std::strstr(glblasGetLastError(), "glblasUser") == nullptr);
  REQUIRE(std::strstr(glblasGetLastError(), "warning") == nullptr);
}

std::string listOf(const std::string& kindAndStem, int count) {
  std::string list;
  for (int index = 0; index < count; ++index) list += kindAndStem + std::to_string(index) + ", ";
  return list;
}

}  // namespace

TEST_CASE("a compile error has the user's line and names, and the handle goes on") {
  const glblasStatus_t status = compileKernel("out y",
                                              "/* one\r\n two */\n"
                                              "#define TWICE(a) \\\n  (2.0 * a)\n"
                                              "void element(int i) {  // five\n"
                                              "  y = TWICE(misspelt);\n"
                                              "}");
  requireCompileError(status, "line 6: ");
  requireCompileError(status, "misspelt");
  requireCompileError(compileKernel("out y", "void element(int i) { y = 1.0 +; }"), "line 1: ");
  requireCompileError(compileReduction("in x", "\n\nfloat term(int i) { return z(i); }" + kSumFunctions),
                      "line 3: ");
  requireCompileError(compileKernel("out y", "void element(int i) {\n"), "void element(int i)");
  requireCompileError(compileKernel("out y", ""), "void element(int i)");
  requireCompileError(compileKernel("out y", "\n/* never ends"), "line 2: ");
  requireCompileError(compileReduction("", "float term(int i) { return 1.0; }"),
                      "float combine(float a, float b)");
  requireCompileError(compileKernel("out y", "\nvoid element(int i) { y = \u22121.0; }"),
                      "line 2: only ASCII");
  REQUIRE(compileKernel("out y", "\ufeffvoid element(int i) {} // \u00e9") == GLBLAS_STATUS_SUCCESS);
}

TEST_CASE("a source cannot see the pipeline, other elements of an output, or state") {
  for (const char* statement : {"y = y(i + 1);", "y = gl_FragCoord.x;", "y = float(gl_LocalInvocationIndex);",
                                "discard;", "y = dFdx(y);", "y = loadFloat(0, 0u);"}) {
    CAPTURE(statement);
    requireCompileError(compileKernel("inout y", std::string("void element(int i) {\n") + statement + "\n}"),
                        "line 2: ");
  }
  requireCompileError(compileKernel("out y", "\nfloat total = 0.0;\nvoid element(int i) { y = ++total; }"),
                      "line 2: only functions");
  requireCompileError(compileReduction("in x", R"(float first() { return x(0); }
      float term(int i) { return x(i); }
      float combine(float a, float b) { return a + b; }
      float identity() { return first(); })"),
                      "line 1: combine or identity uses x");
}

TEST_CASE("the user's names never collide with the library's or with a swizzle") {
  const glblas::Kernel kernel(usualHandle(), " in x,\n\tfloat parameters , int step, out values ", R"(
      #define LANES 3
      const float weights[LANES] = float[](1.0, 2.e0, .4e+1);
      struct Pair { float x, main; };
      float run(Pair pair) { return pair.x - pair.main; }
      void element(int i) {
        vec2 sample = vec2(x(i), parameters);
        values = run(Pair(sample.x, sample.y)) * weights[i % weights.length()] + float(step);
      })");
  glblas::Vector y(usualHandle(), 4);
  kernel(4, glblas::Vector(usualHandle(), Floats{2, 3, 4, 5}), 1.0F, 100, y);
  REQUIRE(y.download() == Floats{101, 104, 112, 104});
}

TEST_CASE("a bad parameter list is refused") {
  for (const char* name : {"2x", "x-y", "x;", "x[2]", "\xc3\xa9"})
    requireFailure(compileKernel(std::string("out ") + name), "must be an identifier");
  requireFailure(compileKernel("out float"), "keyword");
  requireFailure(compileKernel("out y, double a"), "\"double a\"");
  requireFailure(compileKernel("in x out y"), "with commas between");
  requireFailure(compileKernel("in y, out y"), "\"y\" twice");
  requireFailure(compileKernel("in x, int x_length, out y"), "\"x_length\" twice");
  requireFailure(compileKernel("out element"), "a function that the source must define");
  requireFailure(compileKernel("in x"), "no out or inout");
  requireFailure(compileReduction("out y", ""), "a reduction writes only its result");
  requireFailure(compileKernel(listOf("out y", GLBLAS_KERNEL_MAX_OUTPUTS + 1)), "7 outputs");
  requireFailure(compileKernel(listOf("in x", GLBLAS_KERNEL_MAX_ARRAYS) + "out y"), "13 arrays");
  requireFailure(compileKernel(listOf("int k", GLBLAS_KERNEL_MAX_SCALARS + 1) + "out y"), "16 scalars");

  glblasKernel_t kernel = nullptr;
  requireFailure(glblasKernelCreate(usualHandle().get(), nullptr, "out y", ""), "kernel is NULL");
  requireFailure(glblasKernelCreate(usualHandle().get(), &kernel, nullptr, ""), "parameters is NULL");
  requireFailure(glblasKernelCreate(usualHandle().get(), &kernel, "out y", nullptr), "source is NULL");
  requireFailure(glblasKernelCreate(nullptr, &kernel, "out y", ""), "handle is");
  REQUIRE(kernel == nullptr);
}

TEST_CASE("an array that is indexed as in C gets a note") {
  requireFailure(compileKernel("in x, out y", "void element(int i) {\n y = x[i]; }"),
                 "line 2: note: x is an input, which is read as x(", GLBLAS_STATUS_COMPILE_FAILED);
  requireFailure(compileKernel("in x, out y", "void element(int i) { y[i] = x(i); }"),
                 "line 1: note: y is an output", GLBLAS_STATUS_COMPILE_FAILED);
  REQUIRE(compileKernel("in x, out y", "void element(int i) { vec2 x = vec2(1.0); y = x[0]; }") ==
          GLBLAS_STATUS_SUCCESS);
}
