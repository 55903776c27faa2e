#include "client/reports/html/chart.h"

#include <algorithm>
#include <cmath>

#include "client/reports/html/measure.h"
#include "client/reports/html/status_mark.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

// In pixels. Across, each point has one slot of whatever width the page gives.
constexpr double kPlotHeight = 124;
constexpr double kLaneHeight = 24;
constexpr size_t kDigitWidth = 7;
constexpr char kLaneLabel[] = "no value";

struct Slot {
  std::optional<double> value;
  std::optional<double> min;
  std::optional<double> max;
};

class Plot {
 public:
  Plot(const std::vector<Point>& points, Unit unit) : points_(points), unit_(unit) {
    std::vector<double> numbers;
    for (const auto& [batch, result] : points) {
      const Slot& slot = slots_.emplace_back(
          Slot{Plottable(result->observed()), Plottable(result->min()), Plottable(result->max())});
      for (const std::optional<double>& number : {slot.value, slot.min, slot.max}) {
        if (number) numbers.push_back(*number);
      }
      has_values_ = has_values_ || slot.value;
      has_lane_ = has_lane_ || !slot.value;
    }
    if (has_values_) scale_ = Scale::For(numbers, unit_);
  }

  bool has_values() const { return has_values_; }

  // The labels to the left of the plot.
  Markup Axis() const {
    Markup labels;
    size_t longest = 0;
    const auto add = [&](double y, const std::string& label) {
      labels.Add(R"(<text x="100%" dx="-6" y="{}">{}</text>)", y + 4, label);
      longest = std::max(longest, label.size());
    };
    for (const Scale::Tick& tick : scale_.ticks) add(Y(tick.value), tick.label);
    if (has_lane_) add(LaneY(), kLaneLabel);
    return Markup::Of(R"(<svg class="axis" width="{}" height="{}" aria-hidden="true">{}</svg>)",
                      longest * kDigitWidth + 8, Height(), labels);
  }

  Markup Area() const {
    Markup out = Markup::Of(R"(<svg class="plot" height="{}" role="img" aria-label="{}">)",
                            Height(), Summary());
    if (has_values_) {
      // Stretched to the width: x counts slots, and y pixels.
      out.Add(
          R"(<svg viewBox="0 0 {0} {1}" height="{1}" preserveAspectRatio="none">{2}{3}{4}</svg>)",
          slots_.size(), kPlotHeight, Grid(), Bounds(), Line());
    }
    for (size_t i = 0; i < slots_.size(); ++i) out += Mark(i);
    out.Add("</svg>");
    return out;
  }

 private:
  double Y(double value) const {
    return std::round(10 * kPlotHeight * (scale_.high - value) / (scale_.high - scale_.low)) / 10;
  }
  double LaneY() const { return Height() - kLaneHeight / 2; }
  double Height() const { return (has_values_ ? kPlotHeight : 0) + (has_lane_ ? kLaneHeight : 0); }

  std::string Summary() const {
    const auto passed = std::count_if(points_.begin(), points_.end(), [](const Point& point) {
      return point.result->status() == v1::CHECK_STATUS_PASSED;
    });
    return fmt::format("History of {}: passed in {} of {}", points_.back().result->name(), passed,
                       points_.size());
  }

  Markup Grid() const {
    Markup path;
    for (const Scale::Tick& tick : scale_.ticks) path.Add("M0 {}H{}", Y(tick.value), slots_.size());
    return Markup::Of(R"(<path class="grid" d="{}"/>)", path);
  }

  // What passed, slot by slot. A side with no bound is open to the plot's edge.
  Markup Bounds() const {
    Markup band;
    for (size_t i = 0; i < slots_.size(); ++i) {
      const Slot& slot = slots_[i];
      if (!slot.min && !slot.max) continue;
      band.Add("M{} {}h1V{}h-1z", i, slot.max ? Y(*slot.max) : 0.0,
               slot.min ? Y(*slot.min) : kPlotHeight);
    }
    Markup edges;
    for (const auto side : {&Slot::min, &Slot::max}) {
      for (size_t i = 0; i < slots_.size(); ++i) {
        if (const std::optional<double> bound = slots_[i].*side) {
          edges.Add("{}{} {}h1", i > 0 && slots_[i - 1].*side ? "L" : "M", i, Y(*bound));
        }
      }
    }
    return Markup::Of(R"(<path class="band" d="{}"/><path class="bound" d="{}"/>)", band, edges);
  }

  Markup Line() const {
    Markup path;
    for (size_t i = 0; i < slots_.size(); ++i) {
      if (!slots_[i].value) continue;
      path.Add("{}{} {}", i > 0 && slots_[i - 1].value ? "L" : "M", i + 0.5, Y(*slots_[i].value));
    }
    return Markup::Of(R"(<path class="line" d="{}"/>)", path);
  }

  Markup Mark(size_t i) const {
    const auto& [batch, result] = points_[i];
    const bool shown = i + 1 == points_.size();
    const std::string tip = fmt::format("{}: {}\nas of {}\nobserved: {}\nexpected: {}",
                                        batch->batch_id(), StatusWord(result->status()),
                                        Moment(batch->as_of()), Found(*result), result->expected());
    return Markup::Of(
        R"(<svg class="point" x="{}%" y="{}"><title>{}</title><circle class="{}" r="9"/>{}</svg>)",
        100 * (i + 0.5) / slots_.size(), slots_[i].value ? Y(*slots_[i].value) : LaneY(),
        Markup::Lines(tip), shown ? "ring" : "target", StatusShape(result->status()));
  }

  const std::vector<Point>& points_;
  const Unit unit_;
  std::vector<Slot> slots_;
  Scale scale_;
  bool has_values_ = false;
  bool has_lane_ = false;
};

// The first and the last `as_of`, no more exactly than it takes to tell the batches apart.
Markup Caption(const std::vector<Point>& points) {
  if (points.size() == 1)
    return Markup::Of("<span></span><span>no earlier batch</span><span></span>");
  const google::protobuf::Timestamp& first = points.front().batch->as_of();
  const google::protobuf::Timestamp& last = points.back().batch->as_of();
  const bool daily = (last.seconds() - first.seconds()) / (std::ssize(points) - 1) >= 12 * 3600;
  const size_t length = std::string_view(daily ? "2026-03-10" : "2026-03-10 06:15").size();
  return Markup::Of("<span>{}</span><span>{} batches</span><span>{}</span>",
                    Moment(first).substr(0, length), points.size(), Moment(last).substr(0, length));
}

}  // namespace

Markup Chart(const std::vector<Point>& points, Unit unit) {
  const Plot plot(points, unit);
  if (!plot.has_values() && points.size() == 1) return {};
  return Markup::Of("<figure>{}{}<figcaption>{}</figcaption></figure>\n", plot.Axis(), plot.Area(),
                    Caption(points));
}

Markup ChartLegend() {
  Markup out = Markup::Of(R"(<p class="legend"><span><i class="swatch"></i>within bounds</span>)");
  for (const v1::CheckStatus status :
       {v1::CHECK_STATUS_PASSED, v1::CHECK_STATUS_WARNED, v1::CHECK_STATUS_FAILED,
        v1::CHECK_STATUS_ERRORED, v1::CHECK_STATUS_SKIPPED}) {
    out.Add("<span>{}{}</span>", StatusIcon(status), StatusWord(status));
  }
  out.Add(R"(<span><i class="halo"></i>this batch</span></p>)");
  return out;
}

}  // namespace wapgate::reports
