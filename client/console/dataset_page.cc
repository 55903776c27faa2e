// A dataset: how it stands, its batches, its measures' history, its log and its contract.
#include "client/console/alerts.h"
#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/cpp/flows.h"
#include "client/reports/html/page_parts.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

// Empty for a dataset that was dropped.
absl::StatusOr<v1::DatasetStatus> FetchStatus(client::Client& gate, const std::string& dataset) {
  v1::ListDatasetsRequest request;
  request.set_dataset(dataset);
  ASSIGN_OR_RETURN(const v1::ListDatasetsResponse page, gate.ListDatasets(request));
  return page.datasets().empty() ? v1::DatasetStatus() : page.datasets(0);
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
      : status.served_rejected_batches() > 0 ? Markup::Of("No batch has been accepted.")
                                             : Markup::Of("No batch is served.");
  Markup out =
      reports::Header(alerts.empty() ? "passed" : alerts.front().tone, name, "", published);
  for (const DatasetAlert& alert : alerts) {
    out += Notice(alert.tone,
                  Markup::Of("<b>{}.</b> {}", reports::Capitalised(alert.word), alert.text));
  }
  return out;
}

}  // namespace

absl::StatusOr<Response> DatasetPage(const Visit& visit) {
  ASSIGN_OR_RETURN(const std::string name, visit.request.Required("name"));
  ASSIGN_OR_RETURN(const v1::StoredContract stored, client::FetchContract(*visit.gate, name));
  ASSIGN_OR_RETURN(const v1::DatasetStatus status, FetchStatus(*visit.gate, name));
  Markup body = DatasetHeader(stored, status);
  body += Choices("Sections",
                  {{"Batches", "#batches"},
                   {"Measures", "#measures"},
                   {"Log", "#log"},
                   {"Contract", "#contract"}},
                  "");
  if (status.waiting_batches() > 0)
    body +=
        Section("waiting", "Waiting for approval", OrWhyNot(visit, WaitingBatches(visit, status)));
  body +=
      Section("batches", "Batches, last sent first", OrWhyNot(visit, NewestBatches(visit, name)));
  body += Section("measures", "Measures", OrWhyNot(visit, LatestMeasures(visit, name)));
  body += Section("log", "Log", OrWhyNot(visit, NewestEvents(visit, name, "")));
  body += Section("contract", "Contract", ContractText(stored, stored.version()));
  return Render({.title = name, .trail = TrailTo(name), .body = body}, &visit);
}

}  // namespace wapgate::console
