#include "server/webhooks/body.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "checks/contract/settings.h"
#include "common/address.h"
#include "server/records/db/values.h"
#include "server/webhooks/slack_text.h"

namespace wapgate::webhooks {
namespace {

using Json = nlohmann::ordered_json;

template <typename Checks>
Json NamesOf(const Checks& checks) {
  Json names = Json::array();
  for (const auto& check : checks)
    names.push_back({{"table", check.table()}, {"name", check.name()}});
  return names;
}

}  // namespace

std::string BodyOf(const v1::Event& event, const std::string& console_url) {
  const std::string link =
      fmt::format("{}/batch?dataset={}&id={}&attempt={}", console_url,
                  PercentEncode(event.dataset()), PercentEncode(event.batch_id()), event.attempt());
  const Json body = {
      {"type", "batch." + checks::YamlName(event.kind())},
      {"timestamp", absl::FormatTime("%Y-%m-%dT%H:%M:%E6SZ", records::ToTime(event.happened_at()),
                                     absl::UTCTimeZone())},
      {"text", SlackText(event, link)},
      {"url", link},
      {"data",
       {{"dataset", event.dataset()},
        {"batch_id", event.batch_id()},
        {"attempt", event.attempt()},
        {"actor", event.actor()},
        {"contract_version", event.contract_version()},
        {"audit_number", event.audit_number()},
        {"generation", event.generation()},
        {"failed_checks", NamesOf(event.failed_checks())},
        {"review_checks", NamesOf(event.review_checks())},
        {"changed_checks", NamesOf(event.changed_checks())},
        {"override_reason", event.override_reason()},
        {"served", event.served()},
        {"signal_held", event.signal_held()}}}};
  return body.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace wapgate::webhooks
