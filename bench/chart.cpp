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
  std::string title;
  double mean = 0;
  double least = HUGE_VAL;
  double most = 0;
};

struct Section {
  std::string typeName;
  std::vector<Bar> bars;
};

/// A software driver's targets are against OpenBLAS. A GPU's are all drawn against cuBLAS, whatever they
/// name.
bool isAgainstOpenblas(const Results& results) {
  return std::ranges::any_of(results, [](const Result& one) { return one.measured.goal.peer == "openblas"; });
}

std::vector<Bar> barsOf(const Results& results, const ElementType& type, const std::string& peer) {
  const std::string prefix = std::string(type.name).append(kAfterType);
  std::vector<Bar> bars;
  for (const Results& group : groupByGoal(results)) {
    const Goal& goal = group[0].measured.goal;
    Bar bar{goal.title.substr(goal.title.starts_with(prefix) ? prefix.size() : 0), meanRatio(group, peer)};
    if (group[0].measured.problem.type != type || goal.ratio == 0 || bar.mean == 0 || goal.peer == kPlain)
      continue;
    for (const Result& result : group) {
      const double ratio = result.ratioTo(peer);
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
  Chart(const std::vector<Section>& sections, const std::string& title) {
    for (const Section& section : sections) {
      bottom_ += kRowHeight * static_cast<int>(section.bars.size() + 1);
      for (const Bar& bar : section.bars) {
        lowest_ = std::min(lowest_, static_cast<int>(std::floor(std::log2(bar.least))));
        highest_ = std::max(highest_, static_cast<int>(std::ceil(std::log2(bar.most))));
      }
    }
    const int width = kLabelsWidth + kPlotWidth + kValuesWidth;
    svg_ << R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="12" width=")"
         << width << R"(" height=")" << bottom_ + 28 << R"(" viewBox="0 0 )" << width << ' ' << bottom_ + 28
         << "\">\n"
         << R"(<rect width="100%" height="100%" fill="white"/>)"
         << "\n<g font-size=\"16\">\n";
    text(12, 24, "start", title);
    svg_ << "</g>\n";
    text(12, 44, "start", "Bars are geometric means. Black lines run from the worst case to the best.");
    drawAxis();
    int y = kTop + kRowHeight / 2;
    for (const Section& section : sections) {
      drawHeading(section.typeName, y);
      for (const Bar& bar : section.bars) drawBar(bar, y += kRowHeight);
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

  void drawHeading(const std::string& words, int y) {
    line(0, y, kLabelsWidth + kPlotWidth + kValuesWidth, y, "#eee", kRowHeight - 4);
    svg_ << "<g font-weight=\"bold\">\n";
    text(12, y + 4, "start", words);
    svg_ << "</g>\n";
  }

  void drawBar(const Bar& bar, int y) {
    text(kLabelsWidth - 10, y + 4, "end", bar.title);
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
  int bottom_ = kTop;
  int lowest_ = -1;
  int highest_ = 1;
};

}  // namespace

std::string chartOf(const Results& results, const std::string& device) {
  const bool isSoftware = isAgainstOpenblas(results);
  std::vector<Section> sections;
  for (const ElementType& type : kTypes) {
    const Section section{type.name, barsOf(results, type, isSoftware ? "openblas" : "cublas")};
    if (!section.bars.empty()) sections.push_back(section);
  }
  if (sections.empty())
    throw std::runtime_error("no case was measured against the peer of its target, so there is no chart");
  return Chart(sections, std::string("Speed of glblas relative to ") + (isSoftware ? "OpenBLAS" : "cuBLAS") +
                             " on " + device)
      .svg();
}

}  // namespace bench
