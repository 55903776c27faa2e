// Service levels. Latency is the one that a table's rows can show.
#include "client/draft/odcs/rules.h"
#include "client/draft/yaml.h"
#include "common/duration.h"
#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

struct TimeUnit {
  std::string_view spellings;
  int multiple;
  std::string_view suffix;
};

// Months and years have no fixed length, and "m" may be a month or a minute.
constexpr TimeUnit kTimeUnits[] = {{"ms millisecond milliseconds", 1, "ms"},
                                   {"s sec second seconds", 1, "s"},
                                   {"min minute minutes", 1, "m"},
                                   {"h hr hour hours", 1, "h"},
                                   {"d day days", 1, "d"},
                                   {"w wk week weeks", 7, "d"}};

absl::StatusOr<std::string> MaxAgeOf(const Node& level) {
  ASSIGN_OR_RETURN(const std::string unit, level["unit"].Text());
  const absl::StatusOr<checks::ExactNumber> value = level["value"].Number();
  if (!value.ok() || unit.empty()) return Untranslatable("its value is not a number with a unit");
  for (const TimeUnit& known : kTimeUnits) {
    if (!IsAmong(ingest::FoldCase(unit), known.spellings)) continue;
    const std::string age =
        (*value * checks::ExactNumber(known.multiple)).Text() + std::string(known.suffix);
    if (!ParseDuration(age)) return level["value"].Malformed("must be from 0 to 1,000 years");
    return age;
  }
  return Untranslatable("its unit, {}, is not one fixed length of time", ingest::Show(unit));
}

absl::Status AddFreshness(Schema& schema, std::string_view reference, const std::string& max_age,
                          int line) {
  // The only object of a contract need not be named.
  Schema::Element element{schema.objects.data(), schema.objects[0].Find(reference)};
  if (schema.objects.size() > 1 || element.property == nullptr) {
    ASSIGN_OR_RETURN(element, schema.Resolve(reference));
  }
  const Property& property = *element.property;
  if (!property.type.HasDate())
    return Untranslatable("{} is {}, not a date or a timestamp", property.label, property.type.sql);
  const bool instant = property.type.family == Family::kInstant;
  if (property.zone != (instant ? element.object->zone : ""))
    return Untranslatable("the gate would not read {} in its own time zone", property.label);
  element.object->checks.push_back({.body = fmt::format("freshness: {{column: {}, max_age: {}}}",
                                                        Scalar(property.column), max_age),
                                    .name = "latency_" + property.column,
                                    .whole_table = true,
                                    .line = line});
  return absl::OkStatus();
}

absl::Status TranslateLatency(const Node& contract, const Node& level, Schema& schema,
                              Omissions& omissions) {
  ASSIGN_OR_RETURN(const std::string max_age, MaxAgeOf(level));
  ASSIGN_OR_RETURN(const std::string elements,
                   (level["element"] ? level["element"] : contract["slaDefaultElement"]).Text());
  if (elements.empty()) return Untranslatable("it names no element");
  for (std::string_view rest = elements; !rest.empty(); ingest::Consume(&rest, ",")) {
    const std::string_view element = ingest::ConsumeWhile(&rest, [](char c) { return c != ','; });
    RETURN_IF_ERROR(
        omissions.Absorb(level, "the service level latency",
                         AddFreshness(schema, ingest::Trim(element), max_age, level.line)));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status TranslateServiceLevels(const Node& contract, Schema& schema, Omissions& omissions) {
  ASSIGN_OR_RETURN(const auto levels, contract["slaProperties"].Items());
  for (const Node& level : levels) {
    RETURN_IF_ERROR(level.Members().status());
    ASSIGN_OR_RETURN(const std::string name, level["property"].Text());
    if (name.empty()) return level.Malformed("has no property");
    const std::string what = "the service level " + Scalar(name);
    if (!IsAmong(ingest::FoldCase(name), "latency ly freshness")) {
      omissions.Add(level, what, "only latency becomes a check");
      continue;
    }
    omissions.AddUnknownKeys(
        level, what,
        "id property value valueExt unit element driver description scheduler schedule");
    RETURN_IF_ERROR(
        omissions.Absorb(level, what, TranslateLatency(contract, level, schema, omissions)));
  }
  return absl::OkStatus();
}

}  // namespace wapgate::draft::odcs
