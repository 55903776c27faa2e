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

Json DataOfBatch(const v1::Event& event) {
  return {{"dataset", event.dataset()},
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
          {"signal_held", event.signal_held()}};
}

// A snapshot's id is text, since many readers of JSON would round it.
Json DataOfOutsideWrite(const v1::Event& event) {
  const v1::OutsideWrite& write = event.outside_write();
  return {{"dataset", event.dataset()},
          {"target", write.target()},
          {"snapshot_id", std::to_string(write.snapshot_id())},
          {"description", write.description()},
          {"only_adds", write.only_adds()}};
}

}  // namespace

std::string BodyOf(const v1::Event& event, const std::string& console_url) {
  const bool is_outside = event.kind() == v1::EVENT_KIND_OUTSIDE_WRITE;
  const std::string link = is_outside
                               ? fmt::format("{}/log?dataset={}&kind=outside_write", console_url,
                                             PercentEncode(event.dataset()))
                               : fmt::format("{}/batch?dataset={}&id={}&attempt={}", console_url,
                                             PercentEncode(event.dataset()),
                                             PercentEncode(event.batch_id()), event.attempt());
  const Json body = {
      {"type", (is_outside ? "table." : "batch.") + checks::YamlName(event.kind())},
      {"timestamp", absl::FormatTime("%Y-%m-%dT%H:%M:%E6SZ", records::ToTime(event.happened_at()),
                                     absl::UTCTimeZone())},
      {"text", SlackText(event, link)},
      {"url", link},
      {"data", is_outside ? DataOfOutsideWrite(event) : DataOfBatch(event)}};
  return body.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace wapgate::webhooks
