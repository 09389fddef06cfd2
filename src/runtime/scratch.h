// Textures for intermediate results, pooled and bounded.
#pragma once

#include <list>

#include "gl/storage.h"
#include "runtime/tuning.h"

namespace glblas {

class ScratchPool {
  struct Entry {
    Entry(const gl::Capabilities& capabilities, gl::TexelLayout layout) : texture(capabilities, layout) {}
    Storage texture;
    bool isLent = false;
  };

 public:
  /// The pool holds at most this many of the largest textures' worth. No routine borrows more at once.
  static constexpr int64_t kLargestTextures = 8;

  /// A texture on loan, with undefined contents. Passes already issued keep their order after it is returned.
  class Lease {
   public:
    Lease() = default;
    Lease(Lease&& other) noexcept : entry_(std::exchange(other.entry_, nullptr)) {}
    Lease& operator=(Lease&& other) noexcept {
      std::swap(entry_, other.entry_);
      return *this;
    }
    ~Lease() {
      if (entry_ != nullptr) entry_->isLent = false;
    }

    [[nodiscard]] Storage* storage() const { return &entry_->texture; }
    /// A view with `shape`'s type, sizes and diagonals, whose columns each start a texel.
    [[nodiscard]] View shaped(const View& shape) const;

   private:
    friend ScratchPool;
    explicit Lease(Entry* entry) : entry_(entry) { entry->isLent = true; }
    Entry* entry_ = nullptr;
  };

  ScratchPool(const gl::Capabilities& capabilities, const Tuning& tuning)
      : capabilities_(capabilities), tuning_(tuning) {}

  Lease borrow(int64_t texels) { return borrow(texels, tuning_.stripHeight); }
  /// With strip height 1, pixel transfers see the texels in order.
  Lease borrow(int64_t texels, int64_t stripHeight) { return lend(texels, stripHeight, false); }
  /// Avoids the texture lent last, if it is small, so that a call can start while the one before still reads
  /// its own. That harms a pass with only a few groups for each multiprocessor, which are then dealt out
  /// unevenly.
  Lease borrowInTurn(int64_t texels);
  /// Frees every texture that is not on loan.
  void release() { shrinkTo(0); }

 private:
  Lease lend(int64_t texels, int64_t stripHeight, bool skipsLatest);
  void shrinkTo(int64_t texels);

  const gl::Capabilities& capabilities_;
  const Tuning& tuning_;
  std::list<Entry> entries_;  ///< The most recently lent first.
  int64_t texels_ = 0;
};

}  // namespace glblas
