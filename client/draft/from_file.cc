// From a file's profile to its contract.
#include <algorithm>
#include <numeric>
#include <utility>

#include "client/draft/column_names.h"
#include "client/draft/data_checks.h"
#include "client/draft/draft.h"
#include "client/draft/format_lines.h"
#include "client/draft/profile.h"
#include "client/draft/yaml.h"
#include "common/error.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using checks::TypeKind;

// With more, wider types could make a row too long for a page.
constexpr size_t kMostRoomyColumns = 400;

std::string BadRowLines(const Profile& profile) {
  const int64_t all = std::max<int64_t>(profile.rows + profile.bad_rows, 1);
  const int64_t percent = std::min<int64_t>(150 * profile.bad_rows / all + 1, 50);
  return fmt::format("    bad_rows: quarantine  # {} in this file\n    max_quarantined: {}%\n",
                     profile.bad_rows, percent);
}

bool HasEmptyBatch(const Profile& profile, const std::vector<size_t>& batches) {
  auto file = profile.rows_by_file.begin();
  return profile.rows == 0 || std::ranges::any_of(batches, [&](size_t files) {
           const auto first = std::exchange(file, file + static_cast<std::ptrdiff_t>(files));
           return std::reduce(first, file) == 0;
         });
}

bool NamesWholeNumber(const std::string& column) {
  const std::string name = PlainName(column);
  return checks::Contains({"year", "quarter", "month", "week", "day", "hour", "minute", "count"},
                          name.substr(name.rfind('_') + 1)) &&
         name.find("per_") == std::string::npos;
}

// Digits so far, but 98109-3818 or K1A 0B1 may follow.
bool NamesPostalCode(const std::string& column) {
  const std::string name = "_" + PlainName(column);
  return name.ends_with("_zip") || name.ends_with("_zipcode") || name.ends_with("_zip_code") ||
         name.ends_with("_postcode") || name.ends_with("_postal_code");
}

// Otherwise numeric could take a later 1.234 for a fraction, where bigint refuses it.
bool KnowsDecimalMark(const Profile& profile) {
  return profile.spelling.marks.settled || !profile.has_semicolons ||
         std::ranges::any_of(profile.columns, [](const ColumnProfile& column) {
           return column.Type().type.Is(TypeKind::kNumeric);
         });
}

// Ids outgrow a sample, and a quantity that has had no fraction yet may have one tomorrow.
std::string RoomyType(const ColumnProfile& column, bool knows_decimal_mark) {
  const checks::ColumnType type = column.Type().type;
  // pandas turns ids into doubles if one is NULL. A bigint refuses those that have lost digits.
  if (type.Is(TypeKind::kDouble) && IsKeyName(column.name()) && !column.has_fraction())
    return "bigint";
  if (!type.IsInteger()) return type.sql;
  if (!column.is_declared() && NamesPostalCode(column.name())) return "text";
  if (IsKeyName(column.name())) return "bigint";
  if (column.is_declared() || type.Is(TypeKind::kBigint)) return type.sql;
  return knows_decimal_mark && !NamesWholeNumber(column.name()) ? "numeric" : "bigint";
}

// An integer column refuses a cut id by itself, but text takes anything.
std::string CutCodeChecks(const Profile& profile) {
  std::string yaml;
  for (const ColumnProfile& column : profile.columns) {
    if (!column.has_long_code() || !column.Type().type.Is(TypeKind::kText)) continue;
    yaml += CheckLine(fmt::format("pattern: {{column: {}, regex: {}}}", Scalar(column.name()),
                                  Scalar("^(?![0-9]([.,][0-9]+)?E[+][0-9][0-9]$)")),
                      "", "stops codes that a spreadsheet has cut, such as 9.40011E+21");
  }
  return yaml;
}

// Text that people type will have a stray space sooner or later, which is refused without `trim`.
// Of its two settings, this takes one that changes no value of these files.
void SettleSpaces(Profile& profile) {
  const auto any = [&](auto test) { return std::ranges::any_of(profile.columns, test); };
  if (profile.header_line > 0 && !profile.format.has_trim() && any(&ColumnProfile::is_prose))
    profile.format.set_trim(!any(&ColumnProfile::is_padded));
}

Evidence EvidenceOfFiles(Profile& profile, const ProfileOptions& options) {
  Evidence evidence{.source = profile.rows_by_file.size() > 1 ? "set of files" : "file",
                    .dataset = PlainName(options.dataset),
                    .rows = profile.rows,
                    .batches = std::max<int64_t>(std::ssize(options.batches), 1)};
  for (ColumnProfile& column : profile.columns) {
    const Guess guess = column.Type();
    const checks::ColumnType& type = guess.type;
    ColumnEvidence& each = evidence.columns.emplace_back();
    each.name = column.name();
    each.values = column.CountValues();
    if (type.IsInteger() || type.Is(TypeKind::kUuid) || type.Is(TypeKind::kText))
      each.uniqueness = column.Unique();
    each.ascending = column.is_ascending();
    if (const auto& few = column.few_values();
        few && type.Is(TypeKind::kText) && guess.doubt.empty())
      each.few_values.assign(few->begin(), few->end());
    if (type.Is(TypeKind::kDate) || type.Is(TypeKind::kTimestamp) ||
        type.Is(TypeKind::kTimestampTz)) {
      each.newest = column.newest();
      each.has_future = column.has_future();
    }
  }
  return evidence;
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
  if (options.batches.size() > 1) yaml += fmt::format(" in {} batches", options.batches.size());
  if (profile->header_line > 1)
    yaml += fmt::format(", below a header on line {}", profile->header_line);
  yaml +=
      ".\n# A check that only warns is true of those rows. If it must always be, remove its "
      "on_fail.\n";
  yaml += Opening(options.dataset);

  const Evidence evidence = EvidenceOfFiles(*profile, options);
  const ColumnEvidence* const key = LikelyKey(evidence);
  if (key != nullptr) {
    yaml += fmt::format("    # key: {}  # would be the primary key, and what upsert matches by\n",
                        List({key->name}));
  }
  if (HasEmptyBatch(*profile, options.batches))
    yaml += "    allow_empty: true  # a file has no rows\n";
  if (options.quarantine_bad_rows) yaml += BadRowLines(*profile);
  SettleSpaces(*profile);
  yaml += FormatLines(profile->format);

  yaml += "    columns:\n";
  const bool has_room = profile->columns.size() <= kMostRoomyColumns;
  const bool knows_decimal_mark = KnowsDecimalMark(*profile);
  for (const ColumnProfile& column : profile->columns) {
    const bool optional = profile->optional.contains(column.header());
    const bool by_place = profile->header_line == 0 && profile->format.has_header_line();
    std::vector<std::string> from;
    if (column.name() != column.header() && !by_place) from = {column.header()};
    const Guess guess = column.Type();
    yaml +=
        ColumnLine(column.name(), has_room ? RoomyType(column, knows_decimal_mark) : guess.type.sql,
                   optional ? Presence::kOptional : Presence::kRequired, guess.doubt, from);
  }

  return yaml + "    checks:\n" + KeyCheck(evidence) + CutCodeChecks(*profile) +
         SuggestedChecks(evidence);
}

}  // namespace wapgate::draft
