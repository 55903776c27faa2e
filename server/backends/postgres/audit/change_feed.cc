#include "server/backends/postgres/audit/change_feed.h"

#include "checks/change_feed.h"
#include "server/backends/postgres/feeds/memory.h"
#include "server/backends/postgres/feeds/merge.h"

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
  const checks::Probe rule = checks::CompileChanges(subject, RememberedDelete(subject, "f"));
  ASSIGN_OR_RETURN(const checks::Results judged, runner.Run({{rule, &subject, staged.rows}}));
  if (checks::Blocks(judged[0])) return judged[0];

  const std::string newest = work.DerivedName(layout, "newest");
  const std::string deletes = work.DerivedName(layout, "deletes");
  const std::string entries = work.DerivedName(layout, "entries");
  Columns entry = checks::Pick(layout.columns, checks::ToNames(table.key()));
  for (const Column& column : EntryColumns()) entry.push_back(column);
  RETURN_IF_ERROR(staging.CreateTable(work.db, newest, layout.columns));
  RETURN_IF_ERROR(staging.CreateTable(work.db, deletes,
                                      checks::Pick(layout.columns, checks::DeleteColumns(table))));
  RETURN_IF_ERROR(staging.CreateTable(work.db, entries, entry));
  checks::Subject feed = subject;
  feed.columns = layout.columns;
  Merged merged;
  const absl::Status sorted = runner.Limited([&]() -> absl::Status {
    ASSIGN_OR_RETURN(merged,
                     MergeFeed(work.db, feed,
                               {staging.Sql(newest), staging.Sql(deletes), staging.Sql(entries)}));
    return absl::OkStatus();
  });
  if (runner.IsCheckError(sorted)) return checks::Errored(rule.blank, MessageOf(sorted));
  RETURN_IF_ERROR(sorted);
  // The planner looks served rows up by index only if it knows how few these are.
  RETURN_IF_ERROR(staging.Analyze(work.db, {newest, deletes}));

  staged.deletes = merged.deletes;
  staged.superseded = staged.rows - merged.keys;
  staged.rows = merged.rows;
  staged.name = newest;
  rows.set_newest(newest);
  rows.set_feed_state(merged.state);
  rows.set_keeps_served_values(merged.keeps_served_values);
  rows.set_rows_deleted_later(merged.rows_deleted_later);
  rows.set_deletes_outdated(merged.deletes_outdated);
  if (merged.entries > 0) rows.set_entries(entries);
  subject.rows = staging.Sql(newest);
  subject.columns = layout.columns;
  if (staged.deletes > 0) {
    rows.set_deletes(deletes);
    subject.deletes = staging.Sql(deletes);
  }
  return std::nullopt;
}

absl::StatusOr<checks::Results> JudgeTies(const BoundBatch& work, ProbeRunner& runner,
                                          checks::Subject subject,
                                          const records::AuditedRows& rows) {
  if (rows.feed().empty() || subject.table->newer_by().empty()) return checks::Results();
  subject.rows = work.staging().Sql(rows.feed());
  return runner.Run({{checks::CompileTies(subject), &subject}});
}

}  // namespace wapgate::postgres
