// The optional parts of the seam. A workspace or a back end has an ability by deriving from it.
#pragma once

#include <functional>

#include "server/backends/backend.h"

namespace wapgate::backends {

// Null if `holder` lacks the ability.
template <typename Ability, typename Holder>
Ability* Find(Holder& holder) {
  return dynamic_cast<Ability*>(&holder);
}
template <typename Ability, typename Holder>
absl::StatusOr<Ability*> Require(Holder& holder) {
  if (auto* ability = Find<Ability>(holder)) return ability;
  return Error(v1::ERROR_REASON_WRONG_PATTERN, "this back end does not support {}", Ability::kWhat);
}

// Hands each message of one part to a consumer, and stops at its first error.
using Consumer = std::function<absl::Status(const v1::LoadRequest&)>;
using Feed = std::function<absl::Status(const Consumer&)>;

// For a Workspace that takes rows from the gate.
struct Uploads {
  static constexpr std::string_view kWhat = "uploads";
  virtual ~Uploads() = default;

  // Stages one part, whole or not at all, and makes `part` STAGED with its counts or REFUSED with
  // the reason. For an upload the batch is not locked, but the part is.
  virtual absl::Status Receive(const BatchRecord& batch, v1::DataFormat format, const Feed& feed,
                               records::Part& part) = 0;
};

// For a Workspace that supports the signal pattern.
struct ServedAudits {
  static constexpr std::string_view kWhat = "the signal pattern";
  virtual ~ServedAudits() = default;

  // Judges the rows of `earlier` as the batch served them. Records nothing.
  virtual absl::StatusOr<records::Audit> AuditServed(const BatchRecord& batch,
                                                     const records::Audit& earlier) = 0;
};

// For a Workspace with Uploads whose outside writers fill a schema, which each audit copies.
struct WriterSchemas {
  static constexpr std::string_view kWhat = "schemas for outside writers";
  virtual ~WriterSchemas() = default;

  // Returns the new schema's name.
  virtual absl::StatusOr<std::string> OpenSchema(const BatchRecord& batch,
                                                 const v1::PartHeader& header) = 0;

  // Drops the batch's staged rows, and offers each of the writer's tables to `take`, which says
  // whether to go on. Returns the names of what else the writer made.
  using Taker = std::function<absl::StatusOr<bool>(const std::string& table,
                                                   const std::string& source, const Feed& feed)>;
  virtual absl::StatusOr<checks::Names> CollectFromWriter(const BatchRecord& batch,
                                                          const Taker& take) = 0;
};

// For a Workspace whose outside writers commit to a branch, which is audited in place.
struct Branches {
  static constexpr std::string_view kWhat = "branches";
  virtual ~Branches() = default;

  // The branch's name is on record already. A repeat changes nothing.
  virtual absl::Status OpenBranch(const BatchRecord& batch) = 0;

  // Fixes the rows to audit at what the branch holds now. One part for each written table.
  virtual absl::StatusOr<std::vector<v1::Part>> SealBranch(const BatchRecord& batch) = 0;
};

// The outcomes of settling. Both are final: no request that is still on its way changes them.
struct Applied {};
struct Abandoned {
  absl::Status why;  // OK if the call should make a new plan.
};
using Settlement = std::variant<Applied, Abandoned>;

// For a Backend that cannot commit together with the records. It answers a publication or a
// rollback with a plan, which the life cycle commits as an intent, and then has it settle.
struct TwoPhaseCommits {
  static constexpr std::string_view kWhat = "two-phase commits";
  virtual ~TwoPhaseCommits() = default;

  // Carries a plan out or takes it back, however far earlier tries got. After an error the outcome
  // is still open.
  virtual absl::StatusOr<Settlement> Settle(const Session& session, const BatchRecord& batch,
                                            const std::string& plan) const = 0;
};

// For a Backend that notices when others change the served tables.
struct OutsideWrites {
  // kQuick leaves a change that calls itself a compaction for a later, thorough look.
  enum class Look { kQuick, kThorough };
  virtual ~OutsideWrites() = default;

  // False if this server can reach none of the back end's tables.
  virtual bool CanWatch() const = 0;
  // Logs an event for each change that no replica has logged yet.
  virtual absl::Status LogOutsideWrites(const Session& session, const v1::Contract& contract,
                                        Look look) const = 0;
  // ROWS_GONE if a logged change may have taken rows of this published batch away.
  virtual absl::Status RequireStillServed(const Session& session,
                                          const BatchRecord& batch) const = 0;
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

// For a Backend that supports `wapgate check`.
struct Trials {
  static constexpr std::string_view kWhat = "trials";
  virtual ~Trials() = default;

  // Audits rows against a contract that need not be stored, as the batch `trial`, to which it may
  // add parts. The caller undoes the transaction's work, and nothing else may be left behind.
  virtual absl::StatusOr<records::Audit> Try(const Session& session,
                                             const v1::StoredContract& contract,
                                             const TrialOrder& order, BatchRecord& trial) const = 0;
};

// For a Backend that recognises a table which its owner has renamed.
struct TableRenames {
  virtual ~TableRenames() = default;

  // Moves the records of the renamed tables that `after` names. Returns `before`, with those
  // tables' new names as their targets.
  virtual absl::StatusOr<v1::Contract> FollowRenamedTables(const Session& session,
                                                           const v1::Contract& before,
                                                           const v1::Contract& after) const = 0;
  // Once all of a call's contracts are stored: notes which tables have this one's targets as their
  // names. Refuses if another contract still refers to an earlier name.
  virtual absl::Status NoteTables(const Session& session, const v1::Contract& contract) const = 0;
};

// For a Backend from whose tables `wapgate init` can draft a contract. It changes nothing.
struct Descriptions {
  static constexpr std::string_view kWhat = "describing tables";
  virtual ~Descriptions() = default;

  virtual absl::StatusOr<v1::TableFacts> DescribeTable(
      const Session& session, const v1::DescribeTableRequest& request) const = 0;
};

// For a Backend that can also name the tables of a schema.
struct TableLists {
  static constexpr std::string_view kWhat = "listing tables";
  virtual ~TableLists() = default;

  virtual absl::StatusOr<checks::Names> ListTables(const Session& session,
                                                   const std::string& schema) const = 0;
};

}  // namespace wapgate::backends
