#include "server/backends/iceberg/served/publisher.h"

#include "checks/removal.h"
#include "server/backends/iceberg/audit/seal.h"
#include "server/backends/iceberg/served/plans.h"

namespace wapgate::iceberg {
namespace {

// By commits to `main` that the lock on the dataset does not hold back, such as a compaction.
constexpr int kMaxTimesOvertaken = 8;

class LakePublisher final : public backends::Publisher {
 public:
  LakePublisher(LakeCall& call, const v1::StoredContract& stored, Tables& tables,
                const BatchRecord& batch, records::Audit& audit, backends::PublishOrder order)
      : contract_(stored.contract()),
        work_{call, stored, batch, tables, branch_},
        audit_(audit),
        order_(std::move(order)) {}

  absl::StatusOr<backends::PublishOutcome> Prepare() override {
    ASSIGN_OR_RETURN(branch_, ReadBranch(work_.call.db, work_.batch));
    return backends::Proceed{};
  }

  absl::StatusOr<backends::PublishOutcome> Confirm(backends::Recheck recheck) override {
    ASSIGN_OR_RETURN(work_.tables, work_.call.Load(contract_));
    RETURN_IF_ERROR(RequireSameLayout());
    ASSIGN_OR_RETURN(replays_, PlanReplays(work_));
    RETURN_IF_ERROR(RequireNoLaterWrite(work_.batch, work_.tables, branch_));
    if (recheck == backends::Recheck::kNothing && !HasMainMoved(work_)) return backends::Proceed{};
    ASSIGN_OR_RETURN(const bool holds, VerdictsStillHold(work_, order_.waiver, audit_));
    if (!holds) return backends::Stale{};
    return backends::Proceed{};
  }

  absl::StatusOr<backends::PublishOutcome> Commit() override {
    absl::StatusOr<backends::Intended> planned = PlanPublication(work_, replays_);
    if (!planned.ok() && !replays_.empty() && ++overtaken_ < kMaxTimesOvertaken) {
      ASSIGN_OR_RETURN(work_.tables, work_.call.Load(contract_));
      if (HasMainMoved(work_)) return backends::StartOver{};
    }
    ASSIGN_OR_RETURN(backends::Intended intended, std::move(planned));
    RETURN_IF_ERROR(StoreBranch(work_.call.db, work_.batch, branch_));
    RETURN_IF_ERROR(RequireSameLayout());  // Each commit of the gate's reads its table anew.
    // The rows that it replaces are as they were when the audit counted them.
    for (auto& published : *intended.publication.mutable_publication()->mutable_tables()) {
      for (const v1::AuditedTable& audited : audit_.audit().tables()) {
        if (audited.table() == published.table()) checks::CopyRemoval(audited, published);
      }
    }
    return intended;
  }

 private:
  absl::Status RequireSameLayout() const {
    return backends::RequireLayout(LayoutOf(contract_, work_.tables, branch_), work_.batch);
  }

  const v1::Contract& contract_;
  Branch branch_;
  Replays replays_;
  int overtaken_ = 0;
  const BoundBranch work_;
  records::Audit& audit_;
  const backends::PublishOrder order_;
};

}  // namespace

std::unique_ptr<backends::Publisher> MakePublisher(LakeCall& call, const v1::StoredContract& stored,
                                                   Tables& tables, const BatchRecord& batch,
                                                   records::Audit& audit,
                                                   const backends::PublishOrder& order) {
  return std::make_unique<LakePublisher>(call, stored, tables, batch, audit, order);
}

}  // namespace wapgate::iceberg
