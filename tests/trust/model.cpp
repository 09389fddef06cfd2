#include "model.h"

#include <algorithm>
#include <cmath>

namespace trust {
namespace {

constexpr int kLeastMirrorFloats = 6100;  // Holds the longest vector at the widest increment.
constexpr int kJournalFloats = 1 << 15;

}  // namespace

Model::Model(uint64_t seed) : random_(seed), handle_(create()) {
  for (Mirror& mirror : mirrors_) allocateMirror(mirror, between(kLeastMirrorFloats, 2 * kLeastMirrorFloats));
  allocateMirror(journal_, kJournalFloats);
  for (Mirror& mirror : mirrors_) uploadInto({&mirror, 0, 1, static_cast<int>(mirror.host.size())});
  latest_ = {mirrors_.data(), 0, 1, 1};
}

Model::~Model() {
  OK(glblasDestroy(handle_));
}

void Model::allocateMirror(Mirror& mirror, int floats) {
  const auto size = static_cast<size_t>(floats);
  mirror = {allocate(handle_, size), Floats(size), std::vector<uint64_t>(size)};
  count("glblasMalloc", GLBLAS_STATUS_SUCCESS);
}

void Model::reallocate() {
  Mirror& mirror = mirrors_[static_cast<size_t>(random_() % mirrors_.size())];
  if (&mirror == latest_.mirror) return;
  COUNTED(*this, glblasFree, mirror.device);
  allocateMirror(mirror, between(kLeastMirrorFloats, 2 * kLeastMirrorFloats));
  uploadInto({&mirror, 0, 1, static_cast<int>(mirror.host.size() / 2)});
}

Region Model::matrix(int rows, int cols, float limit, bool transposed) {
  if (transposed) std::swap(rows, cols);
  return place(rows, cols, oneIn(2) ? (rows + 3) / 4 * 4 : rows + between(0, 5), limit);
}

Region Model::vector(int length, float limit) {
  constexpr std::array kIncrements{1, 1, 1, 1, 2, 3, -1, -2};
  return place(1, length, kIncrements[random_() % kIncrements.size()], limit);
}

Region Model::place(int rows, int cols, int leading, float limit) {
  Region region{nullptr, 0, rows, cols, leading};
  do {
    // A hazard needs neighbours in time to be neighbours in space.
    const bool isNear = !oneIn(3);
    region.mirror = isNear ? latest_.mirror : &mirrors_[static_cast<size_t>(random_() % mirrors_.size())];
    const int last = static_cast<int>(region.mirror->host.size()) - region.span();
    region.offset =
        isNear ? std::clamp(latest_.offset + between(-region.span() - 3, latest_.span() + 3), 0, last)
               : between(0, last);
    if (oneIn(2)) region.offset -= region.offset % 4;
  } while (!claim(region));
  bool isSmall = true;
  region.forEach([&](int row, int col) { isSmall = isSmall && std::abs(region.at(row, col)) <= limit; });
  if (!isSmall) uploadInto(region);
  return latest_ = region;
}

bool Model::claim(const Region& region) const {
  std::vector<uint64_t>& claims = region.mirror->claims;
  bool isFree = true;
  region.forEach([&](int row, int col) { isFree = isFree && claims[region.index(row, col)] != claim_; });
  if (isFree) region.forEach([&](int row, int col) { claims[region.index(row, col)] = claim_; });
  return isFree;
}

Region Model::record(int length) {
  if (journalUsed_ + length > kJournalFloats) check();
  journalUsed_ += length;
  return {&journal_, journalUsed_ - length, 1, length};
}

void Model::uploadInto(const Region& region) {
  Region forwards = region;
  forwards.leading = std::abs(region.leading);
  fresh_.clear();
  forwards.forEach([&](int row, int col) {
    fresh_.push_back(forwards.at(row, col) = static_cast<float>(between(-4, 4)));
  });
  COUNTED(*this, glblasSetMatrix, region.rows, region.cols, sizeof(float), fresh_.data(), region.rows,
          region.device(), forwards.leading);
}

void Model::count(const char* routine, glblasStatus_t status) {
  OK(status);
  recentRoutines_[static_cast<size_t>(calls_++) % recentRoutines_.size()] = routine;
}

void Model::expectEqual(float device, float host, const std::string& where) const {
  if (device == host) return;
  std::string text = where + " is " + std::to_string(device) + " on the device and " + std::to_string(host) +
                     " in the model after " + std::to_string(calls_) + " calls, the last being";
  for (size_t age = std::min(recentRoutines_.size(), static_cast<size_t>(calls_)); age > 0; --age)
    (text += " ") += recentRoutines_[(static_cast<size_t>(calls_) - age) % recentRoutines_.size()];
  FAIL(text);
}

void Model::check() {
  const auto compare = [&](const Mirror& mirror, size_t floats, const char* name) {
    const Floats values = download(mirror.device, floats);
    const auto [device, host] = std::mismatch(values.begin(), values.end(), mirror.host.begin());
    if (device != values.end()) expectEqual(*device, *host, name + std::to_string(device - values.begin()));
  };
  compare(journal_, static_cast<size_t>(journalUsed_), "recorded float ");
  for (const Mirror& mirror : mirrors_) compare(mirror, mirror.host.size(), "float ");
  journalUsed_ = 0;
}

}  // namespace trust
