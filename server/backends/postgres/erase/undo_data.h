// Erases rows from undo data, so that a rollback restores all the others. A rollback first proves
// that nobody has changed what the batch wrote. From now on that proof leaves the erased rows out,
// since their owner may delete them from the served table at any time.
#pragma once

#include "server/backends/postgres/erase/kept_rows.h"

namespace wapgate::postgres {

// Each step must be taken for all of a dataset's batches before the next.
class UndoErasure {
 public:
  // The batch has undo data. This refers to its arguments.
  UndoErasure(Connection& db, const Matcher& matcher, const records::BatchRecord& batch,
              v1::EraseResponse& response)
      : db_(db),
        matcher_(matcher),
        batch_(batch),
        staging_(batch.id),
        response_(response),
        record_(*batch.publication) {}

  // Notes the matching rows that the batch wrote. False if there is no telling which rows match,
  // and the other steps are then left out.
  absl::StatusOr<bool> Mark();
  absl::Status Delete();
  // Forgets the partitions that no other row is in, and stores the record.
  absl::Status Finish(const std::vector<UndoErasure>& all);

 private:
  absl::StatusOr<bool> MarkTable(records::Undo& undo);
  absl::StatusOr<bool> MarkReplaced(records::Undo& undo);
  absl::Status MarkByAuthor(records::Undo& undo, const Columns& served);
  absl::StatusOr<int64_t> CountDeletedByHand(records::Undo& undo, const std::string& scope,
                                             int64_t left);
  void NoteDeletedByHand(const records::Undo& undo, int64_t rows);
  absl::Status AfterDeleting(records::Undo& undo, const std::string& name, int64_t deleted);
  absl::Status TrimPartitions(records::Undo& undo, const std::vector<UndoErasure>& all);

  Connection& db_;
  const Matcher& matcher_;
  const records::BatchRecord& batch_;
  const Staging staging_;
  v1::EraseResponse& response_;
  records::Publication record_;
  std::map<std::string, std::vector<KeptTable>> rows_;  // by table, if it has the column
};

}  // namespace wapgate::postgres
