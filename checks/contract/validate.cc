#include "checks/contract/validate.h"

#include <algorithm>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <google/protobuf/reflection.h>

#include "checks/approval.h"
#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "common/duration.h"

namespace wapgate::checks {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::RepeatedPtrField;

constexpr int kMaxRollbackDepth = 10'000;
constexpr int kMaxTables = 100;
constexpr int kMaxColumns = 1600;
constexpr int kMaxChecks = 5000;

bool IsPlainName(const std::string& name, std::string_view punctuation) {
  return !name.empty() && name.size() <= kMaxNameBytes &&
         std::all_of(name.begin(), name.end(), [&](char c) {
           return absl::ascii_isalnum(c) || punctuation.find(c) != std::string_view::npos;
         });
}

// The kind, then its function and columns: "aggregate_avg_distance".
std::string DefaultName(const v1::Check& check) {
  const auto& arguments = v1::Check::GetReflection()->GetMessage(
      check, v1::Check::descriptor()->FindFieldByNumber(check.kind_case()));
  const auto* reflection = arguments.GetReflection();
  Names words = {KindOf(check)};
  if (check.has_aggregate()) words.push_back(YamlName(check.aggregate().function()));
  if (const auto* one = arguments.GetDescriptor()->FindFieldByName("column")) {
    if (reflection->HasField(arguments, one))
      words.push_back(reflection->GetString(arguments, one));
  }
  if (const auto* many = arguments.GetDescriptor()->FindFieldByName("columns")) {
    for (const std::string& name : reflection->GetRepeatedFieldRef<std::string>(arguments, many)) {
      words.push_back(name);
    }
  }
  return Join(words, "_");
}

absl::Status NameChecks(v1::Table& table) {
  std::vector<std::pair<std::string, v1::Check*>> checks;
  for (int i = 0; i < table.checks_size(); ++i) {
    checks.emplace_back(Element("checks", i), table.mutable_checks(i));
  }
  for (int i = 0; i < table.input().checks_size(); ++i) {
    checks.emplace_back(Element("input.checks", i), table.mutable_input()->mutable_checks(i));
  }
  if (checks.size() > kMaxChecks) {
    return Invalid("checks", "{} checks are more than the limit of {}", checks.size(), kMaxChecks);
  }
  std::set<std::string> taken(std::begin(rule::kAll), std::end(rule::kAll));
  for (const auto& [path, check] : checks) {
    if (check->kind_case() == v1::Check::KIND_NOT_SET) {
      return Invalid(path, "the check has no kind, such as not_null: {{column: id}}");
    }
    if (!check->name().empty() && !taken.insert(check->name()).second) {
      return Invalid(path + ".name", "the name '{}' is taken in this table", check->name());
    }
  }
  for (const auto& [path, check] : checks) {
    if (!check->name().empty()) continue;
    const std::string stem = DefaultName(*check);
    check->set_name(stem);
    for (int n = 2; !taken.insert(check->name()).second; ++n) {
      check->set_name(fmt::format("{}_{}", stem, n));
    }
  }
  return absl::OkStatus();
}

absl::Status ValidateColumns(const RepeatedPtrField<v1::Column>& columns) {
  if (columns.size() > kMaxColumns) {
    return Invalid("columns", "{} columns are more than the limit of {}", columns.size(),
                   kMaxColumns);
  }
  std::set<std::string> names;
  for (int i = 0; i < columns.size(); ++i) {
    const std::string& name = columns[i].name();
    const std::string path = Element("columns", i);
    if (name.empty() || name.size() > kMaxNameBytes) {
      return Invalid(path, "a column needs a name of 1 to {} bytes", kMaxNameBytes);
    }
    if (name.starts_with("_wapgate_")) {
      return Invalid(path, "names that start with _wapgate_ are the gate's own");
    }
    if (!names.insert(name).second) return Invalid(path, "column '{}' is listed twice", name);
  }
  for (int i = 0; i < columns.size(); ++i) {
    for (const std::string& other : std::set(columns[i].from().begin(), columns[i].from().end())) {
      if (other == columns[i].name() || names.insert(other).second) continue;
      return Invalid(Element("columns", i) + ".from", "another column goes by '{}' too", other);
    }
  }
  return absl::OkStatus();
}

absl::Status ValidateMode(const v1::Table& table, const v1::Contract& contract) {
  const v1::Mode mode = table.mode();
  if (mode == v1::MODE_UNSPECIFIED) {
    return Invalid("mode", "mode is missing: append, replace, replace_partitions or upsert");
  }
  if (mode == v1::MODE_UPSERT && table.key().empty()) return Invalid("mode", "upsert needs a key");
  if (mode != v1::MODE_UPSERT && !table.newer_by().empty()) {
    return Invalid("newer_by", "newer_by is for mode: upsert");
  }
  if (mode == v1::MODE_REPLACE_PARTITIONS && table.partition_by().empty()) {
    return Invalid("mode", "replace_partitions needs partition_by");
  }
  if (mode != v1::MODE_REPLACE_PARTITIONS && !table.partition_by().empty()) {
    return Invalid("partition_by", "partition_by is for mode: replace_partitions");
  }
  if (table.prefill() &&
      (contract.writer_role().empty() || mode == v1::MODE_APPEND || table.has_input())) {
    return Invalid("prefill",
                   "prefill needs a writer_role, no input, and a mode that would not add the "
                   "served rows again");
  }
  if (contract.pattern() == v1::PATTERN_SIGNAL && mode != v1::MODE_APPEND) {
    return Invalid("mode", "pattern: signal is for mode: append");
  }
  // A lake refuses any strategy, in words of its own.
  if (contract.strategy() == v1::STRATEGY_SWAP && mode == v1::MODE_UPSERT &&
      contract.lake().empty()) {
    return Invalid(
        "mode", "strategy: swap is for mode: replace, or for whole partitions; use strategy: auto");
  }
  if (table.has_partitions() && table.partitions().column().empty())
    return Invalid("partitions", "partitions needs a column");
  if (table.has_partitions() && table.partitions().every() == v1::EVERY_UNSPECIFIED)
    return Invalid("partitions", "every is missing: day, month, year or value");
  return absl::OkStatus();
}

absl::Status ValidateChanges(const v1::Table& table) {
  const v1::Changes& changes = table.changes();
  if (table.mode() != v1::MODE_UPSERT) return Invalid("", "changes is for mode: upsert");
  if (table.prefill())
    return Invalid("", "a prefilled table holds rows, not changes; drop one key");
  const std::string& column = changes.column();
  if (column.empty() || column.size() > kMaxNameBytes || column.starts_with("_wapgate_"))
    return Invalid("column", "name the column that says what each row does, such as op");
  if (column == table.newer_by() || Contains(ToNames(table.key()), column))
    return Invalid("column", "'{}' is not stored, so it cannot be in key or newer_by", column);
  if (changes.delete_().empty() || Contains(ToNames(changes.delete_()), ""))
    return Invalid("delete", "list the values that mean a delete, such as [d]; none may be empty");
  for (const std::string& value : changes.upsert()) {
    if (Contains(ToNames(changes.delete_()), value))
      return Invalid("upsert", "'{}' is listed in delete too", value);
  }
  const bool is_positional = table.format().has_header_line() && table.format().header_line() == 0;
  if (is_positional && table.input().columns().empty() &&
      std::ranges::count(table.columns(), column, &v1::Column::name) == 0) {
    return Invalid("column", "the files have no header, so list '{}' in columns, at its place",
                   column);
  }
  return absl::OkStatus();
}

absl::Status CompleteTable(v1::Table& table, const v1::Contract& contract) {
  if (!IsPlainName(table.name(), "_")) {
    return Invalid("name", "a table needs a name of up to 63 letters, digits and _");
  }
  if (table.target().empty()) return Invalid("target", "target is missing: schema.table");
  const absl::StatusOr<TableName> target = contract.lake().empty()
                                               ? TableName::ParseFlat(table.target())
                                               : TableName::Parse(table.target());
  RETURN_IF_ERROR(At("target", target.status()));
  if (IsPrivateSchema(target->schema)) {
    return Invalid("target", "schema {} is not for served tables", target->schema);
  }
  RETURN_IF_ERROR(ValidateMode(table, contract));
  if (table.has_changes()) RETURN_IF_ERROR(At("changes", ValidateChanges(table)));
  RETURN_IF_ERROR(ValidateColumns(table.columns()));
  RETURN_IF_ERROR(At("input", ValidateColumns(table.input().columns())));
  if (!Allowance::Parse(table.max_quarantined())) {
    return Invalid("max_quarantined", "'{}' is not a number of rows or a percentage, such as 1%",
                   table.max_quarantined());
  }
  if (table.input().has_max_bytes() && table.input().min_bytes() > table.input().max_bytes()) {
    return Invalid("input.min_bytes", "min_bytes is above max_bytes");
  }
  return NameChecks(table);
}

}  // namespace

