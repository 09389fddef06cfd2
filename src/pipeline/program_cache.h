// Programs by variant, compiled on first use.
#pragma once

#include <optional>
#include <unordered_map>

#include "gl/capabilities.h"
#include "gl/program.h"
#include "pipeline/variant.h"

namespace glblas::pipeline {

class ProgramCache {
 public:
  ProgramCache(const gl::Capabilities& capabilities, bool compute)
      : capabilities_(capabilities), compute_(compute) {}

  struct Programs {
    std::optional<gl::Program> alone;
    std::optional<gl::Program> shared;
    bool areKnownToRun = false;
  };
  using Entry = std::pair<const Variant, Programs>;

  Entry& find(const Variant& variant);
  /// Makes current the program for launches that up to `sharers` passes share.
  void use(Entry& entry, size_t sharers);
  [[nodiscard]] const gl::Program& current() const { return *current_; }
  /// Drops the programs made from a file that is about to be freed.
  void forget(const ShaderFile& file);

 private:
  struct Hash {
    size_t operator()(const Variant& variant) const;
  };

  const gl::Capabilities& capabilities_;
  bool compute_;
  std::unordered_map<Variant, Programs, Hash> entries_;
  Entry* lastFound_ = nullptr;
  const gl::Program* current_ = nullptr;
};

}  // namespace glblas::pipeline
