// The first page: the datasets that need attention, and then the rest.
#include <algorithm>
#include <map>

#include <absl/strings/str_join.h>

#include "client/console/alerts.h"
#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/reports/html/page_parts.h"
#include "client/reports/wording/notes.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

constexpr uint32_t kLargestPage = 500;
constexpr int kRejectionsNamed = 3;

// By dataset, the items of a list of its newest rejected batches. One call serves all datasets, so
// after very many rejections a dataset may have none here. Its card still links to them all.
absl::StatusOr<std::map<std::string, Markup>> NewestRejections(client::Client& gate) {
  v1::ListBatchesRequest request;
  request.set_state(v1::BATCH_STATE_REJECTED);
  request.set_page_size(kLargestPage);
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse page, gate.ListBatches(request));
  std::map<std::string, Markup> items;
  std::map<std::string, int> named;
  for (const v1::Batch& batch : page.batches()) {
    if (++named[batch.dataset()] > kRejectionsNamed) continue;
    items[batch.dataset()].Add(R"(<li>{} <span class="dim">{}</span></li>)",
                               Anchor(AttemptLink("/batch", batch), batch.batch_id()),
                               reports::NoteOn(batch));
  }
  return items;
}

Markup AttentionCard(const v1::DatasetStatus& status, std::vector<DatasetAlert> alerts,
                     const Markup& rejections) {
  // The list belongs below the first concern, which is then the rejections.
  const char* tone = alerts.front().tone;
  Markup first = Paragraphs({alerts.front()});
  if (status.rejected_batches() > 0 && !rejections.empty()) first.Add("<ul>{}</ul>", rejections);
  alerts.erase(alerts.begin());
  return Markup::Of("<article class=\"card {}\"><h3>{}</h3>\n{}{}</article>\n", tone,
                    Anchor(DatasetLink(status.dataset()), status.dataset()), first,
                    Paragraphs(alerts));
}

Markup QuietRow(const v1::DatasetStatus& status) {
  std::vector<std::string> open;
  if (status.staging_batches() > 0) {
    open.push_back(reports::Number(status.staging_batches()) + " staging");
  }
  if (status.waiting_batches() > 0)
    open.push_back(reports::Number(status.waiting_batches()) + " waiting for approval");
  if (status.passed_batches() > 0) {
    open.push_back(reports::Number(status.passed_batches()) + " ready to publish");
  }
  return Markup::Of(
      "<tr><th scope=\"row\">{}</th><td class=\"fit\" data-label=\"published\">{}</td>"
      "<td>{}</td></tr>\n",
      Anchor(DatasetLink(status.dataset()), status.dataset()),
      status.has_last_published_at() ? reports::Moment(status.last_published_at()) : "never",
      absl::StrJoin(open, ", "));
}

Page NoDatasets(const Visit& visit) {
  const auto& patterns = visit.caller.datasets();
  const Markup why =
      std::ranges::find(patterns, "*") == patterns.end()
          ? Markup::Of("Your token covers {}, and no dataset has such a name.",
                       absl::StrJoin(patterns, ", "))
          : Markup::Of(
                "Draft a contract with <code>wapgate init FILE</code>, and store it with "
                "<code>wapgate apply</code>.");
  return {.title = "No datasets", .body = reports::Header("skipped", "No datasets", "", why)};
}

}  // namespace

absl::StatusOr<Response> OverviewPage(const Visit& visit) {
  std::vector<v1::DatasetStatus> datasets;
  v1::ListDatasetsRequest request;
  request.set_page_size(kLargestPage);
  RETURN_IF_ERROR(client::ForEachPage(
      *visit.gate, &client::Client::ListDatasets, request, [&](v1::ListDatasetsResponse& page) {
        datasets.insert(datasets.end(), page.datasets().begin(), page.datasets().end());
        return true;
      }));
  if (datasets.empty()) return Render(NoDatasets(visit), &visit);

  std::stable_partition(datasets.begin(), datasets.end(), [](const v1::DatasetStatus& status) {
    return status.rejected_batches() > 0;
  });
  const bool any_rejected = datasets.front().rejected_batches() > 0;
  std::map<std::string, Markup> rejections;
  if (any_rejected) {
    ASSIGN_OR_RETURN(rejections, NewestRejections(*visit.gate));
  }
  Markup cards;
  Markup rows;
  Markup waits;
  int64_t troubled = 0;
  int64_t waiting = 0;
  for (const v1::DatasetStatus& status : datasets) {
    waiting += status.waiting_batches();
    if (status.waiting_batches() > 0) waits += OrWhyNot(visit, WaitingBatches(visit, status));
    std::vector<DatasetAlert> alerts = AlertsOf(status);
    if (alerts.empty()) {
      rows += QuietRow(status);
    } else {
      cards += AttentionCard(status, std::move(alerts), rejections[status.dataset()]);
      ++troubled;
    }
  }

  const std::string all = reports::Count(std::ssize(datasets), "dataset");
  Page page;
  if (troubled == 0) {
    page.title = waiting == 0
                     ? "All is well"
                     : reports::Number(waiting) +
                           (waiting == 1 ? " batch waits" : " batches wait") + " for approval";
    page.body = reports::Header(waiting == 0 ? "passed" : "warned", page.title, "",
                                Markup::Of("Of {}, none is rejected, stale or stuck.", all));
  } else {
    page.title = fmt::format("{} {} attention", reports::Count(troubled, "dataset"),
                             troubled == 1 ? "needs" : "need");
    page.body = reports::Header(any_rejected ? "failed" : "warned", page.title, "",
                                Markup::Of("Of {} in all.", all));
    page.body += Section("attention", "Needs attention",
                         Markup::Of(R"(<div class="cards">{}</div>)", cards));
  }
  if (waiting > 0) page.body += Section("waiting", "Waiting for approval", waits);
  if (!rows.empty()) {
    page.body += Section("datasets", troubled == 0 ? "Datasets" : "Other datasets",
                         Listing({"dataset", "last published", "open batches"}, rows));
  }
  return Render(page, &visit);
}

}  // namespace wapgate::console
