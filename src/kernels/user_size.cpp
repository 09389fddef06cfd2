#include "kernels/user_size.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.h"
#include "kernels/user_macros.h"

namespace glblas::kernels::user {
namespace {

constexpr int64_t kTokensOfRead = 100;
constexpr Limit kMostInExpression{30'000, "tokens in one expression; split it into statements"};
constexpr Limit kMostBrackets{1024, "brackets inside one another"};
constexpr const char* kBranches =
    "branches inside one another on this device, counting loops, each else if or ?: of a chain, and each "
    "early return; use a switch or an array";
constexpr Limit kMostBranches{512, kBranches};
/// llvmpipe takes both sides of a branch that is more than 80 deep, and our own code needs some of those.
constexpr Limit kMostBranchesInSoftware{64, kBranches};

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
  /// The inside of a pair of brackets.
  struct Scope {
    int64_t outerBranches = 0;
    bool isInLoop = false;
    /// The tallest expression that has ended.
    int64_t tallest = 0;
    bool leavesEarly = false;

    // Of the statement or the item of a list that is being read.
    struct {
      int64_t tokens = 0;
      int64_t tallestPart = 0;
      int64_t branches = 0;
      bool shortCircuits = false;
      bool loops = false;
      bool leavesEarly = false;
    } item;

    [[nodiscard]] int64_t height() const { return item.tokens + item.tallestPart; }
    [[nodiscard]] int64_t branches() const {
      return outerBranches + item.branches + (item.shortCircuits ? 1 : 0);
    }

    void endItem() {
      tallest = std::max(tallest, height());
      // A compiler puts what follows an early return in a branch. In a loop, the return is a break.
      if (item.leavesEarly && !isInLoop) ++outerBranches;
      leavesEarly = leavesEarly || item.leavesEarly;
      item = {};
    }
  };

  void noteCall(const Token& name) {
    if (scopes_.size() == 1) {
      function_ = &functions_.emplace(name.text, Function{})->second;
    } else {
      function_->calls.push_back({&name, scopes_.back().branches()});
    }
  }

  void read(std::string_view text, std::string_view next) {
    Scope& scope = scopes_.back();
    auto& item = scope.item;
    ++item.tokens;
    const bool loops = text == "for" || text == "while" || text == "do" || text == "switch";
    if (loops || text == "if" || text == "?") ++item.branches;
    item.loops = item.loops || loops;
    item.shortCircuits = item.shortCircuits || ((text == "&" || text == "|") && next == text);
    item.leavesEarly = item.leavesEarly || text == "return";

    if (text == "(" || text == "[" || text == "{") {
      scopes_.push_back({.outerBranches = scope.branches(), .isInLoop = scope.isInLoop || item.loops});
    } else if ((text == ")" || text == "]" || text == "}") && scopes_.size() > 1) {
      closeScope();
    }
    if (text == "," || ((text == ";" || text == "}") && next != "else")) scopes_.back().endItem();
  }

  void closeScope() {
    Scope inner = scopes_.back();
    inner.endItem();
    scopes_.pop_back();
    auto& item = scopes_.back().item;
    item.tallestPart = std::max(item.tallestPart, inner.tallest);
    item.leavesEarly = item.leavesEarly || (inner.leavesEarly && scopes_.size() > 1);
  }

  const Limit& mostBranches_;
  std::vector<Scope> scopes_{1};
  Functions functions_;
  Function* function_ = &functions_.emplace("", Function{})->second;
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

void requireWithinLimits(const std::vector<Token>& tokens, const Signature& signature, bool isSoftware) {
  const Limit& mostBranches = isSoftware ? kMostBranchesInSoftware : kMostBranches;
  const std::vector<Token> code = expandMacros(tokens);
  Functions functions = Surveyor(mostBranches).survey(code);
  for (const Parameter& parameter : signature.parameters) {
    if (parameter.isInput()) functions.emplace(parameter.name, Function{.extent = {.tokens = kTokensOfRead}});
  }
  for (auto& [name, function] : functions) inlineCalls(functions, function, mostBranches, 0);
}

}  // namespace glblas::kernels::user
