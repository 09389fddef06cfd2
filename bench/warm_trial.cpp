#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <map>

#include "data.h"
#include "referee.h"
#include "trial.h"

namespace bench {
namespace {

constexpr int64_t kPageFloats = 1 << 14;  // The referee's reads are downloaded in pages.
constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

void fill(Library& library, Address to, const Data& data, int64_t floats) {
  const int64_t uploaded = data.planted().empty() ? std::min(floats, kPeriod) : floats;
  std::vector<float> piece;
  for (int64_t done = 0; done < uploaded; done += kPeriod) {
    piece.resize(static_cast<size_t>(std::min(kPeriod, uploaded - done)));
    data.write(done, piece);
    library.upload(to + done, piece.data(), std::ssize(piece));
  }
  for (int64_t done = uploaded; done < floats; done *= 2) {
    library.copy(to + done, to, std::min(done, floats - done));
  }
}

class WarmTrial final : public Trial {
 public:
  WarmTrial(std::shared_ptr<Library> library, const Problem& problem, bool withCopies)
      : library_(std::move(library)),
        p_(problem),
        withCopies_(withCopies && !library_->traits.usesHostMemory) {
    for (int set = 0; set < p_.independentSets; ++set) sets_.push_back(placeOperands());
    for (size_t slot = 0; withCopies_ && slot < kSlots; ++slot) placeOnHost(slot);
    library_->wait();
  }

  double time(int calls) override {
    const double start = secondsNow();
    for (int call = 0; call < calls; ++call) {
      const Arguments& arguments = sets_[nextSet_];
      if (++nextSet_ == sets_.size()) nextSet_ = 0;
      if (withCopies_) {
        runWithCopies(arguments);
      } else {
        library_->run(p_, arguments);
      }
    }
    library_->wait();
    return (secondsNow() - start) / calls;
  }

  void check() override {
    std::map<std::pair<size_t, int64_t>, std::vector<float>> pages;
    checkResults(p_, library_->traits, [&](size_t slot, int64_t position) {
      if (slot == 2 && p_.resultOnHost) return hostResult_;
      if (isDownloaded(slot)) return host(slot)[position];
      const int64_t first = position - position % kPageFloats;
      std::vector<float>& page = pages[{slot, first}];
      if (page.empty()) {
        page.resize(static_cast<size_t>(std::min(kPageFloats, p_.allocation(p_.home(slot)) - first)));
        library_->download(page.data(), {sets_[0].operands[slot].base, first}, std::ssize(page));
      }
      return page[static_cast<size_t>(position - first)];
    });
  }

 private:
  bool isUploaded(size_t slot) const { return isCopiedAs(slot, Role::input); }
  bool isDownloaded(size_t slot) const { return isCopiedAs(slot, Role::output); }
  bool isCopiedAs(size_t slot, Role role) const {
    return withCopies_ && (p_.operands[slot].role == role || p_.operands[slot].role == Role::updated);
  }
  float* host(size_t slot) const { return static_cast<float*>(host_[slot].get()); }

  Arguments placeOperands() {
    Arguments arguments{.hostResult = p_.resultOnHost ? &hostResult_ : nullptr};
    for (size_t slot = 0; slot < kSlots; ++slot) {
      Address& address = arguments.operands[slot];
      if (p_.allocation(slot) > 0) {
        address.base = device_.emplace_back(library_->allocate(p_.allocation(slot))).get();
        if (!isUploaded(slot)) fill(*library_, address, Data(p_, slot), p_.allocation(slot));
      }
      address = {arguments.operands[p_.home(slot)].base, p_.operands[slot].offset};
    }
    return arguments;
  }

  void placeOnHost(size_t slot) {
    const int64_t floats = p_.allocation(slot);
    if (floats == 0) return;
    host_[slot] =
        p_.pinned ? library_->allocatePinned(floats) : Memory(std::malloc(bytesOf(floats)), std::free);
    if (!host_[slot]) throw std::bad_alloc();
    const std::span values(host(slot), static_cast<size_t>(floats));
    if (isUploaded(slot)) {
      Data(p_, slot).write(0, values);
    } else {
      std::ranges::fill(values, kNan);
    }
  }

  void runWithCopies(const Arguments& arguments) {
    for (size_t slot = 0; slot < kSlots; ++slot) {
      const Address device = arguments.operands[slot];
      if (isUploaded(slot)) library_->upload(device, host(slot) + device.offset, p_.operands[slot].span);
    }
    library_->run(p_, arguments);
    for (size_t slot = 0; slot < kSlots; ++slot) {
      const Address device = arguments.operands[slot];
      if (isDownloaded(slot)) library_->download(host(slot) + device.offset, device, p_.operands[slot].span);
    }
  }

  std::shared_ptr<Library> library_;
  Problem p_;
  bool withCopies_;
  std::vector<Memory> device_;
  std::array<Memory, kSlots> host_;
  std::vector<Arguments> sets_;
  size_t nextSet_ = 0;
  float hostResult_ = kNan;
};

}  // namespace

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::unique_ptr<Trial> makeWarmTrial(std::shared_ptr<Library> library, const Problem& problem,
                                     bool withCopies) {
  return std::make_unique<WarmTrial>(std::move(library), problem, withCopies);
}

}  // namespace bench
