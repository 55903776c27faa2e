#include "client/console/layout.h"

#include "client/console/links.h"
#include "client/console/style_sheet.h"
#include "client/reports/html/page_parts.h"

namespace wapgate::console {
namespace {

Markup WhoIsSignedIn(const Visit& visit) {
  if (visit.caller.role().empty()) return {};
  if (visit.caller.name().empty()) {
    return Markup::Of(R"(<span class="dim">This gate has no tokens: everyone is an admin</span>)");
  }
  return Markup::Of(
      R"(<form method="post" action="{}"><span id="caller">{} <span class="dim">({})</span></span> <button>Sign out</button></form>)",
      Link("/sign-out", {{"next", visit.Here()}}), visit.caller.name(), visit.caller.role());
}

}  // namespace

Response Render(const Page& page, const Visit* visit) {
  Markup trail = Markup::Of(R"(<a class="brand" href="/">wapgate</a>)");
  for (const Place& place : page.trail) {
    trail.Add(R"( <span class="dim" aria-hidden="true">/</span> {})",
              Anchor(place.link, place.label));
  }
  const Markup body = Markup::Of(
      "<a class=\"skip\" href=\"#content\">Skip to the content</a>\n"
      "<div class=\"bar\"><nav aria-label=\"Trail\">{}</nav>{}</div>\n"
      "<main id=\"content\">\n{}</main>\n",
      trail, visit == nullptr ? Markup() : WhoIsSignedIn(*visit), page.body);
  return {.status = page.status,
          .body = reports::Document(page.title + " · wapgate", body,
                                    {.style_sheet = kStyleSheet, .form_action = "'self'"})};
}

Page PageOfOneSection(const char* id, const std::string& title, std::vector<Place> trail,
                      const Markup& body) {
  return {.title = title,
          .trail = std::move(trail),
          .body = Markup::Of("<h1>{}</h1>\n<section id=\"{}\">{}</section>\n", title, id, body)};
}

std::vector<Place> TrailTo(const std::string& dataset) { return {{dataset, DatasetLink(dataset)}}; }

std::vector<Place> TrailTo(const v1::Batch& batch) {
  return {{batch.dataset(), DatasetLink(batch.dataset())},
          {batch.batch_id(), AttemptLink("/batch", batch)}};
}

Markup Anchor(const std::string& link, const std::string& label) {
  return Markup::Of(R"(<a href="{}">{}</a>)", link, label);
}

Markup Section(const char* id, const std::string& title, const Markup& body) {
  return Markup::Of("<section id=\"{}\"><h2>{}</h2>\n{}</section>\n", id, title, body);
}

Markup Pill(const char* tone, const std::string& text) {
  return Markup::Of(R"(<span class="badge {}">{}</span>)", tone, text);
}

Markup StatePill(const v1::Batch& batch) {
  return Pill(reports::Tone(batch), reports::StateWords(batch.state()));
}

std::string Sentence(std::string message) {
  if (!message.ends_with('.') && !message.ends_with('?')) message += '.';
  const bool opens_with_key = message.find('_') < message.find(' ');
  return opens_with_key ? message : reports::Capitalised(std::move(message));
}

Markup Alert(const std::string& message) {
  return Markup::Of("<p class=\"notice failed\" role=\"alert\">{}</p>\n",
                    Markup::Lines(Sentence(message)));
}

Markup Notice(const char* tone, const Markup& text) {
  return Markup::Of("<p class=\"notice {}\">{}</p>\n", tone, text);
}

Markup Nothing(const std::string& why) { return Markup::Of("<p class=\"card dim\">{}</p>\n", why); }

Markup ReasonBox(const std::string& text, Reason need) {
  return Markup::Of(
      "<label for=\"reason\">Your reason, for the record{}</label>\n"
      "<textarea id=\"reason\" name=\"reason\" rows=\"3\" maxlength=\"2000\" "
      "{}>{}</textarea>\n",
      need == Reason::kOptional ? " (optional)" : "", need == Reason::kOptional ? "" : "required",
      Markup::Lines(text));
}

Markup Listing(const std::vector<const char*>& titles, const Markup& rows) {
  Markup heading;
  for (const char* title : titles) heading.Add(R"(<th scope="col">{}</th>)", title);
  return Markup::Of(
      "<div class=\"card\"><table class=\"listing\"><thead><tr>{}</tr></thead>\n"
      "<tbody>{}</tbody></table></div>\n",
      heading, rows);
}

Markup Choices(const char* label, const std::vector<Place>& choices, const std::string& current) {
  Markup links;
  for (const Place& choice : choices) {
    links.Add(R"(<a href="{}" aria-current="{}">{}</a>)", choice.link,
              choice.link == current ? "true" : "false", choice.label);
  }
  return Markup::Of("<nav class=\"choices\" aria-label=\"{}\">{}</nav>\n", label, links);
}

Markup Pager(const Place& first, const Place& next) {
  Markup links;
  if (!first.link.empty()) links += Anchor(first.link, first.label);
  if (!next.link.empty()) links.Add(R"(<a rel="next" href="{}">{}</a>)", next.link, next.label);
  return links.empty() ? links : Markup::Of("<p class=\"pager\">{}</p>\n", links);
}

}  // namespace wapgate::console
