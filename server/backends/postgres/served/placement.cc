#include "server/backends/postgres/served/placement.h"

#include "checks/contract/settings.h"
#include "server/backends/postgres/audit/tally.h"
#include "server/backends/postgres/served/fingerprints.h"
#include "server/backends/postgres/served/frozen_copy.h"
#include "server/backends/postgres/served/undo.h"
#include "server/backends/postgres/staging/landing.h"

namespace wapgate::postgres {
namespace {

// Readers wait some milliseconds for each.
constexpr size_t kMostPlacesUnasked = 64;

absl::StatusOr<std::vector<Partition>> PartitionsToExchange(const BoundBatch& work,
                                                            const OutgoingTable& outgoing) {
  const std::string target = outgoing.table->target.Text();
  ASSIGN_OR_RETURN(const std::vector<Partition> routed, RouteRows(work.db, outgoing));
  std::vector<Partition> partitions;
  int64_t rows = 0;
  for (const Partition& partition : routed) {
    if (partition.rows == 0) {
      if (partition.missing()) continue;
      ASSIGN_OR_RETURN(const Rows any,
                       work.db.Query("SELECT FROM " + partition.name.Sql() + " LIMIT 1"));
      if (any.empty()) continue;
    }
    if (partition.is_default)
      return SwapRefused(target + ": the batch would change its default partition");
    rows += partition.rows;
    partitions.push_back(partition);
  }
  if (rows != outgoing.rows->output_rows())
    return SwapRefused(target + ": it has no partition for some of the rows");
  if (partitions.size() > kMostPlacesUnasked && work.contract().strategy() != v1::STRATEGY_SWAP) {
    return SwapRefused(fmt::format(
        "{}: readers would wait while {} partitions are exchanged; strategy: swap accepts that",
        target, partitions.size()));
  }
  return partitions;
}

}  // namespace

absl::Status SwapRefused(const std::string& why) {
  return MakeError(v1::ERROR_REASON_SWAP_REFUSED, why);
}

absl::StatusOr<Placement> Placement::Find(const BoundBatch& work, const OutgoingTable& outgoing) {
  Placement placement(work, outgoing);
  const Staging staging = work.staging();
  const TableLayout& table = *outgoing.table;
  ASSIGN_OR_RETURN(placement.undo_, StartUndo(work.db, outgoing));
  std::vector<Partition> partitions = {
      {.condition = "true", .name = table.target, .rows = outgoing.rows->output_rows()}};
  if (table.is_partitioned()) {
    ASSIGN_OR_RETURN(partitions, PartitionsToExchange(work, outgoing));
  }
  if (partitions.size() == 1) {
    ASSIGN_OR_RETURN(placement.as_delivered_,
                     HoldsFrozenRows(work, table, outgoing.rows->output()));
  }
  for (size_t i = 0; i < partitions.size(); ++i) {
    const std::string ending = partitions.size() == 1 ? "" : std::to_string(i + 1);
    placement.places_.push_back(
        {partitions[i],
         placement.as_delivered_ ? outgoing.rows->output()
                                 : staging.Name(table.number, "frozen" + ending),
         partitions[i].missing() ? "" : staging.Name(table.number, "removed" + ending)});
  }
  RETURN_IF_ERROR(placement.RequireAllLeave());
  return placement;
}

absl::Status Placement::RequireAllLeave() const {
  if (outgoing_.subject.replaces_all()) return absl::OkStatus();
  std::string stays = "true";
  if (checks::Replaces(undo_.mode())) {
    ASSIGN_OR_RETURN(const std::string outside, OutsideTally(work_->db, outgoing_.subject));
    stays = fmt::format("{} AND ({}) IS NOT TRUE", outside, ReplacedScope(work_->staging(), undo_));
  }
  for (const Place& place : places_) {
    if (place.partition.missing()) continue;
    ASSIGN_OR_RETURN(const Rows held, work_->db.Query("SELECT wapgate.has_row($1, $2)",
                                                      {place.partition.name.Sql(), stays}));
    if (!held[0].Bool(0)) continue;
    return SwapRefused(fmt::format("partition {} holds rows that the batch does not replace",
                                   place.partition.name.Text()));
  }
  return absl::OkStatus();
}

absl::Status Placement::RequireNoneElsewhere() const {
  if (!checks::Replaces(undo_.mode())) return absl::OkStatus();
  Names leaving;
  for (const Place& place : places_) {
    if (!place.partition.missing()) leaving.push_back(place.partition.name.Sql());
  }
  // By the bounds that they have now.
  ASSIGN_OR_RETURN(
      const Rows held,
      work_->db.Query(R"(
      SELECT wapgate.has_row($1, concat($2::text, string_agg(' AND NOT (' || pg_get_partition_constraintdef(p) || ')', '')))
      FROM unnest($3::regclass[]) p)",
                      {undo_.target(), ReplacedScope(work_->staging(), undo_), leaving}));
  if (!held[0].Bool(0)) return absl::OkStatus();
  return SwapRefused(outgoing_.table->target.Text() +
                     ": the batch also replaces rows in partitions that it does not fill");
}

