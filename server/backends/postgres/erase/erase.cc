#include "server/backends/postgres/erase/erase.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "server/backends/postgres/audit/transform.h"
#include "server/backends/postgres/erase/undo_data.h"
#include "server/backends/postgres/feeds/memory.h"
#include "server/backends/postgres/served/erased_rows.h"
#include "server/backends/postgres/served/undo.h"
#include "server/backends/postgres/staging/offender_store.h"
#include "server/records/db/lock_waits.h"
#include "server/records/parts.h"

namespace wapgate::postgres {
namespace {

using records::BatchRecord;

// One table's rows as they were delivered, and what the latest audit has made of them.
struct StagedVersions {
  const TableLayout* layout;
  std::vector<KeptTable> delivered;  // none or one
  std::vector<KeptTable> derived;
  bool awaits_transform = false;
};

class Eraser {
 public:
  Eraser(Connection& db, Dumps& dumps, const Layout& layout, const Matcher& matcher,
         v1::EraseResponse& response)
      : db_(db), dumps_(dumps), layout_(layout), matcher_(matcher), response_(response) {}

  absl::StatusOr<backends::Erased> Run(const std::vector<BatchRecord>& batches) {
    // First read, since one row can tell the key by which another is found.
    RETURN_IF_ERROR(ReadServed());
    std::vector<UndoErasure> undos;
    for (const BatchRecord& batch : batches) {
      RETURN_IF_ERROR(OffenderStore::Lock(db_, Staging(batch.id)));
      if (batch.rows_kept) RETURN_IF_ERROR(ReadStaged(batch));
      if (!batch.publication || !batch.publication->publication().undo_kept()) continue;
      UndoErasure undo(db_, matcher_, batch, response_);
      ASSIGN_OR_RETURN(const bool clear, undo.Mark());
      if (clear) undos.push_back(std::move(undo));
      if (!clear) erased_.unclear.insert(batch.id);
    }

    for (UndoErasure& undo : undos) RETURN_IF_ERROR(undo.Delete());
    for (UndoErasure& undo : undos) RETURN_IF_ERROR(undo.Finish(undos));
    for (const BatchRecord& batch : batches) {
      ASSIGN_OR_RETURN(const Names set_aside, EraseQuarantined(db_, matcher_, batch, response_));
      if (!batch.rows_kept || erased_.unclear.contains(batch.id)) continue;
      RETURN_IF_ERROR(batch.served() ? EraseHeld(batch) : EraseStaged(batch, set_aside));
    }
    RETURN_IF_ERROR(EraseFeeds());
    return erased_;
  }

 private:
  absl::Status ReadServed() {
    for (const TableLayout& table : layout_.tables) {
      const std::string& name = table.table->name();
      if (!matcher_.Concerns(name)) {
        response_.add_out_of_reach(fmt::format(
            "Rows of table {0}. Erase them by a column of its own, as {0}.COLUMN=VALUE.", name));
        continue;
      }
      RETURN_IF_ERROR(matcher_.NoteKeys(name, table.target.Sql(), table.columns));
      ASSIGN_OR_RETURN(const int64_t rows, CountRows(db_, table.target.Sql() + " s WHERE " +
                                                              matcher_.Equal(name, table.columns)));
      response_.set_served_rows(response_.served_rows() + rows);
      RETURN_IF_ERROR(
          NoteServedAsErased(db_, table.target, table.columns, matcher_.column(),
                             rows == 0 ? "false" : matcher_.Equal(name, table.columns)));
      if (rows == 0) continue;
      response_.add_out_of_reach(fmt::format(
          "{} served row{} in {}, for its owner to delete. If a batch replaces {} first, erase "
          "again: no rollback restores the copy in its undo data, but it is there.",
          rows, rows == 1 ? "" : "s", table.target.Text(), rows == 1 ? "it" : "them"));
    }
    return absl::OkStatus();
  }

