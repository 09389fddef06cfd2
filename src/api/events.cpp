// Events.
#include "api/tokens.h"
#include "runtime/event.h"

using namespace glblas;
using namespace glblas::api;

glblasStatus_t glblasEventCreate(glblasHandle_t handle, glblasEvent_t* event) {
  return guard(__func__, [&](Call& call) {
    requireHost(NAMED(event));
    *event = nullptr;
    *event = static_cast<glblasEvent_t>(
        Registry::instance().addByToken(std::make_shared<Event>(call.use(handle))));
  });
}

glblasStatus_t glblasEventRecord(glblasEvent_t event) {
  return guard(__func__, [&](Call& call) { useResource<Event>(call, NAMED(event))->record(); });
}

glblasStatus_t glblasEventQuery(glblasEvent_t event, int* isDone) {
  return guard(__func__, [&](Call& call) {
    requireHost(NAMED(isDone));
    *isDone = useResource<Event>(call, NAMED(event))->isDone() ? 1 : 0;
  });
}

glblasStatus_t glblasEventSynchronize(glblasEvent_t event) {
  return guard(__func__, [&](Call& call) { useResource<Event>(call, NAMED(event))->wait(); });
}

glblasStatus_t glblasEventElapsedTime(float* milliseconds, glblasEvent_t start, glblasEvent_t end) {
  return guard(__func__, [&](Call& call) {
    requireHost(NAMED(milliseconds));
    const auto recorded = [](Pointer token) {
      auto event = findResource<Event>(token);
      if (!event->isRecorded())
        refuse(token.name, " has never been recorded, but must have been to be timed");
      return event;
    };
    const auto first = recorded(NAMED(start));
    const auto second = recorded(NAMED(end));
    if (&first->handle() != &second->handle())
      refuse("end belongs to another handle than start, but only one handle's events share a clock");
    call.use(first->handle().token());
    *milliseconds = std::chrono::duration<float, std::milli>(second->timeSince(*first)).count();
  });
}

glblasStatus_t glblasEventDestroy(glblasEvent_t event) {
  return guardRelease(__func__, [&](Call& call) { destroyResource<Event>(call, NAMED(event)); });
}
