#include "server/backends/postgres/trial/stand_ins.h"

#include "server/backends/postgres/served/targets.h"

namespace wapgate::postgres {
namespace {

// Outside the staging schema, so that a check which reads one does not seem to read only the batch.
std::string StandIn(const Staging& staging, const TableLayout& table, const std::string& purpose) {
  return OwnSchema() + "." + staging.Name(table.number, purpose);
}

absl::Status CopySequence(Connection& db, const std::string& sequence, const std::string& copy) {
  ASSIGN_OR_RETURN(const Rows script, db.Query(R"(
      SELECT format('CREATE SEQUENCE %s INCREMENT %s MINVALUE %s MAXVALUE %s START %s %s; SELECT setval(%1$L, %7$L)',
                    $2::text, seqincrement, seqmin, seqmax, seqstart, CASE WHEN seqcycle THEN 'CYCLE' END,
                    pg_sequence_last_value(seqrelid))
      FROM pg_sequence WHERE seqrelid = $1::regclass)",
                                               {sequence, copy}));
  return db.Script(script[0].Text(0));
}

// No undoing would take back a step that a default makes in some other sequence.
absl::Status DisarmDefault(Connection& db, Column& column) {
  const absl::Status evaluated = records::Rehearse(db, [&] {
    RETURN_IF_ERROR(db.Script("SET TRANSACTION READ ONLY"));
    return db.Run("SELECT " + column.expression);
  });
  if (SqlState(evaluated) != "25006")
    return absl::IsFailedPrecondition(evaluated) ? absl::OkStatus() : evaluated;
  const std::string why = fmt::format(
      "the default of column '{}' writes to the database, so a trial cannot use it; supply the "
      "column",
      column.name);
  column.expression = OwnSql("wapgate.refuse({})::{}", QuoteText(why), column.type.sql);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Layout> TrialLayout(Connection& db, const Staging& staging,
                                   const v1::Contract& contract) {
  ASSIGN_OR_RETURN(const auto missing, PrepareForTrial(db, contract));
  ASSIGN_OR_RETURN(Layout layout, ReadLayout(db, contract, missing));
  std::map<std::string, std::string> copies;  // Columns may share a sequence.
  for (TableLayout& table : layout.tables) {
    for (Column& column : table.columns) {
      if (!column.sequence.empty()) {
        const auto [copy, is_new] = copies.try_emplace(
            column.sequence, StandIn(staging, table, fmt::format("numbers{}", copies.size())));
        if (is_new) RETURN_IF_ERROR(CopySequence(db, column.sequence, copy->second));
        column.sequence = copy->second;
      } else if (column.has_default) {
        RETURN_IF_ERROR(DisarmDefault(db, column));
      }
    }
    std::string nulls;
    for (const Column& column : missing.at(table.table->name()))
      nulls += fmt::format(", NULL::{} AS {}", column.type.sql, checks::QuoteName(column.name));
    if (nulls.empty()) continue;
    table.served = StandIn(staging, table, "widened");
    RETURN_IF_ERROR(db.Run(fmt::format("CREATE VIEW {} AS SELECT *{} FROM {}", table.served, nulls,
                                       table.target.Sql())));
  }
  return layout;
}

absl::Status HideServedRows(Connection& db, const Staging& staging, Layout& layout) {
  for (TableLayout& table : layout.tables) {
    const std::string whole = std::exchange(table.served, StandIn(staging, table, "empty"));
    RETURN_IF_ERROR(
        db.Run(fmt::format("CREATE VIEW {} AS SELECT * FROM {} WHERE false", table.served, whole)));
  }
  return absl::OkStatus();
}

absl::StatusOr<records::Publication> PretendServed(Connection& db, const Staging& staging,
                                                   const records::Audit& audit, Layout& layout) {
  records::Publication publication;
  for (const records::AuditedRows& rows : audit.tables()) {
    publication.add_undo()->set_added(rows.output());
    TableLayout& table = *std::ranges::find_if(
        layout.tables, [&](const TableLayout& each) { return each.table->name() == rows.table(); });
    const std::string before = std::exchange(table.served, StandIn(staging, table, "grown"));
    RETURN_IF_ERROR(db.Run(fmt::format(
        "CREATE VIEW {0} AS SELECT {1} FROM {2} UNION ALL SELECT {1} FROM {3}", table.served,
        checks::NameList(checks::NamesOf(table.columns)), before, staging.Sql(rows.output()))));
  }
  return publication;
}

absl::Status CreateTrialStaging(Connection& db, const Staging& staging, const Layout& layout) {
  RETURN_IF_ERROR(staging.Create(db, layout));
  std::string script = OwnSql("CREATE UNLOGGED TABLE {} (LIKE wapgate.quarantined INCLUDING ALL);",
                              staging.quarantine());
  for (const TableLayout& table : layout.tables)
    script += fmt::format("ALTER TABLE {} SET UNLOGGED;", staging.Sql(staging.Name(table.number)));
  return db.Script(script);
}

}  // namespace wapgate::postgres
