// The seam between a batch's life cycle and the place where its rows are. The life cycle decides
// what may happen and records it; a back end stages, audits and serves rows.
//
// Every method runs inside the records' transaction. A back end that keeps its rows in the records'
// database therefore commits them together with the records. Any other answers with a plan, which
// the life cycle commits as an intent, and then has it settle.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>

#include "checks/verdict.h"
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

// Hands each message of one part to a consumer, and stops at its first error.
using Consumer = std::function<absl::Status(const v1::LoadRequest&)>;
using Feed = std::function<absl::Status(const Consumer&)>;

// Whether other transactions can see something yet.
enum class Visibility { kCommitted, kThisTransaction };

struct AuditOrder {
  enum class Extent {
    kWhole,
    kUntilServed,  // For the signal pattern, which runs the output checks with AuditServed.
  };

  Visibility parts = Visibility::kThisTransaction;
  Extent extent = Extent::kWhole;
  checks::Waiver waiver;  // The audit goes on to its later stages past these.
};

// How much of an audit must be confirmed before its rows are served.
enum class Recheck { kNothing, kVerdicts, kRowsAndVerdicts };

// How many served rows a publication may remove, beside the number that its audit counted.
enum class Removals { kAny, kNoMore, kAsMany };
inline bool Allows(Removals removals, int64_t audited, int64_t now) {
  return removals == Removals::kAny || now == audited ||
         (removals == Removals::kNoMore && now < audited);
}

struct PublishOrder {
  Visibility audit = Visibility::kCommitted;
  checks::Waiver waiver;
  // The back end calls this when it is ready to change served rows, and again each time it starts
  // over. It takes the datasets' locks, or refuses the publication.
  std::function<absl::StatusOr<Recheck>()> hold;
  Removals removals = Removals::kAny;  // Otherwise it is Stale.
};

// The outcomes of Workspace::Publish. Only after the first has a served row changed.
struct Served {
  records::Publication publication;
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
// The rows will be served as `publication` says, if Backend::Settle can carry out the plan.
struct Intended {
  records::Publication publication;
  std::string plan;
  std::vector<records::Touched> touched;  // for the life cycle to fill in
};
using PublishOutcome = std::variant<Served, Stale, Refused, Intended>;

// The outcomes of Backend::Settle. Both are final: no request that is still on its way changes
// them.
struct Applied {};
struct Abandoned {
  absl::Status why;
};
using Settlement = std::variant<Applied, Abandoned>;

// A dataset's tables, for the length of one transaction. Each batch that it is given is locked, and
// was opened with its `layout`. A method that is not pure refuses, for a back end without that way.
class Workspace {
 public:
  virtual ~Workspace() = default;

  // A digest that changes when staged rows could come to mean something else.
  virtual const std::string& layout() const = 0;

  // Makes room for a new batch's rows.
  virtual absl::Status Open(const BatchRecord& batch) = 0;

  // Stages one part, whole or not at all, and makes `part` STAGED with its counts or REFUSED with
  // the reason. For an upload the batch is not locked, but the part is.
  virtual absl::Status Receive(const BatchRecord& batch, v1::DataFormat format, const Feed& feed,
                               records::Part& part);

  // Makes the place to which an outside writer writes, and returns its name: a new schema, or the
  // batch's branch. For a branch, the batch is on record already, and a repeat changes nothing.
  virtual absl::StatusOr<std::string> OpenForWriter(const BatchRecord& batch,
                                                    const v1::PartHeader& header) = 0;

  // Drops the batch's staged rows, and offers each of the writer's tables to `take`, which says
  // whether to go on. Returns the names of what else the writer made.
  using Taker = std::function<absl::StatusOr<bool>(const std::string& table,
                                                   const std::string& source, const Feed& feed)>;
  virtual absl::StatusOr<checks::Names> CollectFromWriter(const BatchRecord& batch,
                                                          const Taker& take);

  // Fixes the rows to audit at what the batch's branch holds now. One part for each written table.
  virtual absl::StatusOr<std::vector<v1::Part>> SealBranch(const BatchRecord& batch);

