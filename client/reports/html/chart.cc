#include "client/reports/html/chart.h"

#include <algorithm>
#include <cmath>

#include "client/reports/html/measure.h"
#include "client/reports/html/status_mark.h"
#include "client/reports/html/time_axis.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

// In pixels. Across, the unit is a hundredth of whatever width the page gives.
constexpr double kPlotHeight = 124;
constexpr double kLaneHeight = 24;
constexpr double kTickHeight = 16;
constexpr size_t kDigitWidth = 7;
// With more points, those that passed have no mark, and are not listed.
constexpr size_t kFewPoints = 100;
constexpr double kLongGap = 4;
constexpr size_t kFewBreaches = 6;

absl::Time TimeOf(const Point& point) {
  return absl::FromUnixSeconds(point.batch->as_of().seconds()) +
         absl::Nanoseconds(point.batch->as_of().nanos());
}

// The point's `as_of`, no more exactly than it takes to tell the batches apart.
std::string When(const Point& point, const std::vector<Point>& points) {
  const auto standing = std::max<int64_t>(1, std::ranges::count_if(points, &Point::stands) - 1);
  const bool daily =
      (TimeOf(points.back()) - TimeOf(points.front())) / standing >= absl::Hours(12) ||
      point.batch->as_of().seconds() % 86400 == 0;
  return absl::FormatTime(daily ? "%E4Y-%m-%d" : "%E4Y-%m-%d %H:%M", TimeOf(point),
                          absl::UTCTimeZone());
}

// Why a point does not stand, in brackets.
const char* Fate(const Point& point) {
  if (point.stands) return "";
  if (point.batch->state() == v1::BATCH_STATE_DISCARDED) return " (discarded)";
  return point.batch->state() == v1::BATCH_STATE_ROLLED_BACK ? " (rolled back)" : " (tried again)";
}

// A point's stretch of the axis reaches halfway to its neighbours.
struct Slot {
  std::optional<double> value;
  std::optional<double> min;
  std::optional<double> max;
  double x = 0;
  double left = 0;
  double right = 100;
};

class Plot {
 public:
  Plot(const std::vector<Point>& points, Unit unit, const BatchLinker& link)
      : points_(points),
        link_(link),
        time_(TimeOf(points.front()), TimeOf(points.back()), points.size()) {
    std::vector<double> numbers;
    for (const Point& point : points) {
      const v1::CheckResult& result = *point.result;
      Slot slot{Plottable(result.observed()), Plottable(result.min()), Plottable(result.max()),
                time_.X(TimeOf(point))};
      if (!slots_.empty()) slot.left = slots_.back().right = (slots_.back().x + slot.x) / 2;
      slots_.push_back(slot);
      for (const std::optional<double>& number : {slot.value, slot.min, slot.max}) {
        if (number) numbers.push_back(*number);
      }
      has_values_ = has_values_ || slot.value;
      has_lane_ = has_lane_ || !slot.value;
      withheld_ = withheld_ || result.withheld();
    }
    if (has_values_) scale_ = Scale::For(numbers, unit);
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
    if (has_lane_) add(LaneY(), withheld_ ? "withheld" : "no value");
    return Markup::Of(R"(<svg class="axis" width="{}" height="{}" aria-hidden="true">{}</svg>)",
                      longest * kDigitWidth + 8, Height(), labels);
  }

