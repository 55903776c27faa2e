#include "client/reports/terminal/check_report.h"

#include <algorithm>
#include <vector>

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/invisible.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

constexpr int kSampleRows = 5;
constexpr size_t kSampleWidth = 108;
constexpr std::string_view kIndent = "           ";  // Under a check's name.

std::string StatusLabel(const v1::CheckResult& result, const Style& style) {
  const v1::CheckStatus status = result.status();
  const std::string word = absl::AsciiStrToUpper(StatusWord(result));
  const Colour colour = status == v1::CHECK_STATUS_PASSED    ? Colour::kGreen
                        : status == v1::CHECK_STATUS_WARNED  ? Colour::kYellow
                        : status == v1::CHECK_STATUS_SKIPPED ? Colour::kDim
                                                             : Colour::kRed;
  return style.Paint(colour, fmt::format("{:<7}", word));
}

std::string NameOf(const v1::CheckResult& result, Qualifiers with, const Style& style) {
  const std::string place = PlaceOf(result, with);
  return style.Paint(Colour::kBold, Printable(result.name())) +
         (place.empty() ? "" : fmt::format(" ({})", place));
}

// The first rows, and as many columns as fit a line.
std::string SampleTable(const v1::RowBlock& sample, const Style& style, std::string_view indent) {
  std::vector<TableRow> rows(1 + std::min(sample.rows_size(), kSampleRows));
  size_t used = 0;
  for (int column = 0; column < sample.columns_size(); ++column) {
    // The last column, often a reason, may take the rest of the line.
    const bool last = column + 1 == sample.columns_size();
    const size_t width = last ? std::max(kCellWidth, kSampleWidth - used) : kCellWidth;
    TableRow cells = {
        style.Paint(Colour::kDim, Shorten(Printable(sample.columns(column)), kCellWidth))};
    for (int row = 0; cells.size() < rows.size(); ++row) {
      const v1::Row& values = sample.rows(row);
      cells.push_back(column < values.values_size() ? Cell(values.values(column), style, width)
                                                    : "");
    }
    size_t widest = 0;
    for (const std::string& cell : cells) widest = std::max(widest, Width(cell));
    used += widest + 2;
    if (used > kSampleWidth && !last) {
      rows[0].push_back(
          style.Paint(Colour::kDim, fmt::format("+{} more", sample.columns_size() - column)));
      break;
    }
    for (size_t row = 0; row < rows.size(); ++row) rows[row].push_back(cells[row]);
  }
  return AlignTable(rows, indent);
}

std::string DescribeProblem(const v1::CheckResult& result, Qualifiers with, const Style& style) {
  std::string out =
      fmt::format("  {}  {}", StatusLabel(result, style), NameOf(result, with, style));
  if (result.status() == v1::CHECK_STATUS_SKIPPED) {
    return fmt::format("{}{}{}\n", out, Found(result).empty() ? "" : ": ",
                       PrintableLines(Found(result), kIndent));
  }
  return out + "\n" + DescribeFindings(result, style, kIndent);
}

}  // namespace

Qualifiers QualifiersOf(const v1::Audit& audit) {
  Qualifiers with{.table = audit.tables_size() > 1};
  for (const v1::CheckResult& result : audit.results()) {
    with.table = with.table || result.table() != audit.results(0).table();
    with.stage = with.stage || result.stage() != audit.results(0).stage();
  }
  return with;
}

std::string PlaceOf(const v1::CheckResult& result, Qualifiers with) {
  std::string place = with.table ? Printable(result.table()) : "";
  if (with.stage && result.stage() != v1::STAGE_UNSPECIFIED) {
    place += (place.empty() ? "" : ", ") + EnumWord(v1::Stage_Name(result.stage()), "STAGE_");
  }
  return place;
}

const std::string& Found(const v1::CheckResult& result) {
  return result.message().empty() ? result.observed() : result.message();
}

