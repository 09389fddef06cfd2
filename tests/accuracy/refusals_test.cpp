// Each invalid argument is refused by name, and changes no data.
#include <algorithm>
#include <list>
#include <sstream>

#include "support/catch.h"
#include "types.h"

using namespace accuracy;

namespace {

constexpr size_t kElementsPerArgument = 128;

/// A function that is to refuse, with the type of its elements already chosen.
struct Refuser {
  DeviceFunction function;
  Encoding encoding;
  bool isEx = false;
};

/// The typed routine and the Ex one, for each type that has the operation.
std::vector<Refuser> refusersOf(const Operation& operation) {
  std::vector<Refuser> refusers;
  for (const ElementType& type : testedTypes()) {
    if (type.names(operation)) refusers.push_back({type.routines.at(operation.name), type.encoding});
    if (operation.ex && type.has(operation))
      refusers.push_back({type.exRoutine(operation), type.encoding, true});
  }
  return refusers;
}

/// The memory that a routine's pointers name: one stretch of the device and the host for each argument.
struct Memory {
  static constexpr size_t kMostArguments = 18;

  Encoding encoding;
  Image before = Image::of(encoding, Numbers(kMostArguments* kElementsPerArgument, 1));
  Image host = before;
  Buffer device{before};
  Image pair = Image::of(encoding, {1, 1});
  Buffer shortOne{pair};
  Image scalar = Image::of(encoding, {3});

  void checkUnchanged() const {
    CHECK(bitDifference(device.read(), before) == "");
    CHECK(bitDifference(host, before) == "");
    CHECK(bitDifference(shortOne.read(), pair) == "");
  }
};

struct Choice {
  Argument argument;
  glblasStatus_t status = GLBLAS_STATUS_INVALID_VALUE;
};

using Choices = std::vector<Choice>;

/// A valid value for an argument, and then the invalid ones. The name says what kind it is.
Choices choicesOf(const std::string& name, size_t position, Memory& memory, bool isEx) {
  const auto isOneOf = [&](const std::string& names) { return names.contains(" " + name + " "); };
  const Choice device{memory.device.at(position * kElementsPerArgument)};
  const Choice host{memory.host.at(position * kElementsPerArgument)};
  const Choice misaligned{memory.device.at(position * kElementsPerArgument) + 2};
  const Choice null{static_cast<void*>(nullptr)};
  const Choice scalar{memory.scalar.at(0)};
  if (name.starts_with('@')) return isEx ? Choices{host, null} : Choices{host, null, device};
  if (name.starts_with('$') || isOneOf(" alpha beta sb "))
    return isEx ? Choices{scalar, null} : Choices{scalar};
  if (name.ends_with('?') || name == "value") return {{3}};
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
  if (name == "result") return {device, null, misaligned};
  return {device, null, host, misaligned, {memory.shortOne.at(0), GLBLAS_STATUS_DIMENSION_OVERFLOW}};
}

/// A routine's arguments, from their names. `x?` takes any value, `x+` is positive and `$x` is a scalar. `@x`
/// is a host address, or any address in an Ex routine.
struct Signature {
  std::vector<std::string> names;
  std::vector<Choices> choices;
  Arguments valid;

