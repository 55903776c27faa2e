// One attempt of a batch: its report, what can be done about it, its rows and its log.
#include "client/console/actions.h"
#include "client/console/diff_page.h"
#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/named_batch.h"
#include "client/console/pages.h"
#include "client/cpp/flows.h"
#include "client/reports/html/check_sections.h"
#include "client/reports/html/earlier_batches.h"
#include "client/reports/html/page_parts.h"
#include "client/reports/wording/batch_status.h"

namespace wapgate::console {
namespace {

Markup OtherAttempts(const NamedBatch& named) {
  const v1::Batch& batch = named.batch;
  const auto attempt = [&](uint32_t number) {
    return Anchor(BatchLink(batch.dataset(), batch.batch_id(), number),
                  fmt::format("attempt {}", number));
  };
  if (named.superseded()) {
    return Notice("warned",
                  Markup::Of("This was attempt {}. The batch has been sent again: see {}.",
                             batch.attempt(), attempt(named.latest_attempt)));
  }
  if (batch.attempt() <= 1) return {};
  return Notice("skipped",
                Markup::Of("This batch was sent before: see {}.", attempt(batch.attempt() - 1)));
}

}  // namespace

absl::StatusOr<Response> BatchPage(const Visit& visit) {
  ASSIGN_OR_RETURN(const NamedBatch named, FetchNamedBatch(visit));
  const v1::Batch& batch = named.batch;
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(*visit.gate, batch.dataset()));
  ASSIGN_OR_RETURN(const std::vector<v1::Batch> earlier,
                   reports::FetchEarlierBatches(*visit.gate, batch));

  // What may take long comes last, so that the rest is there when the page is due.
  const Markup log = OrWhyNot(visit, NewestEvents(visit, batch.dataset(), batch.batch_id()));
  Markup body = reports::BatchHeader(batch);
  body += OtherAttempts(named);
  if (batch.state() == v1::BATCH_STATE_REJECTED && reports::IsServed(batch))
    body += Notice(
        "failed",
        Markup::Of("Readers of the tables see this batch's rows now. A rollback takes them out."));
  Markup rows;
  if (!named.superseded()) {
    rows = RowsSection(visit, batch, stored.contract());
    absl::StatusOr<v1::DiffResponse> diff = v1::DiffResponse();
    if (MayHaveDiff(batch)) {
      diff = FetchDiff(*visit.gate, batch, DiffOf::kBatch);
      rows += DiffSection(visit, batch, diff);
    }
    body += Offers(visit, named, stored, diff.status());
  }
  body += reports::CheckSections(
      batch, reports::History(earlier, &batch, std::bind_front(PointLink, batch.dataset())), rows,
      named.superseded());
  body += reports::FactsSection(batch);
  body += Section("log", "Log", log);
  return Render({.title = reports::BatchTitle(batch), .trail = TrailTo(batch), .body = body},
                &visit);
}

}  // namespace wapgate::console
