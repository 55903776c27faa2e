// Which contract each sample is for.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/status.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::cli {

// By dataset: arguments for OpenDelivery.
using Samples = std::map<std::string, std::vector<std::string>>;

// An argument is NAME=PATH, or a file or folder that is called NAME, or a folder of such. NAME is
// a dataset, or a table that only one dataset has. Data that fits none is added to `strays`.
absl::StatusOr<Samples> AssignSamples(const std::vector<std::string>& arguments,
                                      const std::vector<const v1::Contract*>& contracts,
                                      std::vector<std::string>& strays);

}  // namespace wapgate::cli
