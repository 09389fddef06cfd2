// A list with a fixed capacity, for the path of every call, where the heap is too slow.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <type_traits>

namespace glblas {

template <class Item, size_t Capacity>
class SmallList {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  static constexpr size_t kCapacity = Capacity;

  SmallList() {}  // NOLINT(modernize-use-equals-default): the union needs it
  SmallList(std::initializer_list<Item> items) {
    for (const Item& item : items) add(item);
  }
  // Only the items in use are copied.
  SmallList(const SmallList& other) { *this = other; }
  SmallList& operator=(const SmallList& other) {
    for (size_t index = 0; index < other.size_; ++index) std::construct_at(&items_[index], other[index]);
    size_ = other.size_;
    return *this;
  }
  ~SmallList() = default;

  Item& add(const Item& item) {
    if (size_ == Capacity) throw std::length_error("a fixed list is full");
    return *std::construct_at(&items_[size_++], item);
  }

  [[nodiscard]] size_t size() const { return size_; }
  Item& operator[](size_t index) { return items_[index]; }
  const Item& operator[](size_t index) const { return items_[index]; }
  bool operator==(const SmallList& other) const {
    if constexpr (std::has_unique_object_representations_v<Item>) {
      return size_ == other.size_ && std::memcmp(begin(), other.begin(), size_ * sizeof(Item)) == 0;
    } else {
      return std::ranges::equal(*this, other);
    }
  }
  Item* begin() { return items_.data(); }
  Item* end() { return items_.data() + size_; }
  [[nodiscard]] const Item* begin() const { return items_.data(); }
  [[nodiscard]] const Item* end() const { return items_.data() + size_; }

 private:
  size_t size_ = 0;
  union {  // Leaves the unused items unconstructed.
    std::array<Item, Capacity> items_;
  };
};

}  // namespace glblas
