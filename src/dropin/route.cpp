#include "dropin/route.h"

#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "core/error.h"
#include "dropin/invoke.h"
#include "dropin/offload.h"
#include "dropin/options.h"
#include "dropin/stopwatch.h"
#include "dropin/survey.h"
#include "dropin/system_blas.h"

namespace glblas::dropin {
namespace {

/// Set while the system's BLAS works for a call: Netlib's cblas_sgemm calls sgemm_, which leads back here.
thread_local bool isInsideCall = false;

class InsideCall {
 public:
  InsideCall() { isInsideCall = true; }
  InsideCall(const InsideCall&) = delete;
  InsideCall& operator=(const InsideCall&) = delete;
  ~InsideCall() { isInsideCall = false; }
};

/// What GLBLAS_OFFLOAD=auto has learnt about one precision. A device may be slow in one, or lack it.
struct Experience {
  NumberType precision;
  std::optional<Advisor> advisor = surveyMachine(precision);
  std::string whyNoAdvisor = "this machine has no GPU";

  void giveUp(const std::string& why) {
    advisor.reset();
    whyNoAdvisor = why;
  }
};

class Router {
 public:
  Router(Entry& entry, Request& request, const Forward& forward)
      : entry_(entry), request_(request), forward_(forward), task_(request.readTask()) {}

  /// Throws if nothing can compute the answer.
  Number run() {
    const Offload offload = options().offload;
    const bool isOnHost = !request_.anyIsOnDevice();
    const bool mayForward = isOnHost && (offload != Offload::kAlways || isInsideCall) && system() != nullptr;
    if (mayForward && isInsideCall) return forward_(system());
    if (request_.badPosition() != 0) return refuseArguments(mayForward);
    if (mayForward) return runBesideSystem(offload);
    if (task_.operation == Operation::kOnScalars) return onScalars();
    if (!isOnHost) return onGl("it has device operands");
    return onGlOrCpu(offload == Offload::kAlways ? "GLBLAS_OFFLOAD is always" : "no system BLAS was found");
  }

  /// Whether the handler has still to be told of a bad argument.
  [[nodiscard]] bool owesReport() const { return owesReport_; }

 private:
  void* system() {
    if (!entry_.hasSearched) {
      void* function = findSystem(entry_.exported);
      // Fortran's parameter numbers are the same in every BLAS, but CBLAS's are not.
      const bool mustCheck = entry_.exported.interface == kCblas && programHandlesErrors(kCblas);
      entry_.deviceAddresses = glblasGetDeviceAddressRange();
      if (!options().logs && options().offload != Offload::kAlways && !mustCheck) entry_.shortcut = function;
      entry_.system = function;
      entry_.hasSearched = true;
    }
    return entry_.system;
  }

  void log(const char* place, std::string_view why) const {
    if (!options().logs) return;
    std::fputs(concat("glblas: ", request_.describe(), " ", place, ": ", why, "\n").c_str(), stderr);
  }

  /// Some libraries accept a little more than Netlib does, and their users may rely on that.
  Number refuseArguments(bool mayForward) {
    owesReport_ = !mayForward || programHandlesErrors(entry_.exported.interface);
    log(owesReport_ ? "refused" : "on cpu", concat("parameter ", request_.badPosition(), " is illegal"));
    return owesReport_ ? 0 : forward_(system());
  }

  Number onCpu(std::string_view why) {
    log("on cpu", why);
    const InsideCall inside;
    return forward_(system());
  }

  Number onGl(std::string_view why) {
    const InsideCall inside;
    const Outcome outcome = runOnGl(task_, request_.handle());
    glFailure_ = outcome.failure;
    if (!glFailure_) {
      log("on gl", why);
    } else {
      log("on cpu", concat("it began on the GPU, but ", *glFailure_));
    }
    return request_.deliver(outcome.result);
  }

  Number onGlOrCpu(std::string_view why) {
    try {
      return onGl(why);
    } catch (const std::exception& error) {
      glFailure_ = error.what();
    }
    if (system() == nullptr) throw Unrecoverable{concat("no system BLAS was found, and ", *glFailure_)};
    return onCpu(*glFailure_);
  }

  Number onScalars() {
    invokeAsItIs(*task_.routine, task_.type, request_.values());
    log("on cpu", "it is arithmetic on a few scalars");
    return 0;
  }

  Number runBesideSystem(Offload offload) {
    if (offload == Offload::kNever) return onCpu("GLBLAS_OFFLOAD is never");
    if (task_.routine->level < 3) return onCpu("copying its operands would take longer than computing");
    const Work work = workOf(task_);
    if (work.multiplies < kLeastMultiplies) return onCpu("it is too small for a GPU");
    // One call holds the GPU at a time, and others do not wait for that one.
    static std::mutex mutex;
    // Never destroyed, so that calls from exit handlers find it.
    static auto& experiences = *new std::array{Experience{kFloat}, Experience{kDouble}};
    Experience& experience = *std::ranges::find(experiences, task_.type.real(), &Experience::precision);
    std::unique_lock lock(mutex, std::try_to_lock);
    if (!lock) return onCpu("another thread is using the GPU");
    const std::string objection = objectionTo(work, experience);
    if (objection.empty()) {
      const double seconds = secondsFor([&] { onGlOrCpu("the GPU is faster, copies included"); });
      experience.advisor->recordGl(work, seconds);
      if (glFailure_) experience.giveUp(*glFailure_);
      return 0;
    }
    lock.unlock();
    const double seconds = secondsFor([&] { onCpu(objection); });
    if (lock.try_lock() && experience.advisor) experience.advisor->recordCpu(work, seconds);
    return 0;
  }

  /// Starts GL if the call is worth that, and then judges it again by the GPU that was found.
  static std::string objectionTo(const Work& work, Experience& experience) {
    std::optional<Advisor>& advisor = experience.advisor;
    if (advisor && !advisor->hasStarted() && advisor->objection(work) == nullptr) {
      try {
        GpuRates rates{};
        const double seconds = secondsFor([&] { rates = measureGpu(experience.precision); });
        advisor->recordStart(rates, seconds);
      } catch (const std::exception& error) {
        experience.giveUp(error.what());
      }
    }
    if (!advisor) return experience.whyNoAdvisor;
    const char* objection = advisor->objection(work);
    return objection == nullptr ? "" : objection;
  }

  Entry& entry_;
  Request& request_;
  const Forward& forward_;
  Task task_;
  std::optional<std::string> glFailure_;
  bool owesReport_ = false;
};

/// BLAS has no way to return an error, and returning at all would pass off a wrong result as right.
[[noreturn]] void abortCall(const Request& request, const std::string& cause) {
  std::fprintf(stderr, "glblas: %s cannot be computed, so the program stops: %s\n",
               request.describe().c_str(), cause.c_str());
  std::abort();
}

}  // namespace

Number route(Entry& entry, std::span<const Value> values, const Forward& forward) {
  Request request(entry.exported, values);
  Number result;
  bool owesReport = false;
  try {
    Router router(entry, request, forward);
    result = router.run();
    owesReport = router.owesReport();
  } catch (const Unrecoverable& failure) {
    abortCall(request, failure.cause);
  } catch (const Error& error) {
    abortCall(request, error.what());
  }
  // Out here, a handler is free to throw or to jump.
  if (owesReport) reportBadArgument(entry.exported, request.badPosition());
  return result;
}

}  // namespace glblas::dropin
