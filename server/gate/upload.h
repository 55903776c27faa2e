// A client's stream, as a sequence of parts.
#pragma once

#include <deque>

#include "common/digest.h"
#include "server/gate/gate.h"
#include "server/records/records.pb.h"

namespace wapgate::gate {

// The identity of a part's content, however it was cut into messages.
class Content {
 public:
  // The same file is other content in another folder. Bytes beyond `limit` are counted, but are not
  // part of the digest.
  explicit Content(const google::protobuf::RepeatedPtrField<v1::FolderValue>& folder_values,
                   int64_t limit = INT64_MAX);

  void Add(const v1::LoadRequest& message);
  int64_t bytes() const { return bytes_; }
  std::string digest() const { return digest_.Hex(); }

 private:
  void Add(std::string_view data);

  const int64_t limit_;
  Digest digest_;
  int64_t bytes_ = 0;
  bool named_columns_ = false;
};

class Upload {
 public:
  enum class Parts { kOne, kMany };

  // Reads and validates the first message.
  static absl::StatusOr<Upload> Open(const Messages& messages, Parts parts);

  // The first header, which names the batch; and that of the current part, with its defaults.
  const v1::PartHeader& first() const { return first_; }
  const v1::PartHeader& header() const { return header_; }
  bool rebase() const { return rebase_; }

  // The whole stream was its first message, so it can be read more than once.
  bool is_one_message() const { return one_message_; }

  // Before any part is read: whether the stream has at least `bytes`, and they come `within` this
  // time or are all that it has. It reads ahead, but not in a stream of small messages.
  bool ComesQuickly(size_t bytes, absl::Duration within);

  // Hands over each message of the current part. UPLOAD_BROKEN if the stream ends too early.
  absl::Status Read(const backends::Consumer& consume);

  // Reads the current part, and says whether it is what `held` was made from.
  absl::StatusOr<bool> Matches(const records::Part& held);

  // Once a part has been read: moves to the next, if there is one.
  absl::StatusOr<bool> NextPart();

 private:
  Upload(const Messages& messages, Parts parts) : messages_(messages), allowed_(parts) {}

  // The same, but it stops early once `consume` says false.
  absl::Status ReadWhile(
      const std::function<absl::StatusOr<bool>(const v1::LoadRequest&)>& consume);
  bool ReadMessage();
  absl::Status Advance();
  absl::Status TakeHeader();

  const Messages& messages_;
  Parts allowed_;
  v1::LoadRequest message_;
  std::deque<std::optional<v1::LoadRequest>> ahead_;  // std::nullopt for the stream's end
  v1::PartHeader first_;
  v1::PartHeader header_;
  bool rebase_ = false;
  bool one_message_ = false;
  bool at_header_ = false;  // message_ opens a part that has not been read
  int parts_ = 0;
};

}  // namespace wapgate::gate
