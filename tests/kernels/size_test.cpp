// A source that is too long or too deep is refused with its limit, and one just inside a limit is right.
#include <numeric>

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

/// As a refusal states it.
int mostBranches() {
  requirePastLimit(elementWith(repeated("if (y > @.0) ", 600) + "--y;"), "");
  const std::string sentence = glblasGetLastError();
  return std::stoi(sentence.substr(sentence.find("limit of ") + std::strlen("limit of ")));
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

TEST_CASE("a macro is measured in a condition, under each of its definitions, and when it is pasted") {
  const std::string doubling = "#define M0 1\n" + repeated("#define M$ M@+M@\n", 40);
  requirePastLimit(doubling + "#if M40\n#endif\n" + elementWith(""), "100000 tokens");
  requirePastLimit(doubling + "#ifdef SMALL\n#define N (1 + 1)\n#else\n#define N M40\n#endif\n" +
                       elementWith("y = float(N);"),
                   "100000 tokens");
  requirePastLimit(doubling + "#define JOIN(a, b) a##b\n" + elementWith("y = float(JOIN(M, 40));"),
                   "100000 tokens");
}

TEST_CASE("a variable that is too large is refused") {
  for (const char* declaration : {"float t[100000000];", "float u, t[1 << 20];", "mat4[4096] t;",
                                  "const int k = 200, n = (k + 1) * k; float t[n];"})
    requirePastLimit(elementWith(declaration), "32768 numbers");
  requirePastLimit(
      "struct S0 { float a; };" + repeated("struct S$ { S@ a, b; };", 30) + elementWith("S30 s;"),
      "32768 numbers");
  REQUIRE(
      applied(elementWith("const int n = 100000; float t[n / 50000]; t[i] = y; y = t[n % 100000 + i] + 1.0;"),
              {4}) == Floats{5});
}

TEST_CASE("a table costs nothing at the calls of the function before it") {
  const std::string source =
      "float same(float a) { return a; } const float root = sqrt(4.0); const float table[] = float[](" +
      repeated("@.0, ", 1024) + "0.0);";
  REQUIRE(applied(source + elementWith(repeated("y = same(y) + sqrt(table[1]);", 64)), {1}) == Floats{65});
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
        "if (y == @.0) return; ", "if (y == @.0) y = 1.0, --y; else ",
        "if (y == @.0) do { --y; } while (false); else ", "y == @.0 ? 1.0 : ", "while (y > @.0) "}) {
    requirePastLimit(elementWith(repeated(link, depth) + "--y;"), limit);
  }
  for (const char* link :
       {"case @: y = 1.0; break; ", "case @: return; ", "case @: { if (y > 0.0) break; } "})
    requirePastLimit(elementWith("switch (i) {" + repeated(link, depth) + "}"), limit);
  requirePastLimit(elementWith("while (y > 0.0) {" + repeated("if (--y == @.0) continue; ", depth) + "}"),
                   limit);
  const std::string half = repeated("if (y > @.0) ", depth / 2 + 1);
  requirePastLimit("void inner() { " + half + "--y; }" + elementWith(half + "inner();"), limit);
}

TEST_CASE("a source just inside the limits gives the right values") {
  REQUIRE(applied(elementWith("y = y" + repeated(" + y", 14900) + ";"), {1, 2}) == Floats{14901, 29802});

  // Each branch has too much work for a compiler to flatten it.
  const int depth = std::min(mostBranches(), 64) - 1;
  const std::string work = "y = round(sqrt($.0 * $.0 + 1e-30 * sin(y)));";
  Floats values(static_cast<size_t>(depth));
  std::iota(values.begin(), values.end(), 0.0F);
  Floats expected(values.size());
  std::iota(expected.begin(), expected.end(), 1.0F);
  REQUIRE(applied(elementWith(repeated("if (y == @.0) " + work + " else ", depth) + "y = 0.0;"), values) ==
          expected);
  REQUIRE(applied(elementWith("switch (int(y)) {" + repeated("case @: " + work + " break;", depth) + "}"),
                  values) == expected);
}

TEST_CASE("many short statements and items of a list are neither long nor deep") {
  const std::string source =
      "#define ADD(a, b) ((a) + (b))\nconst float table[] = float[](" + repeated("@.0, ", 600) + "0.0);\n" +
      repeated("float f@(float a) { return a; }", 70) +
      "float next(int k) { for (;;) if (++k > 0) break; return float(k); }\n"
      "float next(float k) { return next(int(k)); }\n" +
      elementWith("y = next(f69(y));" + repeated("if (y > 0.0 && y < 9.0) y = ADD(y, table[2]);", 70));
  REQUIRE(applied(source, {0, 1, 69}) == Floats{9, 10, 70});
}
