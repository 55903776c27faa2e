// `wapgate log`: who did what to a dataset, and when.
#include <absl/strings/str_split.h>

#include "client/cli/commands.h"
#include "client/cli/commands/newest_batches.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::cli {
namespace {

struct LogFlags {
  int64_t limit = kNoLimit;
};

std::string EventTable(const v1::ListEventsResponse& log, const reports::Style& style) {
  using reports::Printable;
  std::vector<reports::TableRow> rows = {{"WHEN", "WHO", "BATCH", "EVENT", "DETAILS"}};
  for (std::string& heading : rows[0]) heading = style.Paint(reports::Colour::kDim, heading);
  for (const v1::Event& event : log.events()) {
    // A version has a line for each change. A line break in a reason must not pass for an event.
    std::vector<std::string> lines = {event.summary()};
    if (event.kind() == v1::EVENT_KIND_APPLIED) lines = absl::StrSplit(event.summary(), '\n');
    rows.push_back({reports::Moment(event.happened_at()),
                    event.actor().empty() ? "-" : Printable(event.actor()),
                    event.batch_id().empty() ? "-" : Printable(event.batch_id()),
                    reports::EnumWord(v1::EventKind_Name(event.kind()), "EVENT_KIND_"),
                    Printable(lines[0])});
    for (size_t i = 1; i < lines.size(); ++i) rows.push_back({"", "", "", "", Printable(lines[i])});
  }
  return reports::AlignTable(rows);
}

absl::StatusOr<Exit> LogCommand(Invocation& call, const LogFlags& flags) {
  v1::ListEventsRequest request;
  request.set_dataset(call.options.dataset);
  request.set_batch_id(call.options.batch);
  ASSIGN_OR_RETURN(const v1::ListEventsResponse log,
                   client::FirstEntries(call.client(), &client::Client::ListEvents, request,
                                        &v1::ListEventsResponse::events_size, flags.limit));
  if (log.events().empty()) return call.Answer(log, "No events are kept.\n");
  return call.Answer(log, EventTable(log, call.terminal.style()) + RaiseLimit(log));
}

}  // namespace

void DeclareLog(CommandLine& line) {
  Command& log =
      line.Add("log", "List who did what to a dataset, newest first",
               {"wapgate log orders --limit 20", "wapgate log orders --batch 2026-03-10"});
  LogFlags& flags = log.Runs(LogCommand);
  log.Dataset().Required();
  log.Text("--batch", "ID", line.options.batch,
           "Only this batch, and the contracts applied during its life");
  log.Whole("--limit", flags.limit, int64_t{1}, "Default: every event");
}

}  // namespace wapgate::cli
