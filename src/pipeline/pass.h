// One launch of one kernel, described without reference to a pipeline. The shader knows each constant,
// argument and operand by the name that it is given here.
#pragma once

#include "core/scalar.h"
#include "core/view.h"
#include "gl/storage.h"
#include "pipeline/variant.h"

namespace glblas::pipeline {

struct Operand {
  View view;
  Access access = Access::kAligned;
  /// False for a target that the shader never loads from.
  bool isRead = true;
  /// A target of which every texel that is stored has been loaded first.
  bool isUpdated = false;
  /// Texels past the end of the view that the pass also touches.
  int64_t extraTexels = 0;

  [[nodiscard]] Span texels() const {
    const Span span = view.texels();
    return {span.first, span.last + extraTexels};
  }
};

class Pass {
 public:
  static constexpr size_t kMaxOperands = Variant::kMaxOperands;
  static constexpr int64_t kMaxMailboxes = int64_t{1} << 15;
  static constexpr int64_t kMailBytes = kMaxMailboxes * 2 * kTexelBytes;

  using Operands = SmallList<Operand, kMaxOperands>;
  using Words = SmallList<uint32_t, 32>;

  explicit Pass(NumberType type) : variant{type} {}

  /// Each value is another program.
  template <std::integral Value>
  void define(const char* name, Value value) {
    variant.symbols.add({name, static_cast<int32_t>(value)});
  }

  // Arguments can change from one launch of a program to the next.
  void addUnsigned(const char* name, int64_t value) { addWord(name, Symbol::Kind::kUnsigned, value); }
  void addSigned(const char* name, int64_t value) { addWord(name, Symbol::Kind::kSigned, value); }
  void addScalar(const char* name, const Scalar& value) {
    addElements(name, Symbol::Kind::kScalar, {&value, 1});
  }
  /// An empty list defines nothing.
  void addScalars(const char* name, std::span<const Scalar> values) {
    if (!values.empty()) addElements(name, Symbol::Kind::kScalars, values);
  }

  /// For a target, which the shader finds from TARGET on, or for the next operand of a named run.
  void bind(const Operand& operand) {
    const View& view = operands_.add(operand).view;
    variant.operands.add(
        {operand.access, operand.isRead, view.storage->isBuffer(), view.isConjugated, view.isHermitian});
  }
  void bind(const char* name, const Operand& operand) {
    nameNextOperand(name);
    bind(operand);
  }
  void nameNextOperand(const char* name) { define(name, operands_.size()); }

  /// Compute: the groups wait for each other through so many boxes; see shaders/common/mail.glsl.
  void useMail(int64_t boxes) {
    mailboxes_ = boxes;
    variant.hasMail = true;
  }

  [[nodiscard]] const Operands& operands() const { return operands_; }
  [[nodiscard]] const Words& arguments() const { return arguments_; }
  [[nodiscard]] int64_t mailboxes() const { return mailboxes_; }
  [[nodiscard]] int64_t itemsPerGroup() const { return variant.groupSize * variant.repeat; }

  Variant variant;
  Span items;
  /// Keeps one launch short enough for a desktop's watchdog.
  int64_t itemsPerLaunch = int64_t{1} << 30;
  /// Compute: the pass is small, and has no mail and no buffer.
  bool mayShareLaunch = false;
  /// Fragment: item i shades texel i + texelBias of every target, unless there is a placement.
  int64_t texelBias = 0;

 private:
  void nameNextWord(const char* name, Symbol::Kind kind) {
    variant.symbols.add({name, static_cast<int32_t>(arguments_.size()), kind});
  }
  void addWord(const char* name, Symbol::Kind kind, int64_t value) {
    nameNextWord(name, kind);
    arguments_.add(static_cast<uint32_t>(value));
    variant.argumentWords = arguments_.size();
  }
  void addElements(const char* name, Symbol::Kind kind, std::span<const Scalar> values) {
    nameNextWord(name, kind);
    for (const Scalar& value : values) {
      const Scalar element = value.as(variant.type);
      for (const uint32_t word : element.words()) arguments_.add(word);
    }
    variant.argumentWords = arguments_.size();
  }

  Operands operands_;
  Words arguments_;
  int64_t mailboxes_ = 0;
};

}  // namespace glblas::pipeline
