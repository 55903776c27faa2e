// What a person sees when something went wrong.
#pragma once

#include <string>

#include "client/console/layout.h"
#include "common/status.h"

namespace wapgate::console {

int HttpStatusOf(const absl::Status& status);

Page FailurePage(int http_status, const std::string& cause);

// What went wrong, without the words of a library or the names of the API.
std::string PlainWords(const absl::Status& status);

// A section's content, or else why there is none, so that the rest of its page can be read. The
// operator's log gets the failures that are no fault of the visitor's.
Markup OrWhyNot(const Visit& visit, const absl::StatusOr<Markup>& content);

// Likewise, for a section that also has a page of its own, at `link`, which waits for longer.
Markup OrOwnPage(const Visit& visit, const absl::StatusOr<Markup>& content,
                 const std::string& link);

void LogIfFault(const Visit& visit, const absl::Status& status);

// The status for the log. Its message could quote a row, unless it is about reaching the gate.
std::string ForLog(const absl::Status& status);

}  // namespace wapgate::console
