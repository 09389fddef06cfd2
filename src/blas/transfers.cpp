#include "blas/transfers.h"

#include <algorithm>
#include <cstring>
#include <deque>

#include "core/error.h"
#include "kernels/transfer.h"

namespace glblas::blas {
namespace {

/// Visits blocks that fit a staging slot. There are several even in a small copy, so that the host's part of
/// one overlaps the device's part of another.
template <class Visit>
void forEachChunk(const View& view, HostMatrix host, const Staging& staging, const Visit& visit) {
  constexpr int64_t kLeastChunk = int64_t{1} << 18;
  const int64_t floats =
      std::min(std::max(floorPowerOfTwo(view.cells() / 4), kLeastChunk), staging.slotFloats());
  const int64_t rows = std::min(view.rows(), floats);
  const int64_t cols = floats / rows;
  for (int64_t col = 0; col < view.cols(); col += cols) {
    for (int64_t row = 0; row < view.rows(); row += rows) {
      visit(view.block(row, col, std::min(rows, view.rows() - row), std::min(cols, view.cols() - col)),
            host.from(row, col));
    }
  }
}

/// A chunk that the device has been asked to put in staging.
struct Arrival {
  HostMatrix to;
  View shape;
  HostRegion region;
  std::shared_ptr<uint64_t> point = std::make_shared<uint64_t>(0);
};

void unstage(Staging& staging, HostMatrix to, const View& shape, const HostRegion& region) {
  staging.copier().copy(to, {region.data, shape.rows()}, shape.rows(), shape.cols());
}

void collect(Handle& handle, const Arrival& arrival) {
  handle.worker().call([&](Device& device) { device.timeline().waitFor(*arrival.point); });
  unstage(handle.staging(), arrival.to, arrival.shape, arrival.region);
}

/// Reads a word that the device may be writing.
uint32_t peek(const HostRegion& region, int64_t index) {
  return std::atomic_ref(reinterpret_cast<uint32_t*>(region.data)[index]).load(std::memory_order_acquire);
}

/// Watching mapped memory is several microseconds quicker than a fence. If `hasArrived` stays false, the
/// device is waited for after all. Gives its last answer.
template <class Command, class Predicate>
bool runAndWatch(Worker& worker, const Command& command, const Predicate& hasArrived) {
  constexpr std::chrono::microseconds kPatience{500};
  worker.waitFor(worker.post([&](Device& device) {
    command(device);
    device.flush();
  }));
  if (spinUntil(hasArrived, kPatience)) return true;
  worker.call([](Device& device) { device.finish(); });
  return hasArrived();
}

/// On the worker, so that the failure sticks to the handle.
void failAsUndelivered(Worker& worker) {
  worker.call([](Device&) {
    fail(GLBLAS_STATUS_EXECUTION_FAILED, "the device finished without delivering a result");
  });
}

/// The region is filled with a NaN that is rare in data, and each float has arrived once it differs. One that
/// never does may be that very NaN, which a second try with another tells.
void downloadWatching(Handle& handle, const HostRegion& region, const View& from) {
  const auto command = [&](Device& device) {
    // Like any download, it returns only after the calls before it.
    device.finishBeforeNextPass();
    kernels::download(device, region, from);
  };
  constexpr uint32_t kNotYet = 0x7fa5c3e1;
  auto* words = reinterpret_cast<uint32_t*>(region.data);
  std::fill_n(words, from.cells(), kNotYet);
  int64_t arrived = 0;
  const auto hasArrived = [&] {
    while (arrived < from.cells() && peek(region, arrived) != kNotYet) ++arrived;
    return arrived == from.cells();
  };
  if (runAndWatch(handle.worker(), command, hasArrived)) return;

  std::vector<int64_t> doubtful;
  for (; arrived < from.cells(); ++arrived) {
    if (words[arrived] == kNotYet) doubtful.push_back(arrived);
  }
  for (const int64_t index : doubtful) words[index] = ~kNotYet;
  const auto isSettled = [&](int64_t index) { return peek(region, index) != ~kNotYet; };
  if (!runAndWatch(handle.worker(), command, [&] { return std::ranges::all_of(doubtful, isSettled); }))
    failAsUndelivered(handle.worker());
}

}  // namespace

void upload(Handle& handle, const View& to, HostMatrix from) {
  Staging& staging = handle.staging();
  const std::scoped_lock lock(staging.mutex());
  forEachChunk(to, from, staging, [&](const View& chunk, HostMatrix source) {
    const HostRegion region = staging.reserve(chunk.cells());
    staging.copier().copy({region.data, chunk.rows()}, source, chunk.rows(), chunk.cols());
    handle.worker().post([=](Device& device) { kernels::upload(device, chunk, region); });
  });
}

void download(Handle& handle, HostMatrix to, const View& from) {
  Staging& staging = handle.staging();
  const std::scoped_lock lock(staging.mutex());
  std::deque<Arrival> arrivals;
  forEachChunk(from, to, staging, [&](const View& chunk, HostMatrix destination) {
    constexpr int64_t kMostWatched = 4096;
    const HostRegion region = staging.reserve(chunk.cells());
    if (region.storage != nullptr && from.cells() <= kMostWatched) {
      downloadWatching(handle, region, chunk);
      unstage(staging, destination, chunk, region);
      return;
    }
    const Arrival& arrival = arrivals.emplace_back(Arrival{destination, chunk, region});
    handle.worker().post([arrival](Device& device) {
      kernels::download(device, arrival.region, arrival.shape);
      *arrival.point = device.mark();
    });
    if (arrivals.size() < Staging::kSlots / 2) return;
    collect(handle, arrivals.front());
    arrivals.pop_front();
  });
  for (const Arrival& arrival : arrivals) collect(handle, arrival);
}

void fetchResult(Handle& handle, void* result, int64_t floats,
                 const std::function<void(Device&, const View&)>& reduction) {
  const std::scoped_lock lock(handle.staging().mutex());
  const HostRegion region = handle.staging().reserve(kLanes);
  const View shape = View::vector(floats);
  if (region.storage == nullptr) {
    handle.worker().waitFor(handle.worker().post([&](Device& device) {
      const ScratchPool::Lease words = device.scratch().borrow(kLanes, 1);
      reduction(device, words.shaped(shape));
      device.readTexels(*words.storage(), region.data, 1);
    }));
    std::memcpy(result, region.data, bytesOf(floats));
    return;
  }
  std::memset(region.data, 0, kTexelBytes);
  const auto isStamped = [&] { return peek(region, 1) != 0 && peek(region, 3) != 0; };
  const auto command = [&](Device& device) { reduction(device, shape.in(region.storage, region.offset)); };
  if (!runAndWatch(handle.worker(), command, isStamped)) failAsUndelivered(handle.worker());
  const std::array words{peek(region, 0), peek(region, 2)};
  std::memcpy(result, words.data(), bytesOf(floats));
}

}  // namespace glblas::blas
