// Finds out what a dataset must keep to itself, and has access/masking.h take that out.
#pragma once

#include "checks/contract/secrecy.h"
#include "server/gate/gate.h"
#include "server/records/dataset_summaries.h"

namespace wapgate::gate {

// For what was made under that version of the contract; 0 is the current one. Marks that came later
// count too. Without a registry it hides more, since no catalog proves what the SQL reads.
absl::StatusOr<checks::Secrecy> ReadSecrecy(const backends::Registry* registry,
                                            records::Connection& db, const std::string& dataset,
                                            uint32_t version = 0);

// The first step of a dataset's transaction: sets common/masking.h for it.
absl::Status DecideMasking(const Call& call, records::Connection& db, const std::string& dataset);

// The same for a trial, which can add marks but take none off.
absl::StatusOr<checks::Secrecy> DecideMaskingForTrial(const Call& call, records::Connection& db,
                                                      const v1::Contract& tried);

// Before an audit is recorded.
absl::Status MaskForRecord(const Call& call, records::Connection& db, const std::string& dataset,
                           records::Audit& audit);

// Masks a page of a batch's rows or of its diff, or else logs that the caller has asked to see it.
absl::Status MaskOrLog(const Call& call, records::Connection& db, const records::BatchRecord& batch,
                       const v1::ListFailedRowsRequest& request, v1::ListFailedRowsResponse& page);
absl::Status MaskOrLog(const Call& call, records::Connection& db, const records::BatchRecord& batch,
                       const v1::DiffRequest& request, v1::DiffResponse& page);

absl::Status MaskFacts(const Call& call, records::Connection& db, const std::string& lake,
                       v1::TableFacts& facts);

// For the stored signals from that generation on, which consumers also read with SQL.
absl::Status MaskSignals(const Call& call, records::Connection& db, const std::string& dataset,
                         int64_t generation);

// For /metrics: an audit may be older than a column's mark.
absl::Status MaskSummaries(records::Connection& db, std::vector<records::DatasetSummary>& datasets);

// Masks each batch and signal that an answer holds, at any depth. Every answer passes through here.
absl::Status MaskAnswer(const Call& call, google::protobuf::Message& answer);

}  // namespace wapgate::gate
