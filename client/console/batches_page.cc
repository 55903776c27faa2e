// A dataset's batches, newest first, in pages and by state.
#include <absl/strings/ascii.h>

#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/cpp/flows.h"
#include "client/reports/html/page_parts.h"
#include "client/reports/wording/notes.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

constexpr uint32_t kFewBatches = 10;
constexpr uint32_t kPageOfBatches = 50;

std::string BatchesLink(const v1::ListBatchesRequest& request, v1::BatchState state,
                        const std::string& page = "") {
  const std::string word = state == v1::BATCH_STATE_UNSPECIFIED
                               ? ""
                               : reports::EnumWord(v1::BatchState_Name(state), "BATCH_STATE_");
  return Link("/batches", {{"dataset", request.dataset()}, {"state", word}, {"page", page}});
}

absl::StatusOr<Markup> BatchList(const Visit& visit, const v1::ListBatchesRequest& request) {
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse page, visit.gate->ListBatches(request));
  const bool filtered = request.state() != v1::BATCH_STATE_UNSPECIFIED;
  const bool first = request.page_token().empty();
  if (page.batches().empty() && first && !filtered) {
    return Nothing("No batches yet. A pipeline sends one with wapgate run.");
  }

  std::vector<Place> states = {{"all", BatchesLink(request, v1::BATCH_STATE_UNSPECIFIED)}};
  for (const v1::BatchState state :
       {v1::BATCH_STATE_REJECTED, v1::BATCH_STATE_STAGING, v1::BATCH_STATE_PASSED,
        v1::BATCH_STATE_PUBLISHED, v1::BATCH_STATE_ROLLED_BACK, v1::BATCH_STATE_DISCARDED}) {
    states.push_back({reports::StateWords(state), BatchesLink(request, state)});
  }
  if (request.state() == v1::BATCH_STATE_PUBLISHING) {  // It is brief, and only in a lake.
    states.push_back({"publishing", BatchesLink(request, request.state())});
  }
  Markup rows;
  for (const v1::Batch& batch : page.batches()) {
    rows.Add(
        "<tr><th scope=\"row\">{}</th><td class=\"fit\">{}</td>"
        "<td class=\"fit\" data-label=\"rows\">{}</td><td class=\"fit\" data-label=\"as "
        "of\">{}</td>"
        "<td class=\"words\">{}</td></tr>\n",
        Anchor(BatchLink(batch.dataset(), batch.batch_id()), batch.batch_id()), StatePill(batch),
        reports::Number(batch.rows()), reports::Moment(batch.as_of()), reports::NoteOn(batch));
  }
  const std::string here = BatchesLink(request, request.state());
  const std::string& next = page.next_page_token();
  Markup out = Choices("Batches by state", states, here);
  out += !rows.empty() ? Listing({"batch", "state", "rows", "as of", "note"}, rows)
         : first       ? Nothing("No batch is " + reports::StateWords(request.state()) + ".")
                       : Nothing("There are no older batches.");
  out += Pager({"Newest batches", first ? "" : here},
               {"Older batches", next.empty() ? "" : BatchesLink(request, request.state(), next)});
  return out;
}

}  // namespace

absl::StatusOr<Markup> NewestBatches(const Visit& visit, const std::string& dataset) {
  v1::ListBatchesRequest request;
  request.set_dataset(dataset);
  request.set_page_size(kFewBatches);
  return BatchList(visit, request);
}

absl::StatusOr<Response> BatchesPage(const Visit& visit) {
  ASSIGN_OR_RETURN(const std::string dataset, visit.request.Required("dataset"));
  const std::string word = visit.request.Query("state");
  v1::BatchState state = v1::BATCH_STATE_UNSPECIFIED;
  if (!word.empty() &&
      !v1::BatchState_Parse("BATCH_STATE_" + absl::AsciiStrToUpper(word), &state)) {
    return absl::InvalidArgumentError(fmt::format("\"{}\" is no state of a batch", word));
  }
  // A misspelt dataset must not look like a quiet one.
  RETURN_IF_ERROR(client::FetchContract(*visit.gate, dataset).status());
  v1::ListBatchesRequest request;
  request.set_dataset(dataset);
  request.set_state(state);
  request.set_page_size(kPageOfBatches);
  request.set_page_token(visit.request.Query("page"));
  ASSIGN_OR_RETURN(const Markup list, BatchList(visit, request));
  return Render(PageOfOneSection("batches", "Batches of " + dataset, TrailTo(dataset), list),
                &visit);
}

}  // namespace wapgate::console
