#include "user/size.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.h"
#include "user/macros.h"
#include "user/variables.h"

namespace glblas::user {
namespace {

constexpr int64_t kTokensOfRead = 100;
constexpr Limit kMostInExpression{30'000, "tokens in one expression; split it into statements"};
constexpr Limit kMostBrackets{1024, "brackets inside one another"};

struct Extent {
  int64_t tokens = 0;
  int64_t branches = 0;
  int64_t levels = 0;  ///< Of calls.
};

struct Function {
  struct Call {
    const Token* callee;
    int64_t branches;
  };

  Extent extent;
  /// Those that `extent` does not count yet.
  std::vector<Call> calls;
  bool isOpen = false;
};

using Functions = std::multimap<std::string_view, Function>;

/// Measures each function by itself. It takes any text, and leaves finding mistakes to the driver.
class Surveyor {
 public:
  explicit Surveyor(const Limit& mostBranches) : mostBranches_(mostBranches) {}

  Functions survey(const std::vector<Token>& code) {
    for (size_t index = 0; index < code.size(); ++index) {
      const Token& token = code[index];
      const std::string_view next = index + 1 < code.size() ? code[index + 1].text : "";
      if (next == "(" && isIdentifier(token.text) && !isKeyword(token.text)) noteCall(token);
      read(token.text, next);
      Extent& extent = function_->extent;
      extent = {extent.tokens + 1, std::max(extent.branches, scopes_.back().branches())};
      requireAtMost(mostBranches_, extent.branches, token);
      requireAtMost(kMostBrackets, std::ssize(scopes_) - 1, token);
      requireAtMost(kMostInExpression, scopes_.back().height(), token);
    }
    return std::move(functions_);
  }

 private:
  /// Ends at a comma too.
  struct Expression {
    int64_t tokens = 0;
    int64_t tallestPart = 0;
    int64_t choices = 0;
    bool shortCircuits = false;
  };

  struct Statement {
    int64_t branches = 0;
    int64_t branchesAtIf = 0;
    int64_t unendedDos = 0;
    bool assigns = false;
    bool loops = false;
    bool returns = false;
    bool jumps = false;  ///< By break or continue.
  };

  /// The inside of a pair of brackets.
  struct Scope {
    int64_t outerBranches = 0;
    // Of what has ended.
    int64_t tallest = 0;
    bool returns = false;
    bool jumps = false;
    // What is being read.
    Expression expression;
    Statement statement;

    [[nodiscard]] int64_t height() const { return expression.tokens + expression.tallestPart; }
    [[nodiscard]] int64_t branches() const {
      return outerBranches + statement.branches + expression.choices + (expression.shortCircuits ? 1 : 0);
    }

    void endExpression() {
      tallest = std::max(tallest, height());
      expression = {};
    }

    void endStatement() {
      const bool jumpsOut = statement.jumps && !statement.loops;
      // A compiler puts what follows in a branch.
      if (statement.returns || jumpsOut) ++outerBranches;
      returns = returns || statement.returns;
      jumps = jumps || jumpsOut;
      statement = {};
    }
  };

  void noteCall(const Token& name) {
    if (scopes_.size() == 1 && !scopes_[0].statement.assigns) {
      function_ = &functions_.emplace(name.text, Function{})->second;
    } else {
      function_->calls.push_back({&name, scopes_.back().branches()});
    }
  }

  static void readControl(std::string_view text, Statement& statement) {
    if (text == "while" && statement.unendedDos > 0) {
      --statement.unendedDos;
    } else if (text == "for" || text == "while" || text == "do" || text == "switch") {
      ++statement.branches;
      statement.loops = true;
    }
    if (text == "do") ++statement.unendedDos;
    if (text == "if") statement.branchesAtIf = ++statement.branches;
    if (text == "else") statement.branches = statement.branchesAtIf;
    statement.assigns = statement.assigns || text == "=";
    statement.returns = statement.returns || text == "return";
    statement.jumps = statement.jumps || text == "break" || text == "continue";
  }

  void read(std::string_view text, std::string_view next) {
    Expression& expression = scopes_.back().expression;
    ++expression.tokens;
    if (text == "?") ++expression.choices;
    if ((text == "&" || text == "|") && next == text) expression.shortCircuits = true;
    readControl(text, scopes_.back().statement);

    if (text == "(" || text == "[" || text == "{") {
      scopes_.push_back({.outerBranches = scopes_.back().branches()});
    } else if ((text == ")" || text == "]" || text == "}") && scopes_.size() > 1) {
      closeScope();
    }
    Scope& scope = scopes_.back();
    if (text == "," || text == ";" || text == "}") scope.endExpression();
    const bool goesOn = next == "else" || (next == "while" && scope.statement.unendedDos > 0);
    if ((text != ";" && text != "}") || goesOn) return;
    scope.endStatement();
    if (scopes_.size() == 1) function_ = outside_;
  }

  void closeScope() {
    Scope inner = scopes_.back();
    inner.endExpression();
    inner.endStatement();
    scopes_.pop_back();
    Scope& outer = scopes_.back();
    outer.expression.tallestPart = std::max(outer.expression.tallestPart, inner.tallest);
    const bool isFunction = scopes_.size() == 1;
    outer.statement.returns = outer.statement.returns || (inner.returns && !isFunction);
    outer.statement.jumps = outer.statement.jumps || inner.jumps;
  }

  const Limit& mostBranches_;
  std::vector<Scope> scopes_{1};
  Functions functions_;
  Function* outside_ = &functions_.emplace("", Function{})->second;
  Function* function_ = outside_;
};

/// Compilers inline every call. Of functions with one name, a call counts as the largest.
void inlineCalls(Functions& functions, Function& caller, const Limit& mostBranches, int level) {
  caller.isOpen = true;
  for (const Function::Call& call : std::exchange(caller.calls, {})) {
    Extent largest;
    for (auto [each, end] = functions.equal_range(call.callee->text); each != end; ++each) {
      Function& callee = each->second;
      if (callee.isOpen) continue;
      requireAtMost(kMostLevels, level + 1, *call.callee);
      inlineCalls(functions, callee, mostBranches, level + 1);
      largest = {std::max(largest.tokens, callee.extent.tokens),
                 std::max(largest.branches, callee.extent.branches),
                 std::max(largest.levels, callee.extent.levels + 1)};
    }
    Extent& extent = caller.extent;
    extent = {extent.tokens + largest.tokens, std::max(extent.branches, call.branches + largest.branches),
              std::max(extent.levels, largest.levels)};
    requireAtMost(kMostTokens, extent.tokens, *call.callee);
    requireAtMost(mostBranches, extent.branches, *call.callee);
    requireAtMost(kMostLevels, extent.levels, *call.callee);
  }
  caller.isOpen = false;
}

}  // namespace

void requireAtMost(const Limit& limit, int64_t count, const Token& place) {
  if (count > limit.most) {
    fail(GLBLAS_STATUS_COMPILE_FAILED, "line ", place.line, ": the source is past the limit of ", limit.most,
         " ", limit.what);
  }
}

void requireWithinLimits(const std::vector<Token>& tokens, const Signature& signature,
                         int64_t deepestBranches) {
  const Limit mostBranches{deepestBranches,
                           "branches inside one another on this device, where else if, ?:, return, break and "
                           "continue each put what follows them one deeper; use an array"};
  std::set<std::string> pastedNames;
  const std::vector<Token> code = expandMacros(tokens, pastedNames);
  Functions functions = Surveyor(mostBranches).survey(code);
  requireModestVariables(code);
  for (const Parameter& parameter : signature.parameters) {
    if (parameter.isInput()) functions.emplace(parameter.name, Function{.extent = {.tokens = kTokensOfRead}});
  }
  for (auto& [name, function] : functions) inlineCalls(functions, function, mostBranches, 0);
}

}  // namespace glblas::user
