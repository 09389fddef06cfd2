// What a GPU's compiler makes of the kernels. It runs on Mesa's drm-shim, where a driver compiles and
// allocates, but computes nothing.
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <regex>
#include <sstream>

#include "gl/drivers.h"
#include "scenario.h"
#include "spy.h"
#include "workloads.h"

namespace compilers {
namespace {

struct Usage {
  int programs = 0;
  int reports = 0;
  int registers = 0;
  int spills = 0;
};

/// How one compiler words its statistics. Any number that `spills` captures counts, in its own unit.
struct Wording {
  std::regex spills;
  std::regex registers;
};

const std::vector<Wording>& wordings() {
  static const std::vector<Wording> all{
      {std::regex(R"(Scratch: (\d+) .* Spilled VGPRs: (\d+))"), std::regex(R"( VGPRS: (\d+))")},  // radeonsi
      {std::regex(R"(local: (\d+), shared)"), std::regex(R"(gpr: (\d+))")},                       // nouveau
      {std::regex(R"((\d+):(\d+) spills:fills)"),
       std::regex(R"((\d+) (?:max-temps|registers))")},                      // Intel, Mali, Pi
      {std::regex(R"((\d+) stp, (\d+) ldp)"), std::regex(R"((\d+) full)")},  // Adreno
      {std::regex(R"( gprs, )"), std::regex(R"((\d+) gprs)")},               // r600
  };
  return all;
}

/// Of the workloads that are running. The worker writes it while the caller waits.
Usage usage;

int largestCapture(const std::cmatch& match) {
  int largest = 0;
  for (size_t index = 1; index < match.size(); ++index) largest = std::max(largest, std::stoi(match[index]));
  return largest;
}

void GLAPIENTRY readMessage(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/,
                            GLsizei /*length*/, const GLchar* text, const void* /*unused*/) {
  if (trust::setting("GLBLAS_TEST_VERBOSE", 0) != 0) std::puts(text);
  for (const Wording& wording : wordings()) {
    std::cmatch match;
    if (!std::regex_search(text, match, wording.spills)) continue;
    ++usage.reports;
    usage.spills = std::max(usage.spills, largestCapture(match));
    if (std::regex_search(text, match, wording.registers))
      usage.registers = std::max(usage.registers, largestCapture(match));
  }
}

void listenToDriver() {
  INTERCEPT(eglMakeCurrent,
            [](auto next, EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context) {
              const EGLBoolean isCurrent = next(display, draw, read, context);
              if (isCurrent == EGL_FALSE || context == EGL_NO_CONTEXT) return isCurrent;
              glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
              glEnable(GL_DEBUG_OUTPUT);
              glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_TRUE);
              glDebugMessageCallback(readMessage, nullptr);
              return isCurrent;
            });
  INTERCEPT(glLinkProgram, [](auto next, GLuint program) {
    ++usage.programs;
    next(program);
  });
}

void actAsIfRunning() {
  // The library reads one texel to see that a program ran, and two to see that it keeps their bits.
  INTERCEPT(glReadPixels, [](auto /*next*/, GLint /*x*/, GLint /*y*/, GLsizei width, GLsizei height,
                             GLenum /*format*/, GLenum /*type*/, void* texels) {
    if (width * height == 1) std::fill_n(static_cast<float*>(texels), 4, 1.0F);
  });
  // Some shims never signal a fence, and some report a reset.
  const auto notReset = [](auto /*next*/) -> GLenum { return GL_NO_ERROR; };
  INTERCEPT(glGetGraphicsResetStatus, notReset);
  INTERCEPT(glGetGraphicsResetStatusKHR, notReset);
  INTERCEPT(glClientWaitSync,
            [](auto /*next*/, auto... /*arguments*/) -> GLenum { return GL_ALREADY_SIGNALED; });
}

/// Takes over stderr for a while. Shims chatter there, and only there do some drivers tell of a shader that
/// they gave up on.
class Complaints {
 public:
  Complaints() { dup2(fileno(file_), STDERR_FILENO); }
  Complaints(const Complaints&) = delete;
  Complaints& operator=(const Complaints&) = delete;
  ~Complaints() { dup2(original_, STDERR_FILENO); }