  // The datasets whose rows the contract's checks and transforms can read. Publishing asks this
  // first, so it may refuse a batch that not even a rebase could publish.
  virtual absl::StatusOr<records::OtherDatasets> DatasetsRead(const BatchRecord& batch) = 0;

  // These two record nothing. The second judges the rows of `earlier` as the batch served them.
  virtual absl::StatusOr<records::Audit> Audit(const BatchRecord& batch,
                                               const AuditOrder& order) = 0;
  virtual absl::StatusOr<records::Audit> AuditServed(const BatchRecord& batch,
                                                     const records::Audit& earlier);

  // What publishing would touch: one for each of the audit's tables. It stores an upsert's keys.
  virtual absl::StatusOr<std::vector<records::Footprint>> FootprintsOf(
      const BatchRecord& batch, const records::Audit& audit) = 0;

  // Serves the rows of a complete audit. Counts that it takes again replace those in `audit`.
  virtual absl::StatusOr<PublishOutcome> Publish(const BatchRecord& batch, records::Audit& audit,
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
};

// The rows that a contract is tried on: those of `original`, or else what `stage` stages, or else
// the served ones.
struct TrialOrder {
  // A waiting batch, and the contract that its layout is of.
  const BatchRecord* original = nullptr;
  const v1::Contract* staged_under = nullptr;
  std::function<absl::Status(Workspace&)> stage;
  // Stages one table of the original's outside writer.
  std::function<absl::StatusOr<bool>(Workspace&, const std::string& table,
                                     const std::string& source, const Feed& feed)>
      take;
  bool hides_served = false;  // The tables seem to be empty.
};

// Thread-safe, and relies on no state.
class Backend {
 public:
  enum class Apply { kForReal, kDryRun };

  virtual ~Backend() = default;

  // Applying has three steps, and several contracts take each step together. Errors are for
  // checks::Locate. After a dry run, which ends with the second, the caller undoes the
  // transaction's work.
  //
  // Makes the served tables fit a contract, as far as the transaction can undo that.
  virtual absl::StatusOr<ContractEffects> ApplyContract(const Session& session,
                                                        const v1::Contract& contract,
                                                        Apply apply) const = 0;
  // Tries those of its checks that could not be tried before other contracts had their tables.
  virtual absl::Status TryChecks(const Session& session, const v1::Contract& contract,
                                 ContractEffects& effects) const;
  // Carries out the actions that nothing can undo.
  virtual absl::Status FinishApplying(const Session& session, const v1::Contract& contract) const;

  // Audits rows against a contract that need not be stored, as the batch `trial`, to which it may
  // add parts. The caller undoes the transaction's work, and nothing else may be left behind.
  virtual absl::StatusOr<records::Audit> Try(const Session& session,
                                             const v1::StoredContract& contract,
                                             const TrialOrder& order, BatchRecord& trial) const;

  // Changes nothing.
  virtual absl::StatusOr<v1::TableFacts> DescribeTable(const Session& session,
                                                       const std::string& table) const;
  virtual absl::StatusOr<checks::Names> ListTables(const Session& session,
                                                   const std::string& schema) const;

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
  // is locked, and the batch's undo data is kept. If it returns a plan, nothing has changed yet.
  virtual absl::StatusOr<std::optional<std::string>> Undo(const Session& session,
                                                          const BatchRecord& batch) const = 0;

  // Carries a plan out or takes it back, however far earlier tries got. After an error the outcome
  // is still open.
  virtual absl::StatusOr<Settlement> Settle(const Session& session, const BatchRecord& batch,
                                            const std::string& plan) const;

  // Drops the batch's rows, except for undo data that is still kept. After an error, which is BUSY
  // if they are in use, the transaction can go on.
  virtual absl::Status Drop(const Session& session, const BatchRecord& batch,
                            Visibility rows) const = 0;
};

// COLUMNS_CHANGED unless the batch was staged with this layout.
absl::Status RequireLayout(const std::string& layout, const BatchRecord& batch);

}  // namespace wapgate::backends
