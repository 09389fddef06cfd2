// The process's live handles and resources, by the values that callers hold.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "runtime/address_space.h"
#include "runtime/handle.h"

namespace glblas {

/// A place in an allocation.
struct DeviceAddress {
  std::shared_ptr<Allocation> allocation;
  size_t byteOffset = 0;
};

/// A place in memory from glblasMallocHost.
struct HostAddress {
  std::shared_ptr<HostAllocation> allocation;
  size_t byteOffset = 0;
};

/// Lookups give null for a value that is not live. What they give stays usable while it is held.
class Registry {
 public:
  /// Never destroyed, so that calls from exit handlers find it.
  static Registry& instance() {
    static auto* const registry = new Registry;
    return *registry;
  }

  void add(const std::shared_ptr<Handle>& handle);
  std::shared_ptr<Handle> findHandle(glblasHandle_t token);
  std::vector<std::shared_ptr<Handle>> handles();
  /// Removes its resources too.
  void remove(const Handle& handle);

  void* add(const std::shared_ptr<Allocation>& allocation);
  /// True for freed addresses too. Takes no lock.
  [[nodiscard]] bool isDeviceAddress(const void* address) const { return addresses_.holds(address); }
  /// The address just past an allocation's end still belongs to it.
  DeviceAddress findAllocation(const void* address);
  /// False if no allocation starts there.
  bool removeAllocation(const void* start);

  void* add(const std::shared_ptr<HostAllocation>& allocation);
  HostAddress findHostAllocation(const void* address);
  bool removeHostAllocation(const void* start);

  /// For the resources that callers know by a token: kernels and events.
  void* addByToken(const std::shared_ptr<Resource>& resource);
  std::shared_ptr<Resource> findByToken(const void* token);
  bool removeByToken(const void* token);

 private:
  template <class Kind>
  using Table = std::map<uintptr_t, std::shared_ptr<Kind>>;

  void requireLive(const Handle& handle) const;

  std::mutex mutex_;
  AddressSpace addresses_;
  std::map<glblasHandle_t, std::shared_ptr<Handle>> handles_;
  Table<Allocation> allocations_;
  Table<HostAllocation> hostAllocations_;
  Table<Resource> byToken_;
};

}  // namespace glblas
