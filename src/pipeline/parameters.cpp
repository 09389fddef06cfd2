#include "pipeline/parameters.h"

namespace glblas::pipeline {
namespace {

struct Field {
  const char* name;
  size_t offset;
  size_t bytes;

  [[nodiscard]] size_t vector() const { return offset / sizeof(uint32_t) / gl::kUniformWords; }
  [[nodiscard]] std::string_view components() const {
    return std::string_view("xyzw").substr(offset / sizeof(uint32_t) % gl::kUniformWords, bytes / kWordBytes);
  }
};

#define FIELD(name, Words, member)                       \
  Field {                                                \
    name, offsetof(Words, member), sizeof(Words::member) \
  }

constexpr std::array kLaunchFields{
    FIELD("FIRST_ITEM", LaunchWords, firstItem),       FIELD("ITEM_COUNT", LaunchWords, itemCount),
    FIELD("TEXEL_BIAS", LaunchWords, origin),          FIELD("STARTING_GROUP", LaunchWords, origin),
    FIELD("FIRST_MAILBOX", LaunchWords, firstMailbox),
};

constexpr std::array kOperandFields{
    FIELD("TILING_OF(slot)", OperandWords, tiling),
    FIELD("STRIDES_OF(slot)", OperandWords, strides),
    FIELD("OFFSET_OF(slot)", OperandWords, offset),
    FIELD("SIZE_OF(slot)", OperandWords, size),
    FIELD("LAST_TEXEL_OF(slot)", OperandWords, lastTexel),
    FIELD("DIAGONALS_OF(slot)", OperandWords, diagonals),
    FIELD("CURVE_OF(slot)", OperandWords, curve),
    FIELD("FIRST_TEXEL_OF(slot)", OperandWords, origin),
    FIELD("REAL_DIAGONAL_OF(slot)", OperandWords, origin),
};

constexpr std::array kTilingFields{
    FIELD("STRIP_SHIFT", gl::TilingWords, stripShift),
    FIELD("WIDTH_SHIFT", gl::TilingWords, widthShift),
    FIELD("STRIP_MASK", gl::TilingWords, stripMask),
    FIELD("WIDTH_MASK", gl::TilingWords, widthMask),
};

}  // namespace

std::string Parameters::definitions() {
  std::string text;
  appendDefine(text, "UNIFORM_WORDS", gl::kUniformWords);
  appendDefine(text, "VECTORS_PER_OPERAND", sizeof(OperandWords) / sizeof(uint32_t) / gl::kUniformWords);
  for (const Field& field : kLaunchFields)
    appendDefine(text, field.name, concat("LAUNCH_VECTOR.", field.components()));
  for (const Field& field : kOperandFields)
    appendDefine(text, field.name, concat("OPERAND_VECTOR(slot, ", field.vector(), ").", field.components()));
  for (const Field& field : kTilingFields) appendDefine(text, field.name, field.components());
  return text;
}

}  // namespace glblas::pipeline