  absl::Status ReadStaged(const BatchRecord& batch) {
    if (batch.layout != layout_.digest) {  // Nothing says what its columns meant.
      erased_.unclear.insert(batch.id);
      return absl::OkStatus();
    }
    const Staging staging(batch.id);
    const records::Audit& audit = batch.audit ? *batch.audit : records::Audit::default_instance();
    for (const TableLayout& table : layout_.tables) {
      const std::string& name = table.table->name();
      StagedVersions& staged = staged_[batch.id].emplace_back(
          StagedVersions{&table, {}, {}, HasTransform(*table.table)});
      Names made;
      for (const records::AuditedRows& rows : audit.tables()) {
        if (rows.table() != name) continue;
        staged.awaits_transform &= rows.transformed().empty();
        made = {rows.input(), rows.transformed(), rows.completed(), rows.output(), rows.tally(),
                rows.feed(),  rows.newest(),      rows.deletes(),   rows.entries()};
      }
      std::erase(made, staging.Name(table.number));
      ASSIGN_OR_RETURN(staged.delivered,
                       ReadKeptTables(db_, staging, name, {staging.Name(table.number)}));
      ASSIGN_OR_RETURN(staged.derived, ReadKeptTables(db_, staging, name, made));
      for (const auto* list : {&staged.delivered, &staged.derived}) {
        for (const KeptTable& kept : *list)
          RETURN_IF_ERROR(matcher_.NoteKeys(name, kept.sql, kept.columns));
      }
    }
    return absl::OkStatus();
  }

  // Whether an input row that matches may not show it. `set_aside`: an output row has matched.
  absl::StatusOr<bool> HidesMatches(const StagedVersions& staged, bool set_aside) {
    for (const KeptTable& input : staged.delivered) {
      const bool any_may = staged.awaits_transform && matcher_.Concerns(input.table);
      ASSIGN_OR_RETURN(const bool unreadable,
                       AnyRow(db_, input.sql,
                              any_may ? "true" : matcher_.Unreadable(input.table, input.columns)));
      if (unreadable) return true;
      ASSIGN_OR_RETURN(const bool shows,
                       AnyRow(db_, input.sql, matcher_.Matches(input.table, input.columns)));
      if (shows) return false;
    }
    for (const KeptTable& made : staged.derived) {
      ASSIGN_OR_RETURN(const bool matches,
                       AnyRow(db_, made.sql, matcher_.Equal(made.table, made.columns)));
      if (matches) return true;
    }
    return set_aside;
  }

  absl::Status EraseStaged(const BatchRecord& batch, const Names& set_aside) {
    for (const StagedVersions& staged : staged_[batch.id]) {
      ASSIGN_OR_RETURN(
          const bool hides,
          HidesMatches(staged, checks::Contains(set_aside, staged.layout->table->name())));
      if (!hides) continue;
      erased_.unclear.insert(batch.id);
      return absl::OkStatus();
    }
    Names delivered;
    Names derived;
    for (const StagedVersions& staged : staged_[batch.id]) {
      for (const KeptTable& kept : staged.derived) derived.push_back(kept.name);
      for (const KeptTable& kept : staged.delivered) {
        delivered.push_back(kept.name);
        ASSIGN_OR_RETURN(const int64_t rows,
                         DeleteRows(db_, kept.sql, matcher_.Matches(kept.table, kept.columns)));
        if (rows > 0) RETURN_IF_ERROR(NoteErasedRows(batch, kept.table, rows));
      }
    }
    if (!erased_.changed.contains(batch.id))
      delivered.insert(delivered.end(), derived.begin(), derived.end());
    if (!batch.batch.writer_schema().empty()) {
      response_.add_out_of_reach(fmt::format(
          "The writer's own tables in schema {}. Auditing batch '{}' copies them again, so delete "
          "the rows there first, or discard it.",
          batch.batch.writer_schema(), batch.batch.batch_id()));
    }
    return DropOthers(batch, delivered);
  }

  absl::Status NoteErasedRows(const BatchRecord& batch, const std::string& table, int64_t rows) {
    erased_.changed.insert(batch.id);
    response_.set_staged_rows(response_.staged_rows() + rows);
    for (records::Part record : batch.parts) {
      if (record.part().table() != table || record.part().state() != v1::PART_STATE_STAGED)
        continue;
      record.set_erased_rows(record.erased_rows() + rows);
      return records::StorePart(db_, batch.id, record);
    }
    return absl::OkStatus();
  }

