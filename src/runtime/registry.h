// The process's live handles and allocations, by the values that callers hold.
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
  /// Removes its allocations too.
  void remove(const Handle& handle);

  void* add(const std::shared_ptr<Allocation>& allocation);
  /// True for freed addresses too. Takes no lock.
  [[nodiscard]] bool isDeviceAddress(const void* address) const { return addresses_.holds(address); }
  /// The address just past an allocation's end still belongs to it.
  DeviceAddress findAllocation(const void* address);
  /// False if no allocation starts there.
  bool removeAllocation(const void* start);

 private:
  std::mutex mutex_;
  AddressSpace addresses_;
  std::map<glblasHandle_t, std::shared_ptr<Handle>> handles_;
  std::map<uintptr_t, std::shared_ptr<Allocation>> allocations_;
};

}  // namespace glblas
