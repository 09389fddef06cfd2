// A source that is too long or too deep is refused with its limit, and one just inside a limit is right.
#include "fixture.h"

namespace {

/// Copies of a text, in which @ becomes the copy's number and $ the next.
std::string repeated(std::string_view text, int copies) {
  std::string all;
  for (int copy = 0; copy < copies; ++copy) {
    for (const char letter : text)
      all += letter == '@' || letter == '$' ? std::to_string(copy + (letter == '$' ? 1 : 0))
                                            : std::string{letter};
  }
  return all;
}

std::string elementWith(const std::string& statements) {
  return "void element(int i) { " + statements + " }";
}

void requirePastLimit(const std::string& source, const std::string& limit) {
  CAPTURE(source.substr(0, 80));
  requireFailure(statusOf([&] { const glblas::Kernel kernel(usualHandle(), "in x, inout y", source); }),
                 "past the limit of " + limit, GLBLAS_STATUS_COMPILE_FAILED);
}

Floats applied(const std::string& source, const Floats& values) {
  glblas::Vector y(usualHandle(), values);
  glblas::Kernel(usualHandle(), "inout y", source)(y.size(), y);
  return y.download();
}

int mostBranches() {
  return usualHandle().info().isSoftware != 0 ? 64 : 512;
}

}  // namespace

TEST_CASE("a source that is too long is refused, however it gets its length") {
  requirePastLimit(elementWith("y = y" + repeated(" + y", 30000) + ";"), "30000 tokens in one expression");
  requirePastLimit(
      elementWith("y = " + repeated("(", 4) + "y" + repeated(repeated(" + y", 5000) + ")", 4) + ";"),
      "30000 tokens in one expression");
  requirePastLimit(elementWith(repeated("y += 1.0;", 1000000)), "100000 tokens");
  requirePastLimit(elementWith(repeated("y += x(i + @);", 1000)), "100000 tokens");
  requirePastLimit("#define M0 y += 1.0;\n" + repeated("#define M$ M@ M@\n", 40) + elementWith("M40"),
                   "100000 tokens");
  requirePastLimit("#define M0\n" + repeated("#define M$ M@ M@\n", 40) + elementWith("M40"), "100000 tokens");
  requirePastLimit("#define TWICE(a) (a + a)\n" +
                       elementWith("y = " + repeated("TWICE(", 40) + "y" + repeated(")", 40) + ";"),
                   "100000 tokens");
  requirePastLimit("float f0(float a) { return a; }" +
                       repeated("float f$(float a) { return f@(f@(a)); }", 40) + elementWith("y = f40(y);"),
                   "100000 tokens");
}

TEST_CASE("a source that is too deep is refused, however it gets its depth") {
  requirePastLimit(elementWith("y = " + repeated("(", 1100) + "y" + repeated(")", 1100) + ";"),
                   "1024 brackets");
  requirePastLimit(elementWith(repeated("{", 1100) + repeated("}", 1100)), "1024 brackets");
  requirePastLimit("#define M0 y\n" + repeated("#define M$ M@\n", 300) + elementWith("y = M300;"),
                   "256 macros");
  requirePastLimit("void f0() {}" + repeated("void f$() { f@(); }", 300) + elementWith("f300();"),
                   "256 macros or calls");

  const int depth = mostBranches() + 1;
  const std::string limit = std::to_string(mostBranches()) + " branches";
  for (const char* link :
       {"if (y > @.0) ", "if (y == @.0) y = 1.0; else ", "if (y == @.0) { y = 1.0; } else ",
        "if (y == @.0) return; ", "y == @.0 ? 1.0 : ", "while (y > @.0) "}) {
    requirePastLimit(elementWith(repeated(link, depth) + "--y;"), limit);
  }
  const std::string half = repeated("if (y > @.0) ", depth / 2 + 1);
  requirePastLimit("void inner() { " + half + "--y; }" + elementWith(half + "inner();"), limit);
}

TEST_CASE("a source just inside the limits gives the right values") {
  REQUIRE(applied(elementWith("y = y" + repeated(" + y", 14900) + ";"), {1, 2}) == Floats{14901, 29802});

  // Too much work in a branch for a compiler to flatten it.
  const std::string work = "{ y = sqrt(y * y + 0.0 * sin(y)) > 0.5 ? y : 0.0; y = -@.0 - y; } else ";
  REQUIRE(applied(elementWith(repeated("if (y == @.0) " + work, 63) + "y = 7.0;"), {1, 40, 62, 63}) ==
          Floats{-2, -80, -124, 7});
}

TEST_CASE("many short statements, cases and items of a list are neither long nor deep") {
  const std::string source =
      "#define ADD(a, b) ((a) + (b))\nconst float table[] = float[](" + repeated("@.0, ", 600) + "0.0);\n" +
      "float pick(int k) { switch (k) {" + repeated("case @: return $.0; ", 70) + "} return 0.0; }\n" +
      "float pick(float k) { return pick(int(k)); }\n" +
      elementWith("y = pick(y);" + repeated("if (y > 0.0 && y < 9.0) y = ADD(y, table[2]);", 70));
  REQUIRE(applied(source, {0, 1, 69, 70}) == Floats{9, 10, 70, 0});
}
