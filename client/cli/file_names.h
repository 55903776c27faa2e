// What `run --each` reads from a file's name.
#pragma once

#include <optional>
#include <string>

#include <absl/time/time.h>

namespace wapgate::cli {

// The name without its folders, and without the extensions of its format and of gzip.
std::string BatchIdOf(const std::string& path);

// Midnight UTC of the last date in `text`: 2026-03-10, 2026_03_10, 2026.03.10 or 20260310.
std::optional<absl::Time> DateIn(const std::string& text);

}  // namespace wapgate::cli
