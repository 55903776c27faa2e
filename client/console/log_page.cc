// Who did what to a dataset or to one of its batches, newest first.
#include <absl/strings/str_replace.h>

#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

constexpr int kFewEvents = 15;
constexpr int kPageOfEvents = 100;

const char* ToneOf(v1::EventKind kind) {
  switch (kind) {
    case v1::EVENT_KIND_REJECTED:
      return "failed";
    case v1::EVENT_KIND_OVERRIDDEN:
    case v1::EVENT_KIND_ROLLED_BACK:
      return "warned";
    case v1::EVENT_KIND_PASSED:
    case v1::EVENT_KIND_PUBLISHED:
      return "passed";
    default:
      return "skipped";
  }
}

Markup EventRow(const v1::Event& event) {
  const Markup subject =
      event.batch_id().empty()
          ? Anchor(ContractLink(event.dataset(), event.contract_version()), "contract")
          : Anchor(BatchLink(event.dataset(), event.batch_id(), event.attempt()),
                   event.batch_id() +
                       (event.attempt() > 1 ? fmt::format(" (attempt {})", event.attempt()) : ""));
  const std::string kind = absl::StrReplaceAll(
      reports::EnumWord(v1::EventKind_Name(event.kind()), "EVENT_KIND_"), {{"_", " "}});
  return Markup::Of(
      "<tr><td class=\"fit dim\">{}</td><td class=\"fit\">{}</td><td>{}</td>"
      "<td class=\"fit\" data-label=\"by\">{}</td><td class=\"words\">{}</td></tr>\n",
      reports::Moment(event.happened_at()), Pill(ToneOf(event.kind()), kind), subject,
      event.actor(), Markup::Lines(event.summary()));
}

absl::StatusOr<Markup> EventList(const Visit& visit, const std::string& dataset,
                                 const std::string& batch_id, const std::string& page, int wanted) {
  v1::ListEventsRequest request;
  request.set_dataset(dataset);
  request.set_batch_id(batch_id);
  request.set_page_token(page);
  ASSIGN_OR_RETURN(const v1::ListEventsResponse log,
                   client::FirstEntries(*visit.gate, &client::Client::ListEvents, request,
                                        &v1::ListEventsResponse::events_size, wanted));
  Markup rows;
  for (const v1::Event& event : log.events()) rows += EventRow(event);
  const auto link = [&](const std::string& token) {
    return Link("/log", {{"dataset", dataset}, {"id", batch_id}, {"page", token}});
  };
  Markup out = rows.empty() ? Nothing("No events are on record.")
                            : Listing({"when", "event", "of", "by", "what"}, rows);
  out += Pager({"Newest events", page.empty() ? "" : link("")},
               {"Older events", log.next_page_token().empty() ? "" : link(log.next_page_token())});
  return out;
}

}  // namespace

absl::StatusOr<Markup> NewestEvents(const Visit& visit, const std::string& dataset,
                                    const std::string& batch_id) {
  return EventList(visit, dataset, batch_id, "", kFewEvents);
}

absl::StatusOr<Response> LogPage(const Visit& visit) {
  ASSIGN_OR_RETURN(const std::string dataset, visit.request.Required("dataset"));
  const std::string id = visit.request.Query("id");
  ASSIGN_OR_RETURN(const Markup list,
                   EventList(visit, dataset, id, visit.request.Query("page"), kPageOfEvents));
  std::vector<Place> trail = TrailTo(dataset);
  if (!id.empty()) trail.push_back({id, BatchLink(dataset, id)});
  return Render(PageOfOneSection("log", "Log of " + dataset + (id.empty() ? "" : ", batch " + id),
                                 trail, list),
                &visit);
}

}  // namespace wapgate::console
