// The statements of one Change, in the steps that ApplyChanges interleaves across tables.
#pragma once

#include "server/backends/postgres/served/changes.h"

namespace wapgate::postgres {

class TableWriter {
 public:
  TableWriter(Connection& db, Change& change, std::vector<Reference> references);

  const Change& change() const { return change_; }
  bool IsReferredToBy(const TableName& table) const;

  absl::Status DeleteUnreferenced();
  absl::Status Write();
  // Refuses to delete a row that is still referred to: a cascade would reach beyond the change.
  absl::Status DeleteRest();
  // Sequences and statistics.
  absl::Status Settle();

 private:
  struct Update {
    std::string statement;  // empty if no row needs one
    int64_t rows = 0;
    int64_t matched = 0;  // the source's rows that are not to be inserted
    Names columns;        // those that it sets
    std::string pairs;    // the condition for an s and a b that it updates
    std::string prelude;  // WITH queries that the statement reads, with a comma at the end
  };

  // What to do about the leaving rows that only a key with a period refers to.
  enum class Periods { kHold, kLetGo };

  // The condition for the leaving rows that no foreign key holds.
  std::string Unreferenced(Periods periods) const;
  absl::StatusOr<Update> PlanUpdate();
  // Returns the number of rows written.
  absl::StatusOr<int64_t> Execute(const Update& update, const std::string& insert);
  // The same, also where a row takes a unique value that another gives up.
  absl::StatusOr<int64_t> ExecuteInAnyOrder(const Update& update, const std::string& insert);
  absl::StatusOr<bool> MayReinsert();
  Update AsReinsertion(Update update) const;
  absl::StatusOr<int64_t> UpdateInTurn(const Update& update);
  absl::Status Delete(const std::string& condition);
  absl::Status RequireNoneLeft();
  absl::Status RequireNoChildRows();
  absl::Status RequireNoReset(const std::string& pairs, const std::string& overwrites);

  Connection& db_;
  Change& change_;
  const std::vector<Reference> references_;
  const std::string target_;

  // Deleting a referenced row would cascade, although its key comes back. So a replacement of a
  // table that is referred to is applied as a difference, by the key that is referred to.
  const bool differences_;
  std::string matches_;  // between s and b; empty without a key
  std::string leaving_;  // on s; empty if nothing is deleted
  int64_t touched_ = 0;
};

}  // namespace wapgate::postgres
