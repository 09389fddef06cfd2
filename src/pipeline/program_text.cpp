#include "pipeline/program_text.h"

#include "core/text.h"
#include "embedded_shaders.h"
#include "pipeline/parameters.h"

namespace glblas::pipeline {
namespace {

void appendSwitch(std::string& text, const char* name, bool isOn) {
  appendDefine(text, name, isOn ? 1 : 0);
}

const char* nameOf(Access access) {
  switch (access) {
    case Access::kShifted:
      return "SHIFTED";
    case Access::kBroadcast:
      return "BROADCAST";
    case Access::kGathered:
      return "GATHERED";
    default:
      return "ALIGNED";
  }
}

/// FOR_EACH lists stand in for indexing samplers, which GLSL forbids.
void appendOperands(std::string& text, const Variant& variant, size_t sharers) {
  std::string sources;
  std::string targets;
  std::string accesses;
  int64_t bufferSlot = -1;
  unsigned conjugated = 0;
  unsigned hermitian = 0;
  for (size_t slot = 0; slot < variant.operands.size(); ++slot) {
    const Variant::OperandTraits& operand = variant.operands[slot];
    accesses += concat(slot == 0 ? "" : ", ", nameOf(operand.access));
    if (operand.isConjugated) conjugated |= 1U << slot;
    if (operand.isHermitian) hermitian |= 1U << slot;
    if (operand.isBuffer) {
      bufferSlot = static_cast<int64_t>(slot);
      continue;
    }
    const auto entry = [&](const char* name, const char* ofSharer) {
      return concat("DO(", slot, ", ", sharers > 1 ? concat(ofSharer, "(", slot, ")") : concat(name, slot),
                    ") ");
    };
    if (operand.isRead) sources += entry("source", "SOURCE_OF_SHARER");
    if (slot < variant.targets) targets += entry("target", "TARGET_OF_SHARER");
  }
  appendDefine(text, "FOR_EACH_SOURCE(DO)", sources);
  appendDefine(text, "FOR_EACH_TARGET(DO)", targets);
  appendDefine(text, "ACCESSES", accesses);
  appendDefine(text, "CONJUGATED_OPERANDS", conjugated);
  appendDefine(text, "HERMITIAN_OPERANDS", hermitian);
  appendDefine(text, "BUFFER_SLOT", bufferSlot);
  appendDefine(text, "OPERANDS", variant.operands.size());
  appendDefine(text, "TARGETS", variant.targets);
}

std::string definitionOf(const Symbol& symbol) {
  switch (symbol.kind) {
    case Symbol::Kind::kUnsigned:
      return concat(" ARGUMENT(", symbol.value, ")");
    case Symbol::Kind::kSigned:
      return concat(" int(ARGUMENT(", symbol.value, "))");
    case Symbol::Kind::kScalar:
      return concat(" scalarAt(", symbol.value, ")");
    case Symbol::Kind::kScalars:
      return concat("(index) scalarAt(", symbol.value, " + (index) * ELEMENT_WORDS)");
    default:
      return concat(" ", symbol.value);
  }
}

std::string textOf(const OperatorCall& call) {
  std::string sources;
  for (const auto& [kind, index] : call.sources) {
    if (kind != Source::Kind::kNone && !sources.empty()) sources += ", ";
    if (kind == Source::Kind::kValue) sources += concat("values[", index, "]");
    if (kind == Source::Kind::kScalar) sources += concat("OPERATOR_SCALAR(", index, ")");
    if (kind == Source::Kind::kCell) sources += "cell";
  }
  return concat(call.op->name, "(", sources, "); ");
}

const char* versionOf(const gl::Capabilities& capabilities, bool compute, NumberType type) {
  if (capabilities.isGles) return compute ? "#version 310 es\n" : "#version 300 es\n";
  if (compute) return "#version 430 core\n";
  if (type.real() != kDouble) return "#version 330 core\n";
  return capabilities.doubles == gl::Doubles::kInCore
             ? "#version 400 core\n"
             : "#version 330 core\n#extension GL_ARB_gpu_shader_fp64 : require\n";
}

/// A file for the precision, two that are written on that, and one for the kind of number.
std::string numbersOf(NumberType type) {
  return concat((type.real() == kFloat ? shaders::numbers_float : shaders::numbers_double).text,
                shaders::numbers_newton.text, shaders::numbers_range.text,
                (type.isComplex() ? shaders::numbers_complex : shaders::numbers_real).text);
}

/// What every stage starts with.
std::string header(const Variant& variant, const gl::Capabilities& capabilities, bool compute,
                   size_t sharers) {
  std::string text = versionOf(capabilities, compute, variant.type);
  text += Parameters::definitions();
  appendOperands(text, variant, sharers);
  appendDefine(text, "ARGUMENT_VECTORS", Parameters::argumentVectors(variant));
  appendDefine(text, "TEXEL_WORDS", kTexelWords);
  appendDefine(text, "ELEMENT_WORDS", variant.type.words());
  appendDefine(text, "LANES", variant.type.lanes());
  appendDefine(text, "LANE_SHIFT", log2Of(variant.type.lanes()));
  appendSwitch(text, "COMPUTE", compute);
  appendSwitch(text, "HOLDS_PARAMETERS", capabilities.driver.isSoftware);
  appendSwitch(text, "ANSWERS_ROLL_CALL", !capabilities.driver.compilesAtLink);
  appendSwitch(text, "REFINES_AS_WRITTEN", capabilities.driver.refinesAsWritten);
  appendDefine(text, "GROUP_SIZE", variant.groupSize);
  appendDefine(text, "REPEAT", variant.repeat);
  appendSwitch(text, "COOPERATES", variant.cooperates);
  appendDefine(text, "SHARERS", sharers);
  appendSwitch(text, "SWEEPS", variant.sweeps);
  appendSwitch(text, "HAS_MAIL", variant.hasMail);
  appendSwitch(text, "SCATTERS", variant.placement != nullptr);
  for (const Symbol& symbol : variant.symbols)
    text += concat("#define ", symbol.name, definitionOf(symbol), "\n");
  for (const Alias& alias : variant.aliases) appendDefine(text, alias.name, alias.function);
  std::string calls;
  for (const OperatorCall& call : variant.calls) calls += textOf(call);
  appendDefine(text, "OPERATORS(values, cell)", calls);
  return concat(text, shaders::common_dialect.text, shaders::common_parameters.text,
                shaders::common_lanes.text, numbersOf(variant.type), shaders::common_shuffles.text,
                shaders::common_texel_layout.text, shaders::common_view.text);
}

}  // namespace

gl::ProgramText programText(const Variant& variant, const gl::Capabilities& capabilities, bool compute,
                            size_t sharers) {
  const std::string shared = header(variant, capabilities, compute, sharers);
  std::string kernel = concat(shared, (compute ? shaders::launch_compute : shaders::launch_fragment).text,
                              shaders::common_operands.text);
  if (variant.hasMail) kernel += shaders::common_mail.text;
  for (const OperatorCall& call : variant.calls) {
    if (std::ranges::find(variant.calls, call.op, &OperatorCall::op) == &call) kernel += call.op->text;
  }
  for (const ShaderFile* file : variant.files) kernel += file->text;
  if (compute) return {.compute = kernel};
  return {.vertex = concat(shared, variant.placement == nullptr ? "" : variant.placement->text,
                           shaders::launch_vertex.text),
          .fragment = kernel};
}

}  // namespace glblas::pipeline