  /// The first, or nothing.
  [[nodiscard]] std::string first() const {
    static const std::regex kAboutShader("shader|compil|register|translat", std::regex::icase);
    std::string text(static_cast<size_t>(lseek(fileno(file_), 0, SEEK_END)), ' ');
    EXPECT(pread(fileno(file_), text.data(), text.size(), 0) == std::ssize(text));
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
      if (std::regex_search(line, kAboutShader)) return line;
    }
    return "";
  }

 private:
  std::FILE* file_ = std::tmpfile();
  int original_ = dup(STDERR_FILENO);
};

/// Prints a row, and says whether it is clean.
bool compileGroup(const std::string& name, const std::vector<Workload>& group, const Operands& operands,
                  bool maySpill) {
  // A compiler that crashes leaves the group's name on the screen.
  std::printf("  %-20s", name.c_str());
  std::fflush(stdout);
  usage = {};
  const Complaints complaints;
  std::string failure;
  for (const Workload& workload : group) {
    if (workload.call(operands) != GLBLAS_STATUS_SUCCESS || glblasSync() != GLBLAS_STATUS_SUCCESS)
      failure = glblasGetLastError();
  }
  if (failure.empty()) failure = complaints.first();
  if (failure.empty() && group[0].isUsual && !maySpill && usage.spills > 0) failure = "it may not spill";
  if (failure.empty() && usage.reports < usage.programs) failure = "a program gave no statistics";
  std::printf(" %8d %9s %6d%s%s\n", usage.programs,
              usage.registers > 0 ? std::to_string(usage.registers).c_str() : "-", usage.spills,
              failure.empty() ? "" : "  FAILED: ", failure.c_str());
  return failure.empty();
}

/// A row for each group of calls whose name, such as "d gemm", matches.
std::vector<bool> compileType(glblasHandle_t handle, glblas::NumberType type, const std::regex& wanted) {
  // A program counts for the first group that needs it, so the usual ones come first.
  std::map<std::pair<bool, std::string>, std::vector<Workload>> groups;
  for (const Workload& workload : workloads(type)) {
    const std::string name = std::string{type.letter(), ' '} + workload.name;
    if (std::regex_search(name, wanted)) groups[{!workload.isUsual, name}].push_back(workload);
  }
  const Operands operands = allocateOperands(handle, type);
  // One emulated operation takes more registers than some GPUs have.
  const glblasDeviceInfo_t info = trust::infoOf(handle);
  const bool isEmulated =
      type.real() == glblas::kDouble && glblas::gl::knownDriver(info.name, info.version).emulatesDoubles;
  std::vector<bool> areClean;
  areClean.reserve(groups.size());
  for (const auto& [key, group] : groups)
    areClean.push_back(compileGroup(key.second, group, operands, isEmulated));
  for (float* array : {operands.a, operands.b, operands.c}) OK(glblasFree(array));
  return areClean;
}

SCENARIO(report) {
  listenToDriver();
  actAsIfRunning();
  glblasHandle_t handle = trust::create();
  const glblasDeviceInfo_t info = trust::infoOf(handle);
  std::printf("%s: %s pipeline, allocations up to %zu MiB\n%31s registers spills\n", info.name,
              info.pipeline == GLBLAS_PIPELINE_COMPUTE ? "compute" : "fragment",
              info.largestAllocation >> 20U, "programs");
  EXPECT(info.isSoftware == 0);

  const char* only = std::getenv("GLBLAS_TEST_ONLY");
  const std::regex wanted(only == nullptr ? "" : only);
  size_t rows = 0;
  bool isClean = true;
  for (const glblas::NumberType type : glblas::kNumberTypes) {
    if (glblasSupportsType(handle, type.code()) == 0) continue;
    const std::vector<bool> areClean = compileType(handle, type, wanted);
    rows += areClean.size();
    isClean = isClean && std::ranges::count(areClean, false) == 0;
  }
  EXPECT(isClean && rows > 0);
}

}  // namespace
}  // namespace compilers
