// Shell patterns for datasets, in a form that the database can match as it queues an event.
#pragma once

#include <optional>
#include <string>

namespace wapgate::webhooks {

// The characters of a dataset's name.
inline constexpr char kNameCharacters[] =
    "-._0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// A regular expression, without anchors, that PostgreSQL is sure to accept. Nothing if no name
// could match the pattern.
std::optional<std::string> RegexOfPattern(const std::string& pattern);

}  // namespace wapgate::webhooks
