#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <map>

#include "data.h"
#include "referee.h"
#include "trial.h"

namespace bench {
namespace {

constexpr int64_t kPageElements = 1 << 14;  // The referee's reads are downloaded in pages.

/// All ones is a NaN in every type, and no index.
void poison(void* memory, size_t bytes) {
  std::memset(memory, 0xff, bytes);
}

void fill(Library& library, Address to, const Problem& problem, size_t slot) {
  const Data data(problem, slot);
  const ElementType& type = problem.type;
  const int64_t elements = problem.allocation(slot);
  const int64_t uploaded = data.planted().empty() ? std::min(elements, kPeriod) : elements;
  std::vector<std::byte> period(type.bytesOf(std::min(elements, kPeriod)));
  data.write(std::min(elements, kPeriod), period.data());
  for (int64_t done = 0; done < uploaded; done += kPeriod) {
    if (done > 0) data.advance(done, period.data());
    library.upload(to + type.bytesOf(done), period.data(), type.bytesOf(std::min(kPeriod, uploaded - done)));
  }
  for (int64_t done = uploaded; done < elements; done *= 2) {
    library.copy(to + type.bytesOf(done), to, type.bytesOf(std::min(done, elements - done)));
  }
}

class WarmTrial final : public Trial {
 public:
  WarmTrial(std::shared_ptr<Library> library, const Problem& problem, bool withCopies)
      : library_(std::move(library)),
        p_(problem),
        withCopies_(withCopies && !library_->traits.usesHostMemory) {
    poison(&hostResult_, sizeof hostResult_);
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
    std::map<std::pair<size_t, int64_t>, std::vector<std::byte>> pages;
    checkResults(p_, library_->traits, [&](size_t slot, int64_t position) -> const void* {
      if (slot == 2 && p_.resultOnHost) return &hostResult_;
      if (isDownloaded(slot)) return host(slot) + bytesOf(position);
      const int64_t first = position - position % kPageElements;
      std::vector<std::byte>& page = pages[{slot, first}];
      if (page.empty()) {
        page.resize(bytesOf(std::min(kPageElements, p_.allocation(p_.home(slot)) - first)));
        library_->download(page.data(), {sets_[0].operands[slot].base, bytesOf(first)}, page.size());
      }
      return &page[bytesOf(position - first)];
    });
  }

 private:
  bool isUploaded(size_t slot) const { return isCopiedAs(slot, Role::input); }
  bool isDownloaded(size_t slot) const { return isCopiedAs(slot, Role::output); }
  bool isCopiedAs(size_t slot, Role role) const {
    return withCopies_ && (p_.operands[slot].role == role || p_.operands[slot].role == Role::updated);
  }
  std::byte* host(size_t slot) const { return static_cast<std::byte*>(host_[slot].get()); }
  size_t bytesOf(int64_t elements) const { return p_.type.bytesOf(elements); }

  Arguments placeOperands() {
    Arguments arguments{.hostResult = p_.resultOnHost ? &hostResult_ : nullptr};
    for (size_t slot = 0; slot < kSlots; ++slot) {
      Address& address = arguments.operands[slot];
      if (p_.allocation(slot) > 0) {
        address.base = device_.emplace_back(library_->allocate(bytesOf(p_.allocation(slot)))).get();
        if (!isUploaded(slot)) fill(*library_, address, p_, slot);
      }
      address = {arguments.operands[p_.home(slot)].base, bytesOf(p_.operands[slot].offset)};
    }
    return arguments;
  }

  void placeOnHost(size_t slot) {
    const size_t bytes = bytesOf(p_.allocation(slot));
    if (bytes == 0) return;
    host_[slot] = p_.pinned ? library_->allocatePinned(bytes) : Memory(std::malloc(bytes), std::free);
    if (!host_[slot]) throw std::bad_alloc();
    if (isUploaded(slot)) {
      Data(p_, slot).write(p_.allocation(slot), host(slot));
    } else {
      poison(host(slot), bytes);
    }
  }

  void runWithCopies(const Arguments& arguments) {
    for (size_t slot = 0; slot < kSlots; ++slot) {
      const Address device = arguments.operands[slot];
      if (isUploaded(slot))
        library_->upload(device, host(slot) + device.offset, bytesOf(p_.operands[slot].span));
    }
    library_->run(p_, arguments);
    for (size_t slot = 0; slot < kSlots; ++slot) {
      const Address device = arguments.operands[slot];
      if (isDownloaded(slot))
        library_->download(host(slot) + device.offset, device, bytesOf(p_.operands[slot].span));
    }
  }

  std::shared_ptr<Library> library_;
  Problem p_;
  bool withCopies_;
  std::vector<Memory> device_;
  std::array<Memory, kSlots> host_;
  std::vector<Arguments> sets_;
  size_t nextSet_ = 0;
  AnyElement hostResult_{};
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
