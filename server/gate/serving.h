// The publish step, which Publish and Load share: having rows served, and recording what came of
// it.
#pragma once

#include "server/gate/guards.h"

namespace wapgate::gate {

// What a batch may replace or overwrite: only the rows of older batches, or any.
enum class Replace { kOnlyOlder, kEvenNewer };

// AUDIT_OUTDATED if the batch's audit is of another version of the contract, or too old.
absl::Status RequireCurrentAudit(const v1::StoredContract& contract, const BatchRecord& batch);

using Locked = std::variant<records::DatasetState, backends::Postponed>;

// Locks the batch's dataset, and `others`, which it reads.
absl::StatusOr<Locked> LockDatasetsOf(const Call& call, Connection& db, const BatchRecord& batch,
                                      const records::OtherDatasets& others);

// The same for an audited batch. Brings the generation and version of `contract` up to date, and
// refuses an audit that is no longer current.
absl::StatusOr<Locked> LockToPublish(const Call& call, Connection& db, const BatchRecord& batch,
                                     const records::OtherDatasets& others,
                                     v1::StoredContract& contract);

// For one locked batch, within the caller's transaction.
struct Serving {
  const Call& call;
  Connection& db;
  v1::StoredContract& contract;
  backends::Workspace& workspace;
  BatchRecord& batch;
  const records::OtherDatasets& others;  // those that the contract reads
  // The state of the datasets under which this call made the batch's audit, if it did.
  std::optional<records::DatasetState> audited_under = std::nullopt;
  // The digest of the diff that was approved, if one was. With any other diff the audit is Stale.
  std::optional<std::string> approved_diff = std::nullopt;

  // Takes the back end through the steps of a publication, for a complete audit. If it serves the
  // rows, that starts the next generation, and `batch.publication` is set. If a table refuses them,
  // that is recorded as the batch's next audit, which rejects it. An intent is left for the caller
  // to record. The outcome is neither Proceed nor StartOver.
  absl::StatusOr<backends::PublishOutcome> Serve(records::Audit& audit, Replace replace,
                                                 const backends::PublishOrder& order) const;

  // What to record once the back end has carried out what it intends.
  records::Intent IntentOf(const backends::Intended& intended) const;
};

// For the signal pattern: judges the rows of `earlier` as the batch served them.
absl::StatusOr<records::Audit> AuditServed(backends::Workspace& workspace, const BatchRecord& batch,
                                           const records::Audit& earlier);

// Makes a served batch PUBLISHED, and brings `batch` up to date.
absl::Status Accept(const Call& call, Connection& db, const v1::Contract& contract,
                    BatchRecord& batch);

}  // namespace wapgate::gate
