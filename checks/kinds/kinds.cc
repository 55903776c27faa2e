#include "checks/kinds/kinds.h"

#include "checks/contract/settings.h"

namespace wapgate::checks {
namespace {

absl::StatusOr<std::optional<ExactNumber>> ParseBound(const std::string& key,
                                                      const std::string& text) {
  if (text.empty()) return std::optional<ExactNumber>();
  const std::optional<ExactNumber> bound = ExactNumber::Parse(text);
  if (!bound) return Invalid(key, "'{}' is not a number", text);
  return bound;
}

}  // namespace

absl::Status CompileKind(Builder& b) {
  // clang-format off
  switch (b.check.kind_case()) {
    case v1::Check::kAcceptedValues: return AcceptedValues(b);
    case v1::Check::kAggregate: return Aggregate(b);
    case v1::Check::kDrift: return Drift(b);
    case v1::Check::kExpression: return Expression(b);
    case v1::Check::kFreshness: return Freshness(b);
    case v1::Check::kLength: return Length(b);
    case v1::Check::kNotNull: return NotNull(b);
    case v1::Check::kNullRate: return NullRate(b);
    case v1::Check::kPattern: return Pattern(b);
    case v1::Check::kRange: return Range(b);
    case v1::Check::kReconcile: return Reconcile(b);
    case v1::Check::kRejectedValues: return RejectedValues(b);
    case v1::Check::kRelationships: return Relationships(b);
    case v1::Check::kRowCount: return RowCount(b);
    case v1::Check::kShrink: return Shrink(b);
    case v1::Check::kSql: return Sql(b);
    case v1::Check::kUnique: return Unique(b);
    case v1::Check::kVolume: return Volume(b);
    case v1::Check::KIND_NOT_SET: break;
  }
  // clang-format on
  return Invalid("", "the check has no kind");
}

absl::StatusOr<Bounds> Bounds::Parse(const std::string& min, const std::string& max,
                                     const std::string& suffix) {
  Bounds bounds;
  ASSIGN_OR_RETURN(bounds.min, ParseBound("min" + suffix, min));
  ASSIGN_OR_RETURN(bounds.max, ParseBound("max" + suffix, max));
  if (!bounds.min && !bounds.max) return Invalid("", "give min{0}, max{0} or both", suffix);
  if (bounds.min && bounds.max && *bounds.min > *bounds.max) {
    return Invalid("min" + suffix, "min{0} is above max{0}", suffix);
  }
  return bounds;
}

std::string Bounds::Text() const {
  if (min && max) return fmt::format("between {} and {}", min->Text(), max->Text());
  return min ? "at least " + min->Text() : "at most " + max->Text();
}

bool Bounds::Judge(const std::string& observed, v1::CheckResult& result) const {
  const std::optional<ExactNumber> value = ExactNumber::Parse(observed);
  result.set_observed(value ? value->Text() : observed);
  if (min) result.set_min(min->Text());
  if (max) result.set_max(max->Text());
  return value && (!min || *value >= *min) && (!max || *value <= *max);
}

absl::StatusOr<ExactNumber> ParseShare(const std::string& max) {
  const std::optional<ExactNumber> share = ExactNumber::Parse(max);
  if (!share || share->IsNegative() || *share > ExactNumber(1)) {
    return Invalid("max", "max must be a share from 0 to 1, such as 0.2 for 20%");
  }
  return *share;
}

Builder::Builder(const v1::Check& check, const Subject& subject, const CheckContext& context,
                 const History& history)
    : check(check),
      subject(subject),
      context(context),
      history(history),
      row(QuoteName(subject.table->name())),
      relation(subject.rows) {
  // `unique` counts the batch's rows whatever its scope.
  if (!subject.delivered() || (check.scope() == v1::SCOPE_RESULT && !check.has_unique())) {
    relation = subject.Result();
    probe.reads_served = !subject.replaces_all();
  }
  probe.from = relation + " AS " + row;
  probe.where = check.where().empty() ? "true" : Condition("where", check.where());
}

absl::StatusOr<const Column*> Builder::Use(const std::string& key, const std::string& name) {
  if (name.empty()) return Invalid(key, "{} is missing", key);
  const Column* column = FindColumn(subject.columns, name);
  if (column == nullptr) {
    return Invalid(key, "there is no column '{}'; the columns are {}", name,
                   Join(NamesOf(subject.columns), ", "));
  }
  probe.columns.push_back(name);
  return column;
}

absl::StatusOr<Names> Builder::UseAll(
    const std::string& key, const google::protobuf::RepeatedPtrField<std::string>& names) {
  if (names.empty()) return Invalid(key, "{} is missing", key);
  for (const std::string& name : names) RETURN_IF_ERROR(Use(key, name).status());
  return ToNames(names);
}

std::string Builder::Filter(const std::string& also) const {
  if (also.empty() && probe.where == "true") return "";
  return fmt::format(" FILTER (WHERE {}{}{})", probe.where, also.empty() ? "" : " AND ", also);
}

std::string Builder::Group() const {
  Names values;
  for (const std::string& name : check.group_by()) {
    values.push_back(Comparable(*FindColumn(subject.columns, name), row + "." + QuoteName(name)));
  }
  return values.empty() ? "''::text" : fmt::format("ROW({})", Join(values, ", "));
}

std::string Comparable(const Column& column, const std::string& value) {
  return column.type.is_sortable ? value : value + "::text";
}

std::string InGroup(const std::string& label, const std::string& finding) {
  return label.empty() ? finding : fmt::format("in group {}: {}", label, finding);
}

std::string Builder::Condition(const std::string& path, const std::string& sql) {
  probe.fragments.push_back(
      {path, fmt::format("SELECT FROM {} WHERE {}", probe.from, sql), "SELECT WHERE " + sql});
  // If it cannot be scanned, PostgreSQL says why when it plans the fragment.
  return Enclose(WithoutTerminator(sql).value_or(sql));
}

absl::StatusOr<std::string> Builder::Query(const std::string& key, const std::string& sql) {
  if (sql.empty()) return Invalid(key, "{} is missing", key);
  const auto named = [&](const std::string& name) -> absl::StatusOr<const Subject*> {
    if (name == "table" || (subject.stage == v1::STAGE_INPUT && name == "input")) return &subject;
    if (context.tables.contains(name)) return &context.tables.at(name);
    return Invalid(key, "{{{{ {} }}}} is not table, served or a table of the dataset", name);
  };
  const auto as_table = [&](const std::string& name) -> absl::StatusOr<std::string> {
    names_served |= name == "served";
    if (name == "served") return subject.served;
    ASSIGN_OR_RETURN(const Subject* table, named(name));
    return table->delivered() ? table->rows : table->served;
  };
  ASSIGN_OR_RETURN(std::string query, Substitute(sql, as_table));
  probe.fragments.push_back({KindOf(check) + "." + key, query, query});
  probe.reads_served |= names_served;

  // A table as it would be is a subquery, which needs a name to stand where a table does.
  Names results;
  const auto as_checked = [&](const std::string& name) -> absl::StatusOr<std::string> {
    if (name == "served") return subject.served;
    const Subject& table = **named(name);
    probe.reads_served |= !table.delivered();
    names_changed_sibling |= table.delivered() && (table.table->mode() != v1::MODE_APPEND ||
                                                   check.scope() == v1::SCOPE_RESULT);
    // The check's own table by its name in the contract is always the batch's rows.
    const bool as_result = !subject.delivered() ||
                           (check.scope() == v1::SCOPE_RESULT && name != subject.table->name());
    if (!as_result || !table.delivered() || table.replaces_all()) return as_table(name);
    probe.reads_served = true;
    const std::string alias = fmt::format("_wapgate_result_{}", results.size());
    results.push_back(
        fmt::format("{} AS NOT MATERIALIZED (SELECT * FROM {} r)", alias, table.Result()));
    return alias;
  };
  ASSIGN_OR_RETURN(query, Substitute(sql, as_checked));
  if (results.empty()) return Enclose(query);
  return fmt::format("(WITH {} SELECT * FROM {} q)", Join(results, ", "), Enclose(query));
}

std::string Builder::Literal(const Column& column, const std::string& value) {
  if (column.type.scalar_category == 'D' && value.find_first_of("0123456789") != 0) {
    const std::string read = "SELECT " + QuoteText(value);  // It may be 'today'.
    probe.fragments.push_back({KindOf(check), read, read});
  }
  // Quoted, 0.5 would not be an integer; bare, 0.1 would not be the real 0.1.
  const std::optional<ExactNumber> number = ExactNumber::Parse(value);
  return column.type.IsInteger() && number ? number->Text() : QuoteText(value);
}

}  // namespace wapgate::checks
