#include "pipeline/program_cache.h"

#include <algorithm>
#include <utility>

#include "pipeline/program_text.h"

namespace glblas::pipeline {

size_t ProgramCache::Hash::operator()(const Variant& variant) const {
  auto hash = static_cast<size_t>(variant.groupSize);
  const auto add = [&](auto part) { hash = hash * 31 + std::hash<decltype(part)>()(part); };
  add(variant.type.code());
  for (const ShaderFile* file : variant.files) add(file);
  for (const OperatorCall& call : variant.calls) add(call.op);
  for (const Alias& alias : variant.aliases) add(alias.function);
  for (const Symbol& symbol : variant.symbols) add(symbol.value);
  for (const Variant::OperandTraits& operand : variant.operands) add(operand.access);
  return hash;
}

ProgramCache::Entry& ProgramCache::find(const Variant& variant) {
  if (lastFound_ == nullptr || lastFound_->first != variant)
    lastFound_ = &*entries_.try_emplace(variant).first;
  return *lastFound_;
}

void ProgramCache::use(Entry& entry, size_t sharers) {
  std::optional<gl::Program>& program = sharers > 1 ? entry.second.shared : entry.second.alone;
  if (!program) program.emplace(programText(entry.first, capabilities_, compute_, sharers));
  if (std::exchange(current_, &*program) != &*program) program->use();
}

void ProgramCache::forget(const ShaderFile& file) {
  lastFound_ = nullptr;
  current_ = nullptr;
  std::erase_if(entries_, [&](const Entry& entry) {
    return std::ranges::count(entry.first.files, &file) +
               std::ranges::count(entry.first.calls, &file, &OperatorCall::op) >
           0;
  });
}

}  // namespace glblas::pipeline
