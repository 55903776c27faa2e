#include "server/backends/postgres/audit/change_feed.h"

#include "checks/change_feed.h"

namespace wapgate::postgres {

absl::StatusOr<checks::Finding> SortOutChanges(const BoundBatch& work, ProbeRunner& runner,
                                               checks::Subject& subject, StagedRows& staged,
                                               records::AuditedRows& rows) {
  const Staging staging = work.staging();
  const TableLayout& layout = *staged.layout;
  const v1::Table& table = *layout.table;
  rows.set_feed(staged.name);
  std::erase(subject.supplied, table.changes().column());
  rows.mutable_supplied()->Assign(subject.supplied.begin(), subject.supplied.end());
  subject.columns = layout.FeedColumns();
  const checks::Probe rule = checks::CompileChanges(subject);
  ASSIGN_OR_RETURN(const checks::Results judged, runner.Run({{rule, &subject, staged.rows}}));
  if (checks::Blocks(judged[0])) return judged[0];

  const std::string newest = work.DerivedName(layout, "newest");
  const std::string deletes = work.DerivedName(layout, "deletes");
  const std::string needed = checks::NameList(checks::DeleteColumns(table));
  RETURN_IF_ERROR(staging.CreateTable(work.db, newest, layout.columns));
  RETURN_IF_ERROR(staging.CreateTable(work.db, deletes,
                                      checks::Pick(layout.columns, checks::DeleteColumns(table))));
  Rows counts;
  const absl::Status sorted = runner.Limited([&]() -> absl::Status {
    ASSIGN_OR_RETURN(
        counts, work.db.Query(fmt::format(R"(
        WITH newest AS MATERIALIZED {0},
             written AS (INSERT INTO {1} ({2}) SELECT {2} FROM newest n WHERE NOT {3}),
             deleted AS (INSERT INTO {4} SELECT {5} FROM newest n WHERE {3})
        SELECT count(*) FILTER (WHERE NOT {3}), count(*) FILTER (WHERE {3}) FROM newest n)",
                                          checks::NewestRows(subject), staging.Sql(newest),
                                          checks::NameList(checks::WritableNames(layout.columns)),
                                          checks::IsDelete(*subject.dialect, table, "n"),
                                          staging.Sql(deletes), needed)));
    return absl::OkStatus();
  });
  if (runner.IsCheckError(sorted)) return checks::Errored(rule.blank, MessageOf(sorted));
  RETURN_IF_ERROR(sorted);
  // The planner looks served rows up by index only if it knows how few these are.
  RETURN_IF_ERROR(staging.Analyze(work.db, {newest, deletes}));

  staged.deletes = counts[0].Int(1);
  staged.superseded = staged.rows - counts[0].Int(0) - staged.deletes;
  staged.rows = counts[0].Int(0);
  staged.name = newest;
  rows.set_newest(newest);
  subject.rows = staging.Sql(newest);
  subject.columns = layout.columns;
  if (staged.deletes > 0) {
    rows.set_deletes(deletes);
    subject.deletes = staging.Sql(deletes);
  }
  return std::nullopt;
}

}  // namespace wapgate::postgres
