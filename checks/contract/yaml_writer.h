// Writes a contract, or a piece of one, as YAML that ParseContractYaml reads back the same.
#pragma once

#include <string>

#include "wapgate/v1/contract.pb.h"

namespace wapgate::checks {

std::string ContractYaml(const v1::Contract& contract);

// Each on one line. A field that is not set is empty.
std::string InlineYaml(const google::protobuf::Message& message);
std::string InlineYaml(const google::protobuf::Message& message,
                       const google::protobuf::FieldDescriptor& field);

}  // namespace wapgate::checks
