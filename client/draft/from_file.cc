// From a file's profile to its contract.
#include <algorithm>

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

std::string BadRowLines(const Profile& profile) {
  const int64_t all = std::max<int64_t>(profile.rows + profile.bad_rows, 1);
  const int64_t percent = std::min<int64_t>(150 * profile.bad_rows / all + 1, 50);
  return fmt::format("    bad_rows: quarantine  # {} in this file\n    max_quarantined: {}%\n",
                     profile.bad_rows, percent);
}

Evidence EvidenceOfFiles(Profile& profile) {
  Evidence evidence{.source = "file", .rows = profile.rows};
  for (ColumnProfile& column : profile.columns) {
    const Guess guess = column.Type();
    const checks::ColumnType& type = guess.type;
    ColumnEvidence& each = evidence.columns.emplace_back();
    each.name = column.name();
    each.values = column.CountValues();
    if (type.IsInteger() || type.Is(TypeKind::kUuid) || type.Is(TypeKind::kText))
      each.uniqueness = column.Unique();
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
  if (profile->header_line > 1)
    yaml += fmt::format(", below a header on line {}", profile->header_line);
  yaml += ".\n# The checks say what is true of that file. Keep those that must always be true.\n";
  yaml += Opening(options.dataset.empty() ? PlainName(Stem(options.file_name)) : options.dataset);

  const Evidence evidence = EvidenceOfFiles(*profile);
  const ColumnEvidence* const key = LikelyKey(evidence);
  if (key != nullptr) {
    yaml += fmt::format("    # key: {}  # would be the primary key, and what upsert matches by\n",
                        List({key->name}));
  }
  if (rows == 0) yaml += "    allow_empty: true  # this file has no rows\n";
  if (options.quarantine_bad_rows) yaml += BadRowLines(*profile);
  yaml += FormatLines(profile->format);

  yaml += "    columns:\n";
  for (const ColumnProfile& column : profile->columns) {
    Guess guess = column.Type();
    // Identifiers outgrow a sample.
    const bool is_key = key != nullptr && key->name == column.name();
    if (guess.type.IsInteger() && (is_key || IsKeyName(column.name()))) guess.type.sql = "bigint";
    const bool optional = profile->optional.contains(column.header());
    const bool by_place = profile->header_line == 0 && profile->format.has_header_line();
    std::vector<std::string> from;
    if (column.name() != column.header() && !by_place) from = {column.header()};
    yaml += ColumnLine(column.name(), guess.type.sql,
                       optional ? Presence::kOptional : Presence::kRequired, guess.doubt, from);
  }

  yaml += "    checks:\n";
  if (key != nullptr) {
    const bool proven = key->uniqueness == ColumnProfile::Uniqueness::kProven;
    yaml +=
        CheckLine(fmt::format("unique: {{columns: {}}}", List({key->name})), proven ? "" : "warn",
                  proven ? "the likely key" : "the likely key, judging by the file's start");
  }
  return yaml + SuggestedChecks(evidence);
}

}  // namespace wapgate::draft
