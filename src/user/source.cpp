#include "user/source.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.h"
#include "user/language.h"
#include "user/size.h"

namespace glblas::user {
namespace {

constexpr std::string_view kPrefix = "glblasUser";

/// Gives an empty text outside the list, so that any token's neighbours can be compared.
std::string_view textAt(const std::vector<Token>& tokens, size_t index) {
  return index < tokens.size() ? tokens[index].text : std::string_view();
}

bool startsLoop(const Token& token) {
  return token.text == "for" || token.text == "while";
}

/// What a source declares outside its functions.
class Outline {
 public:
  explicit Outline(const std::vector<Token>& tokens) : tokens_(tokens) {
    for (size_t index = 0; index < tokens.size(); ++index) {
      if (tokens[index].directive == "define") readMacro(index);
      if (tokens[index].directive.empty()) readCode(index);
    }
  }

  [[nodiscard]] bool declares(std::string_view name) const { return declared_.contains(name); }
  [[nodiscard]] bool declaresField(size_t index) const { return fields_.contains(index); }

  /// The tokens of these functions, and of every function and macro that they name.
  [[nodiscard]] std::vector<size_t> reachedFrom(std::vector<std::string_view> pending) const {
    std::vector<size_t> reached;
    auto unvisited = bodies_;
    while (!pending.empty()) {
      const auto body = unvisited.extract(pending.back());
      pending.pop_back();
      if (!body) continue;
      for (const size_t index : body.mapped()) {
        reached.push_back(index);
        pending.push_back(tokens_[index].text);
      }
    }
    return reached;
  }

 private:
  void readMacro(size_t index) {
    if (tokens_[index - 1].directive == "#") {
      macro_ = tokens_[index].text;
      declared_.insert(macro_);
    } else {
      bodies_[macro_].push_back(index);
    }
  }

  void readCode(size_t index) {
    const std::string_view text = tokens_[index].text;
    if (depth_ == 0) {
      readOutermost(index);
    } else {
      bodies_[function_].push_back(index);
    }
    if (text == "(" || text == "{") ++depth_;
    if (text == ")" || text == "}") --depth_;
    if (depth_ == 0 && (text == ";" || text == "}")) opening_ = function_ = {};

    const std::string_view next = textAt(tokens_, index + 1);
    isInStruct_ = text == "struct" || (isInStruct_ && text != "}");
    if (isInStruct_ && (next == ";" || next == "," || next == "[")) fields_.insert(index);
  }

  void readOutermost(size_t index) {
    const Token& token = tokens_[index];
    const std::string_view before = textAt(tokens_, index - 1);
    if ((token.text == "=" || token.text == ";") && !opening_.empty() && opening_ != "const" &&
        function_.empty()) {
      // One invocation evaluates several elements, and they would share the variable.
      fail(GLBLAS_STATUS_COMPILE_FAILED, "line ", token.line,
           ": only functions, structs and const values may stand outside a function");
    }
    if (token.text == "(") function_ = before;
    if (isBuiltInFunction(token.text) && !opening_.empty() && (isIdentifier(before) || before == ","))
      declared_.insert(token.text);
    if (opening_.empty()) opening_ = token.text;
  }

