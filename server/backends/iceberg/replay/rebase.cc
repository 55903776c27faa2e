#include "server/backends/iceberg/replay/rebase.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "common/masking.h"
#include "server/backends/iceberg/audit/evolution.h"
#include "server/backends/iceberg/audit/file_changes.h"
#include "server/backends/iceberg/lineage.h"
#include "server/backends/iceberg/replay/partitions.h"
#include "server/backends/iceberg/replay/replaced_rows.h"
#include "server/records/changes.h"

namespace wapgate::iceberg {
namespace {

template <typename Wanted>
FileSet Select(const FilesByPath& files, const Wanted& wanted) {
  FileSet selected;
  for (const auto& [path, file] : files) {
    if (std::invoke(wanted, file)) selected.push_back(&file);
  }
  return selected;
}

FileSet DataIn(const FilesByPath& files) { return Select(files, &ContentFile::is_data); }
FileSet DeletesIn(const FilesByPath& files) {
  return Select(files, std::not_fn(&ContentFile::is_data));
}

FileSet Both(FileSet some, const FileSet& others) {
  some.insert(some.end(), others.begin(), others.end());
  return some;
}

FileSet DeletesIn(const Delta& delta) {
  return Both(DeletesIn(delta.added), DeletesIn(delta.removed));
}

FileSet DataIn(const Delta& delta) { return Both(DataIn(delta.added), DataIn(delta.removed)); }

Files Listing(const FileSet& files, const google::protobuf::RepeatedPtrField<std::string>& more) {
  std::set<std::string> paths(more.begin(), more.end());
  for (const ContentFile* file : files) paths.insert(file->path);
  Files listing;
  listing.mutable_paths()->Assign(paths.begin(), paths.end());
  listing.set_listed(true);
  return CanList(paths.size(), listing.ByteSizeLong()) ? listing : Files();
}

template <typename... Args>
absl::Status Unprovable(fmt::format_string<Args...> format, Args&&... args) {
  return Error(v1::ERROR_REASON_LAKE_REFUSED, format, std::forward<Args>(args)...);
}

// Carries the change from `origin` to `goal` over to `main`. That has two proofs: the rows that the
// batch stands in for are as they were at `origin`, and the new snapshot's files hold just the
// rows that they should. Manifests give both where they can, and Trino where they cannot.
class Rebase {
 public:
  enum class Way { kPublish, kUndo };

  Rebase(LakeCall& call, const v1::Table& declared, const Table& table, BranchTable own, Way way)
      : call_(call),
        declared_(declared),
        table_(table),
        own_(std::move(own)),
        undoes_(way == Way::kUndo),
        origin_(undoes_ ? PublishedSnapshot(own_) : own_.base()),
        replay_{.source = undoes_ ? ServedBefore(own_) : own_.head(),
                .onto = table.At(kMain),
                .fate_of_added = undoes_ ? Fate::kAddedAsOld : Fate::kAddedAnew} {}

  // LAKE_REFUSED if a proof fails. After a conflict, the result is of no use.
  absl::StatusOr<Replay> Plan() {
    if (table_.format_version != 2) return Unprovable("that takes Iceberg's format version 2");
    Delta& ours = replay_.delta;
    if (declared_.mode() != v1::MODE_REPLACE) {
      ASSIGN_OR_RETURN(ours, CompareSnapshots(call_, table_, origin_, replay_.source));
    }
    const bool appends = declared_.mode() == v1::MODE_APPEND;
    const std::optional<std::vector<int64_t>> since = Descent(table_, origin_, replay_.onto);
    if (!undoes_ && IsOnMain(table_, own_.base(), own_.head()))
      return Unprovable("someone has put them there already");
    if (appends && since && ours.removed.empty() && DeletesIn(ours).empty()) return replay_;

    ASSIGN_OR_RETURN(theirs_, CompareSnapshots(call_, table_, origin_, replay_.onto));
    for (const auto& [path, file] : ours.added) {
      if (theirs_.added.contains(path)) return Unprovable("main has {} already", OrMask(path));
    }
    const Names terms = checks::ToNames(
        declared_.mode() == v1::MODE_UPSERT ? declared_.key() : declared_.partition_by());
    if (declared_.mode() == v1::MODE_REPLACE ||
        (!appends &&
         !DifferIn(table_, terms, Written(), Both(DataIn(theirs_), DeletesIn(theirs_))))) {
      RETURN_IF_ERROR(LookAtRows());
      if (conflict_.count > 0) return replay_;
    }
    if (declared_.mode() == v1::MODE_REPLACE) {
      ASSIGN_OR_RETURN(ours, CompareSnapshots(call_, table_, replay_.onto, replay_.source));
      replay_.fate_of_added = Fate::kAddedAsOld;
      return replay_;
    }
    RETURN_IF_ERROR(RequireSameDeletesApply());
    ASSIGN_OR_RETURN(const bool intact, FilesAreIntact() ? RemovedFilesKeepTheirRows() : false);
    if (!intact) RETURN_IF_ERROR(ExchangeWholeFiles());
    return replay_;
  }

