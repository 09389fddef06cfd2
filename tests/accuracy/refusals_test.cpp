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
  const ElementType& type;
  bool isEx = false;
};

/// The typed routine and the Ex one, for each type that has them.
std::vector<Refuser> refusersOf(const Operation& operation, const ElementTypes& types = testedTypes()) {
  std::vector<Refuser> refusers;
  for (const ElementType& type : types) {
    if (type.names(operation)) refusers.push_back({type.routines.at(operation.name), type});
    if (operation.ex && type.has(operation)) refusers.push_back({type.exRoutine(operation), type, true});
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

/// Adds the addresses after `aligned` at which something of so many bytes is not: 2, 4 and 8 bytes on.
Choices withMisaligned(Choices choices, std::byte* aligned, size_t bytes) {
  for (size_t shift = 2; shift < bytes; shift *= 2) choices.push_back({aligned + shift});
  return choices;
}

/// Of what an argument points at.
size_t bytesOf(const std::string& word, const ElementType& type) {
  if (word.ends_with(":int")) return sizeof(int);
  if (word.ends_with(":double")) return sizeof(double);
  return (word.ends_with(":real") ? type.realEncoding : type.encoding).bytes;
}

/// A valid value for an argument, and then the invalid ones. The name says what kind it is.
Choices choicesOf(const std::string& word, size_t position, Memory& memory, const Refuser& refuser) {
  const std::string name = word.substr(0, word.find(':'));
  const size_t bytes = bytesOf(word, refuser.type);
  const auto isOneOf = [&](const std::string& names) { return names.contains(" " + name + " "); };
  std::byte* const aligned = memory.device.at(position * kElementsPerArgument);
  const Choice device{aligned};
  const Choice host{memory.host.at(position * kElementsPerArgument)};
  const Choice null{static_cast<void*>(nullptr)};
  const Choice scalar{memory.scalar.at(0)};
  if (name.starts_with('@')) return refuser.isEx ? Choices{host, null} : Choices{host, null, device};
  if (name.starts_with('$') || isOneOf(" alpha beta sb "))
    return refuser.isEx ? withMisaligned({scalar, null}, aligned, bytes) : Choices{scalar};
  if (name.ends_with('?') || name == "value") return {{3}};
  if (name.starts_with("trans")) return {{0}, {3}, {-1}};
  if (name.starts_with("ld")) return {{8}, {2}, {0}, {-8}};
  if (name.starts_with("stride")) return {{32}, {-1}};
  if (name.ends_with('+')) return {{1}, {0}, {-1}};
  if (name.starts_with("inc")) return {{1}, {0}};
  if (isOneOf(" uplo side diag ")) return {{0}, {2}, {-1}};
  if (isOneOf(" m n k kl ku rows cols batchCount ")) return {{3}, {-1}};
  if (name == "elemSize") return {{static_cast<int>(bytes)}, {0}, {2}, {12}, {32}};
  if (name == "bytes") return {{12}, {6}};
  if (name == "kind") return {{glblasMemcpyDeviceToDevice}, {4}, {-1}};
  if (name == "result") return withMisaligned({device, null}, aligned, bytes);
  return withMisaligned({device, null, host, {memory.shortOne.at(0), GLBLAS_STATUS_DIMENSION_OVERFLOW}},
                        aligned, bytes);
}

/// A routine's arguments, from their names. `x?` takes any value, `x+` is positive and `$x` is a scalar. `@x`
/// is a host address, or any address in an Ex routine. A scalar or result that is no element says what it is,
/// as in `x:real`.
struct Signature {
  std::vector<std::string> names;
  std::vector<Choices> choices;
  Arguments valid;

  Signature(const std::string& text, Memory& memory, const Refuser& refuser) {
    std::istringstream words(text);
    for (std::string word; words >> word;) {
      choices.push_back(choicesOf(word, names.size(), memory, refuser));
      valid.push_back(choices.back().front().argument);
      std::erase_if(word, [](char letter) { return std::string_view("?+$@").contains(letter); });
      names.push_back(word.substr(0, word.find(':')));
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
  Memory memory{refuser.type.encoding};
  const auto [names, choices, valid] = Signature(text, memory, refuser);
  CAPTURE(refuser.function.name(), refuser.type.name);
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

/// Refuses arguments that are otherwise valid.
void checkTypeIsRefused(const Refuser& refuser, const char* text, glblasStatus_t status, const char* cause) {
  CAPTURE(refuser.type.name);
  Memory memory{refuser.type.encoding};
  checkRefusal(refuser.function, Signature(text, memory, refuser).valid, status, cause);
  if (status == GLBLAS_STATUS_NOT_SUPPORTED) CHECK(std::string(glblasGetLastError()).contains("double"));
  memory.checkUnchanged();
}

/// A routine refuses every type that the sweeps skip, so none that it should run is left out.
void checkTypes(const Operation& operation, const char* text) {
  const bool isOnHost = text[0] == '@';
  for (const ElementType& type : elementTypes()) {
    if (operation.ex && !type.has(operation))
      checkTypeIsRefused({type.exRoutine(operation), type, true}, text, GLBLAS_STATUS_INVALID_VALUE, "type ");
    if (isOnHost || glblasSupportsType(handle(), type.id) == 1) continue;
    for (const Refuser& refuser : refusersOf(operation, {type}))
      checkTypeIsRefused(refuser, text, GLBLAS_STATUS_NOT_SUPPORTED, "");
  }
  if (!operation.ex) return;
  for (const int id : {-1, GLBLAS_C_64F + 1}) {
    checkTypeIsRefused({operation.ex->withFirst(id), elementTypes().front(), true}, text,
                       GLBLAS_STATUS_INVALID_VALUE, "type ");
  }
}

void checkOperation(const Operation& operation, const char* signature) {
  for (const Refuser& refuser : refusersOf(operation)) checkArguments(refuser, signature);
  checkTypes(operation, signature);
}

/// In the arguments of `checkTogether`, the address of this element of one allocation.
struct At {
  size_t index;
};

/// `arguments` are integers, `At`, and `Numbers` for scalars.
template <class... Types>
void checkTogether(const std::vector<Refuser>& refusers, const char* cause, const Types&... arguments) {
  for (const Refuser& refuser : refusers) {
    const Image before = Image::guards(refuser.type.encoding, kElementsPerArgument);
    const Buffer device(before);
    std::list<Image> scalars;
    const auto pass = [&]<class Type>(const Type& argument) -> Argument {
      if constexpr (std::is_same_v<Type, At>) {
        return device.at(argument.index);
      } else if constexpr (std::is_same_v<Type, Numbers>) {
        return scalars.emplace_back(Image::of(refuser.type.encoding, argument)).at(0);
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
  checkOperation(OPERATION(ScalReal), "n? alpha:real x incx?");
  checkOperation(OPERATION(Copy), "n? x incx? y incy");
  checkOperation(OPERATION(Axpy), "n? alpha x incx? y incy");
  checkOperation(OPERATION(Axpby), "n? alpha x incx? beta y incy");
  checkOperation(OPERATION(Dot), "n? result x incx? y incy?");
  checkOperation(OPERATION(Dotc), "n? result x incx? y incy?");
  checkOperation(Operation("Sdsdot"), "n? result sb x incx? y incy?");
  checkOperation(Operation("Dsdot"), "n? result:double x incx? y incy?");
  checkOperation(OPERATION(Asum), "n? result:real x incx?");
  checkOperation(OPERATION(Nrm2), "n? result:real x incx?");
  checkOperation(OPERATION(Iamax), "n? result:int x incx?");
  checkOperation(OPERATION(Iamin), "n? result:int x incx?");
  checkOperation(OPERATION(Rot), "n? x incx y incy $c:real $s:real");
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
  checkOperation(OPERATION(Hemv), "uplo n alpha a lda x incx beta y incy");
  checkOperation(OPERATION(Sbmv), "uplo n k alpha a lda x incx beta y incy");
  checkOperation(OPERATION(Hbmv), "uplo n k alpha a lda x incx beta y incy");
  checkOperation(OPERATION(Spmv), "uplo n alpha ap x incx beta y incy");
  checkOperation(OPERATION(Hpmv), "uplo n alpha ap x incx beta y incy");
  checkOperation(OPERATION(Trmv), "uplo trans diag n a lda x incx");
  checkOperation(OPERATION(Trsv), "uplo trans diag n a lda x incx");
  checkOperation(OPERATION(Tbmv), "uplo trans diag n k a lda x incx");
  checkOperation(OPERATION(Tbsv), "uplo trans diag n k a lda x incx");
  checkOperation(OPERATION(Tpmv), "uplo trans diag n ap x incx");
  checkOperation(OPERATION(Tpsv), "uplo trans diag n ap x incx");
  checkOperation(OPERATION(Ger), "m n alpha x incx y incy a lda");
  checkOperation(OPERATION(Gerc), "m n alpha x incx y incy a lda");
  checkOperation(OPERATION(Syr), "uplo n alpha x incx a lda");
  checkOperation(OPERATION(Her), "uplo n alpha:real x incx a lda");
  checkOperation(OPERATION(Spr), "uplo n alpha x incx ap");
  checkOperation(OPERATION(Hpr), "uplo n alpha:real x incx ap");
  checkOperation(OPERATION(Syr2), "uplo n alpha x incx y incy a lda");
  checkOperation(OPERATION(Her2), "uplo n alpha x incx y incy a lda");
  checkOperation(OPERATION(Spr2), "uplo n alpha x incx y incy ap");
  checkOperation(OPERATION(Hpr2), "uplo n alpha x incx y incy ap");
}

TEST_CASE("level 3 refuses each invalid argument", "[refusals]") {
  checkOperation(OPERATION(Gemm), "transa transb m n k alpha a lda b ldb beta c ldc");
  checkOperation(Operation("Gemm4x4"), "transa transb m n k alpha a lda b ldb beta c ldc");
  checkOperation(OPERATION(GemmStridedBatched),
                 "transa transb m n k alpha a lda strideA b ldb strideB beta c ldc strideC batchCount");
  checkOperation(OPERATION(Symm), "side uplo m n alpha a lda b ldb beta c ldc");
  checkOperation(OPERATION(Hemm), "side uplo m n alpha a lda b ldb beta c ldc");
  checkOperation(OPERATION(Syrk), "uplo trans n k alpha a lda beta c ldc");
  checkOperation(OPERATION(Herk), "uplo trans n k alpha:real a lda beta:real c ldc");
  checkOperation(OPERATION(Syr2k), "uplo trans n k alpha a lda b ldb beta c ldc");
  checkOperation(OPERATION(Her2k), "uplo trans n k alpha a lda b ldb beta:real c ldc");
  checkOperation(OPERATION(Trmm), "side uplo transa diag m n alpha a lda b ldb");
  checkOperation(OPERATION(Trsm), "side uplo transa diag m n alpha a lda b ldb");
  checkOperation(OPERATION(Geam), "transa transb m n alpha a lda beta b ldb c ldc");
  checkOperation(OPERATION(Dgmm), "side m n a lda x incx? c ldc");
}

TEST_CASE("transfers refuse each invalid argument", "[refusals]") {
  checkArguments({GLBLAS_FUNCTION(Memcpy), elementTypes().front()}, "dst src bytes kind");
  checkArguments({GLBLAS_FUNCTION(Memset), elementTypes().front()}, "dst value bytes");
  // Elements of every size move on every device.
  for (const ElementType& type : elementTypes()) {
    checkArguments({GLBLAS_FUNCTION(SetVector), type}, "n elemSize @x incx+ y incy+");
    checkArguments({GLBLAS_FUNCTION(GetVector), type}, "n elemSize x incx+ @y incy+");
    checkArguments({GLBLAS_FUNCTION(SetMatrix), type}, "rows cols elemSize @a lda b ldb");
    checkArguments({GLBLAS_FUNCTION(GetMatrix), type}, "rows cols elemSize a lda @b ldb");
  }
}

TEST_CASE("arguments that are invalid only together are refused", "[refusals]") {
  const At a{0};
  const At apart{64};
  const Numbers zero{0};
  const Numbers one{1};
  const auto plain = GLBLAS_OP_N;
  const auto flipped = GLBLAS_OP_T;
  checkTogether(refusersOf(OPERATION(Gemm)), "lda ", flipped, plain, 2, 2, 5, one, a, 4, a, 5, zero, apart,
                2);
  checkTogether(refusersOf(OPERATION(Gemm)), "ldb ", plain, flipped, 2, 5, 2, one, a, 2, a, 4, zero, apart,
                2);
  checkTogether(refusersOf(OPERATION(Gbmv)), "lda ", plain, 2, 2, 2, 2, one, a, 4, a, 1, zero, apart, 1);
  checkTogether(refusersOf(OPERATION(Symm)), "lda ", GLBLAS_SIDE_RIGHT, GLBLAS_FILL_MODE_LOWER, 2, 5, one, a,
                4, a, 2, zero, apart, 2);
  checkTogether(refusersOf(OPERATION(Gemm)), "c is written and overlaps a", plain, plain, 2, 2, 2, one, a, 2,
                At{8}, 2, zero, At{3}, 2);
  checkTogether(refusersOf(OPERATION(Geam)), "c is written and overlaps a", flipped, plain, 2, 2, one, a, 2,
                one, At{8}, 2, a, 2);
  checkTogether(refusersOf(OPERATION(Swap)), "y is written and overlaps x", 4, a, 1, At{3}, 1);
  checkTogether(refusersOf(OPERATION(GemmStridedBatched)), "the batches of c overlap", plain, plain, 2, 2, 2,
                one, a, 2, 0, a, 2, 0, zero, apart, 2, 3, 2);
  checkTogether(refusersOf(Operation("Dsdot")), "result ", 2, At{65}, a, 1, a, 1);
  checkTogether(refusersOf(OPERATION(Rotm)), "param[0] ", 2, a, 1, At{8}, 1, Numbers{2, 0, 0, 0, 0});
}

TEST_CASE("complex products on a triangle refuse the other kind of transpose", "[refusals]") {
  const At a{0};
  const At c{64};
  const Numbers one{1};
  const auto lower = GLBLAS_FILL_MODE_LOWER;
  const auto of = [](const Operation& operation) { return refusersOf(operation, testedComplexTypes()); };
  // With no work to do as well.
  for (const int n : {2, 0}) {
    checkTogether(of(OPERATION(Syrk)), "trans ", lower, GLBLAS_OP_C, n, 2, one, a, 2, one, c, 2);
    checkTogether(of(OPERATION(Herk)), "trans ", lower, GLBLAS_OP_T, n, 2, one, a, 2, one, c, 2);
    checkTogether(of(OPERATION(Syr2k)), "trans ", lower, GLBLAS_OP_C, n, 2, one, a, 2, a, 2, one, c, 2);
    checkTogether(of(OPERATION(Her2k)), "trans ", lower, GLBLAS_OP_T, n, 2, one, a, 2, a, 2, one, c, 2);
  }
}