  const std::vector<Token>& tokens_;
  std::set<std::string_view> declared_;  ///< Macros, and names that a built-in function also has.
  std::set<size_t> fields_;
  std::map<std::string_view, std::vector<size_t>> bodies_;
  int depth_ = 0;
  bool isInStruct_ = false;
  std::string_view opening_;  ///< The first token of the declaration being read.
  std::string_view function_;
  std::string_view macro_;
};

/// Later passes of a reduction have no inputs bound.
void requireInputsOnlyInTerm(const std::vector<Token>& tokens, const Outline& outline,
                             const Signature& signature) {
  for (const size_t index : outline.reachedFrom({"combine", "identity"})) {
    const Token& token = tokens[index];
    const auto isRead = [&](const Parameter& parameter) {
      return parameter.isInput() && (token.text == parameter.lengthName() ||
                                     (token.text == parameter.name && textAt(tokens, index + 1) == "("));
    };
    if (std::ranges::any_of(signature.parameters, isRead)) {
      fail(GLBLAS_STATUS_COMPILE_FAILED, "line ", token.line, ": combine or identity uses ", token.text,
           ", but only term may use the inputs");
    }
  }
}

bool isUsersName(const std::vector<Token>& tokens, size_t index, const Outline& outline,
                 const std::vector<std::string>& parameterNames) {
  const std::string_view word = tokens[index].text;
  const std::string_view directive = tokens[index].directive;
  if (!isIdentifier(word) || directive == "#" || directive == "pragma" || directive == "error") return false;
  const bool isSelected = textAt(tokens, index - 1) == ".";
  if (isSelected && word == "length" && textAt(tokens, index + 1) == "(") return false;
  // After a dot, a field named x cannot be told from a swizzle, so it keeps its name where it is declared
  // too.
  if (isSwizzle(word) && (isSelected || outline.declaresField(index))) return false;
  return outline.declares(word) || std::ranges::count(parameterNames, word) > 0 ||
         !(isKeyword(word) || isBuiltInFunction(word));
}

/// Drivers call x undeclared in x[i], which is the commonest mistake. A local array may have that name, so
/// this is only said if the driver objects.
std::string hintOnIndexing(const std::vector<Token>& tokens, const Signature& signature) {
  for (size_t index = 0; index < tokens.size(); ++index) {
    const auto parameter = std::ranges::find(signature.parameters, tokens[index].text, &Parameter::name);
    if (parameter == signature.parameters.end()) continue;
    const std::string_view next = textAt(tokens, index + 1);
    const std::string place = concat("\nline ", tokens[index].line, ": note: ", parameter->name);
    if (parameter->isInput() && next == "[")
      return concat(place, " is an input, which is read as ", parameter->name, "(index)");
    if (parameter->isOutput() && (next == "[" || next == "("))
      return concat(place, " is an output, which is a float that stands for element i and takes no index");
  }
  return {};
}

/// The parenthesis that closes the one at `open`, on the same side of a macro's definition.
std::optional<size_t> closingOf(const std::vector<Token>& tokens, size_t open) {
  int depth = 0;
  for (size_t index = open; index < tokens.size() && tokens[index].directive == tokens[open].directive;
       ++index) {
    if (tokens[index].text == "(") ++depth;
    if (tokens[index].text == ")") --depth;
    if (depth == 0) return index > open ? std::optional(index) : std::nullopt;
  }
  return std::nullopt;
}

/// What to write after some tokens, so that every loop counts its turns and has a way out. A compiler deletes
/// a loop that has none, and the code after it, which would leave nothing to show that it was cut short.
std::map<size_t, std::string_view> turnCounters(const std::vector<Token>& tokens) {
  std::map<size_t, std::string_view> additions;
  for (size_t index = 0; index + 1 < tokens.size(); ++index) {
    const std::optional<size_t> close =
        startsLoop(tokens[index]) ? closingOf(tokens, index + 1) : std::nullopt;
    if (!close) continue;
    // A while may end a do loop, and then has no body, unless its condition is a declaration.
    if (tokens[index].text == "for" || tokens[index + 2].text == "bool") {
      additions[*close] = " if (!takeTurn()) break; else ";
    } else {
      additions[index + 1] = "takeTurn() && (";
      additions[*close] = ")";
    }
  }
  return additions;
}

/// Takes the place off the front of a log's line: "0:3(12): ", "0(3) : " or "ERROR: 0:3: ". Gives 0 if it has
/// none.
int64_t takeLineNumber(std::string& message) {
  const size_t start = message.starts_with("ERROR: ") ? std::string_view("ERROR: ").size() : 0;
  const size_t end = message.find_first_not_of("0123456789:() ", start);
  const std::vector<std::string> numbers = split(message.substr(start, end - start), ":() ");
  if (numbers.size() < 2) return 0;
  message.erase(0, end);
  return parseInteger(numbers[1]).value_or(0);
}

}  // namespace

std::string prefixed(std::string_view name) {
  return concat(kPrefix, name);
}

Source Source::translate(std::string_view source, const Signature& signature, const gl::Driver& driver) {
  const std::vector<Token> tokens = tokenize(source);
  requireWithinLimits(tokens, signature, driver.deepestBranches);
  const Outline outline(tokens);
  if (signature.reduces) requireInputsOnlyInTerm(tokens, outline, signature);
  const std::vector<std::string> parameterNames = signature.names();
  std::map<size_t, std::string_view> additions;
  if (driver.isSoftware) additions = turnCounters(tokens);

  Source result{.hint = hintOnIndexing(tokens, signature)};
  for (size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    // GLSL 3.30 cannot join lines, so a directive is written on one and the count catches up after it.
    const bool continuesDirective =
        !token.directive.empty() && !(token.directive == "#" && token.text == "#");
    if (!continuesDirective) {
      result.text.append(static_cast<size_t>(token.line - result.lines), '\n');
      result.lines = token.line;
    }
    if (token.followsSpace) result.text += ' ';
    if (isUsersName(tokens, index, outline, parameterNames)) result.text += kPrefix;
    result.text += token.text;
    if (additions.contains(index)) result.text += additions[index];
    result.hasLoops = result.hasLoops || startsLoop(token);
  }
  return result;
}

std::string Source::explain(std::string_view log) const {
  std::string explained;
  for (std::string message : split(log, "\n")) {
    for (size_t found = 0; (found = message.find(kPrefix, found)) != std::string::npos;)
      message.erase(found, kPrefix.size());
    const int64_t line = takeLineNumber(message);
    // Warnings bury the error, and many are about the code around the user's.
    if (normalized(message).starts_with("warning")) continue;
    std::string place;
    if (line > 0) place = line <= lines ? concat("line ", line, ": ") : "after the last line: ";
    explained += concat(explained.empty() ? "" : "\n", place, message);
  }
  return explained + hint;
}

}  // namespace glblas::user