  // The signal pattern has served it, so its staged rows are only there to be listed.
  absl::Status EraseHeld(const BatchRecord& batch) {
    Names keep = UndoTables(*batch.publication);
    for (const StagedVersions& staged : staged_[batch.id]) {
      for (const auto* list : {&staged.delivered, &staged.derived}) {
        for (const KeptTable& kept : *list) {
          if (checks::Contains(keep, kept.name)) continue;
          keep.push_back(kept.name);
          // Nothing ties a transform's input to the rows that were served.
          const bool is_input = HasTransform(*staged.layout->table) &&
                                matcher_.Concerns(kept.table) && list == &staged.delivered;
          ASSIGN_OR_RETURN(
              const int64_t rows,
              DeleteRows(db_, kept.sql,
                         is_input ? "true"
                                  : matcher_.Matches(kept.table, kept.columns) + " OR " +
                                        matcher_.Unreadable(kept.table, kept.columns)));
          response_.set_staged_rows(response_.staged_rows() + rows);
        }
      }
    }
    return DropOthers(batch, keep);
  }

  // Such as stored listings, and what earlier audits have left.
  absl::Status DropOthers(const BatchRecord& batch, const Names& keep) {
    ASSIGN_OR_RETURN(const int64_t dump, dumps_.UnlessDumping(db_, batch.id, records::kMoment, [&] {
      return Staging(batch.id).DropAllBut(db_, keep);
    }));
    if (dump == 0) return absl::OkStatus();
    return Error(v1::ERROR_REASON_BUSY, "process {} may be taking a dump", dump);
  }

  absl::Status EraseFeeds() {
    for (const TableLayout& table : layout_.tables) {
      ASSIGN_OR_RETURN(const Rows feed, db_.Query("SELECT id FROM wapgate.feeds WHERE target = $1",
                                                  {table.target.Sql()}));
      if (feed.empty() || !matcher_.Concerns(table.table->name())) continue;
      RETURN_IF_ERROR(FollowFeed(db_, table.target));
      const std::string& name = table.table->name();
      // The entries of an earlier key outlive a change of the contract.
      ASSIGN_OR_RETURN(const Rows named, db_.Query(R"(
          SELECT array_agg(DISTINCT name) FROM wapgate.feed_keys, jsonb_object_keys(key) name WHERE feed = $1)",
                                                   {feed[0].Int(0)}));
      if (named[0].IsNull(0)) continue;
      const Names key = named[0].Texts(0);
      ASSIGN_OR_RETURN(const int64_t keys,
                       EraseEntries(db_, matcher_, name, key, OwnSql("wapgate.feed_keys"),
                                    "feed = " + feed[0].Text(0)));
      response_.set_feed_keys(response_.feed_keys() + keys);
      if (matcher_.Has(checks::Pick(table.columns, checks::ToNames(table.table->key())))) continue;
      response_.add_out_of_reach(fmt::format(
          "Tombstones of {} whose rows are gone. They hold only a key, so erase them by that.",
          name));
    }
    return absl::OkStatus();
  }

  Connection& db_;
  Dumps& dumps_;
  const Layout& layout_;
  const Matcher& matcher_;
  v1::EraseResponse& response_;
  std::map<int64_t, std::vector<StagedVersions>> staged_;  // by batch
  backends::Erased erased_;
};

}  // namespace

absl::StatusOr<backends::Erased> EraseRows(Connection& db, Dumps& dumps, const Layout& layout,
                                           const v1::EraseRequest& request,
                                           const std::vector<BatchRecord>& batches,
                                           v1::EraseResponse& response) {
  ASSIGN_OR_RETURN(const Matcher matcher, Matcher::For(db, layout, request));
  return Eraser(db, dumps, layout, matcher, response).Run(batches);
}

}  // namespace wapgate::postgres
