// From a file's profile to its contract.
#include <algorithm>
#include <cmath>

#include <absl/time/clock.h>

#include "client/draft/column_names.h"
#include "client/draft/draft.h"
#include "client/draft/profile.h"
#include "client/draft/yaml.h"
#include "common/error.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using checks::TypeKind;
using Uniqueness = ColumnProfile::Uniqueness;

std::string FormatLines(const v1::Format& format) {
  std::string lines;
  const auto add = [&](const char* key, const std::string& text) {
    if (!text.empty()) lines += fmt::format("      {}: {}\n", key, Scalar(text));
  };
  add("encoding", format.encoding());
  add("delimiter", format.delimiter());
  if (!format.null_values().empty()) {
    lines += fmt::format("      null_values: {}\n",
                         List({format.null_values().begin(), format.null_values().end()}));
  }
  if (format.date_order() != v1::DATE_ORDER_UNSPECIFIED) {
    add("date_order", format.date_order() == v1::DATE_ORDER_DMY ? "dmy" : "mdy");
  }
  add("decimal", format.decimal());
  add("thousands", format.thousands());
  add("time_zone", format.time_zone());
  if (format.has_header_line())
    lines += fmt::format("      header_line: {}\n", format.header_line());
  if (format.quote() != v1::QUOTE_UNSPECIFIED)
    add("quote", format.quote() == v1::QUOTE_NONE ? "none" : "double");
  if (format.extra_columns() == v1::EXTRA_COLUMNS_IGNORE) add("extra_columns", "ignore");
  if (format.trim()) lines += "      trim: true\n";
  return lines.empty() ? "" : "    format:\n" + lines;
}

std::string BadRowLines(const Profile& profile) {
  const int64_t all = std::max<int64_t>(profile.rows + profile.bad_rows, 1);
  const int64_t percent = std::min<int64_t>(150 * profile.bad_rows / all + 1, 100);
  return fmt::format("    bad_rows: quarantine  # {} in this file\n    max_quarantined: {}%\n",
                     profile.bad_rows, percent);
}

// The first column that tells the rows apart, preferring one that is named like a key.
ColumnProfile* FindKey(Profile& profile) {
  ColumnProfile* key = nullptr;
  for (ColumnProfile& column : profile.columns) {
    const checks::ColumnType type = column.Type().type;
    const bool fits = type.IsInteger() || type.Is(TypeKind::kUuid) || type.Is(TypeKind::kText);
    if (!fits || profile.rows < 2 || column.CountValues() < profile.rows ||
        column.Unique() == Uniqueness::kNo) {
      continue;
    }
    if (IsKeyName(column.name())) return &column;
    if (key == nullptr) key = &column;
  }
  return key;
}

std::string NullCheck(const ColumnProfile& column, int64_t rows) {
  const int64_t nulls = rows - column.CountValues();
  const std::string name = Scalar(column.name());
  if (rows == 0) return "";
  if (nulls == 0) return CheckLine(fmt::format("not_null: {{column: {}}}", name));
  const double rate = static_cast<double>(nulls) / static_cast<double>(rows);
  const double max = std::ceil((rate * 1.5 + 0.01) * 20) / 20;
  if (max >= 1) return "";
  return CheckLine(fmt::format("null_rate: {{column: {}, max: {}}}", name, max), "",
                   fmt::format("{:.3g}% in this file", rate * 100));
}

std::string ValuesCheck(const ColumnProfile& column) {
  const Guess guess = column.Type();
  const auto& values = column.few_values();
  if (!guess.type.Is(TypeKind::kText) || !guess.doubt.empty() || !values.has_value() ||
      values->empty() || column.CountValues() < 2 * static_cast<int64_t>(values->size())) {
    return "";
  }
  return CheckLine(fmt::format("accepted_values: {{column: {}, values: {}}}", Scalar(column.name()),
                               List({values->begin(), values->end()})),
                   "warn", "all that this file has");
}

