// Programs by variant, compiled on first use.
#pragma once

#include <unordered_map>

#include "gl/capabilities.h"
#include "gl/program.h"
#include "pipeline/pass.h"

namespace glblas::pipeline {

class ProgramCache {
 public:
  ProgramCache(const gl::Capabilities& capabilities, bool compute)
      : capabilities_(capabilities), compute_(compute) {}

  /// Makes the pass's program current.
  gl::Program& use(const Pass& pass);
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
  std::unordered_map<Key, gl::Program, KeyTraits, KeyTraits> programs_;
  std::pair<const Key, gl::Program>* current_ = nullptr;
};

}  // namespace glblas::pipeline
