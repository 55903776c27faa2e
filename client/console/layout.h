// What every page has around it, and the small pieces that pages share.
#pragma once

#include <string>
#include <vector>

#include "client/console/http.h"
#include "client/console/visit.h"
#include "client/reports/formats/markup.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::console {

using reports::Markup;

struct Place {
  std::string label;
  std::string link;
};

struct Page {
  std::string title;
  std::vector<Place> trail;  // The pages above this one, from the first page down.
  Markup body;
  int status = 200;
};

// With a visit, the page says who is signed in.
Response Render(const Page& page, const Visit* visit = nullptr);

Page PageOfOneSection(const char* id, const std::string& title, std::vector<Place> trail,
                      const Markup& body);

// The trail down to a dataset, and down to a batch's attempt.
std::vector<Place> TrailTo(const std::string& dataset);
std::vector<Place> TrailTo(const v1::Batch& batch);

Markup Anchor(const std::string& link, const std::string& label);
Markup Section(const char* id, const std::string& title, const Markup& body);
Markup Pill(const char* tone, const std::string& text);
Markup StatePill(const v1::Batch& batch);

// A message with a capital and a full stop.
std::string Sentence(std::string message);
// Why a form was not taken.
Markup Alert(const std::string& message);
// Something to know before reading on. `tone` is a class of the style sheet.
Markup Notice(const char* tone, const Markup& text);
// Stands in for a list that has nothing in it.
Markup Nothing(const std::string& why);

enum class Reason { kOptional, kRequired };
Markup ReasonBox(const std::string& text, Reason need);

// A table whose rows are stacked at a phone's width.
Markup Listing(const std::vector<const char*>& titles, const Markup& rows);

// Links of which one is in force: the one that leads to `current`.
Markup Choices(const char* label, const std::vector<Place>& choices, const std::string& current);

// Links to the first page of a list and to the next, for those that have a link.
Markup Pager(const Place& first, const Place& next);

}  // namespace wapgate::console
