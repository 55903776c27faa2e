// The pieces that a report's page shares with the pages of the console.
#pragma once

#include <string>
#include <vector>

#include "client/reports/formats/markup.h"
#include "client/reports/wording/text.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// What a page has beyond a report's. Both are constants of the program.
struct PageExtras {
  const char* style_sheet = "";
  const char* form_action = "'none'";  // Where its forms may go, as a content policy spells that.
};

// A whole page, which loads nothing and runs no script.
std::string Document(const std::string& title, const Markup& body, PageExtras extras = {});

std::string Capitalised(std::string text);

// "rolled back"
std::string StateWords(v1::BatchState state);

// The class that colours a batch's verdict.
const char* Tone(const v1::Batch& batch);

// The card that opens a page. `tone` is a class of the style sheet.
Markup Header(const char* tone, const std::string& state, const std::string& subject,
              const Markup& verdict, const Markup& tally = {});

std::string BatchTitle(const v1::Batch& batch);
Markup BatchHeader(const v1::Batch& batch);

// `rows` each have a label, which is empty where it repeats, and a text. Empty for no rows.
Markup LabelledSection(const char* id, const char* title, const std::vector<TableRow>& rows);

// All that is on record of a batch, beside its checks.
Markup FactsSection(const v1::Batch& batch);

}  // namespace wapgate::reports