  Signature(const std::string& text, Memory& memory, bool isEx) {
    std::istringstream words(text);
    for (std::string word; words >> word;) {
      choices.push_back(choicesOf(word, names.size(), memory, isEx));
      valid.push_back(choices.back().front().argument);
      std::erase_if(word, [](char letter) { return std::string_view("?+$@").contains(letter); });
      names.push_back(word);
    }
  }
};

void checkRefusal(const DeviceFunction& function, const Arguments& arguments, glblasStatus_t expected,
                  const std::string& cause) {
  const std::string opening = function.name() + ": " + cause;
  CAPTURE(opening);
  CHECK(function(arguments) == expected);
  const std::string sentence = glblasGetLastError();
  CHECK(sentence.substr(0, opening.size()) == opening);
}

void checkArguments(const Refuser& refuser, const char* text) {
  Memory memory{refuser.encoding};
  const auto [names, choices, valid] = Signature(text, memory, refuser.isEx);
  CAPTURE(refuser.function.name());
  for (size_t position = 0; position < names.size(); ++position) {
    for (size_t choice = 1; choice < choices[position].size(); ++choice) {
      Arguments arguments = valid;
      arguments[position] = choices[position][choice].argument;
      CAPTURE(choice);
      checkRefusal(refuser.function, arguments, choices[position][choice].status, names[position] + " ");
    }
  }
  memory.checkUnchanged();
}

/// An Ex routine takes exactly the types that have its operation, so no sweep skips one that it should run.
void checkTypes(const Operation& operation, const char* text) {
  Memory memory{kEncodingOf<float>};
  const Signature signature(text, memory, true);
  CAPTURE(operation.name);
  for (int id = -1; id <= GLBLAS_C_64F + 1; ++id) {
    const auto takes = [&](const ElementType& type) {
      return static_cast<int>(type.id) == id && type.has(operation);
    };
    if (std::ranges::any_of(elementTypes(), takes)) continue;
    const bool isType = id >= GLBLAS_R_32F && id <= GLBLAS_C_64F;
    CAPTURE(id);
    checkRefusal(operation.ex->withFirst(id), signature.valid,
                 isType ? GLBLAS_STATUS_NOT_SUPPORTED : GLBLAS_STATUS_INVALID_VALUE, "type ");
  }
  memory.checkUnchanged();
}

void checkOperation(const Operation& operation, const char* signature) {
  for (const Refuser& refuser : refusersOf(operation)) checkArguments(refuser, signature);
  if (operation.ex) checkTypes(operation, signature);
}

void checkTransfer(const DeviceFunction& function, const char* signature) {
  checkArguments({function, kEncodingOf<float>}, signature);
}

/// In the arguments of `checkTogether`, the address of this element of one allocation.
struct At {
  size_t index;
};

/// `arguments` are integers, `At`, and `Numbers` for scalars.
template <class... Types>
void checkTogether(const Operation& operation, const char* cause, const Types&... arguments) {
  for (const Refuser& refuser : refusersOf(operation)) {
    const Image before = Image::guards(refuser.encoding, kElementsPerArgument);
    const Buffer device(before);
    std::list<Image> scalars;
    const auto pass = [&]<class Type>(const Type& argument) -> Argument {
      if constexpr (std::is_same_v<Type, At>) {
        return device.at(argument.index);
      } else if constexpr (std::is_same_v<Type, Numbers>) {
        return scalars.emplace_back(Image::of(refuser.encoding, argument)).at(0);
      } else {
        return argument;
      }
    };
    checkRefusal(refuser.function, {pass(arguments)...}, GLBLAS_STATUS_INVALID_VALUE, cause);
    CHECK(bitDifference(device.read(), before) == "");
  }
}

}  // namespace

TEST_CASE("level 1 refuses each invalid argument", "[refusals]") {
  checkOperation(OPERATION(Swap), "n? x incx y incy");
  checkOperation(OPERATION(Scal), "n? alpha x incx?");
  checkOperation(OPERATION(Copy), "n? x incx? y incy");
  checkOperation(OPERATION(Axpy), "n? alpha x incx? y incy");
  checkOperation(OPERATION(Axpby), "n? alpha x incx? beta y incy");
  checkOperation(OPERATION(Dot), "n? result x incx? y incy?");
  checkOperation(Operation("Sdsdot"), "n? result sb x incx? y incy?");
  checkOperation(Operation("Dsdot"), "n? result x incx? y incy?");
  checkOperation(OPERATION(Asum), "n? result x incx?");
  checkOperation(OPERATION(Nrm2), "n? result x incx?");
  checkOperation(OPERATION(Iamax), "n? result x incx?");
  checkOperation(OPERATION(Iamin), "n? result x incx?");
  checkOperation(OPERATION(Rot), "n? x incx y incy $c $s");
  checkOperation(OPERATION(Rotm), "n? x incx y incy @param");
  checkOperation(OPERATION(Rotg), "@a @b @c @s");
  checkOperation(OPERATION(Rotmg), "@d1 @d2 @x1 $y1 @param");
}

TEST_CASE("level 2 refuses each invalid argument", "[refusals]") {
  checkOperation(OPERATION(Gemv), "trans m n alpha a lda x incx beta y incy");
  checkOperation(OPERATION(GemvStridedBatched),
                 "trans m n alpha a lda strideA x incx strideX beta y incy strideY batchCount");
  checkOperation(OPERATION(Gbmv), "trans m n kl ku alpha a lda x incx beta y incy");
  checkOperation(OPERATION(Symv), "uplo n alpha a lda x incx beta y incy");
  checkOperation(OPERATION(Sbmv), "uplo n k alpha a lda x incx beta y incy");
  checkOperation(OPERATION(Spmv), "uplo n alpha ap x incx beta y incy");
  checkOperation(OPERATION(Trmv), "uplo trans diag n a lda x incx");
  checkOperation(OPERATION(Trsv), "uplo trans diag n a lda x incx");
  checkOperation(OPERATION(Tbmv), "uplo trans diag n k a lda x incx");
  checkOperation(OPERATION(Tbsv), "uplo trans diag n k a lda x incx");
  checkOperation(OPERATION(Tpmv), "uplo trans diag n ap x incx");
  checkOperation(OPERATION(Tpsv), "uplo trans diag n ap x incx");
  checkOperation(OPERATION(Ger), "m n alpha x incx y incy a lda");
  checkOperation(OPERATION(Syr), "uplo n alpha x incx a lda");
  checkOperation(OPERATION(Spr), "uplo n alpha x incx ap");
  checkOperation(OPERATION(Syr2), "uplo n alpha x incx y incy a lda");
  checkOperation(OPERATION(Spr2), "uplo n alpha x incx y incy ap");
}