  const ReplacedRows::Difference& conflict() const { return conflict_; }

  // The data files that the batch has brought.
  FileSet Written() const { return DataIn(undoes_ ? replay_.delta.removed : replay_.delta.added); }

  // Whether they hold the batch's rows, and no other: none was copied along, or deleted again.
  bool WrittenIsTheBatch() const {
    const FileSet written = Written();
    return own_.rows().kind() == BatchRows::KIND_DELIVERED &&
           own_.row_count() == std::transform_reduce(written.begin(), written.end(), int64_t{0},
                                                     std::plus(), std::mem_fn(&ContentFile::rows));
  }

 private:
  absl::StatusOr<ReplacedRows> Replaced() const {
    const bool is_whole = declared_.mode() == v1::MODE_REPLACE;
    BranchTable batch = own_;
    if (undoes_) {  // The writer's own snapshots may have expired.
      batch.set_head(origin_);
      batch.mutable_rows()->Clear();
      batch.mutable_rows()->set_kind(BatchRows::KIND_DELIVERED);
      NewFiles& written = *batch.mutable_rows()->add_delivered();
      written.set_at(origin_);
      written.set_since(replay_.source);
      *batch.mutable_changed() = *written.mutable_files() = Listing(Written(), {});
    }
    // Such a row is in a file that one side has changed, unless a delete file is all that changed.
    const bool can_list = is_whole ? DeletesIn(theirs_).empty()
                                   : batch.changed().listed() && DeletesIn(theirs_.removed).empty();
    return ReplacedRows::Of(call_.trino, declared_, table_, batch,
                            can_list ? Listing(DataIn(theirs_), batch.changed().paths()) : Files());
  }

  absl::Status LookAtRows() {
    ASSIGN_OR_RETURN(const ReplacedRows replaced, Replaced());
    if (!ServesRowsOf(table_, origin_)) {
      ASSIGN_OR_RETURN(conflict_, replaced.Compare(origin_, replay_.onto));
    }
    if (conflict_.count > 0 || declared_.mode() == v1::MODE_REPLACE) return absl::OkStatus();
    ASSIGN_OR_RETURN(holders_, replaced.FilesAt(replay_.onto));
    return absl::OkStatus();
  }

  // Which delete files apply to a data file depends on their sequence numbers.
  absl::Status RequireSameDeletesApply() const {
    const FilesByPath& added = replay_.delta.added;
    const auto by_equality = [](const ContentFile& file) {
      return file.kind == ContentFile::Kind::kEqualityDeletes;
    };
    if (!Select(added, by_equality).empty())
      return Unprovable("equality deletes would also apply to the rows of others");
    if (undoes_ && !LieApart(table_, DataIn(added), DeletesIn(theirs_)))
      return Unprovable("delete files of the partitions to restore have changed");
    return absl::OkStatus();
  }

