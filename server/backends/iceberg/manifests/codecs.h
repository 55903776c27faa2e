// The codecs with which Iceberg's writers compress an Avro block.
#pragma once

#include <string>
#include <string_view>

#include "common/status.h"

namespace wapgate::iceberg::avro {

inline constexpr size_t kMaxBlockBytes = size_t{128} << 20;

// LAKE_REFUSED for an unknown codec, a damaged block, and one that would grow past the limit.
absl::StatusOr<std::string> Expand(const std::string& codec, std::string_view block);

absl::StatusOr<std::string> Deflate(std::string_view block);

}  // namespace wapgate::iceberg::avro
