#include "server/backends/postgres/audit/subjects.h"
#include "server/backends/postgres/bounds.h"

namespace wapgate::postgres {

absl::StatusOr<checks::CheckContext> ReadCheckContext(Connection& db, const v1::Contract& contract,
                                                      const Layout& layout,
                                                      const google::protobuf::Timestamp& as_of) {
  checks::CheckContext context;
  context.as_of = *records::Param(as_of).text;
  for (const TableLayout& table : layout.tables) {
    context.tables[table.table->name()] = {.dialect = &checks::PostgresDialect(),
                                           .table = table.table,
                                           .columns = table.columns,
                                           .served = table.served};
    if (std::ranges::none_of(table.table->checks(), &v1::Check::has_churn)) continue;
    ASSIGN_OR_RETURN(context.tables[table.table->name()].primary_key,
                     PrimaryKeyOf(db, table.target));
  }
  for (const v1::Table& table : contract.tables()) {
    for (const auto* list : {&table.checks(), &table.input().checks()}) {
      for (const v1::Check& check : *list) {
        const std::string& to = check.relationships().to();
        const auto parent = checks::TableName::Parse(to);
        if (!parent.ok() || context.Find(to) != nullptr) continue;
        ASSIGN_OR_RETURN(checks::Columns columns, ReadColumns(db, *parent));
        RETURN_IF_ERROR(FollowTypesOf(db, columns));
        if (!columns.empty()) context.outside[*parent] = std::move(columns);
      }
    }
  }
  return context;
}

namespace {

const std::string& TableAt(v1::Stage stage, const records::AuditedRows& rows) {
  const std::string& name = stage == v1::STAGE_INPUT ? rows.input() : rows.output();
  return name.empty() ? rows.delivered() : name;
}

void PointAtRows(const Staging& staging, const records::Audit& audit, v1::Stage stage,
                 checks::CheckContext& context) {
  for (int i = 0; i < audit.tables_size(); ++i) {
    const records::AuditedRows& rows = audit.tables(i);
    checks::Subject& subject = context.tables.at(rows.table());
    const bool early = stage == v1::STAGE_INPUT || rows.output().empty();
    const bool input = stage == v1::STAGE_INPUT && !rows.input().empty();
    subject.stage = input ? v1::STAGE_INPUT : v1::STAGE_OUTPUT;
    subject.allowed_empty = subject.table->allow_empty() && !rows.all_set_aside() &&
                            (early ? audit.audit().tables(i).rows_in() : rows.output_rows()) == 0;
    subject.deletes = early || rows.deletes().empty() ? "" : staging.Sql(rows.deletes());
    subject.allowed_empty |=
        (!subject.deletes.empty() || (!early && rows.rows_deleted_later() > 0)) &&
        !rows.all_set_aside() && rows.output_rows() == 0;
    subject.rows = staging.Sql(TableAt(stage, rows));
    subject.supplied = checks::ToNames(input ? rows.input_supplied() : rows.supplied());
    subject.bounds = early ? checks::ColumnBounds() : FromStored(rows.bounds());
    subject.key_ranges = early ? checks::ColumnBounds() : FromStored(rows.key_ranges());
  }
}

}  // namespace

absl::Status RestoreSubjects(Connection& db, const Staging& staging, const records::Audit& audit,
                             v1::Stage stage, checks::CheckContext& context) {
  PointAtRows(staging, audit, stage, context);
  for (const records::AuditedRows& rows : audit.tables()) {
    ASSIGN_OR_RETURN(context.tables.at(rows.table()).columns,
                     ReadColumns(db, {staging.schema(), TableAt(stage, rows)}));
  }
  return absl::OkStatus();
}

const google::protobuf::RepeatedPtrField<v1::Check>& ChecksOf(const checks::Subject& subject) {
  return subject.stage == v1::STAGE_INPUT ? subject.table->input().checks()
                                          : subject.table->checks();
}

absl::StatusOr<AuditedDataset> AuditedDataset::After(const BoundBatch& work,
                                                     const records::Audit& audit) {
  AuditedDataset dataset;
  ASSIGN_OR_RETURN(dataset.context, ReadCheckContext(work.db, work.contract(), work.layout,
                                                     work.batch.batch.as_of()));
  for (const records::AuditedRows& rows : audit.tables()) {
    dataset.staged[rows.table()] = {work.layout.Find(rows.table()), rows.output(),
                                    rows.output_rows()};
  }
  // The output has the layout's columns, which the context holds.
  PointAtRows(work.staging(), audit, v1::STAGE_OUTPUT, dataset.context);
  return dataset;
}

}  // namespace wapgate::postgres
