#include "user/program.h"

#include <algorithm>

#include "core/error.h"
#include "embedded_shaders.h"
#include "kernels/map.h"
#include "kernels/reduce.h"

namespace glblas::user {
namespace {

using Kind = Parameter::Kind;

/// The NaN that stands in for an element whose loops were cut short.
constexpr uint32_t kCutMark = 0x7fc10095;

static_assert(GLBLAS_KERNEL_MAX_ARRAYS <= kernels::MapJob::kMaxViews);
// Besides a texture for each output, a launch may borrow a stage and a placeholder.
static_assert(GLBLAS_KERNEL_MAX_OUTPUTS + 2 <= ScratchPool::kLargestTextures);

/// What shaders/user/arguments.glsl expects.
std::string definesOf(const Signature& signature, bool hasLoops, bool checksLoops) {
  struct List {
    std::string text;
    int count = 0;
    void add(const std::string& fields) { text += concat("DO(", count++, ", ", fields, ") "); }
  };
  List inputs;
  List outputs;
  List scalars;
  for (const Parameter& parameter : signature.parameters) {
    const std::string name = prefixed(parameter.name);
    if (parameter.isInput()) inputs.add(concat(name, ", ", prefixed(parameter.lengthName())));
    if (parameter.isOutput())
      outputs.add(
          concat(name, ", packet", outputs.count, parameter.kind == Kind::kInOut ? ", true" : ", false"));
    if (parameter.kind == Kind::kFloat) scalars.add(concat("float, ", name, ", float"));
    if (parameter.kind == Kind::kInt) scalars.add(concat("int, ", name, ", floatBitsToInt"));
  }
  std::string text;
  appendDefine(text, "FOR_EACH_USER_INPUT(DO)", inputs.text);
  appendDefine(text, "FOR_EACH_USER_OUTPUT(DO)", outputs.text);
  appendDefine(text, "FOR_EACH_USER_SCALAR(DO)", scalars.text);
  appendDefine(text, "USER_INPUTS", inputs.count);
  appendDefine(text, "USER_REDUCES", signature.reduces ? 1 : 0);
  appendDefine(text, "USER_LOOPS", hasLoops ? 1 : 0);
  appendDefine(text, "USER_CHECKS_LOOPS", checksLoops ? 1 : 0);
  appendDefine(text, "CUT_MARK", concat(kCutMark, "u"));
  appendDefine(text, "USER_ELEMENT", prefixed("element"));
  appendDefine(text, "USER_TERM", prefixed("term"));
  appendDefine(text, "USER_COMBINE", prefixed("combine"));
  appendDefine(text, "USER_IDENTITY", prefixed("identity"));
  return text;
}

/// An empty input has no memory, but a pass must bind something.
View bindable(const CompactView& input, const ScratchPool::Lease& placeholder) {
  return input.length > 0 ? input.view() : View::vector(kFloat, 0).in(placeholder.storage());
}

kernels::Scalars scalarsOf(const Launch& launch) {
  kernels::Scalars scalars;
  for (const uint32_t word : launch.scalars) scalars.add(Scalar::ofWord(word));
  return scalars;
}

}  // namespace

Program::Program(Signature signature, std::string_view source, const gl::Driver& driver)
    : signature_(std::move(signature)),
      source_(Source::translate(source, signature_, driver)),
      checksLoops_(source_.hasLoops && driver.isSoftware),
      inputs_(static_cast<size_t>(std::ranges::count_if(signature_.parameters, &Parameter::isInput))),
      text_(concat(definesOf(signature_, source_.hasLoops, checksLoops_), shaders::user_arguments.text,
                   "#line 1\n", source_.text, "\n",
                   (signature_.reduces ? shaders::user_fold : shaders::user_user_element).text)),
      file_{text_, shaders::user_user_element.name} {}

void Program::compile(Device& device) const {
  try {
    launchOnNothing(device);
  } catch (const Error& error) {
    if (error.status() != GLBLAS_STATUS_COMPILE_FAILED) throw;
    // The driver's log follows the first colon.
    const std::string_view sentence = error.what();
    fail(error.status(), "the driver rejected the source, which must define ",
         signature_.reduces ? "float term(int i), float combine(float a, float b) and float identity()"
                            : "void element(int i)",
         ":\n", source_.explain(sentence.substr(sentence.find(": ") + 2)));
  }
}

/// The arrays are aligned scratch, so this compiles the variant that most launches use.
void Program::launchOnNothing(Device& device) const {
  std::vector<ScratchPool::Lease> leases;
  const auto borrow = [&] {
    return CompactView::of(
        View::vector(kFloat, kFloat.lanes()).in(leases.emplace_back(device.scratch().borrow(1)).storage()));
  };
  const CompactView shared = borrow();
  Launch launch(0);
  for (size_t input = 0; input < inputs_; ++input) launch.arrays.add(shared);
  for (const Parameter& parameter : signature_.parameters) {
    if (parameter.isOutput()) launch.arrays.add(borrow());
    if (parameter.isScalar()) launch.scalars.add(0);
  }
  if (signature_.reduces) {
    reduce(device, launch, borrow().view().slice(kRows, 0, 1));
  } else {
    map(device, launch);
  }
}

void Program::forget(Device& device) const {
  device.forgetPrograms(file_);
}

void Program::map(Device& device, const Launch& launch) const {
  const ScratchPool::Lease placeholder = device.scratch().borrow(1);
  const size_t outputs = launch.arrays.size() - inputs_;
  pipeline::OperatorCall call{&file_};
  for (size_t output = 0; output < outputs; ++output)
    call.sources.at(output) = kernels::value(static_cast<uint8_t>(output));
  call.sources.at(outputs) = kernels::kCell;
  kernels::MapJob job{
      .scalars = scalarsOf(launch),
      .calls = {call},
      .outputs = outputs,
      .readsOutputs = std::ranges::count(signature_.parameters, Kind::kInOut, &Parameter::kind) > 0,
      .isUsers = true,
      .loops = source_.hasLoops};
  for (size_t index = 0; index < launch.arrays.size(); ++index)
    (index < inputs_ ? job.tables : job.values).add(bindable(launch.arrays[index], placeholder));
  kernels::map(device, job);
}

void Program::reduce(Device& device, const Launch& launch, const View& result) const {
  const ScratchPool::Lease placeholder = device.scratch().borrow(1);
  SmallList<View, 1 + GLBLAS_KERNEL_MAX_ARRAYS> vectors{
      View::vector(kFloat, std::max(launch.count(), 1), 0).in(placeholder.storage())};
  for (const CompactView& input : launch.arrays) vectors.add(bindable(input, placeholder));
  const kernels::Fold fold{.file = &file_,
                           .identity = "userIdentity",
                           .combine = "userCombine",
                           .finish = "userFinish",
                           .scalars = scalarsOf(launch),
                           .loops = source_.hasLoops};
  kernels::reduce(device, fold, vectors, result, &shaders::user_terms);
}

void Program::findCut(Device& device, const View& output, const View& result) {
  kernels::reduce(device,
                  {.file = &shaders::user_find_cut,
                   .term = "isMark",
                   .combine = "eitherMark",
                   .scalars = {Scalar::ofWord(kCutMark)}},
                  std::array{output}, result);
}

}  // namespace glblas::user
