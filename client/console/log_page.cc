// Who did what to a dataset or to one of its batches, newest first.
#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/console/search.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

constexpr int kFewEvents = 10;
constexpr int kPageOfEvents = 100;

const char* ToneOf(v1::EventKind kind) {
  switch (kind) {
    case v1::EVENT_KIND_REJECTED:
    case v1::EVENT_KIND_OUTSIDE_WRITE:
      return "failed";
    case v1::EVENT_KIND_WAITING:
    case v1::EVENT_KIND_OVERRIDDEN:
    case v1::EVENT_KIND_ROLLED_BACK:
      return "warned";
    case v1::EVENT_KIND_PASSED:
    case v1::EVENT_KIND_APPROVED:
    case v1::EVENT_KIND_PUBLISHED:
      return "passed";
    default:
      return "skipped";
  }
}

std::string KindParameter(v1::EventKind kind) {
  return kind == v1::EVENT_KIND_UNSPECIFIED
             ? ""
             : reports::EnumWord(v1::EventKind_Name(kind), "EVENT_KIND_");
}

std::string KindWords(v1::EventKind kind) {
  return absl::StrReplaceAll(KindParameter(kind), {{"_", " "}});
}

Markup EventRow(const v1::Event& event) {
  const Markup subject =
      event.has_outside_write() ? Markup::Of("{}", event.outside_write().target())
      : event.batch_id().empty()
          ? Anchor(ContractLink(event.dataset(), event.contract_version()), "contract")
          : Anchor(BatchLink(event.dataset(), event.batch_id(), event.attempt()),
                   event.batch_id() +
                       (event.attempt() > 1 ? fmt::format(" (attempt {})", event.attempt()) : ""));
  return Markup::Of(
      "<tr><td class=\"fit dim\">{}</td><td class=\"fit\">{}</td><td>{}</td>"
      "<td class=\"fit\" data-label=\"by\">{}</td><td class=\"words\">{}</td></tr>\n",
      reports::Moment(event.happened_at()), Pill(ToneOf(event.kind()), KindWords(event.kind())),
      subject, event.actor(), Markup::Lines(event.summary()));
}

Markup LogSearch(const Request& asked) {
  Markup kinds;
  for (int i = 0; i < v1::EventKind_descriptor()->value_count(); ++i) {
    const auto kind = static_cast<v1::EventKind>(v1::EventKind_descriptor()->value(i)->number());
    kinds.Add(R"(<option value="{}"{}>{}</option>)", KindParameter(kind),
              KindParameter(kind) == asked.Query("kind") ? " selected" : "",
              kind == v1::EVENT_KIND_UNSPECIFIED ? "any" : KindWords(kind));
  }
  const Markup fields =
      Markup::Of(R"(<label>Event <select name="kind">{}</select></label>{}{}{})", kinds,
                 TextField(asked, "id", "Batch"), TextField(asked, "by", "By"),
                 DayFields(asked.Query("from"), asked.Query("to")));
  return SearchForm("/log",
                    {{"dataset", asked.Query("dataset")}, {"version", asked.Query("version")}},
                    fields, "Filter");
}

// `asked` is a link to the log's own page.
absl::StatusOr<Markup> EventList(const Visit& visit, const Request& asked, int wanted) {
  v1::ListEventsRequest request;
  ASSIGN_OR_RETURN(*request.mutable_dataset(), asked.Required("dataset"));
  request.set_batch_id(asked.Query("id"));
  request.set_actor(asked.Query("by"));
  request.set_page_token(asked.Query("page"));
  ASSIGN_OR_RETURN(const uint32_t version, asked.Number("version"));
  request.set_contract_version(version);
  ASSIGN_OR_RETURN(const std::optional<Days> days, DaysOf(asked));
  if (days) *request.mutable_happened_at() = days->ToSpan();
  if (const std::string word = asked.Query("kind"); !word.empty()) {
    v1::EventKind kind = v1::EVENT_KIND_UNSPECIFIED;
    if (!v1::EventKind_Parse("EVENT_KIND_" + absl::AsciiStrToUpper(word), &kind))
      return absl::InvalidArgumentError(fmt::format("\"{}\" is no kind of event", word));
    request.set_kind(kind);
  }
  ASSIGN_OR_RETURN(const v1::ListEventsResponse log,
                   client::FirstEntries(*visit.gate, &client::Client::ListEvents, request,
                                        &v1::ListEventsResponse::events_size, wanted));
  Markup rows;
  for (const v1::Event& event : log.events()) rows += EventRow(event);
  const auto link = [&](const std::string& token) {
    Parameters parameters;
    for (const char* name : {"dataset", "id", "kind", "by", "from", "to", "version"})
      parameters.emplace_back(name, asked.Query(name));
    parameters.emplace_back("page", token);
    return Link("/log", parameters);
  };
  Markup out = rows.empty() ? Nothing("No such event is on record.")
                            : Listing({"when", "event", "of", "by", "what"}, rows);
  out += Pager({"Newest events", request.page_token().empty() ? "" : link("")},
               {"Older events", log.next_page_token().empty() ? "" : link(log.next_page_token())});
  return out;
}

}  // namespace

absl::StatusOr<Markup> NewestEvents(const Visit& visit, const std::string& dataset,
                                    const std::string& batch_id) {
  const Request asked{.query = {{"dataset", dataset}, {"id", batch_id}}};
  ASSIGN_OR_RETURN(const Markup list, EventList(visit, asked, kFewEvents));
  return batch_id.empty() ? Markup::Of("{}{}", LogSearch(asked), list) : list;
}

absl::StatusOr<Markup> PublishedUnder(const Visit& visit, const std::string& dataset,
                                      uint32_t version) {
  return EventList(visit,
                   {.query = {{"dataset", dataset},
                              {"kind", "published"},
                              {"version", std::to_string(version)}}},
                   kFewEvents);
}

absl::StatusOr<Response> LogPage(const Visit& visit) {
  const Request& request = visit.request;
  ASSIGN_OR_RETURN(const Markup list, EventList(visit, request, kPageOfEvents));
  const std::string dataset = request.Query("dataset");
  const std::string id = request.Query("id");
  std::string title = "Log of " + dataset;
  std::vector<Place> trail = TrailTo(dataset);
  if (!id.empty()) {
    title += ", batch " + id;
    trail.push_back({id, BatchLink(dataset, id)});
  }
  if (!request.Query("version").empty())
    title += ", under contract version " + request.Query("version");
  return Render(PageOfOneSection("log", title, trail, Markup::Of("{}{}", LogSearch(request), list)),
                &visit);
}

}  // namespace wapgate::console
