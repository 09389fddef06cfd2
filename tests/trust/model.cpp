#include "model.h"

#include <algorithm>
#include <bit>

namespace trust {
namespace {

constexpr int kLeastMirrorWords = 7200;  // Holds the largest matrix of the widest type.
constexpr int kJournalWords = 1 << 15;

std::string describe(uint32_t word) {
  return std::to_string(word) + " (" + std::to_string(std::bit_cast<float>(word)) + " as a float)";
}

}  // namespace

Model::Model(uint64_t seed) : random_(seed), handle_(create()) {
  for (Mirror& mirror : mirrors_) allocateMirror(mirror, between(kLeastMirrorWords, 2 * kLeastMirrorWords));
  allocateMirror(journal_, kJournalWords);
  for (size_t index = 0; index < mirrors_.size(); ++index) {
    const Type type = supports(kTypes[index]) ? kTypes[index] : kS;
    uploadInto({&mirrors_[index], type, 0, 1, static_cast<int>(mirrors_[index].host.size()) / type.words()});
  }
  latest_ = {mirrors_.data(), kS, 0, 1, 1};
}

Model::~Model() {
  OK(glblasDestroy(handle_));
}

void Model::allocateMirror(Mirror& mirror, int words) {
  const auto size = static_cast<size_t>(words);
  mirror = {allocate(handle_, size), std::vector<Word>(size), std::vector<uint64_t>(size)};
  count("glblasMalloc", GLBLAS_STATUS_SUCCESS);
}

void Model::reallocate() {
  Mirror& mirror = pick(mirrors_);
  if (&mirror == latest_.mirror) return;
  COUNTED(*this, glblasFree, mirror.device);
  allocateMirror(mirror, between(kLeastMirrorWords, 2 * kLeastMirrorWords));
  uploadInto({&mirror, type_, 0, 1, static_cast<int>(mirror.host.size() / 2) / type_.words()});
}

Region Model::matrix(int rows, int cols, double limit, glblasOperation_t op) {
  if (op != GLBLAS_OP_N) std::swap(rows, cols);
  return place(rows, cols, oneIn(2) ? (rows + 3) / 4 * 4 : rows + between(0, 5), limit);
}

Region Model::vector(int length, double limit) {
  constexpr std::array kIncrements{1, 1, 1, 1, 2, 3, -1, -2};
  return vector(length, pick(kIncrements), limit);
}

Region Model::propose(int rows, int cols, int leading) {
  Region region{nullptr, type_, 0, rows, cols, leading};
  const int words = type_.words();
  do {
    // A hazard needs neighbours in time to be neighbours in space.
    const bool isNear = !oneIn(3);
    region.mirror = isNear ? latest_.mirror : &pick(mirrors_);
    const int last = static_cast<int>(region.mirror->host.size()) / words - region.span();
    const int near = latest_.firstWord() + between(-region.spanWords() - 3, latest_.spanWords() + 3);
    region.offset = isNear ? std::clamp(near / words, 0, last) : between(0, last);
    if (oneIn(2)) region.offset -= region.offset % type_.lanes();
  } while (!isFree(region));
  return region;
}

Region Model::place(int rows, int cols, int leading, double limit) {
  // An upload between two calls would order them, so a place that needs none is better.
  constexpr int kTries = 8;
  Region region;
  bool isReady = false;
  for (int tried = 0; tried < kTries && !isReady; ++tried) {
    region = propose(rows, cols, leading);
    isReady = limit == kAnyBits || region.isWithin(limit);
  }
  region.forEachWord([&](size_t word) { region.mirror->claims[word] = claim_; });
  if (!isReady) uploadInto(region);
  return latest_ = region;
}

bool Model::isFree(const Region& region) const {
  bool holds = true;
  region.forEachWord([&](size_t word) { holds = holds && region.mirror->claims[word] != claim_; });
  return holds;
}

Region Model::record(int words) {
  if (journalUsed_ + words > kJournalWords) check();
  journalUsed_ += words;
  return {&journal_, kS, journalUsed_ - words, 1, words};
}

void Model::uploadInto(const Region& region) {
  Region forwards = region;
  forwards.leading = std::abs(region.leading);
  forwards.forEach([&](int row, int col) {
    const double real = between(-4, 4);
    forwards.set(row, col, {real, static_cast<double>(between(-4, 4))});
  });
  fresh_.clear();
  forwards.forEachWord([&](size_t index) {
    Word& word = region.mirror->host[index];
    word.hasAnySign = false;
    fresh_.push_back(word.bits);
  });
  COUNTED(*this, glblasSetMatrix, region.rows, region.cols, region.type.bytes(), fresh_.data(), region.rows,
          region.device(), forwards.leading);
}

void Model::count(const char* routine, glblasStatus_t status) {
  OK(status);
  recentCalls_[static_cast<size_t>(calls_++) % recentCalls_.size()] = {routine, type_.letter};
}

void Model::failOn(const std::string& where, const std::string& device, const std::string& host) const {
  std::string text = where + " is " + device + " on the device and " + host + " in the model after " +
                     std::to_string(calls_) + " calls, the last being";
  for (size_t age = std::min(recentCalls_.size(), static_cast<size_t>(calls_)); age > 0; --age) {
    const Call& call = recentCalls_[(static_cast<size_t>(calls_) - age) % recentCalls_.size()];
    text += std::string(" ") + call.routine + "/" + call.letter;
  }
  FAIL(text);
}

void Model::check() {
  const auto compare = [&](const Mirror& mirror, size_t words, const char* name) {
    std::vector<uint32_t> found(words);
    OK(glblasMemcpy(found.data(), mirror.device, words * sizeof(uint32_t), glblasMemcpyInfer));
    for (size_t index = 0; index < words; ++index) {
      const Word& wanted = mirror.host[index];
      if ((found[index] ^ wanted.bits) << (wanted.hasAnySign ? 1U : 0U) != 0)
        failOn(name + std::to_string(index), describe(found[index]), describe(wanted.bits));
    }
  };
  compare(journal_, static_cast<size_t>(journalUsed_), "recorded word ");
  for (const Mirror& mirror : mirrors_) compare(mirror, mirror.host.size(), "word ");
  journalUsed_ = 0;
}

}  // namespace trust