TEST_CASE("level 3 refuses each invalid argument", "[refusals]") {
  checkOperation(OPERATION(Gemm), "transa transb m n k alpha a lda b ldb beta c ldc");
  checkOperation(Operation("Gemm4x4"), "transa transb m n k alpha a lda b ldb beta c ldc");
  checkOperation(OPERATION(GemmStridedBatched),
                 "transa transb m n k alpha a lda strideA b ldb strideB beta c ldc strideC batchCount");
  checkOperation(OPERATION(Symm), "side uplo m n alpha a lda b ldb beta c ldc");
  checkOperation(OPERATION(Syrk), "uplo trans n k alpha a lda beta c ldc");
  checkOperation(OPERATION(Syr2k), "uplo trans n k alpha a lda b ldb beta c ldc");
  checkOperation(OPERATION(Trmm), "side uplo transa diag m n alpha a lda b ldb");
  checkOperation(OPERATION(Trsm), "side uplo transa diag m n alpha a lda b ldb");
  checkOperation(OPERATION(Geam), "transa transb m n alpha a lda beta b ldb c ldc");
  checkOperation(OPERATION(Dgmm), "side m n a lda x incx? c ldc");
}

TEST_CASE("transfers refuse each invalid argument", "[refusals]") {
  checkTransfer(GLBLAS_FUNCTION(Memcpy), "dst src bytes kind");
  checkTransfer(GLBLAS_FUNCTION(Memset), "dst value bytes");
  checkTransfer(GLBLAS_FUNCTION(SetVector), "n elemSize @x incx+ y incy+");
  checkTransfer(GLBLAS_FUNCTION(GetVector), "n elemSize x incx+ @y incy+");
  checkTransfer(GLBLAS_FUNCTION(SetMatrix), "rows cols elemSize @a lda b ldb");
  checkTransfer(GLBLAS_FUNCTION(GetMatrix), "rows cols elemSize a lda @b ldb");
}

TEST_CASE("arguments that are invalid only together are refused", "[refusals]") {
  const At a{0};
  const At apart{64};
  const Numbers zero{0};
  const Numbers one{1};
  const auto plain = GLBLAS_OP_N;
  const auto flipped = GLBLAS_OP_T;
  checkTogether(OPERATION(Gemm), "lda ", flipped, plain, 2, 2, 5, one, a, 4, a, 5, zero, apart, 2);
  checkTogether(OPERATION(Gemm), "ldb ", plain, flipped, 2, 5, 2, one, a, 2, a, 4, zero, apart, 2);
  checkTogether(OPERATION(Gbmv), "lda ", plain, 2, 2, 2, 2, one, a, 4, a, 1, zero, apart, 1);
  checkTogether(OPERATION(Symm), "lda ", GLBLAS_SIDE_RIGHT, GLBLAS_FILL_MODE_LOWER, 2, 5, one, a, 4, a, 2,
                zero, apart, 2);
  checkTogether(OPERATION(Gemm), "c is written and overlaps a", plain, plain, 2, 2, 2, one, a, 2, At{8}, 2,
                zero, At{3}, 2);
  checkTogether(OPERATION(Geam), "c is written and overlaps a", flipped, plain, 2, 2, one, a, 2, one, At{8},
                2, a, 2);
  checkTogether(OPERATION(Swap), "y is written and overlaps x", 4, a, 1, At{3}, 1);
  checkTogether(OPERATION(GemmStridedBatched), "the batches of c overlap", plain, plain, 2, 2, 2, one, a, 2,
                0, a, 2, 0, zero, apart, 2, 3, 2);
  checkTogether(Operation("Dsdot"), "result ", 2, At{65}, a, 1, a, 1);
  checkTogether(OPERATION(Rotm), "param[0] ", 2, a, 1, At{8}, 1, Numbers{2, 0, 0, 0, 0});
}
