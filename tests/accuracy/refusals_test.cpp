// Each invalid argument is refused by name, and changes no data.
#include <array>
#include <functional>
#include <sstream>
#include <utility>

#include "device.h"
#include "support/catch.h"

using namespace accuracy;

namespace {

constexpr size_t kFloats = 128;

/// An argument of any type.
struct Argument {
  long long number = 0;
  void* address = nullptr;
  glblasStatus_t status = GLBLAS_STATUS_INVALID_VALUE;

  template <class Type>
  [[nodiscard]] Type as() const {
    if constexpr (std::is_pointer_v<Type>) {
      return static_cast<Type>(address);
    } else {
      return static_cast<Type>(number);
    }
  }
};

using ArgumentList = std::vector<Argument>;
using Invoke = std::function<glblasStatus_t(const ArgumentList&)>;

Argument at(void* address, glblasStatus_t status = GLBLAS_STATUS_INVALID_VALUE) {
  return {.address = address, .status = status};
}

/// The memory that a routine's pointers name: one stretch of the device and the host for each argument.
struct Memory {
  static constexpr size_t kMostArguments = 18;
  Floats host = Floats(kMostArguments * kFloats, 1);
  Array device{host};
  Array shortOne{1, 1};
};

/// A valid value for an argument, and then the invalid ones. The name says what kind it is.
ArgumentList valuesOf(const std::string& name, size_t position, Memory& memory) {
  const auto isOneOf = [&](const std::string& names) {
    return names.find(" " + name + " ") != std::string::npos;
  };
  float* device = memory.device + position * kFloats;
  float* host = &memory.host[position * kFloats];
  Argument misaligned = at(static_cast<char*>(static_cast<void*>(device)) + 2);
  if (name.starts_with('@')) return {at(host), at(nullptr), at(device)};
  if (name.ends_with('?') || isOneOf(" alpha beta sb value ")) return {{3}};
  if (name.starts_with("trans")) return {{0}, {3}, {-1}};
  if (name.starts_with("ld")) return {{8}, {2}, {0}, {-8}};
  if (name.starts_with("stride")) return {{32}, {-1}};
  if (name.ends_with('+')) return {{1}, {0}, {-1}};
  if (name.starts_with("inc")) return {{1}, {0}};
  if (isOneOf(" uplo side diag ")) return {{0}, {2}, {-1}};
  if (isOneOf(" m n k kl ku rows cols batchCount ")) return {{3}, {-1}};
  if (name == "elemSize") return {{4}, {8}, {0}};
  if (name == "bytes") return {{12}, {6}};
  if (name == "kind") return {{glblasMemcpyDeviceToDevice}, {4}, {-1}};
  if (name == "result") return {at(device), at(nullptr), misaligned};
  return {at(device), at(nullptr), at(host), misaligned,
          at(memory.shortOne, GLBLAS_STATUS_DIMENSION_OVERFLOW)};
}

void checkRefusal(glblasStatus_t status, glblasStatus_t expected, const std::string& opening) {
  CHECK(status == expected);
  const std::string sentence = glblasGetLastError();
  CHECK(sentence.substr(0, opening.size()) == opening);
}

/// `signature` names the arguments. `@x` is a host address, `x?` takes any value, and `x+` is positive.
void checkArguments(const std::string& routine, const std::string& signature, size_t arity,
                    const Invoke& invoke) {
  Memory memory;
  std::vector<std::string> names;
  std::vector<ArgumentList> choices;
  ArgumentList valid;
  std::istringstream words(signature);
  for (std::string word; words >> word;) {
    choices.push_back(valuesOf(word, names.size(), memory));
    valid.push_back(choices.back().front());
    std::erase_if(word, [](char letter) { return letter == '@' || letter == '?' || letter == '+'; });
    names.push_back(word);
  }
  CAPTURE(routine);
  REQUIRE(names.size() == arity);
  const Floats before = memory.host;
  for (size_t position = 0; position < arity; ++position) {
    for (size_t choice = 1; choice < choices[position].size(); ++choice) {
      ArgumentList arguments = valid;
      arguments[position] = choices[position][choice];
      CAPTURE(names[position], choice);
      checkRefusal(invoke(arguments), arguments[position].status, routine + ": " + names[position] + " ");
    }
  }
  CHECK(bitDifference(memory.device.read(), before) == "");
  CHECK(bitDifference(memory.host, before) == "");
  CHECK(memory.shortOne.read() == Floats{1, 1});
}

template <class... Parameters>
void checkRoutine(const char* name, glblasStatus_t (*routine)(Parameters...), const char* signature) {
  checkArguments(name, signature, sizeof...(Parameters), [=](const ArgumentList& values) {
    return [&]<size_t... Index>(std::index_sequence<Index...>) {
      return routine(values[Index].as<Parameters>()...);
    }
    (std::index_sequence_for<Parameters...>{});
  });
}

}  // namespace

