#include "checks/kinds/builder.h"

#include "checks/change_feed.h"
#include "checks/contract/own_sql.h"
#include "checks/contract/settings.h"
#include "checks/kinds/traits.h"

namespace wapgate::checks {
namespace {

// Only as input does a change feed still hold its deletes, which no row check judges.
bool HoldsDeletes(const Subject& subject) {
  return subject.table->has_changes() && subject.stage == v1::STAGE_INPUT &&
         FindColumn(subject.columns, subject.table->changes().column()) != nullptr;
}

}  // namespace

Builder::Builder(const v1::Check& check, const Subject& subject, const CheckContext& context,
                 const HistoryReader& history)
    : check(check),
      subject(subject),
      context(context),
      dialect(*subject.dialect),
      row(QuoteName(subject.table->name())),
      relation(subject.rows),
      history_(history) {
  const bool reads_result = check.scope() == v1::SCOPE_RESULT &&
                            TraitsOf(KindOf(check)).judges != Judges::kBatchInAnyScope;
  if (!subject.delivered() || reads_result) {
    relation = subject.Result();
    reads.served = !subject.replaces_all();
  }
  rows.from = relation + " AS " + row;
  if (!check.where().empty()) rows.where = Condition("where", check.where());
  if (HoldsDeletes(subject) && !TraitsOf(KindOf(check)).is_measure())
    rows.where = fmt::format("(NOT {} AND {})", IsDelete(dialect, *subject.table, row), rows.where);
}

absl::StatusOr<const Column*> Builder::Use(const std::string& key, const std::string& name) {
  if (name.empty()) return Invalid(key, "{} is missing", key);
  const Column* column = FindColumn(subject.columns, name);
  if (column == nullptr) {
    return Invalid(key, "there is no column '{}'; the columns are {}", name,
                   Join(NamesOf(subject.columns), ", "));
  }
  columns.push_back(name);
  return column;
}

absl::StatusOr<Names> Builder::UseAll(
    const std::string& key, const google::protobuf::RepeatedPtrField<std::string>& names) {
  if (names.empty()) return Invalid(key, "{} is missing", key);
  for (const std::string& name : names) RETURN_IF_ERROR(Use(key, name).status());
  return ToNames(names);
}

std::string Builder::Filter(const std::string& also) const {
  if (also.empty() && rows.where == "true") return "";
  return fmt::format(" FILTER (WHERE {}{}{})", rows.where, also.empty() ? "" : " AND ", also);
}

std::string Builder::RowsOf(const std::string& other) const {
  return fmt::format("{} AS {} WHERE {}", other, row, rows.where);
}

std::string Builder::Group() const {
  Names values;
  for (const std::string& name : check.group_by()) {
    const Column& column = *FindColumn(subject.columns, name);
    values.push_back(column.type.is_sortable ? Ref(column) : dialect.AsText(Ref(column)));
  }
  return values.empty() ? dialect.AsText("''") : dialect.Tuple(values);
}

std::string Builder::Literal(const Column& column, const std::string& text) {
  if (column.type.scalar_category == 'D' && text.find_first_of("0123456789") != 0) {
    const std::string read = "SELECT " + dialect.Text(text);  // It may be 'today'.
    reads.fragments.push_back({KindOf(check), read, read});
  }
  return dialect.Literal(column, text);
}

std::string Builder::Condition(const std::string& path, const std::string& sql) {
  const auto as_of = [&](const std::string& name) -> absl::StatusOr<std::string> {
    reads.names_as_of |= name == kAsOf;
    if (name == kAsOf) return dialect.Instant(context.as_of);
    return Invalid(path, "a condition has no {{{{ {} }}}}", name);
  };
  // If this fails, the engine says why when it plans the fragment.
  const std::string filled = Substitute(dialect, sql, as_of).value_or(sql);
  reads.fragments.push_back(
      {path, "SELECT 1 FROM " + rows.Where(filled), "SELECT 1 WHERE " + filled, filled});
  return Enclose(filled);
}

absl::StatusOr<std::string> Builder::Query(const std::string& key, const std::string& sql) {
  if (sql.empty()) return Invalid(key, "{} is missing", key);
  const auto named = [&](const std::string& name) -> absl::StatusOr<const Subject*> {
    if (name == "table" || (subject.stage == v1::STAGE_INPUT && name == "input")) return &subject;
    if (context.tables.contains(name)) return &context.tables.at(name);
    return Invalid(key, "{{{{ {} }}}} is not table, served or a table of the dataset, nor as_of",
                   name);
  };
  const auto is_as_of = [&](const std::string& name) {
    return name == kAsOf && !context.tables.contains(name);
  };
  const auto as_table = [&](const std::string& name) -> absl::StatusOr<std::string> {
    reads.names_served |= name == "served";
    reads.names_as_of |= is_as_of(name);
    if (name == "served") return subject.served;
    if (is_as_of(name)) return dialect.Instant(context.as_of);
    ASSIGN_OR_RETURN(const Subject* table, named(name));
    return table->delivered() ? table->rows : table->served;
  };
  ASSIGN_OR_RETURN(std::string query, Substitute(dialect, sql, as_table));
  reads.fragments.push_back({KindOf(check) + "." + key, query, query, sql});
  reads.served |= reads.names_served;

  // A table as it would be is a subquery, which needs a name to stand where a table does.
  Names results;
  const auto as_checked = [&](const std::string& name) -> absl::StatusOr<std::string> {
    if (name == "served" || is_as_of(name)) return as_table(name);
    const Subject& table = **named(name);
    reads.served |= !table.delivered();
    names_changed_sibling_ |= table.delivered() && (table.table->mode() != v1::MODE_APPEND ||
                                                    check.scope() == v1::SCOPE_RESULT);
    const auto name_for = [&](const std::string& query) {
      std::string alias = fmt::format("_wapgate_result_{}", results.size());
      results.push_back(dialect.NamedQuery(alias, query, Evaluate::kInPlace));
      return alias;
    };
    if (check.has_sql() && HoldsDeletes(table))
      return name_for(fmt::format("SELECT * FROM {} r WHERE NOT {}", table.rows,
                                  IsDelete(dialect, *table.table, "r")));
    // The check's own table by its name in the contract is always the batch's rows.
    const bool as_result = !subject.delivered() ||
                           (check.scope() == v1::SCOPE_RESULT && name != subject.table->name());
    if (!as_result || !table.delivered() || table.replaces_all()) return as_table(name);
    reads.served = true;
    return name_for(fmt::format("SELECT * FROM {} r", table.Result()));
  };
  ASSIGN_OR_RETURN(query, Substitute(dialect, sql, as_checked));
  reads.changed_sibling = names_changed_sibling_ && !reads.names_served &&
                          TraitsOf(KindOf(check)).judges == Judges::kByOwnQuery;
  if (results.empty()) return Enclose(query);
  return fmt::format("(WITH {} SELECT * FROM {} q)", Join(results, ", "), Enclose(query));
}

History Builder::EarlierBatches(const HistoryWindow& window) const {
  return history_ ? history_(window) : History();
}

}  // namespace wapgate::checks
