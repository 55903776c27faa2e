// What a client sends to make one batch.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/time/time.h>

#include "client/cpp/source.h"

namespace wapgate::client {

// One upload.
struct Part {
  std::unique_ptr<Source> data;
  std::string table;  // May be empty if the dataset has only one.
  std::string name;   // Default: its position in the delivery, from "1".
  std::string label;  // What messages call the data, such as a file name.
  std::vector<v1::FolderValue> folder_values = {};  // For columns that the data lacks.
};

// The parts of one batch. Sending the same delivery again has no further effect.
struct Delivery {
  std::string dataset;
  std::string batch_id;
  std::vector<Part> parts;
  std::optional<absl::Time> as_of;  // Default: the database's clock.
  bool retry = false;               // Open a new attempt if the batch was rejected or undone.
  bool rebase = false;              // Replace even what newer batches have written.

  // Called on the sending thread after each message, with the index of its part. May be empty.
  std::function<void(size_t part, Position position)> on_progress;
  // Called when the data has gone and the server is at work. May be empty.
  std::function<void(const std::string& step)> on_step;

  // In a lake: gate the snapshots that were staged with this `wap.id`.
  std::string wap_id;
};

// A new batch id that sorts by time, such as "20260310T061500.042Z-9f3a61c2".
std::string NewBatchId(absl::Time now);

// A header that names the batch, and no part.
v1::PartHeader BatchHeaderOf(const Delivery& delivery);

// The header that opens part `index`. Only the first part carries `retry`.
v1::PartHeader HeaderOf(const Delivery& delivery, size_t index);

// The same for StageBatch, where each part is a call of its own. The first part's header names the
// others, so that the batch cannot be audited without them.
v1::PartHeader StageHeaderOf(const Delivery& delivery, size_t index);

}  // namespace wapgate::client
