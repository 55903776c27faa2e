#include "client/console/unsent_form.h"

#include <absl/strings/str_replace.h>

#include "client/console/links.h"

namespace wapgate::console {
namespace {

Markup FormWith(const Request& request, const Markup& opening) {
  Markup fields;
  for (const auto& [name, value] : request.form) {
    if (name == "reason") {
      fields += ReasonBox(absl::StrReplaceAll(value, {{"\r\n", "\n"}}),
                          request.path == "/approve" ? Reason::kOptional : Reason::kRequired);
    } else {
      fields.Add(R"(<input type="hidden" name="{}" value="{}">)", name, value);
    }
  }
  const std::string link = Link(request.path, {request.query.begin(), request.query.end()});
  if (!IsOwnLink(link)) return {};
  return Markup::Of(
      "<form class=\"card confirm\" method=\"post\" action=\"{}\">{}{}"
      "<p class=\"buttons\"><button class=\"primary\">Send it again</button></p></form>\n",
      link, opening, fields);
}

}  // namespace

Markup FormToSendAgain(const Request& request) {
  return FormWith(
      request,
      Markup::Of(
          "<p>It is not known whether the gate acted. It is safe to send the form again.</p>"));
}

Response SignInToSendAgain(const Request& request) {
  const Markup opening = Markup::Of(
      R"(<h1>You are signed out</h1><p>Nothing was done. <a href="/sign-in" target="_blank">Sign in, in a new tab</a>, and then come back to this one.</p>)");
  return Render({.title = "You are signed out", .body = FormWith(request, opening), .status = 403});
}

}  // namespace wapgate::console
