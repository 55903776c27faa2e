// A dataset's batches, in pages: by state, by id and by day.
#include <absl/strings/ascii.h>

#include "client/console/alerts.h"
#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/console/search.h"
#include "client/reports/html/page_parts.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/notes.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

constexpr uint32_t kFewBatches = 10;
constexpr uint32_t kPageOfBatches = 50;

std::string StateParameter(v1::BatchState state) {
  return state == v1::BATCH_STATE_UNSPECIFIED
             ? ""
             : reports::EnumWord(v1::BatchState_Name(state), "BATCH_STATE_");
}

Markup BatchRow(const v1::Batch& batch) {
  Markup note = StuckNote(batch);
  note.Add("{}", reports::NoteOn(batch));
  return Markup::Of(
      "<tr><th scope=\"row\">{}</th><td class=\"fit\">{}</td><td class=\"fit\" "
      "data-label=\"rows\">{}</td>"
      "<td class=\"fit\" data-label=\"as of\">{}</td><td class=\"words\">{}</td></tr>\n",
      Anchor(BatchLink(batch.dataset(), batch.batch_id()), batch.batch_id()), StatePill(batch),
      reports::Number(batch.rows()), reports::Moment(batch.as_of()), note);
}

// `asked` has the search that `request` carries out.
absl::StatusOr<Markup> BatchList(const Visit& visit, const Request& asked,
                                 const v1::ListBatchesRequest& request) {
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse page, visit.gate->ListBatches(request));
  const bool searched = request.has_as_of() || !request.id_contains().empty();
  const bool first = request.page_token().empty();
  if (page.batches().empty() && first && !searched &&
      request.state() == v1::BATCH_STATE_UNSPECIFIED) {
    return Nothing("No batches yet. A pipeline sends one with wapgate run.");
  }
  const auto link = [&](v1::BatchState state, const std::string& token = "") {
    return Link("/batches", {{"dataset", request.dataset()},
                             {"state", StateParameter(state)},
                             {"find", asked.Query("find")},
                             {"from", asked.Query("from")},
                             {"to", asked.Query("to")},
                             {"page", token}});
  };

  std::vector<Place> states = {{"all", link(v1::BATCH_STATE_UNSPECIFIED)}};
  for (const v1::BatchState state :
       {v1::BATCH_STATE_REJECTED, v1::BATCH_STATE_WAITING, v1::BATCH_STATE_STAGING,
        v1::BATCH_STATE_PASSED, v1::BATCH_STATE_PUBLISHED, v1::BATCH_STATE_ROLLED_BACK,
        v1::BATCH_STATE_DISCARDED}) {
    states.push_back({reports::StateWords(state), link(state)});
  }
  if (request.state() == v1::BATCH_STATE_PUBLISHING) {  // It is brief, and only in a lake.
    states.push_back({"publishing", link(request.state())});
  }
  Markup rows;
  for (const v1::Batch& batch : page.batches()) rows += BatchRow(batch);
  Markup fields = TextField(asked, "find", "Id contains");
  fields += DayFields(asked.Query("from"), asked.Query("to"));
  const std::string here = link(request.state());
  const std::string& next = page.next_page_token();
  Markup out = SearchForm(
      "/batches", {{"dataset", request.dataset()}, {"state", StateParameter(request.state())}},
      fields, "Find");
  out += Choices("Batches by state", states, here);
  out += !rows.empty() ? Listing({"batch", "state", "rows", "as of", "note"}, rows)
         : !first      ? Nothing("There are no older batches.")
         : searched    ? Nothing("No batch matches.")
                       : Nothing("No batch is " + reports::StateWords(request.state()) + ".");
  out += Pager({request.has_as_of() ? "Latest days" : "Last sent", first ? "" : here},
               {"Older batches", next.empty() ? "" : link(request.state(), next)});
  return out;
}

}  // namespace

absl::StatusOr<Markup> WaitingBatches(const Visit& visit, const v1::DatasetStatus& status) {
  v1::ListBatchesRequest request;
  request.set_dataset(status.dataset());
  request.set_state(v1::BATCH_STATE_WAITING);
  request.set_page_size(kFewBatches);
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse page, visit.gate->ListBatches(request));
  Markup rows;
  for (const v1::Batch& batch : page.batches()) {
    rows.Add(
        "<tr><th scope=\"row\">{}</th><td class=\"fit\" data-label=\"rows\">{}</td><td "
        "class=\"fit\" data-label=\"as of\">{}</td>"
        "<td class=\"fit\" data-label=\"sent by\">{}</td><td class=\"words\">{}</td></tr>\n",
        Anchor(BatchLink(batch.dataset(), batch.batch_id()), reports::Subject(batch)),
        reports::Number(batch.rows()), reports::Moment(batch.as_of()), batch.created_by(),
        Sentence(reports::WaitsBecause(batch)));
  }
  Markup out = Listing({"batch", "rows", "as of", "sent by", "why it waits"}, rows);
  if (!page.next_page_token().empty()) {
    out += Pager({}, {fmt::format("All {} that wait", reports::Number(status.waiting_batches())),
                      Link("/batches", {{"dataset", status.dataset()}, {"state", "waiting"}})});
  }
  return out;
}

absl::StatusOr<Markup> NewestBatches(const Visit& visit, const std::string& dataset) {
  v1::ListBatchesRequest request;
  request.set_dataset(dataset);
  request.set_page_size(kFewBatches);
  return BatchList(visit, Request(), request);
}

absl::StatusOr<Response> BatchesPage(const Visit& visit) {
  ASSIGN_OR_RETURN(const std::string dataset, visit.request.Required("dataset"));
  const std::string word = visit.request.Query("state");
  v1::BatchState state = v1::BATCH_STATE_UNSPECIFIED;
  if (!word.empty() &&
      !v1::BatchState_Parse("BATCH_STATE_" + absl::AsciiStrToUpper(word), &state)) {
    return absl::InvalidArgumentError(fmt::format("\"{}\" is no state of a batch", word));
  }
  ASSIGN_OR_RETURN(const std::optional<Days> days, DaysOf(visit.request));
  v1::ListBatchesRequest request;
  request.set_dataset(dataset);
  request.set_state(state);
  if (days) *request.mutable_as_of() = days->ToSpan();
  request.set_id_contains(std::string(absl::StripAsciiWhitespace(visit.request.Query("find"))));
  request.set_page_size(kPageOfBatches);
  request.set_page_token(visit.request.Query("page"));
  ASSIGN_OR_RETURN(const Markup list, BatchList(visit, visit.request, request));
  return Render(PageOfOneSection("batches", "Batches of " + dataset, TrailTo(dataset), list),
                &visit);
}

}  // namespace wapgate::console
