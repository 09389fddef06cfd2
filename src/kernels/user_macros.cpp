#include "kernels/user_macros.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "kernels/user_size.h"

namespace glblas::kernels::user {
namespace {

using Tokens = std::span<const Token>;

/// Takes "(a, b)" off the front, and gives what the commas part.
std::vector<Tokens> takeList(Tokens& rest) {
  std::vector<Tokens> items;
  size_t start = 1;
  size_t index = 0;
  for (int depth = 0; index < rest.size() && (index == 0 || depth > 0); ++index) {
    const std::string_view text = rest[index].text;
    depth += text == "(" ? 1 : text == ")" ? -1 : 0;
    if (depth > (text == "," ? 1 : 0)) continue;
    items.push_back(rest.subspan(start, index - start));
    start = index + 1;
  }
  rest = rest.subspan(index);
  return items;
}

bool opensList(Tokens rest) {
  return !rest.empty() && rest[0].text == "(";
}

class Expander {
 public:
  void define(Tokens definition) {
    Macro macro{.text = definition.subspan(1)};
    if (opensList(macro.text) && !macro.text[0].followsSpace) macro.parameters = takeList(macro.text);
    Macro& known = macros_[definition[0].text];
    if (macro.text.size() >= known.text.size()) known = std::move(macro);
  }

  void expand(Tokens rest, std::vector<Token>& code, int level) {
    while (!rest.empty()) {
      const Token& token = rest[0];
      rest = rest.subspan(1);
      requireAtMost(kMostTokens, std::ssize(code) + 1, token);
      const auto found = macros_.find(token.text);
      Macro* macro = found == macros_.end() ? nullptr : &found->second;
      if (macro == nullptr || macro->isOpen || (!macro->parameters.empty() && !opensList(rest))) {
        code.push_back(token);
        continue;
      }
      requireAtMost(kMostLevels, level + 1, token);
      // A macro that expands to nothing still takes time.
      requireAtMost(kMostTokens, ++expansions_, token);
      const std::vector<Token> text = substitute(*macro, token, rest, level + 1);
      macro->isOpen = true;
      expand(text, code, level + 1);
      macro->isOpen = false;
    }
  }

 private:
  struct Macro {
    Tokens text;
    std::vector<Tokens> parameters;
    bool isOpen = false;
  };

  /// The macro's text at the line of its use, with the arguments that it takes off `rest`.
  std::vector<Token> substitute(const Macro& macro, const Token& use, Tokens& rest, int level) {
    std::map<std::string_view, std::vector<Token>> values;
    const std::vector<Tokens> arguments = macro.parameters.empty() ? std::vector<Tokens>() : takeList(rest);
    for (size_t index = 0; index < std::min(arguments.size(), macro.parameters.size()); ++index) {
      for (const Token& name : macro.parameters[index]) expand(arguments[index], values[name.text], level);
    }
    std::vector<Token> text;
    for (const Token& token : macro.text) {
      if (const auto value = values.find(token.text); value != values.end()) {
        text.insert(text.end(), value->second.begin(), value->second.end());
      } else {
        text.push_back({.text = token.text, .line = use.line});
      }
      requireAtMost(kMostTokens, std::ssize(text), use);
    }
    return text;
  }

  std::map<std::string_view, Macro> macros_;
  int64_t expansions_ = 0;
};

}  // namespace

std::vector<Token> expandMacros(const std::vector<Token>& tokens) {
  Expander expander;
  std::vector<Token> code;
  for (auto start = tokens.begin(); start != tokens.end();) {
    const std::string_view directive = start->directive;
    const auto end =
        std::find_if(start, tokens.end(), [&](const Token& token) { return token.directive != directive; });
    const Tokens run(std::exchange(start, end), end);
    if (directive == "define") expander.define(run);
    if (directive.empty()) expander.expand(run, code, 0);
  }
  return code;
}

}  // namespace glblas::kernels::user
