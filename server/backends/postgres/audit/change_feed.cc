#include "server/backends/postgres/audit/change_feed.h"

#include "checks/change_feed.h"
#include "server/backends/postgres/feeds/memory.h"
#include "server/backends/postgres/feeds/merge.h"
#include "server/records/changes.h"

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

absl::Status FallBackOnDeletes(const BoundBatch& work, ProbeRunner& runner,
                               checks::Subject& subject, StagedRows& staged,
                               records::AuditedRows& rows) {
  const v1::Table& table = *subject.table;
  if (rows.newest().empty() || staged.name == rows.newest() || table.newer_by().empty())
    return absl::OkStatus();
  const Staging staging = work.staging();
  const std::string bare = work.DerivedName(*staged.layout, "bare");
  const std::string deletes = work.DerivedName(*staged.layout, "deletes");
  const std::string entries = work.DerivedName(*staged.layout, "entries");
  const std::string same_key = checks::SameKey(checks::ToNames(table.key()), "k", "f");
  const auto has_key = [&](const std::string& name) {
    return fmt::format("EXISTS (SELECT FROM {} k WHERE {})", staging.Sql(name), same_key);
  };
  ASSIGN_OR_RETURN(
      const int64_t found,
      staging.CreateAs(
          work.db, bare,
          fmt::format("SELECT * FROM {} f WHERE {} AND {} AND NOT {} AND NOT {}",
                      staging.Sql(rows.feed()), checks::IsDelete(*subject.dialect, table, "f"),
                      has_key(rows.newest()), has_key(staged.name), has_key(deletes))));
  Merged merged;
  if (found > 0) {
    checks::Subject feed = subject;
    feed.rows = staging.Sql(bare);
    RETURN_IF_ERROR(staging.Analyze(work.db, {bare}));
    RETURN_IF_ERROR(work.db.Run(fmt::format("DELETE FROM {} k USING {} f WHERE {}",
                                            staging.Sql(entries), feed.rows, same_key)));
    RETURN_IF_ERROR(runner.Limited([&]() -> absl::Status {
      ASSIGN_OR_RETURN(
          merged,
          MergeFeed(work.db, feed, {subject.rows, staging.Sql(deletes), staging.Sql(entries)}));
      return absl::OkStatus();
    }));
    RETURN_IF_ERROR(staging.Analyze(work.db, {deletes}));
    if (merged.state.empty()) rows.clear_feed_state();
    rows.set_deletes(deletes);
    subject.deletes = staging.Sql(deletes);
  }
  staged.rows += merged.rows;
  staged.deletes += merged.deletes;
  staged.superseded -= merged.deletes;
  rows.set_deletes_outdated(rows.deletes_outdated() + merged.deletes_outdated);
  if (merged.entries > 0) rows.set_entries(entries);
  return work.db.Script("DROP TABLE " + staging.Sql(bare));
}

absl::StatusOr<checks::Results> JudgeTies(const BoundBatch& work, ProbeRunner& runner,
                                          checks::Subject subject,
                                          const records::AuditedRows& rows) {
  if (rows.feed().empty() || subject.table->newer_by().empty()) return checks::Results();
  subject.rows = work.staging().Sql(rows.feed());
  return runner.Run({{checks::CompileTies(subject), &subject}});
}

absl::StatusOr<checks::Results> JudgeLateTies(const BoundBatch& work, ProbeRunner& runner,
                                              const checks::CheckContext& context) {
  std::vector<backends::Job> jobs;
  for (const auto& [name, subject] : context.tables) {
    const v1::Table& table = *subject.table;
    if (!subject.delivered() || table.newer_by().empty() || table.has_changes()) continue;
    // No keys are kept of such a table, so any newer batch may have written the tied row.
    ASSIGN_OR_RETURN(
        const auto newer,
        records::FindNewer(work.db, work.batch, records::TargetKey(work.contract(), table),
                           table.mode(), {}));
    if (newer) jobs.push_back({.probe = checks::CompileTies(subject), .subject = &subject});
  }
  if (jobs.empty()) return checks::Results();
  return runner.Run(std::move(jobs));
}

}  // namespace wapgate::postgres
