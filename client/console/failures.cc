#include "client/console/failures.h"

#include "client/reports/html/page_parts.h"
#include "common/error.h"

namespace wapgate::console {
namespace {

struct Wording {
  const char* title;
  const char* advice;
};

Wording WordingOf(int http_status) {
  switch (http_status) {
    case 403:
      return {"Not permitted", ""};
    case 404:
      return {"Not found", ""};
    case 409:
      return {"Not possible now", ""};
    case 500:
      return {"Something went wrong", "Whoever runs the gate will find more in its log."};
    case 503:
      return {"The gate is not available", "Try again in a moment."};
    default:
      return {"Not understood", ""};
  }
}

}  // namespace

int HttpStatusOf(const absl::Status& status) {
  switch (status.code()) {
    case absl::StatusCode::kInvalidArgument:
      return 400;
    case absl::StatusCode::kUnauthenticated:
    case absl::StatusCode::kPermissionDenied:
      return 403;
    case absl::StatusCode::kNotFound:
      return 404;
    case absl::StatusCode::kFailedPrecondition:
      return 409;
    case absl::StatusCode::kUnavailable:
    case absl::StatusCode::kAborted:
    case absl::StatusCode::kResourceExhausted:
    case absl::StatusCode::kCancelled:
    case absl::StatusCode::kDeadlineExceeded:
      return 503;
    default:
      return 500;
  }
}

Page FailurePage(int http_status, const std::string& cause) {
  const Wording wording = WordingOf(http_status);
  Markup body = reports::Header("errored", wording.title, "", Markup::Lines(Sentence(cause)));
  body.Add(R"(<p class="pager">{} <a href="/">All datasets</a></p>)", wording.advice);
  return {.title = wording.title, .body = body, .status = http_status};
}

std::string PlainWords(const absl::Status& status) {
  switch (ReasonOf(status)) {
    case v1::ERROR_REASON_DATABASE_UNAVAILABLE:
      return "the gate cannot reach its database";
    case v1::ERROR_REASON_LAKE_UNAVAILABLE:
      return "the gate cannot reach the lake's catalog, or Trino";
    case v1::ERROR_REASON_ISSUER_UNAVAILABLE:
      return "the gate cannot reach the sign-in provider";
    case v1::ERROR_REASON_BUSY:
    case v1::ERROR_REASON_OVERLOADED:
      return "the gate is busy with other work";
    case v1::ERROR_REASON_INVALID_REQUEST:
      if (!MessageOf(status).starts_with("page_token")) return MessageOf(status);
      return "the link names a page that this list does not have; start again from its first page";
    default:
      break;
  }
  if (absl::IsDeadlineExceeded(status) || absl::IsCancelled(status))
    return "the gate did not answer in time";
  if (HttpStatusOf(status) == 503) return "the console cannot reach the gate";
  return HttpStatusOf(status) == 500 ? "the gate could not do that, through no fault of yours"
                                     : MessageOf(status);
}

Markup OrWhyNot(const Visit& visit, const absl::StatusOr<Markup>& content) {
  if (content.ok()) return *content;
  LogIfFault(visit, content.status());
  return Notice(HttpStatusOf(content.status()) < 500 ? "skipped" : "failed",
                Markup::Lines(Sentence(PlainWords(content.status()))));
}

Markup OrOwnPage(const Visit& visit, const absl::StatusOr<Markup>& content,
                 const std::string& link) {
  if (!absl::IsDeadlineExceeded(content.status()) && !absl::IsCancelled(content.status()))
    return OrWhyNot(visit, content);
  return Notice("skipped", Markup::Of("This takes a while to read. {}.",
                                      Anchor(link, "Open it on a page of its own")));
}

void LogIfFault(const Visit& visit, const absl::Status& status) {
  if (HttpStatusOf(status) >= 500) visit.log(visit.request.path + ": " + ForLog(status));
}

std::string ForLog(const absl::Status& status) {
  if (const std::string reason = ReasonName(status); !reason.empty())
    return "the gate answered " + reason;
  const bool unreached = absl::IsUnavailable(status) || absl::IsDeadlineExceeded(status) ||
                         absl::IsUnimplemented(status);
  return unreached ? MessageOf(status) : absl::StatusCodeToString(status.code());
}

}  // namespace wapgate::console