  // Whether no delete file of others has changed the rows in a file that the batch removes.
  absl::StatusOr<bool> RemovedFilesKeepTheirRows() const {
    const FileSet removed = DataIn(replay_.delta.removed);
    if (LieApart(table_, removed, DeletesIn(theirs_))) return true;
    // While delete files are only added, as many rows are the same rows.
    const Files files = Listing(removed, {});
    if (!files.listed() || !DeletesIn(theirs_.removed).empty()) return false;
    const TableRows rows(call_.trino, table_);
    ASSIGN_OR_RETURN(const std::string then, rows.At(origin_, files));
    ASSIGN_OR_RETURN(const std::string now, rows.At(replay_.onto, files));
    ASSIGN_OR_RETURN(
        const records::Rows lost,
        call_.trino.Query(fmt::format(
            "SELECT (SELECT count(*) FROM ({})) - (SELECT count(*) FROM ({}))", then, now)));
    return lost[0].Int(0) == 0;
  }

  // Whether each file that the batch removes, or deletes rows from, is still where it found it.
  bool FilesAreIntact() const {
    const Delta& ours = replay_.delta;
    const auto is_gone = [&](const std::string& path) { return theirs_.removed.contains(path); };
    for (const auto& [path, file] : ours.removed) {
      if (is_gone(path)) return false;
    }
    if (holders_ && std::ranges::any_of(*holders_, [&](const auto& holder) {
          return theirs_.added.contains(holder.first);
        }))
      return false;
    const FileSet deletes = DeletesIn(ours);
    if (deletes.empty()) return true;
    // A rollback puts old files back, to which a delete file that the batch drops could apply.
    int64_t newest_dropped = -1;
    for (const ContentFile* file : DeletesIn(ours.removed))
      newest_dropped = std::max(newest_dropped, file->sequence);
    const FileSet restored = Select(theirs_.added, [&](const ContentFile& file) {
      return file.is_data() && file.sequence <= newest_dropped;
    });
    const bool targets_stay = !undoes_ && own_.changed().listed()
                                  ? std::ranges::none_of(own_.changed().paths(), is_gone)
                                  : LieApart(table_, deletes, DataIn(theirs_.removed));
    // Others may have deleted a row that the batch has only moved.
    const FileSet rivals = WrittenIsTheBatch() ? DeletesIn(theirs_.removed) : DeletesIn(theirs_);
    return targets_stay && LieApart(table_, deletes, Both(rivals, restored));
  }

  // The rows are the same, but in other files, as after a compaction. Those go in place of the ones
  // that the batch has named.
  absl::Status ExchangeWholeFiles() {
    Delta& ours = replay_.delta;
    const absl::Status mixed = Unprovable(
        "files that the batch changes have been removed or rewritten, or have lost rows, and its "
        "rows may share a file with others");
    if (declared_.mode() == v1::MODE_APPEND || !WrittenIsTheBatch() ||
        (undoes_ && !DeletesIn(ours.removed).empty()))
      return mixed;
    if (!holders_) RETURN_IF_ERROR(LookAtRows());
    if (!holders_) return absl::OkStatus();  // It has found a conflict.
    FilesByPath removed;
    for (const auto& [path, holds_nothing_else] : *holders_) {
      if (!holds_nothing_else) return mixed;
      const FilesByPath& known = theirs_.added.contains(path) ? theirs_.added : ours.removed;
      removed[path] = known.contains(path) ? known.at(path) : ContentFile{path};
    }
    ours.removed = std::move(removed);
    if (!undoes_)
      std::erase_if(ours.added, [](const auto& each) { return !each.second.is_data(); });
    return absl::OkStatus();
  }