// On the column with the newest value, preferring those with none in the future, as a due date has.
std::string FreshnessCheck(const Profile& profile) {
  const ColumnProfile* best = nullptr;
  for (const ColumnProfile& column : profile.columns) {
    const TypeKind kind = column.Type().type.kind;
    const bool dated =
        kind == TypeKind::kDate || kind == TypeKind::kTimestamp || kind == TypeKind::kTimestampTz;
    if (!dated || !column.newest().has_value()) continue;
    if (best == nullptr || std::pair(!column.has_future(), *column.newest()) >
                               std::pair(!best->has_future(), *best->newest())) {
      best = &column;
    }
  }
  if (best == nullptr) return "";
  const int64_t days = (absl::ToUnixSeconds(absl::Now()) - *best->newest()) / 86'400;
  const auto check = [&](int64_t max_days) {
    return fmt::format("freshness: {{column: {}, max_age: {}d}}", Scalar(best->name()), max_days);
  };
  if (days < 7) return CheckLine(check(days + 2));
  return fmt::format(
      "      # The newest value here is {} days old, so this file would fail. For fresh "
      "deliveries:\n"
      "      # - {}\n",
      days, check(2));
}

}  // namespace

absl::StatusOr<std::string> ContractFromFiles(const ProfileOptions& options,
                                              std::vector<client::Part>& files) {
  ASSIGN_OR_RETURN(const std::unique_ptr<Profile> profile, ProfileFiles(options, files));
  if (const absl::Status settled = SettleColumns(*profile); !settled.ok())
    return ingest::Unfit("{}: {}", options.file_name, MessageOf(settled));
  const int64_t rows = profile->rows;
  std::string yaml = fmt::format("# Drafted from {}: {} row{}", Scalar(options.file_name), rows,
                                 rows == 1 ? "" : "s");
  if (profile->header_line > 1)
    yaml += fmt::format(", below a header on line {}", profile->header_line);
  yaml += ".\n# The checks say what is true of that file. Keep those that must always be true.\n";
  yaml += Opening(options.dataset.empty() ? PlainName(Stem(options.file_name)) : options.dataset);

  ColumnProfile* const key = FindKey(*profile);
  if (key != nullptr) {
    yaml += fmt::format("    # key: {}  # would be the primary key, and what upsert matches by\n",
                        List({key->name()}));
  }
  if (rows == 0) yaml += "    allow_empty: true  # this file has no rows\n";
  if (options.quarantine_bad_rows) yaml += BadRowLines(*profile);
  if (profile->has_padded_text)
    yaml +=
        "    # Some text has spaces around it. To drop them, set format.trim: true, or draft with "
        "--trim.\n";
  yaml += FormatLines(profile->format);

  yaml += "    columns:\n";
  for (const ColumnProfile& column : profile->columns) {
    Guess guess = column.Type();
    // Identifiers outgrow a sample.
    if (guess.type.IsInteger() && (&column == key || IsKeyName(column.name())))
      guess.type.sql = "bigint";
    const bool optional = profile->optional.contains(column.header());
    const bool by_place = profile->header_line == 0 && profile->format.has_header_line();
    std::vector<std::string> from;
    if (column.name() != column.header() && !by_place) from = {column.header()};
    yaml += ColumnLine(column.name(), guess.type.sql,
                       optional ? Presence::kOptional : Presence::kRequired, guess.doubt, from);
  }

  yaml += "    checks:\n";
  if (key != nullptr) {
    const bool proven = key->Unique() == Uniqueness::kProven;
    yaml +=
        CheckLine(fmt::format("unique: {{columns: {}}}", List({key->name()})), proven ? "" : "warn",
                  proven ? "the likely key" : "the likely key, judging by the file's start");
  }
  for (const ColumnProfile& column : profile->columns) yaml += NullCheck(column, rows);
  for (const ColumnProfile& column : profile->columns) yaml += ValuesCheck(column);
  yaml += FreshnessCheck(*profile);
  yaml += CheckLine("volume: {min_ratio: 0.5, max_ratio: 2}", "",
                    "against earlier batches, once there are three");
  return yaml;
}

}  // namespace wapgate::draft
