#include "runtime/registry.h"

#include "core/error.h"

namespace glblas {

void Registry::add(const std::shared_ptr<Handle>& handle) {
  const std::scoped_lock lock(mutex_);
  handles_.emplace(handle->token(), handle);
}

std::shared_ptr<Handle> Registry::findHandle(glblasHandle_t token) {
  const std::scoped_lock lock(mutex_);
  const auto found = handles_.find(token);
  return found == handles_.end() ? nullptr : found->second;
}

std::vector<std::shared_ptr<Handle>> Registry::handles() {
  const std::scoped_lock lock(mutex_);
  std::vector<std::shared_ptr<Handle>> live;
  live.reserve(handles_.size());
  for (const auto& entry : handles_) live.push_back(entry.second);
  return live;
}

void Registry::remove(const Handle& handle) {
  // Freeing can wait for the queue, so it happens after the lock is dropped.
  decltype(allocations_) removed;
  const std::scoped_lock lock(mutex_);
  handles_.erase(handle.token());
  for (auto next = allocations_.begin(); next != allocations_.end();) {
    const auto entry = next++;
    if (&entry->second->handle() != &handle) continue;
    addresses_.release(entry->first);
    removed.insert(allocations_.extract(entry));
  }
}

void* Registry::add(const std::shared_ptr<Allocation>& allocation) {
  const std::scoped_lock lock(mutex_);
  if (!handles_.contains(allocation->handle().token())) refuse("the handle was destroyed during the call");
  const uintptr_t start = addresses_.reserve(allocation->bytes());
  allocations_.emplace(start, allocation);
  return reinterpret_cast<void*>(start);  // NOLINT(performance-no-int-to-ptr)
}

DeviceAddress Registry::findAllocation(const void* address) {
  const auto value = reinterpret_cast<uintptr_t>(address);
  const std::scoped_lock lock(mutex_);
  auto found = allocations_.upper_bound(value);
  if (found == allocations_.begin()) return {};
  const size_t offset = value - (--found)->first;
  return offset <= found->second->bytes() ? DeviceAddress{found->second, offset} : DeviceAddress{};
}

bool Registry::removeAllocation(const void* start) {
  decltype(allocations_)::node_type removed;
  const std::scoped_lock lock(mutex_);
  removed = allocations_.extract(reinterpret_cast<uintptr_t>(start));
  if (removed) addresses_.release(removed.key());
  return !removed.empty();
}

}  // namespace glblas