absl::Status Placement::Fill() {
  if (as_delivered_ || places_.empty()) return absl::OkStatus();
  std::vector<Portion> portions;
  for (const Place& place : places_)
    portions.push_back({place.staged, place.partition.condition, place.partition.rows});
  return CopyFrozen(*work_, outgoing_.subject.rows, outgoing_.table->columns, portions);
}

absl::StatusOr<v1::PublishedTable> Placement::Confirm() const {
  if (outgoing_.table->is_partitioned()) {
    RETURN_IF_ERROR(RequireAllLeave());
    RETURN_IF_ERROR(RequireNoneElsewhere());
  }
  return outgoing_.Summarize(work_->db);
}

absl::StatusOr<records::Undo> Placement::PlanUndo(Connection& db) const {
  records::Undo undo = undo_;
  const TableLayout& table = *outgoing_.table;
  Names staged;
  for (const Place& place : places_) {
    staged.push_back("TABLE " + work_->staging().Sql(place.staged));
    if (place.retired.empty() || !checks::Replaces(undo.mode())) continue;
    (places_.size() == 1 ? *undo.mutable_removed() : *undo.add_retired()) = place.retired;
  }
  // One transaction wrote all the rows, so any of them names it.
  const auto filled =
      std::ranges::find_if(places_, [](const Place& each) { return each.partition.rows > 0; });
  ASSIGN_OR_RETURN(const records::Author author,
                   AuthorOf(db,
                            filled == places_.end() ? outgoing_.subject.rows
                                                    : work_->staging().Sql(filled->staged),
                            table.is_partitioned() || undo.mode() == v1::MODE_APPEND
                                ? table.target
                                : *TableName::Parse(work_->staging().Sql(places_[0].staged)),
                            outgoing_.rows->output_rows()));
  if (checks::Replaces(undo.mode())) *undo.mutable_last_author() = author;
  // Only a hash survives a later batch's rollback, or a widened column. For few rows it is cheap.
  constexpr int64_t kRowsHashed = 20'000;
  if (checks::Replaces(undo.mode()) && (checks::RollbackDepth(work_->contract()) > 1 ||
                                        outgoing_.rows->output_rows() <= kRowsHashed)) {
    const std::string rows =
        staged.empty() ? outgoing_.subject.rows : "(" + checks::Join(staged, " UNION ALL ") + ")";
    ASSIGN_OR_RETURN(const Fingerprint print, FingerprintOf(db, rows, table.columns, "true"));
    print.StoreIn(undo);
    return undo;
  }
  if (undo.mode() == v1::MODE_APPEND) {
    *undo.mutable_author() = author;
  } else {
    undo.set_by_authorship(true);
    undo.set_fingerprint(SoleAuthorship(author));
  }
  return undo;
}

}  // namespace wapgate::postgres
