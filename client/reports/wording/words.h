// Numbers, sizes, times and enum values, spelt for people.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <google/protobuf/timestamp.pb.h>

namespace wapgate::reports {

std::string Number(int64_t number);                           // "1,234"
std::string Count(int64_t number, std::string_view noun);     // "1 row", "1,234 rows"
std::string ByteSize(int64_t bytes);                          // "12.3 MB"
std::string Moment(const google::protobuf::Timestamp& time);  // "2026-03-10 06:15:00 UTC"

// "generation 3", followed by what that means.
std::string Generation(int64_t generation);

// An enum value's name without its prefix, in lower case: "rolled_back".
std::string EnumWord(const std::string& name, std::string_view prefix);

}  // namespace wapgate::reports