  LakeCall& call_;
  const v1::Table& declared_;
  const Table& table_;
  const BranchTable own_;
  const bool undoes_;
  const int64_t origin_;
  Replay replay_;
  Delta theirs_;  // from `origin_` to `main`
  ReplacedRows::Difference conflict_;
  std::optional<std::map<std::string, bool>> holders_;  // as ReplacedRows::FilesAt, on `main`
};

std::string DescribeConflict(const v1::Table& declared, const Table& table,
                             const ReplacedRows::Difference& conflict) {
  const std::string name = table.name.Text();
  if (declared.mode() == v1::MODE_REPLACE) return "rows of " + name;
  if (declared.mode() == v1::MODE_UPSERT)
    return fmt::format("the rows of {} with {} of the batch's keys", name, conflict.count);
  const int64_t more = conflict.count - std::ssize(conflict.partitions);
  return fmt::format("partition{} {}{} of {}", conflict.count == 1 ? "" : "s",
                     OrMask(checks::Join(conflict.partitions, "; ")),
                     more == 0 ? "" : fmt::format(" and {} more", more), name);
}

// The records know which batch wrote a partition, also once its snapshots have expired.
absl::StatusOr<std::string> Blame(LakeCall& call, const BatchRecord& batch,
                                  const v1::Table& declared, const Table& table, int64_t base,
                                  const ReplacedRows::Difference& conflict) {
  const std::string what = DescribeConflict(declared, table, conflict);
  if (declared.mode() != v1::MODE_UPSERT) {
    records::Footprint footprint;
    *footprint.touched.mutable_partition_by() = declared.partition_by();
    footprint.touched.mutable_partitions()->Add(conflict.partitions.begin(),
                                                conflict.partitions.end());
    ASSIGN_OR_RETURN(
        const std::optional<records::Overlap> other,
        records::FindChangeSince(call.db, batch, records::TargetKey(call.lake, table.name.Text()),
                                 footprint));
    if (other) {
      return fmt::format("{}batch '{}' has changed {}",
                         other->rolled_back ? "the rollback of " : "", other->batch_id, what);
    }
  }
  return fmt::format("others have changed {}, and most recently {}", what,
                     WhoMoved(table, base).words);
}

}  // namespace

absl::StatusOr<Replay> PlanReplay(LakeCall& call, const BatchRecord& batch,
                                  const v1::Table& declared, const Table& table,
                                  const BranchTable& own) {
  if (table.At(kMain) == 0) RETURN_IF_ERROR(RequireUnmoved(table, own.base()));
  Rebase rebase(call, declared, table, own, Rebase::Way::kPublish);
  absl::StatusOr<Replay> replay = rebase.Plan();
  RETURN_IF_ERROR(ExplainRefusal(table, own.base(), replay.status()));
  if (rebase.conflict().count == 0) return replay;
  ASSIGN_OR_RETURN(const std::string why,
                   Blame(call, batch, declared, table, own.base(), rebase.conflict()));
  return Error(v1::ERROR_REASON_NOT_FAST_FORWARD,
               "since this batch's branch began, {}; discard the batch, and write it again", why);
}

absl::Status ExplainRefusal(const Table& table, int64_t base, const absl::Status& status) {
  if (ReasonOf(status) != v1::ERROR_REASON_LAKE_REFUSED) return status;
  return Error(v1::ERROR_REASON_NOT_FAST_FORWARD,
               "since this batch's branch began, {}, and the gate cannot replay the batch's files "
               "onto it: {}; discard the batch, and write it again",
               WhoMoved(table, base).words, MessageOf(status));
}

absl::StatusOr<Replay> PlanRevert(LakeCall& call, const v1::Table& declared, const Table& table,
                                  const BranchTable& own) {
  const auto published = table.snapshots.find(PublishedSnapshot(own));
  if (published == table.snapshots.end() || table.At(kMain) == 0)
    return Unprovable("the snapshot that it published has expired, or main is gone");
  if (!HasOnlyGainedColumns(table, published->second.schema_id.value_or(-1)))
    return Unprovable("its columns have changed");
  Rebase rebase(call, declared, table, own, Rebase::Way::kUndo);
  ASSIGN_OR_RETURN(Replay replay, rebase.Plan());
  if (rebase.conflict().count == 0) return replay;
  // The rows that were compared are those of its files, and so also those that it only copied.
  if (declared.mode() == v1::MODE_UPSERT && !rebase.WrittenIsTheBatch())
    return Unprovable("others have changed rows that it wrote, or that share a file with those");
  return Unprovable("others have changed {}", DescribeConflict(declared, table, rebase.conflict()));
}

}  // namespace wapgate::iceberg
