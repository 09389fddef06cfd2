#include "api/scalars.h"

#include "api/call.h"
#include "transfers/staged.h"

namespace glblas::api {

using routines::Parameter;

void fetchHostScalars(void* to, const void* from, const Parameter& parameter, NumberType type) {
  requireHost({parameter.name, from});
  std::memcpy(to, from, type.bytesOf(parameter.count()));
}

void fetchScalars(void* to, const void* from, const Parameter& parameter, NumberType type) {
  if (from == nullptr) refuse(parameter.name, " is NULL, but must be a host or device address");
  if (!Registry::instance().isDeviceAddress(from)) return fetchHostScalars(to, from, parameter, type);
  requireUsableProcess();
  // A call of its own, so that the scalar may be of any handle, and may lie in the output.
  Call call("");
  const View shape = View::vector(type, parameter.count());
  const View scalars = call.input({parameter.name, from}, shape);
  transfers::download(call.handle(), {static_cast<char*>(to), shape.asWords()}, scalars.asWords());
}

void storeScalars(const void* to, void* from, const Parameter& parameter, NumberType type) {
  Call call("");
  const View shape = View::vector(type, parameter.count());
  const View scalars = call.output({parameter.name, to}, shape);
  transfers::upload(call.handle(), scalars.asWords(), {static_cast<char*>(from), shape.asWords()});
}

}  // namespace glblas::api