  Markup Area() const {
    Markup out =
        Markup::Of(R"(<svg class="plot{}" height="{}" role="img" aria-label="{}">)",
                   points_.size() > kFewPoints ? " dense" : "", Height() + kTickHeight, Summary());
    out.Add(R"(<line class="grid" x2="100%" y1="{0}" y2="{0}"/>)", Height());
    for (const TimeAxis::Tick& tick : time_.Ticks()) {
      out.Add(
          R"(<line class="grid" x1="{0}%" x2="{0}%" y2="{1}"/><text class="tick" x="{0}%" y="{2}">{3}</text>)",
          tick.x, Height() + 3, Height() + kTickHeight - 2, tick.label);
    }
    if (has_values_) {
      out.Add(
          R"(<svg viewBox="0 0 100 {0}" height="{0}" preserveAspectRatio="none">{1}{2}{3}</svg>)",
          kPlotHeight, Grid(), Bounds(), Line());
    }
    for (size_t i = 0; i < slots_.size(); ++i) out += Mark(i);
    // However narrow its slot, a breach is as wide as a finger.
    for (size_t i = 0; i < slots_.size(); ++i) {
      if (!link_ || !IsBreach(*points_[i].result)) continue;
      out.Add(
          R"(<a class="breach" href="{}" tabindex="-1"><title>{}</title><circle cx="{}%" cy="{}" r="9"/></a>)",
          link_(*points_[i].batch), Tip(points_[i]), slots_[i].x, MarkY(i));
    }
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

  double MarkY(size_t i) const { return slots_[i].value ? Y(*slots_[i].value) : LaneY(); }

  Markup Grid() const {
    Markup path;
    for (const Scale::Tick& tick : scale_.ticks) path.Add("M0 {}H100", Y(tick.value));
    return Markup::Of(R"(<path class="grid" d="{}"/>)", path);
  }

  // What passed, slot by slot. A side with no bound is open to the plot's edge.
  Markup Bounds() const {
    Markup band;
    for (const Slot& slot : slots_) {
      if (!slot.min && !slot.max) continue;
      band.Add("M{0} {1}H{2}V{3}H{0}z", slot.left, slot.max ? Y(*slot.max) : 0.0, slot.right,
               slot.min ? Y(*slot.min) : kPlotHeight);
    }
    Markup edges;
    for (const auto side : {&Slot::min, &Slot::max}) {
      for (size_t i = 0; i < slots_.size(); ++i) {
        if (const std::optional<double> bound = slots_[i].*side) {
          edges.Add("{}{} {}H{}", i > 0 && slots_[i - 1].*side ? "L" : "M", slots_[i].left,
                    Y(*bound), slots_[i].right);
        }
      }
    }
    return Markup::Of(R"(<path class="band" d="{}"/><path class="bound" d="{}"/>)", band, edges);
  }

  Markup Line() const {
    Markup path;
    bool drawing = false;
    double previous = 0;
    for (size_t i = 0; i < slots_.size(); ++i) {
      if (!points_[i].stands) continue;
      // Without marks, a line across a long gap would pass for batches.
      if (slots_.size() > kFewPoints && slots_[i].x - previous > kLongGap) drawing = false;
      previous = slots_[i].x;
      if (slots_[i].value)
        path.Add("{}{} {}", drawing ? "L" : "M", slots_[i].x, Y(*slots_[i].value));
      drawing = slots_[i].value.has_value();
    }
    return Markup::Of(R"(<path class="line" d="{}"/>)", path);
  }

  static Markup Tip(const Point& point) {
    const std::string& id = point.batch->batch_id();
    return Markup::Lines(fmt::format(
        "{}: {}{}\nas of {}\nobserved: {}\nexpected: {}", id.empty() ? "an earlier batch" : id,
        StatusWord(point.result->status()), Fate(point), Moment(point.batch->as_of()),
        Found(*point.result), point.result->expected()));
  }

  Markup Mark(size_t i) const {
    const Point& point = points_[i];
    const Slot& slot = slots_[i];
    const Markup inner = Markup::Of(
        R"(<title>{}</title><rect x="{}%" width="{}%" height="{}"/><svg x="{}%" y="{}"><circle class="{}" r="9"/>{}</svg>)",
        Tip(point), slot.left, slot.right - slot.left, Height(), slot.x, MarkY(i),
        point.shown ? "ring" : "target", StatusShape(point.result->status()));
    const char* aside = point.stands ? "" : " aside";
    if (!link_) return Markup::Of(R"(<g class="point{}">{}</g>)", aside, inner);
    // The keyboard takes the list below the chart.
    return Markup::Of(R"(<a class="point{}" href="{}" tabindex="-1">{}</a>)", aside,
                      link_(*point.batch), inner);
  }

  const std::vector<Point>& points_;
  const BatchLinker& link_;
  const TimeAxis time_;
  std::vector<Slot> slots_;
  Scale scale_;
  bool has_values_ = false;
  bool has_lane_ = false;
  bool withheld_ = false;
};

Markup Caption(const std::vector<Point>& points) {
  if (points.size() == 1)
    return Markup::Of("<span>{}</span><span>no earlier batch</span>", When(points[0], points));
  return Markup::Of("<span>{}</span><span>{}</span><span>{}</span>", When(points.front(), points),
                    Count(std::ssize(points), "audit"), When(points.back(), points));
}

// The points by their days, newest first, for a finger or the keyboard.
Markup PointList(const std::vector<Point>& points, Unit unit, const BatchLinker& link) {
  const bool few = points.size() <= kFewPoints;
  Markup newest_breaches;
  Markup items;
  size_t breaches = 0;
  for (size_t i = points.size(); i-- > 0;) {
    const Point& point = points[i];
    const v1::CheckResult& result = *point.result;
    if (!few && !IsBreach(result)) continue;
    const Markup day = Markup::Of(R"(<a href="{}">{}{}</a>)", link(*point.batch),
                                  StatusIcon(result.status()), When(point, points));
    if (IsBreach(result) && !point.shown && ++breaches <= kFewBreaches)
      newest_breaches.Add(" {}", day);
    const std::optional<double> value = Plottable(result.observed());
    items.Add("<li>{} <span>{}{}</span></li>", day,
              value               ? Figure(*value, unit)
              : result.withheld() ? "withheld"
                                  : "no value",
              Fate(point));
  }
  Markup out;
  if (breaches > 0) {
    out.Add(R"(<p class="breaches"><span class="dim">{}:</span>{}</p>)",
            breaches > kFewBreaches ? "Latest breaches" : "Breaches", newest_breaches);
  }
  if (few || breaches > kFewBreaches) {
    out.Add(
        R"(<details class="points"><summary>{}</summary><ul>{}</ul></details>)",
        few ? "Each value" : fmt::format("All {} breaches", Number(static_cast<int64_t>(breaches))),
        items);
  }
  return out;
}

}  // namespace

Markup Chart(const std::vector<Point>& points, Unit unit, const BatchLinker& link) {
  const Plot plot(points, unit, link);
  if (!plot.has_values() && points.size() == 1) return {};
  return Markup::Of("<figure>{}{}<figcaption>{}</figcaption></figure>\n{}", plot.Axis(),
                    plot.Area(), Caption(points),
                    link && points.size() > 1 ? PointList(points, unit, link) : Markup());
}

Markup ChartLegend(bool ring) {
  Markup out = Markup::Of(R"(<p class="legend"><span><i class="swatch"></i>within bounds</span>)");
  for (const v1::CheckStatus status :
       {v1::CHECK_STATUS_PASSED, v1::CHECK_STATUS_WARNED, v1::CHECK_STATUS_FAILED,
        v1::CHECK_STATUS_ERRORED, v1::CHECK_STATUS_SKIPPED}) {
    out.Add("<span>{}{}</span>", StatusIcon(status), StatusWord(status));
  }
  if (ring) out.Add(R"(<span><i class="halo"></i>this batch</span>)");
  out.Add("</p>");
  return out;
}

}  // namespace wapgate::reports
