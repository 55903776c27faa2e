// A dataset: how it stands, its batches, its measures' history, its log and its contract.
#include <algorithm>

#include "client/console/alerts.h"
#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/cpp/flows.h"
#include "client/reports/html/check_sections.h"
#include "client/reports/html/earlier_batches.h"
#include "client/reports/html/page_parts.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

// A batch that was stopped at its input has no measures, so the one before it is asked next.
constexpr int kBatchesAskedForMeasures = 10;

// Empty for a dataset that was dropped.
absl::StatusOr<v1::DatasetStatus> FetchStatus(client::Client& gate, const std::string& dataset) {
  v1::DatasetStatus found;
  v1::ListDatasetsRequest request;
  request.set_page_size(500);
  RETURN_IF_ERROR(client::ForEachPage(gate, &client::Client::ListDatasets, request,
                                      [&](const v1::ListDatasetsResponse& page) {
                                        for (const v1::DatasetStatus& status : page.datasets()) {
                                          if (status.dataset() == dataset) found = status;
                                        }
                                        return found.dataset().empty();
                                      }));
  return found;
}

Markup DatasetHeader(const v1::StoredContract& stored, const v1::DatasetStatus& status) {
  const std::string& name = stored.contract().dataset();
  if (stored.dropped()) {
    return reports::Header("skipped", "Dropped", name,
                           Markup::Of("Its served tables and its history stay."));
  }
  const std::vector<DatasetAlert> alerts = AlertsOf(status);
  const Markup published =
      status.has_last_published_at()
          ? Markup::Of("Last published at {}.", reports::Moment(status.last_published_at()))
          : Markup::Of("No batch is served.");
  Markup out =
      reports::Header(alerts.empty() ? "passed" : alerts.front().tone, name, "", published);
  for (const DatasetAlert& alert : alerts) {
    out += Notice(alert.tone,
                  Markup::Of("<b>{}.</b> {}", reports::Capitalised(alert.word), alert.text));
  }
  return out;
}

// The charts end at the audited batch that describes the latest time.
absl::StatusOr<Markup> MeasureHistory(client::Client& gate, const std::string& dataset) {
  v1::ListBatchesRequest request;
  request.set_dataset(dataset);
  ASSIGN_OR_RETURN(v1::ListBatchesResponse page, gate.ListBatches(request));
  std::vector<v1::Batch> audited;
  std::ranges::copy_if(page.batches(), std::back_inserter(audited), &v1::Batch::has_audit);
  std::ranges::stable_sort(audited, std::greater(), [](const v1::Batch& batch) {
    return std::pair(batch.as_of().seconds(), batch.as_of().nanos());
  });
  if (audited.size() > kBatchesAskedForMeasures) audited.resize(kBatchesAskedForMeasures);

  for (const v1::Batch& listed : audited) {
    ASSIGN_OR_RETURN(const v1::Batch last, client::FetchBatch(gate, dataset, listed.batch_id()));
    ASSIGN_OR_RETURN(const std::vector<v1::Batch> earlier,
                     reports::FetchEarlierBatches(gate, last));
    const Markup cards = reports::MeasureCards(last.audit(), reports::History(earlier, last));
    if (cards.empty()) continue;
    return Markup::Of(R"(<p class="dim">Up to batch {}.</p>{})",
                      Anchor(AttemptLink("/batch", last), last.batch_id()), cards);
  }
  return Nothing(
      "No recent batch has a measure: a check, such as volume or null_rate, that yields a number.");
}

}  // namespace

absl::StatusOr<Response> DatasetPage(const Visit& visit) {
  ASSIGN_OR_RETURN(const std::string name, visit.request.Required("name"));
  ASSIGN_OR_RETURN(const v1::StoredContract stored, client::FetchContract(*visit.gate, name));
  ASSIGN_OR_RETURN(const v1::DatasetStatus status, FetchStatus(*visit.gate, name));
  Markup body = DatasetHeader(stored, status);
  body += Section("batches", "Batches", OrWhyNot(visit, NewestBatches(visit, name)));
  body += Section("measures", "Measures", OrWhyNot(visit, MeasureHistory(*visit.gate, name)));
  body += Section("log", "Log", OrWhyNot(visit, NewestEvents(visit, name, "")));
  body += Section("contract", "Contract", ContractText(stored, stored.version()));
  return Render({.title = name, .trail = TrailTo(name), .body = body}, &visit);
}

}  // namespace wapgate::console
