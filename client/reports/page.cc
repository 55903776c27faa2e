#include "client/reports/page.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>

#include "client/reports/check_sections.h"
#include "client/reports/history.h"
#include "client/reports/markup.h"
#include "client/reports/style.h"
#include "client/reports/style_sheet.h"
#include "client/reports/text.h"
#include "client/reports/words.h"
#include "common/digest.h"

namespace wapgate::reports {
namespace {

// The policy admits the page's own style sheet, by its hash, and nothing else.
std::string Document(const std::string& title, const Markup& body) {
  Markup out = Markup::Verbatim(kPageOpening);
  out.Add(
      R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-{}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
</head>
<body>
{}<footer>wapgate {}</footer>
</body>
</html>
)",
      absl::Base64Escape(absl::HexStringToBytes(Digest::Of(kStyleSheet))), title,
      Markup::Verbatim(kStyleSheet), body, WAPGATE_VERSION);
  return out.text();
}

// The class that colours the verdict.
const char* Tone(const v1::Batch& batch) {
  if (batch.state() == v1::BATCH_STATE_REJECTED) return "failed";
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

std::string Capitalised(std::string text) {
  if (!text.empty()) text[0] = absl::ascii_toupper(text[0]);
  return text;
}

// `rows` each have a label, which is empty where it repeats, and a text.
Markup Section(const char* id, const char* title, const std::vector<TableRow>& rows) {
  Markup list;
  for (const TableRow& row : rows) {
    if (!row[0].empty()) list.Add("<dt>{}</dt>", row[0]);
    list.Add("<dd>{}</dd>\n", row[1]);
  }
  if (list.empty()) return list;
  return Markup::Of("<section id=\"{}\"><h2>{}</h2><dl class=\"card\">{}</dl></section>\n", id,
                    title, list);
}

}  // namespace

std::string BatchPage(const v1::Batch& batch, const std::vector<v1::Batch>& earlier,
                      const ReportContext& context) {
  if (batch.batch_id().empty()) {
    return Document(batch.dataset(), Header("skipped", "Empty", batch.dataset(),
                                            Markup::Lines(Capitalised(Verdict(batch)) + "."), {}));
  }
  const Style style{.verbose = true};
  const std::string state = Capitalised(absl::StrReplaceAll(
      EnumWord(v1::BatchState_Name(batch.state()), "BATCH_STATE_"), {{"_", " "}}));
  Markup body = Header(Tone(batch), state, Subject(batch),
                       Markup::Lines(Capitalised(Verdict(batch)) + "."), CheckTally(batch.audit()));
  body.Add("<main>\n{}{}{}</main>\n", CheckSections(batch.audit(), History(earlier, batch)),
           Section("batch", "Batch", Facts(batch, style)),
           context.suggest
               ? Section("next", "Next", StepRows(NextSteps(batch, style, context), style))
               : Markup());
  return Document(state + ": " + Subject(batch), body);
}

std::string FailurePage(const std::string& dataset, const std::string& cause) {
  return Document("No report", Header("errored", "No report", dataset, Markup::Lines(cause), {}));
}

}  // namespace wapgate::reports
