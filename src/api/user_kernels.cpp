// A program's own kernels and reductions.
#include <bit>
#include <utility>

#include "api/result.h"
#include "api/rules.h"
#include "api/tokens.h"
#include "user/kernel.h"

using namespace glblas;
using namespace glblas::api;
using user::Kernel;

namespace {

void createKernel(Call& call, glblasHandle_t handle, glblasKernel_t* kernel, const char* parameters,
                  const char* source, bool reduces) {
  requireHost(NAMED(kernel));
  *kernel = nullptr;
  const std::shared_ptr<Handle>& owner = call.use(handle);
  requireHost(NAMED(parameters));
  requireHost(NAMED(source));
  const auto created = std::make_shared<Kernel>(owner, user::Signature::parse(parameters, reduces), source);
  created->compile();
  *kernel = static_cast<glblasKernel_t>(Registry::instance().addByToken(created));
}

void requireKind(size_t index, const user::Parameter& parameter, const glblasArgument_t& argument) {
  // By glblasArgumentKind_t.
  constexpr std::array kMakers{"none of glblasArray, glblasFloat and glblasInt", "glblasArray", "glblasFloat",
                               "glblasInt"};
  const size_t wanted = !parameter.isScalar()                             ? GLBLAS_ARGUMENT_ARRAY
                        : parameter.kind == user::Parameter::Kind::kFloat ? GLBLAS_ARGUMENT_FLOAT
                                                                          : GLBLAS_ARGUMENT_INT;
  const auto given = static_cast<size_t>(CODE(argument.kind).value);
  if (given != wanted) {
    refuse("arguments[", index, "] comes from ", kMakers[given < kMakers.size() ? given : 0],
           ", but the parameter ", parameter.name, " takes ", kMakers[wanted]);
  }
}

void requireLength(const user::Parameter& parameter, const glblasArgument_t& array, int least) {
  if (array.integer < least) {
    refuse("the length of ", parameter.name, " is ", array.integer, ", but must be at least ",
           parameter.isOutput() ? "n = " : "", least);
  }
}

user::Launch bindArguments(Call& call, const user::Signature& signature, int n, int argumentCount,
                           const glblasArgument_t* arguments) {
  const std::vector<user::Parameter>& parameters = signature.parameters;
  sizeOf(NAMED(n));
  if (std::cmp_not_equal(argumentCount, parameters.size()))
    refuse("argumentCount is ", argumentCount, ", but must be ", parameters.size(),
           ", one for each parameter");
  if (argumentCount > 0) requireHost(NAMED(arguments));

  user::Launch launch(n);
  for (size_t index = 0; index < parameters.size(); ++index) {
    const user::Parameter& parameter = parameters[index];
    const glblasArgument_t& argument = arguments[index];
    requireKind(index, parameter, argument);
    if (parameter.isScalar()) {
      launch.scalars.add(argument.kind == GLBLAS_ARGUMENT_INT ? std::bit_cast<uint32_t>(argument.integer)
                                                              : std::bit_cast<uint32_t>(argument.real));
    } else if (parameter.isInput()) {
      requireLength(parameter, argument, 0);
      launch.arrays.add(user::CompactView::of(
          call.input({parameter.name, argument.array}, View::vector(kFloat, argument.integer))));
    }
  }
  for (size_t index = 0; index < parameters.size(); ++index) {
    const user::Parameter& parameter = parameters[index];
    if (!parameter.isOutput()) continue;
    requireLength(parameter, arguments[index], n);
    launch.arrays.add(user::CompactView::of(
        call.output({parameter.name, arguments[index].array}, View::vector(kFloat, n))));
  }
  return launch;
}

/// The guard around a launch. The call's operands are named by the kernel's strings, so the kernel outlives
/// it.
template <class Body>
glblasStatus_t guardLaunch(const char* routine, glblasKernel_t kernel, bool reduces, const Body& body) {
  std::shared_ptr<Kernel> held;
  return guard(routine, [&](Call& call) {
    held = useResource<Kernel>(call, NAMED(kernel));
    if (held->program().signature().reduces != reduces) {
      refuse(reduces ? "kernel is element-wise, and must be launched with glblasKernelLaunch"
                     : "kernel is a reduction, and must be launched with glblasReductionLaunch");
    }
    body(call, *held);
  });
}

}  // namespace

glblasStatus_t glblasKernelCreate(glblasHandle_t handle, glblasKernel_t* kernel, const char* parameters,
                                  const char* source) {
  return guard(__func__, [&](Call& call) { createKernel(call, handle, kernel, parameters, source, false); });
}

glblasStatus_t glblasReductionCreate(glblasHandle_t handle, glblasKernel_t* kernel, const char* parameters,
                                     const char* source) {
  return guard(__func__, [&](Call& call) { createKernel(call, handle, kernel, parameters, source, true); });
}

glblasStatus_t glblasKernelLaunch(glblasKernel_t kernel, int n, int argumentCount,
                                  const glblasArgument_t* arguments) {
  return guardLaunch(__func__, kernel, false, [&](Call& call, const Kernel& found) {
    const user::Launch launch = bindArguments(call, found.program().signature(), n, argumentCount, arguments);
    if (n > 0) found.map(launch);
  });
}

glblasStatus_t glblasReductionLaunch(glblasKernel_t kernel, int n, void* result, int argumentCount,
                                     const glblasArgument_t* arguments) {
  return guardLaunch(__func__, kernel, true, [&](Call& call, const Kernel& found) {
    const auto* program = &found.program();
    const user::Launch launch = bindArguments(call, program->signature(), n, argumentCount, arguments);
    // A checked result has been to the host already, and is delivered as a known value.
    if (program->checksLoops()) return deliverValue(call, result, kFloat, found.reduceChecked(launch));
    deliverResult(call, result, kFloat, [program, launch](Device& device, const View& word) {
      program->reduce(device, launch, word);
    });
  });
}

glblasStatus_t glblasKernelDestroy(glblasKernel_t kernel) {
  return guardRelease(__func__, [&](Call& call) { destroyResource<Kernel>(call, NAMED(kernel)); });
}
