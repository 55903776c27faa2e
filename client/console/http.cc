#include "client/console/http.h"

#include <absl/strings/numbers.h>
#include <fmt/core.h>

namespace wapgate::console {
namespace {

std::string FieldOf(const Fields& fields, const std::string& name) {
  const auto found = fields.find(name);
  return found == fields.end() ? "" : found->second;
}

}  // namespace

std::string Request::Query(const std::string& name) const { return FieldOf(query, name); }
std::string Request::Form(const std::string& name) const { return FieldOf(form, name); }
std::string Request::Header(const std::string& name) const { return FieldOf(headers, name); }

absl::StatusOr<uint32_t> Request::Number(const std::string& name) const {
  uint32_t number = 0;
  if (Query(name).empty() || absl::SimpleAtoi(Query(name), &number)) return number;
  return absl::InvalidArgumentError(fmt::format("the link's \"{}\" must be a whole number", name));
}

absl::StatusOr<std::string> Request::Required(const std::string& name) const {
  if (!Query(name).empty()) return Query(name);
  return absl::InvalidArgumentError(
      fmt::format("the link lacks \"{}\"; was it copied whole?", name));
}

Response SeeOther(const std::string& link) {
  return {.status = 303, .headers = {{"Location", link}}};
}

}  // namespace wapgate::console
