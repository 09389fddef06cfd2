#include "runtime/registry.h"

#include "core/error.h"

namespace glblas {
namespace {

uintptr_t keyOf(const void* address) {
  return reinterpret_cast<uintptr_t>(address);
}

template <class Table>
void moveOwned(const Handle& handle, Table& from, Table& to) {
  for (auto next = from.begin(); next != from.end();) {
    const auto entry = next++;
    if (&entry->second->handle() == &handle) to.insert(from.extract(entry));
  }
}

/// The last allocation that starts at or before the address, however far before.
template <class Place, class Table>
Place placeIn(const Table& table, const void* address) {
  auto found = table.upper_bound(keyOf(address));
  if (found == table.begin()) return {};
  --found;
  return {found->second, keyOf(address) - found->first};
}

template <class Table>
bool removeFrom(Table& table, const void* key, std::mutex& mutex) {
  typename Table::node_type removed;
  const std::scoped_lock lock(mutex);
  removed = table.extract(keyOf(key));
  return !removed.empty();
}

}  // namespace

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
  // Freeing can wait for the queue, so here and below it happens after the lock is dropped.
  Table<Allocation> allocations;
  Table<HostAllocation> hostAllocations;
  Table<Resource> others;
  const std::scoped_lock lock(mutex_);
  handles_.erase(handle.token());
  moveOwned(handle, allocations_, allocations);
  moveOwned(handle, hostAllocations_, hostAllocations);
  moveOwned(handle, byToken_, others);
  for (const auto& entry : allocations) addresses_.release(entry.first);
}

void Registry::requireLive(const Handle& handle) const {
  if (!handles_.contains(handle.token())) refuse("the handle was destroyed during the call");
}

void* Registry::add(const std::shared_ptr<Allocation>& allocation) {
  const std::scoped_lock lock(mutex_);
  requireLive(allocation->handle());
  // The entry is made first, so that nothing can fail once the addresses are taken.
  auto entry = Table<Allocation>{{0, allocation}}.extract(0);
  const uintptr_t start = entry.key() = addresses_.reserve(allocation->bytes());
  allocations_.insert(std::move(entry));
  return reinterpret_cast<void*>(start);  // NOLINT(performance-no-int-to-ptr)
}

DeviceAddress Registry::findAllocation(const void* address) {
  const std::scoped_lock lock(mutex_);
  auto found = placeIn<DeviceAddress>(allocations_, address);
  if (!found.allocation || found.byteOffset > found.allocation->bytes()) return {};
  return found;
}

bool Registry::removeAllocation(const void* start) {
  Table<Allocation>::node_type removed;
  const std::scoped_lock lock(mutex_);
  removed = allocations_.extract(keyOf(start));
  if (removed) addresses_.release(removed.key());
  return !removed.empty();
}

void* Registry::add(const std::shared_ptr<HostAllocation>& allocation) {
  const std::scoped_lock lock(mutex_);
  requireLive(allocation->handle());
  void* start = allocation->buffer().at(0).data;
  hostAllocations_.emplace(keyOf(start), allocation);
  return start;
}

HostAddress Registry::findHostAllocation(const void* address) {
  const std::scoped_lock lock(mutex_);
  auto found = placeIn<HostAddress>(hostAllocations_, address);
  // The byte past the end may be the start of some other host memory.
  if (!found.allocation || found.byteOffset >= std::max<size_t>(found.allocation->bytes(), 1)) return {};
  return found;
}

bool Registry::removeHostAllocation(const void* start) {
  return removeFrom(hostAllocations_, start, mutex_);
}

void* Registry::addByToken(const std::shared_ptr<Resource>& resource) {
  const std::scoped_lock lock(mutex_);
  requireLive(resource->handle());
  void* token = newToken();
  byToken_.emplace(keyOf(token), resource);
  return token;
}

std::shared_ptr<Resource> Registry::findByToken(const void* token) {
  const std::scoped_lock lock(mutex_);
  const auto found = byToken_.find(keyOf(token));
  return found == byToken_.end() ? nullptr : found->second;
}

bool Registry::removeByToken(const void* token) {
  return removeFrom(byToken_, token, mutex_);
}

}  // namespace glblas
