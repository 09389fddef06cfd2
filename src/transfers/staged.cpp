#include "transfers/staged.h"

#include <algorithm>
#include <deque>

#include "transfers/regions.h"
#include "transfers/watching.h"

namespace glblas::transfers {
namespace {

/// Visits blocks that fit a staging slot. There are several even in a small copy, so that the host's part of
/// one overlaps the device's part of another.
template <class Visit>
void forEachChunk(const View& view, const HostView& host, const Staging& staging, const Visit& visit) {
  constexpr int64_t kLeastChunkBytes = int64_t{1} << 20;
  constexpr int64_t kLeastChunks = 4;
  const int64_t wanted = std::max(floorPowerOfTwo(view.bytes() / kLeastChunks), kLeastChunkBytes);
  const int64_t cells = std::min(wanted, staging.slotBytes()) / view.type.bytes();
  const int64_t rows = std::min(view.rows(), cells);
  const int64_t cols = cells / rows;
  for (int64_t col = 0; col < view.cols(); col += cols) {
    for (int64_t row = 0; row < view.rows(); row += rows) {
      const View chunk =
          view.block(row, col, std::min(rows, view.rows() - row), std::min(cols, view.cols() - col));
      visit(chunk, host.block(row, col, chunk.rows(), chunk.cols()));
    }
  }
}

/// A chunk that the device has been asked to put in staging.
struct Arrival {
  HostView to;
  View from;
  HostRegion region;
  std::shared_ptr<uint64_t> point = std::make_shared<uint64_t>(0);
};

void collect(Handle& handle, const Arrival& arrival) {
  handle.worker().call([&](Device& device) { device.timeline().waitFor(*arrival.point); });
  handle.staging().copier().copy(arrival.to, arrival.region.onHost(arrival.from));
}

/// The region is filled with a NaN that is rare in data, and each word has arrived once it differs. One that
/// never does may be that very NaN, which a second try with another tells.
void downloadWatching(Handle& handle, const HostRegion& region, const View& from) {
  const auto command = [&](Device& device) {
    // Like any download, it returns only after the calls before it.
    device.finishBeforeNextPass();
    downloadRegion(device, region, from);
  };
  constexpr uint32_t kNotYet = 0x7fa5c3e1;
  auto* words = reinterpret_cast<uint32_t*>(region.data);
  const int64_t count = from.bytes() / kWordBytes;
  std::fill_n(words, count, kNotYet);
  int64_t arrived = 0;
  const auto hasArrived = [&] {
    while (arrived < count && peek(region, arrived) != kNotYet) ++arrived;
    return arrived == count;
  };
  if (runAndWatch(handle.worker(), command, hasArrived)) return;

  std::vector<int64_t> doubtful;
  for (; arrived < count; ++arrived) {
    if (words[arrived] == kNotYet) doubtful.push_back(arrived);
  }
  for (const int64_t index : doubtful) words[index] = ~kNotYet;
  const auto isSettled = [&](int64_t index) { return peek(region, index) != ~kNotYet; };
  if (!runAndWatch(handle.worker(), command, [&] { return std::ranges::all_of(doubtful, isSettled); }))
    failAsUndelivered(handle.worker());
}

}  // namespace

void upload(Handle& handle, const View& to, const HostView& from) {
  Staging& staging = handle.staging();
  const std::scoped_lock lock(staging.mutex());
  forEachChunk(to, from, staging, [&](const View& chunk, const HostView& source) {
    const HostRegion region = staging.reserve(chunk.bytes());
    staging.copier().copy(region.onHost(chunk), source);
    handle.worker().post([=](Device& device) { uploadRegion(device, chunk, region); });
  });
}

void download(Handle& handle, const HostView& to, const View& from) {
  Staging& staging = handle.staging();
  const std::scoped_lock lock(staging.mutex());
  std::deque<Arrival> arrivals;
  forEachChunk(from, to, staging, [&](const View& chunk, const HostView& destination) {
    constexpr int64_t kMostWatchedBytes = 16384;
    const HostRegion region = staging.reserve(chunk.bytes());
    if (region.storage != nullptr && from.bytes() <= kMostWatchedBytes) {
      downloadWatching(handle, region, chunk);
      staging.copier().copy(destination, region.onHost(chunk));
      return;
    }
    const Arrival& arrival = arrivals.emplace_back(Arrival{destination, chunk, region});
    handle.worker().post([arrival](Device& device) {
      downloadRegion(device, arrival.region, arrival.from);
      *arrival.point = device.mark();
    });
    if (arrivals.size() < Staging::kSlots / 2) return;
    collect(handle, arrivals.front());
    arrivals.pop_front();
  });
  for (const Arrival& arrival : arrivals) collect(handle, arrival);
}

}  // namespace glblas::transfers
