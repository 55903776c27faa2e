// The seam between a batch's life cycle and the place where its rows are. The life cycle decides
// what may happen and records it; a back end stages, audits and serves rows.
//
// This is what every back end does, and abilities.h has what it may do too. Every method runs
// inside the records' transaction.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "checks/verdict.h"
#include "server/backends/publisher.h"
#include "server/records/batches.h"
#include "server/records/contracts.h"
#include "server/records/db/pool.h"
#include "server/records/publications.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::backends {

using records::BatchRecord;

// The transaction that a call is in.
struct Session {
  records::Connection& db;
  records::Pool& pool;
  records::Cancelled cancelled;
};

struct AuditOrder {
  enum class Extent {
    kWhole,
    kUntilServed,  // For the signal pattern, which runs the output checks with AuditServed.
  };

  Visibility parts = Visibility::kThisTransaction;
  Extent extent = Extent::kWhole;
  checks::Waiver waiver;  // The audit goes on to its later stages past these.
};

// A dataset's tables, for the length of one transaction. Each batch that it is given is locked, and
// was opened with its `layout`.
class Workspace {
 public:
  virtual ~Workspace() = default;

  // A digest that changes when staged rows could come to mean something else.
  virtual const std::string& layout() const = 0;
  // The same, less any change that does not matter to this batch.
  virtual absl::StatusOr<std::string> LayoutFor(const BatchRecord& /*batch*/) { return layout(); }

  // Makes room for a new batch's rows.
  virtual absl::Status Open(const BatchRecord& batch) = 0;

  // The datasets whose rows the contract's checks and transforms can read. Publishing asks this
  // first, so it may refuse a batch that not even a rebase could publish.
  virtual absl::StatusOr<records::OtherDatasets> DatasetsRead(const BatchRecord& batch) = 0;

  // Records nothing.
  virtual absl::StatusOr<records::Audit> Audit(const BatchRecord& batch,
                                               const AuditOrder& order) = 0;

  // What publishing would touch: one for each of the audit's tables. It stores an upsert's keys.
  virtual absl::StatusOr<std::vector<records::Footprint>> FootprintsOf(
      const BatchRecord& batch, const records::Audit& audit) = 0;

  // For a complete audit. The publisher refers to this workspace, `batch` and `audit`. Counts that
  // it takes again replace those in `audit`.
  virtual absl::StatusOr<std::unique_ptr<Publisher>> MakePublisher(const BatchRecord& batch,
                                                                   records::Audit& audit,
                                                                   const PublishOrder& order) = 0;
};

// A place in a listing of rows. The listing starts at zero in all.
struct RowCursor {
  size_t section = 0;
  int64_t position = 0;
  // When the back end stored the section's rows for this listing, by its own clock; 0 if it has
  // not.
  int64_t stored_at = 0;
};

struct RowListing {
  v1::ListFailedRowsResponse page;  // without its token
  std::optional<RowCursor> next;
};

// What applying a contract does to the served tables, and what it leaves to their owner.
struct ContractEffects {
  checks::Names actions;  // in words
  checks::Names advice;
  checks::Names statements;
  std::string layout;  // as Workspace::layout will be; empty if no batch so far can have it
  // If set, it says instead whether a waiting batch can go on.
  std::function<absl::StatusOr<bool>(const BatchRecord&)> fits;
};

// What the life cycle must know of a back end before it has a workspace.
struct BackendTraits {
  std::string_view name;  // Batches record it, so it never changes.
  // Rows pass through the gate, and workspaces implement Uploads. Otherwise they implement
  // Branches.
  bool takes_rows = false;
};

// Thread-safe, and relies on no state.
class Backend {
 public:
  enum class Apply { kForReal, kDryRun };

  virtual ~Backend() = default;

  virtual BackendTraits traits() const = 0;
  // Whether the contract's tables are in this back end.
  virtual bool Hosts(const v1::Contract& contract) const = 0;

  // Applying has three steps, and several contracts take each step together. Errors are for
  // checks::Locate. After a dry run, which ends with the second, the caller undoes the
  // transaction's work.
  //
  // Makes the served tables fit a contract, as far as the transaction can undo that.
  virtual absl::StatusOr<ContractEffects> ApplyContract(const Session& session,
                                                        const v1::Contract& contract,
                                                        Apply apply) const = 0;
  // Tries those of its checks that could not be tried before other contracts had their tables.
  virtual absl::Status TryChecks(const Session&, const v1::Contract&, ContractEffects&) const {
    return absl::OkStatus();
  }
  // Carries out the actions that nothing can undo.
  virtual absl::Status FinishApplying(const Session&, const v1::Contract&) const {
    return absl::OkStatus();
  }

  // The workspace refers to `contract`, and sees a later change of its generation.
  virtual absl::StatusOr<std::unique_ptr<Workspace>> Bind(
      const Session& session, const v1::StoredContract& contract) const = 0;

  // `contract` is the one that the batch was audited with. The request is valid for the batch, and
  // its `page_size` is the limit.
  virtual absl::StatusOr<RowListing> ListRows(const Session& session, const v1::Contract& contract,
                                              const BatchRecord& batch,
                                              const v1::ListFailedRowsRequest& request,
                                              RowCursor from) const = 0;

  // Restores what was served before the batch, or says why not with ROLLBACK_REFUSED. The dataset
  // is locked, and the batch's undo data is kept. With TwoPhaseCommits it changes nothing yet, and
  // returns a plan.
  virtual absl::StatusOr<std::optional<std::string>> Undo(const Session& session,
                                                          const BatchRecord& batch) const = 0;

  // Drops the batch's rows, except for undo data that is still kept. After an error, which is BUSY
  // if they are in use, the transaction can go on.
  virtual absl::Status Drop(const Session& session, const BatchRecord& batch,
                            Visibility rows) const = 0;
};

// COLUMNS_CHANGED unless the batch was staged with this layout.
absl::Status RequireLayout(const std::string& layout, const BatchRecord& batch);

}  // namespace wapgate::backends
