// The console's addresses. Names travel in the query, where no proxy takes them for a path.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wapgate/v1/batch.pb.h"

namespace wapgate::console {

using Parameters = std::vector<std::pair<std::string, std::string>>;

// `path` with those of the parameters that have a value.
std::string Link(std::string_view path, const Parameters& parameters);

std::string DatasetLink(const std::string& dataset);
std::string ContractLink(const std::string& dataset, uint32_t version);

// Attempt 0 is the latest, whichever that is when the link is followed.
std::string BatchLink(const std::string& dataset, const std::string& id, uint32_t attempt = 0);

// Where a point of a chart leads: to its attempt, or for a batch with no id to those of its day.
std::string PointLink(const std::string& dataset, const v1::Batch& batch);

// A page about this attempt of the batch.
std::string AttemptLink(std::string_view path, const v1::Batch& batch, const Parameters& more = {});

// Whether `link` is spelt as `Link` spells one. It then cannot lead to another site.
bool IsOwnLink(std::string_view link);

}  // namespace wapgate::console
