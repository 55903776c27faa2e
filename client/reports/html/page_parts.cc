#include "client/reports/html/page_parts.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>

#include "client/reports/html/check_sections.h"
#include "client/reports/html/page.h"
#include "client/reports/html/style_sheet.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/terminal/style.h"
#include "client/reports/wording/words.h"
#include "common/digest.h"

namespace wapgate::reports {

// The policy admits the page's own style sheet, by its hash, and nothing else.
std::string Document(const std::string& title, const Markup& body, PageExtras extras) {
  Markup sheet = Markup::Verbatim(kStyleSheet);
  sheet += Markup::Verbatim(extras.style_sheet);
  Markup out = Markup::Verbatim(kPageOpening);
  out.Add(
      R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-{}'; base-uri 'none'; form-action {}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
</head>
<body>
{}<footer>wapgate {}</footer>
</body>
</html>
)",
      absl::Base64Escape(absl::HexStringToBytes(Digest::Of(sheet.text()))), extras.form_action,
      title, sheet, body, WAPGATE_VERSION);
  return out.text();
}

std::string Capitalised(std::string text) {
  if (!text.empty()) text[0] = absl::ascii_toupper(text[0]);
  return text;
}

std::string StateWords(v1::BatchState state) {
  return absl::StrReplaceAll(EnumWord(v1::BatchState_Name(state), "BATCH_STATE_"), {{"_", " "}});
}

const char* Tone(const v1::Batch& batch) {
  if (batch.state() == v1::BATCH_STATE_REJECTED) return "failed";
  if (batch.state() == v1::BATCH_STATE_WAITING) return "warned";
  if (batch.state() != v1::BATCH_STATE_PUBLISHED && batch.state() != v1::BATCH_STATE_PASSED) {
    return "skipped";
  }
  return batch.publication().override_reason().empty() ? "passed" : "warned";
}

Markup Header(const char* tone, const std::string& state, const std::string& subject,
              const Markup& verdict, const Markup& tally) {
  return Markup::Of(
      "<header class=\"card {}\"><div><h1><strong>{}</strong> {}</h1>\n"
      "<p class=\"verdict\">{}</p></div>{}</header>\n",
      tone, state, subject, verdict, tally);
}

std::string BatchTitle(const v1::Batch& batch) {
  return Capitalised(StateWords(batch.state())) + ": " + Subject(batch);
}

Markup BatchHeader(const v1::Batch& batch) {
  return Header(Tone(batch), Capitalised(StateWords(batch.state())), Subject(batch),
                Markup::Lines(Capitalised(Verdict(batch)) + "."), CheckTally(batch.audit()));
}

Markup LabelledSection(const char* id, const char* title, const std::vector<TableRow>& rows) {
  Markup list;
  for (const TableRow& row : rows) {
    if (!row[0].empty()) list.Add("<dt>{}</dt>", row[0]);
    list.Add("<dd>{}</dd>\n", row[1]);
  }
  if (list.empty()) return list;
  return Markup::Of("<section id=\"{}\"><h2>{}</h2><dl class=\"card\">{}</dl></section>\n", id,
                    title, list);
}

Markup FactsSection(const v1::Batch& batch) {
  return LabelledSection("batch", "Batch", Facts(batch, {.verbose = true}));
}

}  // namespace wapgate::reports
