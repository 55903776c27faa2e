// From what the server tells of a table to its contract.
#include <algorithm>

#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "client/draft/constraint_checks.h"
#include "client/draft/data_checks.h"
#include "client/draft/draft.h"
#include "client/draft/format_lines.h"
#include "client/draft/profile.h"
#include "client/draft/yaml.h"
#include "ingest/rows/column_matcher.h"

namespace wapgate::draft {
namespace {

// Null if there is no such column.
const v1::ColumnFacts* FactsOfColumn(const v1::TableFacts& facts, const std::string& name) {
  const auto found = std::ranges::find(facts.columns(), name, &v1::ColumnFacts::name);
  return found == facts.columns().end() ? nullptr : &*found;
}

bool WasReadWhole(const v1::TableFacts& facts) {
  return facts.rows().unread_because().empty() && !facts.rows().sampled();
}

// What an upsert can match by: unique in all rows, and never NULL. Null if there is nothing.
const v1::ConstraintFacts* UpsertKeyOf(const v1::TableFacts& facts) {
  if (facts.row_security()) return nullptr;
  const auto declared_full = [&](const std::string& name) {
    return FactsOfColumn(facts, name)->not_null();
  };
  const auto found_full = [&](const std::string& name) {
    return WasReadWhole(facts) && facts.rows().count() > 0 &&
           FactsOfColumn(facts, name)->values().count() == facts.rows().count();
  };
  const v1::ConstraintFacts* fallback = nullptr;
  for (const v1::ConstraintFacts& each : facts.constraints()) {
    if (!each.has_unique() || each.columns().empty() || !each.unique().where().empty() ||
        !each.doubt().empty()) {
      continue;
    }
    if (std::ranges::all_of(each.columns(), declared_full)) return &each;
    if (fallback == nullptr && std::ranges::all_of(each.columns(), found_full)) fallback = &each;
  }
  return fallback;
}

std::string TableHeading(const v1::TableFacts& facts, const std::string& dataset) {
  const v1::RowFacts& rows = facts.rows();
  const std::string count = fmt::format("{} row{}", rows.count(), rows.count() == 1 ? "" : "s");
  std::string yaml = "# Drafted from the table " + Prose(facts.target());
  if (!rows.unread_because().empty()) {
    yaml += fmt::format(".\n# Its rows were not read: {}.\n", Prose(rows.unread_because()));
  } else if (rows.sampled()) {
    yaml += fmt::format(
        ", and a sample of {}.\n# Other rows may differ, so what the sample "
        "suggests only warns.\n",
        count);
  } else {
    yaml += fmt::format(": {}.\n", count);
  }
  if (!facts.dataset().empty() && facts.dataset() != dataset) {
    yaml += fmt::format("# Its rows belong to dataset {}, and cannot belong to a second one.\n",
                        Scalar(facts.dataset()));
  }
  return yaml;
}

std::string TableModeLines(const v1::TableFacts& facts, const v1::ConstraintFacts* key) {
  if (facts.row_security())
    return "    mode: append  # the only mode while row security hides rows from the gate\n";
  if (key == nullptr) {
    const bool has_unique =
        std::ranges::any_of(facts.constraints(), &v1::ConstraintFacts::has_unique);
    return fmt::format(
        "    # No key tells all rows apart, so each batch is added, and rows that are sent again "
        "{}.\n"
        "    # If each batch is the whole table, use replace, which removes the rows that it "
        "lacks.\n"
        "    mode: append\n",
        has_unique ? "repeat\n    # or fail a unique check" : "repeat");
  }
  std::string yaml =
      "    # A batch adds new keys and overwrites the rows of known ones. It removes no row.\n"
      "    # Use append to refuse known keys, or replace to remove the rows that a batch lacks.\n"
      "    mode: upsert\n";
  yaml += fmt::format("    key: {}  # {}\n", List(checks::ToNames(key->columns())),
                      key->unique().primary() ? "the primary key" : "as in " + Scalar(key->name()));
  for (const std::string& name : key->columns()) {
    const v1::ColumnFacts& column = *FactsOfColumn(facts, name);
    if (!column.has_default_sql() && !column.identity()) continue;
    yaml += fmt::format("    # Files must have {}. To let the table fill it in, use append.\n",
                        Scalar(name));
  }
  return yaml;
}

std::string TablePartitionLines(const v1::TableFacts& facts) {
  if (!facts.has_partitioning()) return "";
  const v1::PartitionFacts& partitioning = facts.partitioning();
  const v1::ColumnFacts* column = FactsOfColumn(facts, partitioning.column());
  std::string yaml;
  if (!partitioning.managed_by().empty()) {
    yaml = fmt::format(
        "    # The gate leaves the partitions to {}, so each row needs one that exists.\n",
        Prose(partitioning.managed_by()));
  } else if (column == nullptr || partitioning.every() == v1::EVERY_UNSPECIFIED) {
    yaml = fmt::format(
        "    # Partitioned by {}. It does not have one partition per day, month, year or value.\n"
        "    # So the gate creates no partitions, and each row needs one that exists.\n",
        Prose(partitioning.definition()));
  } else {
    const std::string line =
        fmt::format("partitions: {{column: {}, every: {}}}", Scalar(column->name()),
                    checks::YamlName(partitioning.every()));
    yaml = partitioning.may_create()
               ? fmt::format("    {}  # the gate creates those that are missing\n", line)
               : fmt::format(
                     "    # If the gate owned the table and had CREATE on its schema, it "
                     "could create partitions:\n    # {}\n",
                     line);
  }
  // It replaces by exact values, which timestamps do not share.
  if (column != nullptr && !facts.row_security() &&
      (column->family() == v1::TYPE_FAMILY_DATE || partitioning.every() == v1::EVERY_VALUE)) {
    yaml += fmt::format(
        "    # For a batch to replace all rows with its values of {}, use replace_partitions and:\n"
        "    # partition_by: {}\n",
        Scalar(column->name()), List({column->name()}));
  }
  return yaml;
}

// In a lake the job does the writing, so nothing about the table tells the mode.
std::string LakeModeLines(const v1::TableFacts& facts) {
  std::string yaml =
      "    # What your job does to its branch: append, replace, replace_partitions or upsert.\n"
      "    mode: append\n";
  if (!facts.has_partitioning()) return yaml;
  return yaml +
         fmt::format(
             "    # The table is partitioned by {}. replace_partitions needs partition_by.\n",
             Prose(facts.partitioning().definition()));
}

std::string MissingRightsLine(const v1::TableFacts& facts, const v1::ConstraintFacts* key) {
  checks::Names rights = checks::ToNames(facts.missing_rights());
  if (key == nullptr) std::erase(rights, "UPDATE");
  if (rights.empty()) return "";
  return fmt::format("    # Before you apply this, grant the gate's role {} on the table.\n",
                     checks::Join(rights, ", "));
}

std::string TableFormatLines(const TableOptions& options, const v1::TableFacts& facts) {
  v1::Format format = options.format;
  if (options.reject_extra_columns || format.extra_columns() != v1::EXTRA_COLUMNS_UNSPECIFIED ||
      std::ranges::none_of(facts.columns(), &v1::ColumnFacts::has_generated_sql)) {
    return FormatLines(format);
  }
  format.set_extra_columns(v1::EXTRA_COLUMNS_WARN);
  return "    # An export has the generated columns. The gate drops those, and unknown ones, with "
         "a "
         "warning.\n" +
         FormatLines(format);
}

// A contract may not list such a column, though it applies like any other of the target's.
bool HasReservedName(const v1::ColumnFacts& column) {
  return column.name().starts_with(ingest::kIgnoredPrefix);
}

std::string TableColumnLine(const v1::ColumnFacts& column, const v1::ConstraintFacts* key) {
  std::string comment;
  if (column.has_default_sql()) comment = "default " + Prose(column.default_sql());
  if (column.identity()) comment = "an identity";
  const bool in_key =
      key != nullptr && checks::Contains(checks::ToNames(key->columns()), column.name());
  if (!comment.empty() && !in_key) comment += "; a file may leave it out";
  if (column.has_generated_sql()) comment = "generated as " + Prose(column.generated_sql());
  return ColumnLine(column.name(), column.type(), Presence::kRequired, comment, {},
                    column.sensitive());
}

Evidence EvidenceOfTable(const v1::TableFacts& facts, const std::string& dataset) {
  Evidence evidence{.source = facts.rows().sampled() ? "sample" : "table",
                    .dataset = PlainName(dataset),
                    .rows = facts.rows().count(),
                    .is_sample = facts.rows().sampled(),
                    .is_served = true};
  for (const v1::ColumnFacts& column : facts.columns()) {
    const v1::ValueFacts& values = column.values();
    ColumnEvidence& each = evidence.columns.emplace_back();
    each.name = column.name();
    each.values = values.count();
    each.checked_for_null = column.not_null();
    // As in a file, a key is the first column or is named like one.
    if (values.all_different() && (evidence.columns.size() == 1 || IsKeyName(column.name())))
      each.uniqueness = ColumnProfile::Uniqueness::kProven;
    const auto limits_values = [&](const v1::ConstraintFacts& constraint) {
      return constraint.has_foreign_key() &&
             checks::Contains(checks::ToNames(constraint.columns()), column.name());
    };
    if (std::ranges::none_of(facts.constraints(), limits_values))
      each.few_values = checks::ToNames(values.few());
    if (values.has_newest()) each.newest = values.newest();
    each.has_future = values.has_future();
  }
  return evidence;
}

std::string OmissionLines(const v1::TableFacts& facts) {
  std::string yaml;
  for (const v1::Omission& each : facts.omissions()) {
    yaml += fmt::format("#   {} {}: {}\n", each.kind(), Scalar(each.name()), Prose(each.reason()));
  }
  for (const v1::ColumnFacts& column : facts.columns()) {
    if (HasReservedName(column))
      yaml += fmt::format("#   column {}: wapgate keeps such names for itself\n",
                          Scalar(column.name()));
  }
  return yaml.empty() ? "" : "# Left out of this contract, but still in the table:\n" + yaml;
}

}  // namespace

std::string ContractFromTable(const TableOptions& options, const v1::TableFacts& facts) {
  const v1::ConstraintFacts* const key = UpsertKeyOf(facts);
  std::string yaml = TableHeading(facts, options.dataset);
  if (!options.lake.empty()) yaml += fmt::format("lake: {}\n", Scalar(options.lake));
  yaml += DatasetLines(options.dataset) + fmt::format("    target: {}\n", Scalar(facts.target()));
  yaml += options.lake.empty() ? TableModeLines(facts, key) + MissingRightsLine(facts, key) +
                                     TablePartitionLines(facts)
                               : LakeModeLines(facts);
  if (WasReadWhole(facts) && facts.rows().count() == 0)
    yaml +=
        "    allow_empty: true  # this table has no rows; under replace, an empty file would empty "
        "it\n";
  if (options.quarantine_bad_rows) yaml += "    bad_rows: quarantine\n";
  yaml += TableFormatLines(options, facts);

  yaml += "    columns:\n";
  for (const v1::ColumnFacts& column : facts.columns()) {
    if (!HasReservedName(column)) yaml += TableColumnLine(column, key);
  }

  yaml += "    checks:\n";
  if (const std::string declared = ConstraintChecks(facts, PlainName(options.dataset));
      !declared.empty())
    yaml += "      # From the table's constraints.\n" + declared;
  yaml += "      # Suggestions. Remove on_fail from those that must be true of every batch.\n";
  const Evidence evidence = EvidenceOfTable(facts, options.dataset);
  if (std::ranges::none_of(facts.constraints(), &v1::ConstraintFacts::has_unique))
    yaml += KeyCheck(evidence);
  return yaml + SuggestedChecks(evidence) + OmissionLines(facts);
}

}  // namespace wapgate::draft
