#include "client/reports/html/status_mark.h"

#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

const char* Outline(v1::CheckStatus status) {
  switch (status) {
    case v1::CHECK_STATUS_FAILED:  // A cross.
      return "M0-2.2 3.4-5.6 5.6-3.4 2.2 0 5.6 3.4 3.4 5.6 0 2.2-3.4 5.6-5.6 3.4-2.2 "
             "0-5.6-3.4-3.4-5.6z";
    case v1::CHECK_STATUS_ERRORED:  // A diamond.
      return "M0-6 6 0 0 6-6 0z";
    case v1::CHECK_STATUS_WARNED:  // A triangle.
      return "M0-5.8 5.8 4.4H-5.8z";
    default:  // A circle, which the style sheet leaves hollow for a check that was skipped.
      return "M-3.2 0a3.2 3.2 0 1 0 6.4 0 3.2 3.2 0 1 0-6.4 0z";
  }
}

}  // namespace

std::string StatusWord(v1::CheckStatus status) {
  return EnumWord(v1::CheckStatus_Name(status), "CHECK_STATUS_");
}

Markup StatusShape(v1::CheckStatus status) {
  return Markup::Of(R"(<path class="mark {}" d="{}"/>)", StatusWord(status), Outline(status));
}

Markup StatusIcon(v1::CheckStatus status) {
  return Markup::Of(R"(<svg class="icon" viewBox="-6 -6 12 12" aria-hidden="true">{}</svg>)",
                    StatusShape(status));
}

}  // namespace wapgate::reports
