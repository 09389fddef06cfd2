// The forward pass of a two-layer network with random weights. Each layer is an Sgemm and then a kernel that
// adds the bias and applies ReLU. Each column of a matrix is one sample.
#include <glblas.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

namespace {

constexpr int kInputs = 784;
constexpr int kHidden = 128;
constexpr int kOutputs = 10;
constexpr int kSamples = 64;

constexpr const char* kActivation = R"(
void element(int i) {
  y += bias(i % bias_length);
  if (rectifies != 0) y = max(y, 0.0);
})";

std::vector<float> randomValues(int count, float limit) {
  static std::minstd_rand generator(1);
  std::uniform_real_distribution<float> uniform(-limit, limit);
  std::vector<float> values(static_cast<size_t>(count));
  for (float& value : values) value = uniform(generator);
  return values;
}

class Layer {
 public:
  Layer(const glblas::Handle& handle, int inputs, int outputs, bool rectifies)
      : weights_(handle, outputs, inputs,
                 randomValues(outputs * inputs, std::sqrt(6 / static_cast<float>(inputs)))),
        bias_(handle, randomValues(outputs, 0.5F)),
        output_(handle, outputs, kSamples),
        rectifies_(rectifies) {}

  const glblas::Matrix& forward(const glblas::Kernel& activate, const glblas::Matrix& input) {
    glblas::gemm(GLBLAS_OP_N, GLBLAS_OP_N, 1, weights_, input, 0, output_);
    activate(output_.size(), rectifies_ ? 1 : 0, bias_, output_);
    return output_;
  }

  /// The same in double precision, to check against.
  [[nodiscard]] std::vector<double> forwardOnHost(const std::vector<double>& input) const {
    const std::vector<float> weights = weights_.download();
    const std::vector<float> bias = bias_.download();
    const size_t outputs = bias.size();
    const size_t inputs = weights.size() / outputs;
    std::vector<double> output(outputs * kSamples);
    for (size_t index = 0; index < output.size(); ++index) {
      double sum = bias[index % outputs];
      for (size_t step = 0; step < inputs; ++step)
        sum += weights[index % outputs + step * outputs] * input[step + index / outputs * inputs];
      output[index] = rectifies_ ? std::max(sum, 0.0) : sum;
    }
    return output;
  }

 private:
  glblas::Matrix weights_;
  glblas::Vector bias_;
  glblas::Matrix output_;
  bool rectifies_;
};

}  // namespace

int main() try {
  const glblas::Handle handle;
  const glblas::Kernel activate(handle, "int rectifies, in bias, inout y", kActivation);
  Layer hidden(handle, kInputs, kHidden, true);
  Layer last(handle, kHidden, kOutputs, false);
  const std::vector<float> samples = randomValues(kInputs * kSamples, 1);
  const glblas::Matrix input(handle, kInputs, kSamples, samples);

  // The first pass also compiles the products, so the second is the one to time.
  last.forward(activate, hidden.forward(activate, input));
  const glblas::Event start(handle);
  const glblas::Event end(handle);
  start.record();
  const glblas::Matrix& output = last.forward(activate, hidden.forward(activate, input));
  end.record();

  const std::vector<float> scores = output.download();
  const std::vector<double> expected =
      last.forwardOnHost(hidden.forwardOnHost({samples.begin(), samples.end()}));
  const bool isRight = std::ranges::equal(
      scores, expected, [](double found, double wanted) { return std::abs(found - wanted) < 1e-4; });
  std::printf("%d samples through %d-%d-%d units in %.3f ms on %s. The scores %s the host's.\n", kSamples,
              kInputs, kHidden, kOutputs, end.millisecondsSince(start), handle.info().name,
              isRight ? "match" : "DIFFER from");
  return isRight ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return EXIT_FAILURE;
}