std::string UnknownRows(const v1::CheckResult& result) {
  if (result.rows_unknown() == 0) return "";
  return Count(result.rows_unknown(), "row") + " passed because the condition was NULL";
}

std::string MeasureName(const v1::AnomalyMeasure& measure) {
  std::string name = EnumWord(v1::Statistic_Name(measure.statistic()), "STATISTIC_");
  std::ranges::replace(name, '_', ' ');
  if (!measure.column().empty()) name += " of " + measure.column();
  if (!measure.other_column().empty()) name += " to " + measure.other_column();
  return name;
}

std::string UnexplainedMeasures(const v1::CheckResult& result) {
  constexpr int kNamed = 10;
  std::string names;
  int count = 0;
  for (const v1::AnomalyMeasure& measure : result.measures()) {
    if (!measure.moved() || !measure.message().empty()) continue;
    if (++count <= kNamed) names += (count > 1 ? ", " : "") + MeasureName(measure);
  }
  return count > kNamed ? fmt::format("{} and {} more", names, count - kNamed) : names;
}

std::string DescribeFindings(const v1::CheckResult& result, const Style& style,
                             std::string_view indent) {
  std::string out;
  const auto add = [&](std::string_view label, const std::string& text) {
    if (text.empty()) return;
    out += fmt::format("{}{:<10}{}\n", indent, label,
                       PrintableLines(text, std::string(indent.size() + 10, ' ')));
  };
  add(result.status() == v1::CHECK_STATUS_ERRORED ? "error" : "observed", Found(result));
  add("moved", UnexplainedMeasures(result));
  add("expected", result.expected());
  add("unknown", UnknownRows(result));
  if (result.sample().rows_size() > 0) out += SampleTable(result.sample(), style, indent);
  return out;
}

std::string DescribeChecks(const v1::Audit& audit, const Style& style) {
  const Qualifiers with = QualifiersOf(audit);
  std::string out;
  for (const v1::CheckStatus status : {v1::CHECK_STATUS_FAILED, v1::CHECK_STATUS_ERRORED,
                                       v1::CHECK_STATUS_WARNED, v1::CHECK_STATUS_SKIPPED}) {
    for (const v1::CheckResult& result : audit.results()) {
      if (result.status() != status) continue;
      out += DescribeProblem(result, with, style);
      if (status != v1::CHECK_STATUS_SKIPPED) out += '\n';
    }
  }

  std::vector<TableRow> passed;
  for (const v1::CheckResult& result : audit.results()) {
    if (result.status() != v1::CHECK_STATUS_PASSED) continue;
    if (result.rows_unknown() > 0) {
      out += fmt::format("  {}  {}: {}\n", StatusLabel(result, style), NameOf(result, with, style),
                         UnknownRows(result));
      continue;
    }
    passed.push_back(
        {StatusLabel(result, style), NameOf(result, with, style), Printable(Found(result))});
  }
  if (style.verbose) {
    out += AlignTable(passed, "  ");
  } else if (!passed.empty()) {
    out += fmt::format("  {}  {}\n", passed[0][0],
                       Count(std::ssize(passed), out.empty() ? "check" : "other check"));
  }
  if (out.ends_with("\n\n")) out.pop_back();
  return out;
}

std::string Cell(const v1::Value& value, const Style& style, size_t width) {
  if (!value.has_text_value()) return style.Paint(Colour::kDim, "NULL");
  std::string text;
  for (const TextPiece& piece : SplitAtInvisible(value.text_value())) {
    text += piece.visible;
    if (piece.invisible != 0)
      text += fmt::format("\\u{:04x}", static_cast<uint32_t>(piece.invisible));
  }
  return QuotedIfUnclear(text, width);
}

std::string QuotedIfUnclear(const std::string& text, size_t width) {
  const std::string cell = Shorten(Printable(text), width);
  const bool unclear = text.empty() || text == "NULL" || text.front() == ' ' || text.back() == ' ';
  return unclear ? fmt::format("\"{}\"", cell) : cell;
}

}  // namespace wapgate::reports
