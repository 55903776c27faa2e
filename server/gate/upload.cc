#include "server/gate/upload.h"

#include <absl/time/clock.h>

#include "checks/contract/validate.h"
#include "server/gate/guards.h"

namespace wapgate::gate {
namespace {

constexpr size_t kMaxSourceBytes = 4096;
constexpr size_t kLargeMessageBytes = 16 << 10;

absl::Status Malformed(const std::string& why) {
  return MakeError(v1::ERROR_REASON_INVALID_REQUEST, why);
}

bool HasPayload(const v1::LoadRequest& message) {
  return message.payload_case() != v1::LoadRequest::PAYLOAD_NOT_SET;
}

}  // namespace

Content::Content(const google::protobuf::RepeatedPtrField<v1::FolderValue>& folder_values,
                 int64_t limit)
    : limit_(limit) {
  for (v1::FolderValue value : folder_values) {
    value.clear_may_be_unknown();
    digest_.Add(value.SerializeAsString() + '\0');
  }
}

void Content::Add(std::string_view data) {
  if (bytes_ < limit_) digest_.Add(data.substr(0, limit_ - bytes_));
  bytes_ += std::ssize(data);
}

void Content::Add(const v1::LoadRequest& message) {
  Add(message.data());
  if (!named_columns_) {
    for (const std::string& column : message.rows().columns()) Add(column + '\0');
    named_columns_ = !message.rows().columns().empty();
  }
  for (const v1::Row& row : message.rows().rows()) {
    Add(row.SerializeAsString() + '\0');  // No field starts with a zero byte.
  }
}

absl::StatusOr<Upload> Upload::Open(const Messages& messages, Parts parts) {
  Upload upload(messages, parts);
  if (!messages(upload.message_) || !upload.message_.has_header()) {
    return Malformed("the stream's first message must have a header");
  }
  upload.first_ = upload.message_.header();
  upload.rebase_ = upload.message_.rebase();
  upload.one_message_ = upload.message_.last();
  RETURN_IF_ERROR(RequireBatchName(upload.first_));
  RETURN_IF_ERROR(RequireTime(upload.first_.as_of()));
  RETURN_IF_ERROR(upload.TakeHeader());
  return upload;
}

absl::Status Upload::TakeHeader() {
  header_ = message_.header();
  at_header_ = false;
  if (const absl::Status known = checks::RequireUnderstood(header_); !known.ok()) {
    return Malformed("header: " + MessageOf(checks::Locate(known, {})));
  }
  RETURN_IF_ERROR(RequireNameIfAny("table", header_.table()));
  RETURN_IF_ERROR(RequireNameIfAny("part", header_.part()));
  if (header_.source().size() > kMaxSourceBytes) return Malformed("source is too long");
  size_t folder_bytes = 0;
  for (const v1::FolderValue& value : header_.folder_values())
    folder_bytes += value.ByteSizeLong() + 1;
  if (folder_bytes > kMaxSourceBytes) return Malformed("folder_values are too long");
  ++parts_;
  if (header_.part().empty()) header_.set_part(std::to_string(parts_));
  return absl::OkStatus();
}

bool Upload::ComesQuickly(size_t bytes, absl::Duration within) {
  const absl::Time deadline = absl::Now() + within;
  size_t found = 0;
  size_t payloads = 0;
  for (const v1::LoadRequest* message = &message_;; message = &*ahead_.back()) {
    found += message->ByteSizeLong();
    payloads += HasPayload(*message) ? 1 : 0;
    if (message->last()) return found >= bytes;
    if (absl::Now() > deadline || found < payloads * kLargeMessageBytes) return false;
    if (found >= bytes) return true;
    if (!messages_(*ahead_.emplace_back(std::in_place))) {
      ahead_.back().reset();
      return false;
    }
  }
}

bool Upload::ReadMessage() {
  if (ahead_.empty()) return messages_(message_);
  if (!ahead_.front()) return false;
  message_ = *std::move(ahead_.front());
  ahead_.pop_front();
  return true;
}

absl::Status Upload::Advance() {
  if (!ReadMessage()) {
    return Error(v1::ERROR_REASON_UPLOAD_BROKEN,
                 "the stream ended before its last message, so nothing was staged; send it again");
  }
  at_header_ = message_.has_header();
  if (at_header_ && allowed_ == Parts::kOne)
    return Malformed("only the first message may have a header");
  return absl::OkStatus();
}

absl::Status Upload::Read(const backends::Consumer& consume) {
  return ReadWhile([&](const v1::LoadRequest& message) -> absl::StatusOr<bool> {
    RETURN_IF_ERROR(consume(message));
    return true;
  });
}

absl::Status Upload::ReadWhile(
    const std::function<absl::StatusOr<bool>(const v1::LoadRequest&)>& consume) {
  while (!at_header_) {
    if (HasPayload(message_)) {
      ASSIGN_OR_RETURN(const bool go_on, consume(message_));
      if (!go_on) break;
    }
    if (message_.last()) break;
    RETURN_IF_ERROR(Advance());
  }
  return absl::OkStatus();
}

absl::StatusOr<bool> Upload::Matches(const records::Part& held) {
  const int64_t bytes = held.part().bytes();
  Content content(header_.folder_values(), bytes);
  RETURN_IF_ERROR(ReadWhile([&](const v1::LoadRequest& message) {
    content.Add(message);
    return content.bytes() < bytes || (content.bytes() == bytes && !held.digest_is_prefix());
  }));
  return content.digest() == held.digest() && (held.digest_is_prefix() || content.bytes() == bytes);
}

absl::StatusOr<bool> Upload::NextPart() {
  if (!at_header_) return false;
  RETURN_IF_ERROR(TakeHeader());
  return true;
}

}  // namespace wapgate::gate
