#include "server/rpc/parsing.h"

#include <cstdint>
#include <string>
#include <unordered_map>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>
#include <grpcpp/support/proto_buffer_reader.h>

#include "common/error.h"

namespace wapgate::rpc {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using Wire = google::protobuf::internal::WireFormatLite;

// The allocator's header and rounding, and a pointer in an array that doubles as it grows.
constexpr size_t kObjectOverhead = 24;
// No byte of a request costs more than this, so a short request needs no estimate.
constexpr size_t kMostBytesPerByte = 200;

// Adds up what parsing would allocate, and allocates none of it.
class MemoryEstimate {
 public:
  MemoryEstimate(grpc::ByteBuffer& bytes, size_t most) : reader_(&bytes), most_(most) {}

  bool exceeded() const { return total_ > most_; }

  // False if the message is malformed, or once the estimate is exceeded. An unknown group has no
  // `type`.
  bool AddMessage(const Descriptor* type) {
    if (!input_.IncrementRecursionDepth()) return false;
    for (uint32_t tag = 0; (tag = input_.ReadTag()) != 0;) {
      if (Wire::GetTagWireType(tag) == Wire::WIRETYPE_END_GROUP) break;
      const FieldDescriptor* field =
          type == nullptr ? nullptr : type->FindFieldByNumber(Wire::GetTagFieldNumber(tag));
      if (!AddField(tag, field) || exceeded()) return false;
    }
    input_.DecrementRecursionDepth();
    return true;
  }

 private:
  bool AddField(uint32_t tag, const FieldDescriptor* field) {
    const Wire::WireType wire = Wire::GetTagWireType(tag);
    if (wire == Wire::WIRETYPE_START_GROUP) {
      total_ += 4 * kObjectOverhead;
      return AddMessage(nullptr);
    }
    if (wire != Wire::WIRETYPE_LENGTH_DELIMITED) {
      // A field with another wire type than its own is kept as an unknown one.
      const bool in_place =
          field != nullptr && !field->is_repeated() &&
          wire == Wire::WireTypeForFieldType(static_cast<Wire::FieldType>(field->type()));
      if (!in_place) total_ += 2 * kObjectOverhead;
      return Wire::SkipField(&input_, tag);
    }
    int length = 0;
    if (!input_.ReadVarintSizeAsInt(&length)) return false;
    if (field == nullptr || field->message_type() == nullptr) {
      const bool packed = field != nullptr && field->is_packable();
      total_ += sizeof(std::string) +
                (field == nullptr || !field->is_repeated() ? 2 : 1) * kObjectOverhead +
                static_cast<size_t>(length) * (packed ? 2 * sizeof(int64_t) : 1);
      return input_.Skip(length);
    }
    total_ += SizeOf(field->message_type()) + kObjectOverhead;
    const auto outer = input_.PushLimit(length);
    const bool whole = AddMessage(field->message_type());
    input_.PopLimit(outer);
    return whole;
  }

  size_t SizeOf(const Descriptor* type) {
    size_t& size = sizes_[type];
    if (size == 0)
      size = google::protobuf::MessageFactory::generated_factory()
                 ->GetPrototype(type)
                 ->SpaceUsedLong();
    return size;
  }

  grpc::ProtoBufferReader reader_;
  google::protobuf::io::CodedInputStream input_{&reader_};
  const size_t most_;
  size_t total_ = 0;
  std::unordered_map<const Descriptor*, size_t> sizes_;
};

absl::Status NoMessage() {
  return Error(v1::ERROR_REASON_INVALID_REQUEST, "the request is not a valid message");
}

}  // namespace

absl::Status ParseRequest(grpc::ByteBuffer& bytes, size_t most_bytes,
                          google::protobuf::Message& request) {
  if (bytes.Length() > most_bytes / kMostBytesPerByte) {
    MemoryEstimate estimate(bytes, most_bytes);
    if (!estimate.AddMessage(request.GetDescriptor())) {
      if (!estimate.exceeded()) return NoMessage();
      return Error(v1::ERROR_REASON_INVALID_REQUEST,
                   "a message has so many values that it would take over {} MB once parsed; send "
                   "fewer in each, or raise --max-message-mb",
                   most_bytes >> 20);
    }
  }
  bool parsed = false;
  {
    grpc::ProtoBufferReader reader(&bytes);
    parsed = request.ParseFromZeroCopyStream(&reader);
  }
  bytes.Clear();
  return parsed ? absl::OkStatus() : NoMessage();
}

}  // namespace wapgate::rpc
