// Parses a request within a bound on memory. A few bytes on the wire can be an object of hundreds.
#pragma once

#include <cstddef>

#include <google/protobuf/message.h>
#include <grpcpp/support/byte_buffer.h>

#include "common/status.h"

namespace wapgate::rpc {

// INVALID_REQUEST if the bytes are no such message, or it would take over `most_bytes` once parsed.
// Frees the bytes.
absl::Status ParseRequest(grpc::ByteBuffer& bytes, size_t most_bytes,
                          google::protobuf::Message& request);

}  // namespace wapgate::rpc
