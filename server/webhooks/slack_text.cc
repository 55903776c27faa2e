#include "server/webhooks/slack_text.h"

#include "common/utf8.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

namespace wapgate::webhooks {
namespace {

constexpr size_t kLongestQuoteBytes = 500;
constexpr size_t kLongestListBytes = 1000;
constexpr char kZeroWidthSpace[] = "\u200b";

std::string EscapeMarkup(const std::string& text) {
  return absl::StrReplaceAll(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
}

// A name such as `sales.orders` keeps its dots, so that it can be copied into a command.
enum class Dots { kOfName, kOfDomain };

// A user's text, as code. Slack has no escape for * _ ~ and `, but formats nothing within code. It
// does find addresses there, so those are broken by a space without width.
std::string AsCode(const std::string& text, Dots dots = Dots::kOfName) {
  const std::string whole = Truncate(text, kLongestQuoteBytes, "…");
  if (whole.find_first_of("/@") != std::string::npos ||
      absl::AsciiStrToLower(whole).find("www.") != std::string::npos) {
    dots = Dots::kOfDomain;
  }
  std::string code;
  for (size_t i = 0; i < whole.size(); ++i) {
    const char c = whole[i];
    const char next = whole[i + 1];
    code += c == '`' ? '\'' : absl::ascii_iscntrl(c) ? ' ' : c;
    if (c == '@' || (c == ':' && next == '/') ||
        (c == '.' && dots == Dots::kOfDomain && absl::ascii_isalpha(next))) {
      code += kZeroWidthSpace;
    }
  }
  return "`" + EscapeMarkup(code) + "`";
}

template <typename Checks>
std::string ListOfChecks(const Checks& checks) {
  std::string list;
  int left = checks.size();
  for (const auto& check : checks) {
    if (list.size() > kLongestListBytes) return fmt::format("{}, and {} more", list, left);
    if (!list.empty()) list += ", ";
    list += AsCode(check.name());
    if (!check.table().empty()) list += " on " + AsCode(check.table());
    --left;
  }
  return list;
}

std::string Headline(const v1::Event& event) {
  const std::string batch =
      fmt::format("Batch {} of {}{}", AsCode(event.batch_id()), AsCode(event.dataset()),
                  event.attempt() > 1 ? fmt::format(" (attempt {})", event.attempt()) : "");
  const std::string by = event.actor().empty() ? "" : " by " + AsCode(event.actor());
  switch (event.kind()) {
    case v1::EVENT_KIND_REJECTED:
      return fmt::format("{} was rejected.{}", batch,
                         event.served() ? " Its rows are served, without a signal." : "");
    case v1::EVENT_KIND_OVERRIDDEN:
      if (event.failed_checks().empty())
        return fmt::format("{} was given an override{}, though no check had failed.", batch, by);
      return fmt::format("{} had its rejection overridden{}.", batch, by);
    case v1::EVENT_KIND_WAITING:
      return fmt::format("{} is waiting for approval.", batch);
    case v1::EVENT_KIND_APPROVED:
      return fmt::format("{} was approved{}.", batch, by);
    case v1::EVENT_KIND_OUTSIDE_WRITE:
      return fmt::format("Someone has changed {} of {} without the gate: {}",
                         AsCode(event.outside_write().target()), AsCode(event.dataset()),
                         AsCode(event.outside_write().description(), Dots::kOfDomain));
    case v1::EVENT_KIND_ROLLED_BACK:
      return fmt::format("{} was rolled back{}.", batch, by);
    default:
      return fmt::format("{} was published{}{}.", batch, by,
                         event.override_reason().empty() ? "" : ", with an override");
  }
}

}  // namespace

std::string SlackText(const v1::Event& event, const std::string& link) {
  std::string text = Headline(event);
  if (event.signal_held())
    text += "\nIts signal is held back, since the rows of an earlier rejected batch are served.";
  if (!event.failed_checks().empty())
    text += "\nFailed checks: " + ListOfChecks(event.failed_checks());
  if (!event.review_checks().empty())
    text += "\nChecks that asked for a review: " + ListOfChecks(event.review_checks());
  if (!event.changed_checks().empty()) {
    text += "\nThese checks were changed after the batch had failed them: " +
            ListOfChecks(event.changed_checks());
  }
  if (!event.override_reason().empty())
    text += "\nReason: " + AsCode(event.override_reason(), Dots::kOfDomain);
  return fmt::format("{}\n<{}|Open it in the console>", text, EscapeMarkup(link));
}

}  // namespace wapgate::webhooks