absl::Status RequireUnderstood(const google::protobuf::Message& message) {
  const auto* reflection = message.GetReflection();
  if (const auto& unknown = reflection->GetUnknownFields(message); !unknown.empty()) {
    return Invalid("", "field number {} is unknown to this server", unknown.field(0).number());
  }
  std::vector<const FieldDescriptor*> fields;
  reflection->ListFields(message, &fields);
  for (const FieldDescriptor* field : fields) {
    const bool many = field->is_repeated();
    for (int i = 0; i < (many ? reflection->FieldSize(message, field) : 1); ++i) {
      absl::Status status;
      if (field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
        status = RequireUnderstood(many ? reflection->GetRepeatedMessage(message, field, i)
                                        : reflection->GetMessage(message, field));
      } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_ENUM) {
        const int value = reflection->GetEnumValue(message, field);
        if (field->enum_type()->FindValueByNumber(value) == nullptr) {
          status = Invalid("", "value {} is unknown to this server", value);
        }
      } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_STRING &&
                 absl::StrContains(many ? reflection->GetRepeatedString(message, field, i)
                                        : reflection->GetString(message, field),
                                   '\0')) {
        status = Invalid("", "text cannot hold a NUL character");
      }
      if (status.ok()) continue;
      const std::string name(field->name());
      return At(many ? Element(name, i) : name, status);
    }
  }
  return absl::OkStatus();
}

