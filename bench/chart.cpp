#include <algorithm>
#include <cmath>
#include <sstream>

#include "report.h"

namespace bench {
namespace {

constexpr int kLabelsWidth = 340;
constexpr int kPlotWidth = 440;
constexpr int kValuesWidth = 60;
constexpr int kTop = 64;
constexpr int kRowHeight = 22;

struct Bar {
  Goal goal;
  double mean = 0;
  double least = HUGE_VAL;
  double most = 0;
};

std::vector<Bar> barsOf(const Results& results) {
  std::vector<Bar> bars;
  for (const Results& group : groupByGoal(results)) {
    const Goal& goal = group[0].measured.goal;
    Bar bar{goal, meanRatio(group, goal.peer)};
    if (goal.ratio == 0 || bar.mean == 0 || goal.peer == kPlain) continue;
    for (const Result& result : group) {
      const double ratio = result.ratioTo(goal.peer);
      if (ratio > 0) bar.least = std::min(bar.least, ratio);
      bar.most = std::max(bar.most, ratio);
    }
    bars.push_back(bar);
  }
  std::ranges::stable_sort(bars, std::greater(), &Bar::mean);
  return bars;
}

/// Ratios lie on a logarithmic axis, between two powers of two.
class Chart {
 public:
  Chart(const std::vector<Bar>& bars, const std::string& device)
      : bottom_(kTop + kRowHeight * static_cast<int>(bars.size())) {
    for (const Bar& bar : bars) {
      lowest_ = std::min(lowest_, static_cast<int>(std::floor(std::log2(bar.least))));
      highest_ = std::max(highest_, static_cast<int>(std::ceil(std::log2(bar.most))));
    }
    const int width = kLabelsWidth + kPlotWidth + kValuesWidth;
    svg_ << R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="12" width=")"
         << width << R"(" height=")" << bottom_ + 28 << R"(" viewBox="0 0 )" << width << ' ' << bottom_ + 28
         << "\">\n"
         << R"(<rect width="100%" height="100%" fill="white"/>)"
         << "\n<g font-size=\"16\">\n";
    text(12, 24, "start",
         "Speed of glblas relative to " +
             std::string(bars[0].goal.peer == kPeers[0] ? "cuBLAS" : "OpenBLAS") + " on " + device);
    svg_ << "</g>\n";
    text(12, 44, "start", "Bars are geometric means. Black lines run from the worst case to the best.");
    drawAxis();
    int y = kTop + kRowHeight / 2;
    for (const Bar& bar : bars) {
      drawBar(bar, y);
      y += kRowHeight;
    }
  }

  std::string svg() const { return svg_.str() + "</svg>\n"; }

 private:
  void drawAxis() {
    for (int power = lowest_; power <= highest_; ++power) {
      const int x = xOf(std::exp2(power));
      line(x, kTop, x, bottom_, power == 0 ? "#555" : "#ddd", 1);
      constexpr int kMostLabels = 10;
      if (highest_ - lowest_ >= kMostLabels && power % 2 != 0) continue;
      text(x, bottom_ + 16, "middle", (power < 0 ? "1/" : "") + std::to_string(1 << std::abs(power)) + "×");
    }
  }

  void drawBar(const Bar& bar, int y) {
    text(kLabelsWidth - 10, y + 4, "end", bar.goal.title);
    line(xOf(1), y, xOf(bar.mean), y, bar.mean < 1 ? "#e08a3c" : "#4a90c8", kRowHeight - 8);
    if (bar.most > bar.least) line(xOf(bar.least), y, xOf(bar.most), y, "black", 1);
    text(kLabelsWidth + kPlotWidth + 10, y + 4, "start", ratioText(bar.mean) + "×");
  }

  int xOf(double ratio) const {
    return kLabelsWidth +
           static_cast<int>(std::lround(kPlotWidth * (std::log2(ratio) - lowest_) / (highest_ - lowest_)));
  }
  void line(int x1, int y1, int x2, int y2, const char* colour, int width) {
    svg_ << "<path d=\"M" << x1 << ' ' << y1 << 'L' << x2 << ' ' << y2 << "\" stroke=\"" << colour
         << "\" stroke-width=\"" << width << "\"/>\n";
  }
  void text(int x, int y, const char* anchor, const std::string& words) {
    svg_ << "<text x=\"" << x << "\" y=\"" << y << "\" text-anchor=\"" << anchor << "\">" << words
         << "</text>\n";
  }

  std::ostringstream svg_;
  int bottom_;
  int lowest_ = -1;
  int highest_ = 1;
};

}  // namespace

std::string chartOf(const Results& results, const std::string& device) {
  const std::vector<Bar> bars = barsOf(results);
  if (bars.empty())
    throw std::runtime_error("no case was measured against the peer of its target, so there is no chart");
  return Chart(bars, device).svg();
}

}  // namespace bench
