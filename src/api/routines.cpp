#include "api/routines.h"

#include "api/result.h"
#include "api/rules.h"
#include "api/scalars.h"

namespace glblas::api {
namespace {

using namespace routines;

NumberType typeOf(const EntryPoint& entry) {
  const NumberType type = knownType(entry.type.integer);
  if (!entry.routine.takes(type)) refuse("type is ", type.codeName(), ", but must be a real type");
  return type;
}

ScalarFetcher fetcherOf(const EntryPoint& entry) {
  return entry.isGeneric ? fetchScalars : fetchHostScalars;
}

Pointer pointerOf(const Task& task, Role array) {
  return {task.routine->signature[array].name, task[array].address};
}

View placeInput(Call& call, const Task& task, Role role) {
  const Array& array = task[role];
  if (array.empty()) return array.view;
  if (task.routine->overlap == Overlap::kSameElements && array.format == task.c.format)
    return call.inputOrOutput(pointerOf(task, role), array.view);
  // A sentence about a vector gives only its length.
  if (array.format == Format::kVector && array.isTransposed)
    return call.input(pointerOf(task, role), array.view.transposed()).transposed();
  if (!task.hasUnitDiagonal) return call.input(pointerOf(task, role), array.view);
  // A unit diagonal is not read, so the output may lie on it.
  const View found = call.input(pointerOf(task, role), array.view.strict(array.view.storedTriangle()));
  return found.empty() ? found : found.withDiagonalsOf(array.view);
}

View placeOutput(Call& call, const Task& task) {
  if (task.c.empty()) return task.c.view;
  const Pointer pointer = pointerOf(task, kC);
  return task.routine->overlap == Overlap::kShifted ? call.shiftedOutput(pointer, task.c.view)
                                                    : call.output(pointer, task.c.view);
}

void compute(blas::Algorithm& algorithm, Device& device, const blas::Operands& on) {
  const Device::TunedFor tuned(device, on.type);
  algorithm(device, on);
}

/// For a call with an address that is not the host's.
[[gnu::noinline]] void runOnCopies(const EntryPoint& entry, blas::HostAlgorithm& algorithm, NumberType type,
                                   std::span<const Value> values) {
  const std::span<const Parameter> parameters = entry.routine.signature.parameters();
  std::vector<ScalarBuffer> copies(values.size());
  std::vector<Value> onHost(values.begin(), values.end());
  for (size_t index = 0; index < values.size(); ++index) {
    if (isHostAddress(values[index].address)) continue;
    fetcherOf(entry)(&copies[index], values[index].address, parameters[index],
                     parameters[index].typeIn(type));
    onHost[index] = &copies[index];
  }
  algorithm(type, onHost);
  for (size_t index = 0; index < values.size(); ++index) {
    if (parameters[index].role == kUpdated && onHost[index].address != values[index].address)
      storeScalars(values[index].address, &copies[index], parameters[index], parameters[index].typeIn(type));
  }
}

}  // namespace

glblasStatus_t run(const EntryPoint& entry, blas::Algorithm& algorithm, Values values) {
  return guard(entry.name, [&](Call& call) {
    const Routine& routine = entry.routine;
    const Arguments arguments{routine, typeOf(entry), values, fetcherOf(entry)};
    Reader reader(arguments);
    const Task task = reader.readTask();
    if (const std::optional<Fault>& fault = reader.fault()) refuse(fault->sentence);

    const blas::Operands operands{task.alpha,
                                  task.beta,
                                  task.gamma,
                                  task.delta,
                                  placeInput(call, task, kA),
                                  placeInput(call, task, kB),
                                  placeOutput(call, task),
                                  task.type,
                                  task.hasUnitDiagonal};
    call.requireSupport(task.type);
    if (!routine.has(kResult)) {
      if (!task.isIdle)
        call.submit([operands, &algorithm](Device& device) { compute(algorithm, device, operands); });
      return;
    }
    const void* result = arguments.values[routine.signature.positionOf(kResult) - 1].address;
    const NumberType type = routine.resultType(task.type);
    if (task.isIdle) return deliverValue(call, result, type, routine.has(kAlpha) ? task.alpha : 0);
    deliverResult(call, result, type, [operands, &algorithm](Device& device, const View& words) {
      blas::Operands withResult = operands;
      withResult.c = words;
      compute(algorithm, device, withResult);
    });
  });
}

glblasStatus_t run(const EntryPoint& entry, blas::HostAlgorithm& algorithm, Values values) {
  return guardOnHost(entry.name, [&](Call&) {
    const NumberType type = typeOf(entry);
    if (std::ranges::all_of(values, isHostAddress, &Value::address)) return algorithm(type, values);
    runOnCopies(entry, algorithm, type, values);
  });
}

}  // namespace glblas::api
