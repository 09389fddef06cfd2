// Scalars that a routine takes by address. One on a device is waited for.
#pragma once

#include "routines/reader.h"

namespace glblas::api {

/// Room for any parameter's scalars.
using ScalarBuffer = std::array<double, 5>;

/// Refuses a device address.
void fetchHostScalars(void* to, const void* from, const routines::Parameter& parameter, NumberType type);
void fetchScalars(void* to, const void* from, const routines::Parameter& parameter, NumberType type);
/// To a device address.
void storeScalars(const void* to, void* from, const routines::Parameter& parameter, NumberType type);

}  // namespace glblas::api
