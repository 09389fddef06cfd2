#include "pipeline/program_text.h"

#include "core/text.h"
#include "embedded_shaders.h"
#include "gl/storage.h"

namespace glblas::pipeline {
namespace {

void appendSwitch(std::string& text, const char* name, bool isOn) {
  appendDefine(text, name, isOn ? 1 : 0);
}

/// The version line and the variant's defines. FOR_EACH lists stand in for indexing samplers, which GLSL
/// forbids.
std::string header(const Pass& pass, const gl::Capabilities& capabilities, bool compute, size_t seats) {
  std::string text = compute ? (capabilities.isGles ? "#version 310 es\n" : "#version 430 core\n")
                             : (capabilities.isGles ? "#version 300 es\n" : "#version 330 core\n");
  std::string sources;
  std::string targets;
  std::string accesses;
  int64_t bufferSlot = -1;
  for (size_t slot = 0; slot < pass.operands.size(); ++slot) {
    const Operand& operand = pass.operands[slot];
    accesses += concat(slot == 0 ? "" : ", ", static_cast<int>(operand.access));
    if (operand.view.storage->isBuffer()) {
      bufferSlot = static_cast<int64_t>(slot);
      continue;
    }
    const auto entry = [&](const char* name, const char* ofSeat) {
      return concat("DO(", slot, ", ", seats > 1 ? concat(ofSeat, "(", slot, ")") : concat(name, slot), ") ");
    };
    if (operand.isRead) sources += entry("source", "SOURCE_OF_SEAT");
    if (slot < pass.targets) targets += entry("target", "TARGET_OF_SEAT");
  }
  appendDefine(text, "FOR_EACH_SOURCE(DO)", sources);
  appendDefine(text, "FOR_EACH_TARGET(DO)", targets);
  appendDefine(text, "ACCESSES", accesses);
  appendDefine(text, "BUFFER_SLOT", bufferSlot);
  appendDefine(text, "OPERANDS", pass.operands.size());
  appendDefine(text, "TARGETS", pass.targets);
  appendDefine(text, "ARGUMENT_QUADS", quadsIn(static_cast<int64_t>(pass.arguments.size())));
  appendSwitch(text, "COMPUTE", compute);
  appendSwitch(text, "HOLDS_PARAMETERS", capabilities.driver.isSoftware);
  appendSwitch(text, "ANSWERS_ROLL_CALL", !capabilities.driver.compilesAtLink);
  appendSwitch(text, "REFINES_AS_WRITTEN", capabilities.driver.refinesAsWritten);
  appendDefine(text, "GROUP_SIZE", pass.groupSize);
  appendDefine(text, "REPEAT", pass.repeat);
  appendSwitch(text, "COOPERATES", pass.cooperates);
  appendDefine(text, "SEATS", seats);
  appendSwitch(text, "SWEEPS", pass.sweeps);
  appendSwitch(text, "HAS_MAIL", pass.mailboxes > 0);
  appendSwitch(text, "SCATTERS", pass.placement != nullptr);
  for (const Define& option : pass.defines) appendDefine(text, option.name, option.value);
  return concat(text, shaders::common_dialect.text, shaders::common_parameters.text,
                shaders::common_texel_layout.text, shaders::common_view.text);
}

}  // namespace

gl::ProgramText programText(const Pass& pass, const gl::Capabilities& capabilities, bool compute,
                            size_t seats) {
  const std::string shared = header(pass, capabilities, compute, seats);
  std::string kernel = concat(shared, (compute ? shaders::launch_compute : shaders::launch_fragment).text,
                              shaders::common_operands.text);
  if (pass.mailboxes > 0) kernel += shaders::common_mail.text;
  for (const ShaderFile* file : pass.files) kernel += file->text;
  if (compute) return {.compute = kernel};
  return {.vertex = concat(shared, pass.placement == nullptr ? "" : pass.placement->text,
                           shaders::launch_vertex.text),
          .fragment = kernel};
}

}  // namespace glblas::pipeline
