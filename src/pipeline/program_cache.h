// Programs by variant, compiled on first use.
#pragma once

#include <optional>
#include <unordered_map>

#include "gl/capabilities.h"
#include "gl/program.h"
#include "pipeline/pass.h"

namespace glblas::pipeline {

class ProgramCache {
 public:
  ProgramCache(const gl::Capabilities& capabilities, bool compute)
      : capabilities_(capabilities), compute_(compute) {}

  /// The programs for passes that differ only in their parameters.
  struct Variant {
    std::optional<gl::Program> alone;
    std::optional<gl::Program> shared;
    bool isKnownToRun = false;
  };

  Variant& find(const Pass& pass);
  /// Makes current the program for launches that up to `seats` such passes share.
  void use(Variant& variant, const Pass& pass, size_t seats);
  [[nodiscard]] const gl::Program& current() const { return *current_; }
  /// Drops the programs made from a file that is about to be freed.
  void forget(const ShaderFile& file);

 private:
  using Key = SmallList<uint64_t, 56>;
  struct KeyTraits {
    size_t operator()(const Key& key) const;
    bool operator()(const Key& first, const Key& second) const;
  };

  static Key keyOf(const Pass& pass);

  const gl::Capabilities& capabilities_;
  bool compute_;
  std::unordered_map<Key, Variant, KeyTraits, KeyTraits> variants_;
  std::pair<const Key, Variant>* lastFound_ = nullptr;
  const gl::Program* current_ = nullptr;
};

}  // namespace glblas::pipeline
