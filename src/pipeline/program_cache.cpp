#include "pipeline/program_cache.h"

#include <algorithm>

#include "gl/storage.h"
#include "pipeline/program_text.h"

namespace glblas::pipeline {

size_t ProgramCache::KeyTraits::operator()(const Key& key) const {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(key.begin()), key.size() * sizeof(uint64_t)});
}

bool ProgramCache::KeyTraits::operator()(const Key& first, const Key& second) const {
  return std::ranges::equal(first, second);
}

ProgramCache::Key ProgramCache::keyOf(const Pass& pass) {
  Key key;
  for (const ShaderFile* file : pass.files) key.add(reinterpret_cast<uintptr_t>(file));
  for (const Define& define : pass.defines) {
    key.add(reinterpret_cast<uintptr_t>(define.name));
    key.add(static_cast<uint64_t>(define.value));
  }
  uint64_t operands = 1;
  for (const Operand& operand : pass.operands) {
    operands = operands << 4U | static_cast<uint64_t>(operand.access) | (operand.isRead ? 4U : 0U) |
               (operand.view.storage->isBuffer() ? 8U : 0U);
  }
  key.add(operands);
  key.add(pass.targets << 8U | pass.arguments.size());
  const int64_t flags = (pass.sweeps ? 4 : 0) | (pass.mailboxes > 0 ? 2 : 0) | (pass.cooperates ? 1 : 0);
  key.add(static_cast<uint64_t>(pass.groupSize << 16 | pass.repeat << 3 | flags));
  key.add(reinterpret_cast<uintptr_t>(pass.placement));
  return key;
}

ProgramCache::Variant& ProgramCache::find(const Pass& pass) {
  const Key key = keyOf(pass);
  if (lastFound_ == nullptr || !KeyTraits()(key, lastFound_->first))
    lastFound_ = &*variants_.try_emplace(key).first;
  return lastFound_->second;
}

void ProgramCache::use(Variant& variant, const Pass& pass, size_t seats) {
  std::optional<gl::Program>& program = seats > 1 ? variant.shared : variant.alone;
  if (!program) program.emplace(programText(pass, capabilities_, compute_, seats));
  if (std::exchange(current_, &*program) != &*program) program->use();
}

void ProgramCache::forget(const ShaderFile& file) {
  lastFound_ = nullptr;
  current_ = nullptr;
  std::erase_if(variants_, [&](const auto& entry) {
    return std::ranges::count(entry.first, reinterpret_cast<uintptr_t>(&file)) > 0;
  });
}

}  // namespace glblas::pipeline