#define CHECK_ROUTINE(name, signature) checkRoutine("glblas" #name, glblas##name, signature)

TEST_CASE("level 1 refuses each invalid argument", "[refusals]") {
  CHECK_ROUTINE(Sswap, "n? x incx y incy");
  CHECK_ROUTINE(Sscal, "n? alpha x incx?");
  CHECK_ROUTINE(Scopy, "n? x incx? y incy");
  CHECK_ROUTINE(Saxpy, "n? alpha x incx? y incy");
  CHECK_ROUTINE(Saxpby, "n? alpha x incx? beta y incy");
  CHECK_ROUTINE(Sdot, "n? result x incx? y incy?");
  CHECK_ROUTINE(Sdsdot, "n? result sb x incx? y incy?");
  CHECK_ROUTINE(Dsdot, "n? result x incx? y incy?");
  CHECK_ROUTINE(Sasum, "n? result x incx?");
  CHECK_ROUTINE(Snrm2, "n? result x incx?");
  CHECK_ROUTINE(Isamax, "n? result x incx?");
  CHECK_ROUTINE(Isamin, "n? result x incx?");
  CHECK_ROUTINE(Srot, "n? x incx y incy c? s?");
  CHECK_ROUTINE(Srotm, "n? x incx y incy @param");
  CHECK_ROUTINE(Srotg, "@a @b @c @s");
  CHECK_ROUTINE(Srotmg, "@d1 @d2 @x1 y1? @param");
}

TEST_CASE("level 2 refuses each invalid argument", "[refusals]") {
  CHECK_ROUTINE(Sgemv, "trans m n alpha a lda x incx beta y incy");
  CHECK_ROUTINE(SgemvStridedBatched,
                "trans m n alpha a lda strideA x incx strideX beta y incy strideY batchCount");
  CHECK_ROUTINE(Sgbmv, "trans m n kl ku alpha a lda x incx beta y incy");
  CHECK_ROUTINE(Ssymv, "uplo n alpha a lda x incx beta y incy");
  CHECK_ROUTINE(Ssbmv, "uplo n k alpha a lda x incx beta y incy");
  CHECK_ROUTINE(Sspmv, "uplo n alpha ap x incx beta y incy");
  CHECK_ROUTINE(Strmv, "uplo trans diag n a lda x incx");
  CHECK_ROUTINE(Strsv, "uplo trans diag n a lda x incx");
  CHECK_ROUTINE(Stbmv, "uplo trans diag n k a lda x incx");
  CHECK_ROUTINE(Stbsv, "uplo trans diag n k a lda x incx");
  CHECK_ROUTINE(Stpmv, "uplo trans diag n ap x incx");
  CHECK_ROUTINE(Stpsv, "uplo trans diag n ap x incx");
  CHECK_ROUTINE(Sger, "m n alpha x incx y incy a lda");
  CHECK_ROUTINE(Ssyr, "uplo n alpha x incx a lda");
  CHECK_ROUTINE(Sspr, "uplo n alpha x incx ap");
  CHECK_ROUTINE(Ssyr2, "uplo n alpha x incx y incy a lda");
  CHECK_ROUTINE(Sspr2, "uplo n alpha x incx y incy ap");
}

