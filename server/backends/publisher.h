// The steps by which a back end serves a batch. gate/serving.cc calls them in order.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "checks/verdict.h"
#include "server/records/batches.h"

namespace wapgate::backends {

// Whether other transactions can see something yet.
enum class Visibility { kCommitted, kThisTransaction };

// How much of an audit must be confirmed before its rows are served. A transform that reads the
// clock or chance is not repeatable: it never gives the same rows twice.
enum class Recheck { kNothing, kVerdicts, kRepeatableRowsAndVerdicts, kRowsAndVerdicts };

// How many served rows a publication may remove, beside the number that its audit counted.
enum class Removals { kAny, kNoMore, kAsMany };
inline bool Allows(Removals removals, int64_t audited, int64_t now) {
  return removals == Removals::kAny || now == audited ||
         (removals == Removals::kNoMore && now < audited);
}

struct PublishOrder {
  // An audit of this transaction was made under the datasets' locks, which are still held.
  Visibility audit = Visibility::kCommitted;
  checks::Waiver waiver;
  Removals removals = Removals::kAny;  // Otherwise it is Stale.
};

// The outcomes of a step. Only after Served has a served row changed.

// Go on to the next step.
struct Proceed {};
// Undo all steps so far, and take them again. The publisher will then go another way.
struct StartOver {};
struct Served {
  records::Publication publication;
};
// The rows will be served as `publication` says, if TwoPhaseCommits::Settle can carry out the plan.
struct Intended {
  records::Publication publication;
  std::string plan;
  std::vector<records::Touched> touched;  // for the life cycle to fill in
};
// The audit would no longer find the same. A new one may have to be committed before it is used.
struct Stale {
  enum class Commit { kNeedless, kPreferred, kRequired };
  Commit new_audit = Commit::kNeedless;
};
// A served table does not take the rows, or a check fails that needs to see them served.
struct Refused {
  v1::CheckResult result;
};
// The life cycle's own: it has found an intent of this batch, which must be settled first.
struct Postponed {
  int64_t behind = 0;
};
using PublishOutcome =
    std::variant<Proceed, StartOver, Served, Intended, Stale, Refused, Postponed>;

// One try to serve one batch. The steps share a savepoint, and any outcome but Proceed ends them.
class Publisher {
 public:
  virtual ~Publisher() = default;

  // The slow work that needs no lock on the dataset.
  virtual absl::StatusOr<PublishOutcome> Prepare() = 0;
  // From here on the datasets are locked. Runs again what could have changed since the audit.
  virtual absl::StatusOr<PublishOutcome> Confirm(Recheck recheck) = 0;
  // Changes the served tables, or with TwoPhaseCommits plans that. It never answers Proceed.
  virtual absl::StatusOr<PublishOutcome> Commit() = 0;
};

}  // namespace wapgate::backends
