// Finds the `relationships` of any dataset that a batch could break by removing their parents.
#pragma once

#include "checks/orphans.h"
#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/audit/subjects.h"
#include "server/backends/postgres/walls/neighbours.h"

namespace wapgate::postgres {

class OrphanRule {
 public:
  // `context` is the batch's, with its output, and must outlive this.
  OrphanRule(const BoundBatch& work, const checks::CheckContext& context)
      : work_(work), context_(context), runner_(work.db, work.settings.check_timeout) {}

  // Before the batch is served. Judges the checks that name one of its tables, and returns the
  // results that do not pass.
  absl::StatusOr<checks::Results> Judge();

  // The same for those that read its tables in another way, such as through a view. No audit can
  // tell what that will show, so this compares before and after `serve`.
  absl::StatusOr<checks::Results> JudgeAround(const std::function<absl::Status()>& serve);

 private:
  // Those of the batch's contract, and of the others that name its tables or these.
  absl::Status ListProtections(std::vector<TableName> parents);
  // The batch's table with this target; null if there is none.
  const checks::Subject* Own(const TableName& target) const;
  // False if the check's contract has left its wall, so that it must not run. That is an error
  // if it is sure to protect rows of this dataset.
  absl::StatusOr<bool> MayRun(const checks::Protection& protection, bool reads_this_dataset);
  // Its served rows. Nothing if the table is gone.
  absl::StatusOr<std::optional<checks::Subject>> ChildOf(const checks::Protection& protection);
  absl::Status Add(const checks::Protection& protection, const checks::Subject& child,
                   const checks::ParentChange& change, const checks::Subject& subject);
  absl::StatusOr<checks::Results> Run();

  const BoundBatch& work_;
  const checks::CheckContext& context_;
  ProbeRunner runner_;
  std::vector<v1::StoredContract> contracts_;
  std::vector<checks::Protection> protections_;
  NeighbourWalls walls_;
  std::map<std::string, int> numbers_;  // by table: how many results it has had
  std::vector<ProbeRunner::Job> jobs_;
};

}  // namespace wapgate::postgres