TEST_CASE("level 3 refuses each invalid argument", "[refusals]") {
  CHECK_ROUTINE(Sgemm, "transa transb m n k alpha a lda b ldb beta c ldc");
  CHECK_ROUTINE(Sgemm4x4, "transa transb m n k alpha a lda b ldb beta c ldc");
  CHECK_ROUTINE(SgemmStridedBatched,
                "transa transb m n k alpha a lda strideA b ldb strideB beta c ldc strideC batchCount");
  CHECK_ROUTINE(Ssymm, "side uplo m n alpha a lda b ldb beta c ldc");
  CHECK_ROUTINE(Ssyrk, "uplo trans n k alpha a lda beta c ldc");
  CHECK_ROUTINE(Ssyr2k, "uplo trans n k alpha a lda b ldb beta c ldc");
  CHECK_ROUTINE(Strmm, "side uplo transa diag m n alpha a lda b ldb");
  CHECK_ROUTINE(Strsm, "side uplo transa diag m n alpha a lda b ldb");
  CHECK_ROUTINE(Sgeam, "transa transb m n alpha a lda beta b ldb c ldc");
  CHECK_ROUTINE(Sdgmm, "side m n a lda x incx? c ldc");
}

TEST_CASE("transfers refuse each invalid argument", "[refusals]") {
  CHECK_ROUTINE(Memcpy, "dst src bytes kind");
  CHECK_ROUTINE(Memset, "dst value bytes");
  CHECK_ROUTINE(SetVector, "n elemSize @x incx+ y incy+");
  CHECK_ROUTINE(GetVector, "n elemSize x incx+ @y incy+");
  CHECK_ROUTINE(SetMatrix, "rows cols elemSize @a lda b ldb");
  CHECK_ROUTINE(GetMatrix, "rows cols elemSize a lda @b ldb");
}

TEST_CASE("arguments that are invalid only together are refused", "[refusals]") {
  const Floats before = guards(kFloats);
  const Array a(before);
  const auto refused = [](glblasStatus_t status, const char* opening) {
    checkRefusal(status, GLBLAS_STATUS_INVALID_VALUE, opening);
  };
  const auto plain = GLBLAS_OP_N;
  const auto flipped = GLBLAS_OP_T;
  refused(glblasSgemm(flipped, plain, 2, 2, 5, 1, a, 4, a, 5, 0, a + 64, 2), "glblasSgemm: lda ");
  refused(glblasSgemm(plain, flipped, 2, 5, 2, 1, a, 2, a, 4, 0, a + 64, 2), "glblasSgemm: ldb ");
  refused(glblasSgbmv(plain, 2, 2, 2, 2, 1, a, 4, a, 1, 0, a + 64, 1), "glblasSgbmv: lda ");
  refused(glblasSsymm(GLBLAS_SIDE_RIGHT, GLBLAS_FILL_MODE_LOWER, 2, 5, 1, a, 4, a, 2, 0, a + 64, 2),
          "glblasSsymm: lda ");
  refused(glblasSgemm(plain, plain, 2, 2, 2, 1, a, 2, a + 8, 2, 0, a + 3, 2),
          "glblasSgemm: c is written and overlaps a");
  refused(glblasSgeam(flipped, plain, 2, 2, 1, a, 2, 1, a + 8, 2, a, 2),
          "glblasSgeam: c is written and overlaps a");
  refused(glblasSswap(4, a, 1, a + 3, 1), "glblasSswap: y is written and overlaps x");
  refused(glblasSgemmStridedBatched(plain, plain, 2, 2, 2, 1, a, 2, 0, a, 2, 0, 0, a + 64, 2, 3, 2),
          "glblasSgemmStridedBatched: the batches of c overlap");
  refused(glblasDsdot(2, a + 65, a, 1, a, 1), "glblasDsdot: result ");
  refused(glblasSrotm(2, a, 1, a + 8, 1, std::array<float, 5>{2}.data()), "glblasSrotm: param[0] ");
  CHECK(bitDifference(a.read(), before) == "");
}