absl::Status CompleteContract(v1::Contract& contract) {
  RETURN_IF_ERROR(RequireUnderstood(contract));
  if (!IsPlainName(contract.dataset(), "_-.")) {
    return Invalid("dataset", "a dataset needs a name of up to 63 letters, digits, _, - and .");
  }
  if (const std::string& old = contract.renamed_from();
      !old.empty() && (!IsPlainName(old, "_-.") || old == contract.dataset())) {
    return Invalid("renamed_from", "'{}' is not the name of another dataset", old);
  }
  for (const auto& [key, text] : {std::pair{"expect_every", contract.expect_every()},
                                  std::pair{"audit_ttl", contract.audit_ttl()},
                                  std::pair{"keep_unpublished", contract.keep_unpublished()},
                                  std::pair{"keep_records", contract.keep_records()}}) {
    if (!text.empty() && ParseDuration(text).value_or(absl::Duration()) <= absl::Duration()) {
      return Invalid(key, "'{}' is not a duration above zero, such as 90m, 24h or 7d", text);
    }
  }
  if (contract.rollback_depth() > kMaxRollbackDepth) {
    return Invalid("rollback_depth", "rollback_depth is at most {}", kMaxRollbackDepth);
  }
  if (IsLoaded(contract) && contract.strategy() == v1::STRATEGY_SWAP) {
    return Invalid("strategy", "a swap needs rows that were staged durably: use pattern: wap");
  }
  if (IsLoaded(contract) &&
      !(contract.writer_role().empty() && contract.inspector_role().empty())) {
    return Invalid("pattern",
                   "writer_role and inspector_role need a staged batch: use pattern: wap");
  }
  if (IsLoaded(contract) && MayAskForApproval(contract)) {
    return Invalid("pattern",
                   "approval: required and on_fail: review need a staged batch that can wait: use "
                   "pattern: wap");
  }
  if ((contract.strategy() == v1::STRATEGY_FAST_FORWARD ||
       contract.strategy() == v1::STRATEGY_REPLAY) &&
      contract.lake().empty()) {
    return Invalid("strategy",
                   "fast_forward and replay are how a lake publishes; use auto, copy or swap");
  }
  if (contract.tables().empty()) return Invalid("tables", "a contract needs at least one table");

  if (contract.tables_size() > kMaxTables) {
    return Invalid("tables", "{} tables are more than the limit of {}", contract.tables_size(),
                   kMaxTables);
  }

  for (int i = 0; i < contract.refresh_size(); ++i)
    RETURN_IF_ERROR(At(Element("refresh", i), TableName::ParseFlat(contract.refresh(i)).status()));
  std::set<std::string> names;
  std::set<TableName> targets;
  for (int i = 0; i < contract.tables_size(); ++i) {
    v1::Table& table = *contract.mutable_tables(i);
    const std::string path = Element("tables", i);
    RETURN_IF_ERROR(At(path, CompleteTable(table, contract)));
    if (!names.insert(table.name()).second) {
      return Invalid(path + ".name", "two tables are named '{}'", table.name());
    }
    if (!targets.insert(TargetOf(table)).second) {
      return Invalid(path + ".target", "two tables have the target {}", table.target());
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::checks
