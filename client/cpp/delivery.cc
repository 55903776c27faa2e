#include "client/cpp/delivery.h"

#include <random>

#include <fmt/core.h>

namespace wapgate::client {
namespace {

std::string NameOfPart(const Delivery& delivery, size_t index) {
  const std::string& name = delivery.parts[index].name;
  return name.empty() ? std::to_string(index + 1) : name;
}

}  // namespace

std::string NewBatchId(absl::Time now) {
  return fmt::format("{}-{:08x}", absl::FormatTime("%Y%m%dT%H%M%E3SZ", now, absl::UTCTimeZone()),
                     std::random_device()());
}

v1::PartHeader BatchHeaderOf(const Delivery& delivery) {
  v1::PartHeader header;
  header.set_dataset(delivery.dataset);
  header.set_batch_id(delivery.batch_id);
  header.set_retry(delivery.retry);
  header.set_wap_id(delivery.wap_id);
  if (delivery.as_of) {
    const timespec time = absl::ToTimespec(*delivery.as_of);
    header.mutable_as_of()->set_seconds(time.tv_sec);
    header.mutable_as_of()->set_nanos(static_cast<int32_t>(time.tv_nsec));
  }
  return header;
}

v1::PartHeader HeaderOf(const Delivery& delivery, size_t index) {
  const Part& part = delivery.parts[index];
  v1::PartHeader header = BatchHeaderOf(delivery);
  header.set_table(part.table);
  header.set_part(NameOfPart(delivery, index));
  header.set_format(part.data->format());
  header.set_retry(delivery.retry && index == 0);
  header.set_source(part.label);
  header.mutable_folder_values()->Add(part.folder_values.begin(), part.folder_values.end());
  return header;
}

v1::PartHeader StageHeaderOf(const Delivery& delivery, size_t index) {
  v1::PartHeader header = HeaderOf(delivery, index);
  if (index > 0) return header;
  for (size_t other = 1; other < delivery.parts.size(); ++other) {
    v1::PartName& expected = *header.add_expected_parts();
    expected.set_table(delivery.parts[other].table);
    expected.set_part(NameOfPart(delivery, other));
  }
  return header;
}

}  // namespace wapgate::client
