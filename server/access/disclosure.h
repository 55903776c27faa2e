// What may be shown to someone who may not see the data: a reader, or whoever scrapes /metrics.
#pragma once

#include <google/protobuf/message.h>

namespace wapgate::access {

// Clears every field, at any depth, that disclosure.cc does not list as free of values.
void WithholdValues(google::protobuf::Message& message);

}  // namespace wapgate::access
