// Kernels and events, which callers know by a token.
#pragma once

#include "api/call.h"

namespace glblas::api {

/// Refuses a token that is not a live `Kind`. Kind::kMakers names the functions that give one.
template <class Kind>
std::shared_ptr<Kind> findResource(Pointer token) {
  auto resource = std::dynamic_pointer_cast<Kind>(Registry::instance().findByToken(token.address));
  if (!resource) {
    refuse(token.name, " is ", token.address, ", but must come from ", Kind::kMakers,
           " and not have been destroyed, alone or with its handle");
  }
  return resource;
}

/// Also makes its handle the call's.
template <class Kind>
std::shared_ptr<Kind> useResource(Call& call, Pointer token) {
  auto resource = findResource<Kind>(token);
  call.use(resource->handle().token());
  return resource;
}

template <class Kind>
void destroyResource(Call& call, Pointer token) {
  if (token.address == nullptr) return;
  useResource<Kind>(call, token);
  if (!Registry::instance().removeByToken(token.address))
    refuse(token.name, " is ", token.address, ", which another thread has just destroyed");
}

}  // namespace glblas::api
