#include "user/macros.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "core/text.h"
#include "user/size.h"

namespace glblas::user {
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
  explicit Expander(std::set<std::string>& names) : names_(names) {}

  void define(Tokens definition) {
    Definition parsed{.text = definition.subspan(1)};
    if (opensList(parsed.text) && !parsed.text[0].followsSpace) parsed.parameters = takeList(parsed.text);
    macros_[definition[0].text].definitions.push_back(std::move(parsed));
  }

  void undefine(std::string_view name) { macros_.erase(name); }

  void expand(Tokens rest, std::vector<Token>& code, int level) {
    while (!rest.empty()) {
      const Token& token = rest[0];
      rest = rest.subspan(1);
      const auto found = macros_.find(token.text);
      if (found == macros_.end() || found->second.isOpen) {
        code.push_back(token);
      } else {
        const std::vector<Token> text = longestExpansion(found->second, token, rest, level + 1);
        code.insert(code.end(), text.begin(), text.end());
      }
      requireAtMost(kMostTokens, std::ssize(code), token);
    }
  }

 private:
  struct Definition {
    Tokens text;
    std::vector<Tokens> parameters;
  };

  struct Macro {
    /// One from each side of an #if.
    std::vector<Definition> definitions;
    bool isOpen = false;
  };

  /// It takes its arguments off `rest`.
  std::vector<Token> longestExpansion(Macro& macro, const Token& use, Tokens& rest, int level) {
    requireAtMost(kMostLevels, level, use);
    std::vector<Token> longest;
    const Tokens afterName = rest;
    for (const Definition& definition : macro.definitions) {
      // A macro that expands to nothing still takes time.
      requireAtMost(kMostTokens, ++expansions_, use);
      Tokens after = afterName;
      std::vector<Token> code;
      if (definition.parameters.empty() || opensList(after)) {
        const std::vector<Token> text = pasted(substitute(definition, use, after, level));
        macro.isOpen = true;
        expand(text, code, level);
        macro.isOpen = false;
      } else {
        code.push_back(use);
      }
      if (code.size() < longest.size()) continue;
      longest = std::move(code);
      rest = after;
    }
    return longest;
  }

  /// Joins the tokens around each ##.
  std::vector<Token> pasted(const std::vector<Token>& text) {
    std::vector<Token> joined;
    for (size_t index = 0; index < text.size(); ++index) {
      if (text[index].text == "#" && !joined.empty() && index + 2 < text.size()) {
        index += 2;
        constexpr size_t kLongestName = 1024;
        joined.back().text =
            *names_.insert(concat(joined.back().text, text[index].text).substr(0, kLongestName)).first;
      } else {
        joined.push_back(text[index]);
      }
    }
    return joined;
  }

  /// The macro's text at the line of its use, with the arguments that it takes off `rest`.
  std::vector<Token> substitute(const Definition& macro, const Token& use, Tokens& rest, int level) {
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
  std::set<std::string>& names_;
  int64_t expansions_ = 0;
};

}  // namespace

std::vector<Token> expandMacros(const std::vector<Token>& tokens, std::set<std::string>& pastedNames) {
  Expander expander(pastedNames);
  std::vector<Token> code;
  for (auto start = tokens.begin(); start != tokens.end();) {
    const std::string_view directive = start->directive;
    const auto end =
        std::find_if(start, tokens.end(), [&](const Token& token) { return token.directive != directive; });
    const Tokens run(std::exchange(start, end), end);
    if (directive.empty()) expander.expand(run, code, 0);
    if (directive == "define") expander.define(run);
    if (directive == "undef") expander.undefine(run[0].text);
    if (directive == "if" || directive == "elif" || directive == "line") {
      std::vector<Token> condition;
      expander.expand(run, condition, 0);
    }
  }
  return code;
}

}  // namespace glblas::user
