// The pages, each in a file of its own, and the sections that one page lends another.
#pragma once

#include <string>

#include "client/console/layout.h"
#include "client/console/visit.h"
#include "common/status.h"

namespace wapgate::console {

absl::StatusOr<Response> OverviewPage(const Visit& visit);
absl::StatusOr<Response> DatasetPage(const Visit& visit);
absl::StatusOr<Response> BatchPage(const Visit& visit);
absl::StatusOr<Response> DownloadRows(const Visit& visit);
absl::StatusOr<Response> DownloadDiff(const Visit& visit);

// The newest batches, with links to the others.
absl::StatusOr<Markup> NewestBatches(const Visit& visit, const std::string& dataset);
// The newest of those that wait for approval.
absl::StatusOr<Markup> WaitingBatches(const Visit& visit, const v1::DatasetStatus& status);
absl::StatusOr<Response> BatchesPage(const Visit& visit);

// The charts of the latest batches, with links to other days.
absl::StatusOr<Markup> LatestMeasures(const Visit& visit, const std::string& dataset);
absl::StatusOr<Response> MeasuresPage(const Visit& visit);

Markup ContractText(const v1::StoredContract& stored, uint32_t current_version);
absl::StatusOr<Response> ContractPage(const Visit& visit);

// The newest events of a dataset, or of one batch if `batch_id` is not empty.
absl::StatusOr<Markup> NewestEvents(const Visit& visit, const std::string& dataset,
                                    const std::string& batch_id);
// The batches that were published on an audit by this version of the contract.
absl::StatusOr<Markup> PublishedUnder(const Visit& visit, const std::string& dataset,
                                      uint32_t version);
absl::StatusOr<Response> LogPage(const Visit& visit);

// The first offending rows of a batch's latest attempt. Empty if its audit found none.
Markup RowsSection(const Visit& visit, const v1::Batch& batch, const v1::Contract& contract);
absl::StatusOr<Response> RowsPage(const Visit& visit);

}  // namespace wapgate::console
