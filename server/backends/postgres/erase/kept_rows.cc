#include "server/backends/postgres/erase/kept_rows.h"

#include <set>

#include "checks/contract/settings.h"
#include "server/records/contracts.h"

namespace wapgate::postgres {
namespace {

// Rows whose values are all kept as text.
struct TextRows {
  Columns columns;
  Names values;  // SQL for each, on the row `kept`

  void Add(const std::string& name, const std::string& value) {
    columns.push_back({name});
    values.push_back(value + " AS " + checks::QuoteName(name));
  }
  std::string Where(const std::string& condition) const {
    return fmt::format("(SELECT {} FROM (SELECT {}) s)", condition, checks::Join(values, ", "));
  }
};

}  // namespace

absl::StatusOr<std::vector<KeptTable>> ReadKeptTables(Connection& db, const Staging& staging,
                                                      const std::string& table,
                                                      const Names& names) {
  std::vector<KeptTable> tables;
  for (const std::string& name : std::set<std::string>(names.begin(), names.end())) {
    if (name.empty()) continue;
    ASSIGN_OR_RETURN(Columns columns, ReadColumns(db, *TableName::Parse(staging.Sql(name))));
    if (!columns.empty()) tables.push_back({table, name, staging.Sql(name), std::move(columns)});
  }
  return tables;
}

absl::StatusOr<bool> AnyRow(Connection& db, const std::string& relation,
                            const std::string& condition) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(fmt::format("SELECT FROM {} s WHERE {} LIMIT 1", relation, condition)));
  return !rows.empty();
}

absl::StatusOr<int64_t> DeleteRows(Connection& db, const std::string& relation,
                                   const std::string& condition) {
  ASSIGN_OR_RETURN(const Rows gone,
                   db.Query(fmt::format("DELETE FROM {} s WHERE {}", relation, condition)));
  if (gone.affected > 0) RETURN_IF_ERROR(db.Run("ANALYZE " + relation));
  return gone.affected;
}

absl::StatusOr<Names> EraseQuarantined(Connection& db, const Matcher& matcher,
                                       const records::BatchRecord& batch,
                                       v1::EraseResponse& response) {
  ASSIGN_OR_RETURN(const Rows kinds, db.Query(R"(
      SELECT DISTINCT table_name, is_input, part IS NOT NULL FROM wapgate.quarantined WHERE batch = $1)",
                                              {batch.id}));
  const records::Audit& audit = batch.audit ? *batch.audit : records::Audit::default_instance();
  Names matched;
  if (kinds.empty()) return matched;
  ASSIGN_OR_RETURN(
      const v1::StoredContract then,
      records::ReadPastContract(db, batch.batch.dataset(), audit.audit().contract_version()));
  for (const Row& kind : kinds) {
    const std::string table = matcher.NameNow(then.contract(), kind.Text(0));
    const v1::Table* was = checks::FindTable(then.contract(), kind.Text(0));
    // A line that could not be parsed has no columns: its cells may have slipped.
    TextRows rows;
    for (const records::AuditedRows& audited : audit.tables()) {
      if (audited.table() != kind.Text(0) || kind.Bool(2)) continue;
      for (const std::string& name :
           kind.Bool(1) ? audited.input_columns() : audited.output_columns())
        rows.Add(name, fmt::format("kept.cells[{}]", rows.columns.size() + 1));
    }
    const auto erase = [&](const std::string& condition) {
      return db.Query(OwnSql(R"(
          DELETE FROM wapgate.quarantined kept
          WHERE (batch, table_name, is_input, part IS NOT NULL) = ($1, $2, $3, $4) AND {})",
                             rows.Where(condition)),
                      {batch.id, kind.Text(0), kind.Bool(1), kind.Bool(2)});
    };
    std::string matches = matcher.Matches(table, rows.columns);
    if (kind.Bool(1) && was != nullptr && !was->input().transform().empty())
      matches += " OR " + matcher.Resembles(table, rows.columns);
    ASSIGN_OR_RETURN(const Rows equal, erase(matches));
    ASSIGN_OR_RETURN(const Rows unreadable, erase(matcher.Unreadable(table, rows.columns)));
    response.set_quarantined_rows(response.quarantined_rows() + equal.affected);
    response.set_unreadable_rows(response.unreadable_rows() + unreadable.affected);
    if (equal.affected > 0 && !kind.Bool(1)) matched.push_back(table);
  }
  return matched;
}

absl::StatusOr<int64_t> EraseEntries(Connection& db, const Matcher& matcher,
                                     const std::string& table, const Names& key,
                                     const std::string& relation, const std::string& scope) {
  TextRows rows;
  for (const std::string& name : key) rows.Add(name, "kept.key ->> " + QuoteText(name));
  ASSIGN_OR_RETURN(const Rows gone,
                   db.Query(fmt::format("DELETE FROM {} kept WHERE {} AND {}", relation, scope,
                                        rows.Where(matcher.Matches(table, rows.columns)))));
  return gone.affected;
}

}  // namespace wapgate::postgres
