// Calls the life cycle directly. The rows are in memory, and the records in a private PostgreSQL.
#pragma once

#include <filesystem>

#include <gmock/gmock.h>

#include "server/gate/gate.h"
#include "server/records/db/embedded.h"
#include "server/records/db/migrate.h"
#include "tests/server/gate/memory_backend.h"

namespace wapgate::gate {

MATCHER_P(FailsWith, reason, "") {
  *result_listener << arg.status();
  return !arg.ok() && ReasonOf(arg.status()) == reason;
}

// Each test has a dataset of its own, with the checks `a` and `b` and the warning `w`.
class LifeCycle : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    folder = std::filesystem::temp_directory_path() / "wapgate-XXXXXX";
    ASSERT_NE(mkdtemp(folder.data()), nullptr);
    database = records::Embedded::Start(folder, "").value();
    pool = std::make_unique<records::Pool>(database->url(), 4);
    ASSERT_EQ(records::Migrate(*pool), absl::OkStatus());
  }

  static void TearDownTestSuite() {
    pool.reset();
    database.reset();
    std::filesystem::remove_all(folder);
  }

  void SetUp() override { Apply("append"); }

  void Apply(const std::string& mode, const std::string& more = "") {
    v1::ApplyContractRequest request;
    request.set_yaml(fmt::format(R"(
dataset: {}
{}
tables:
  - name: t
    target: s.t
    mode: {}
    checks:
      - {{name: a, not_null: {{column: a}}}}
      - {{name: b, not_null: {{column: b}}}}
      - {{name: w, not_null: {{column: w}}, on_fail: warn}})",
                                 dataset_, more, mode));
    ASSERT_EQ(ApplyContract(call_, request).status(), absl::OkStatus());
  }

  template <typename Request>
  Request About(const std::string& id) const {
    Request request;
    request.set_dataset(dataset_);
    request.set_batch_id(id);
    return request;
  }

  // One part, with one message for each row.
  Messages Part(const std::string& id, const Memory::Rows& rows, v1::PartHeader header = {}) const {
    header.MergeFrom(About<v1::PartHeader>(id));
    return [header, rows, next = size_t{0}](v1::LoadRequest& message) mutable {
      if (next == rows.size()) return false;
      message.Clear();
      if (next == 0) *message.mutable_header() = header;
      message.set_data(rows[next++]);
      message.set_last(next == rows.size());
      return true;
    };
  }

  auto Stage(const std::string& id, const Memory::Rows& rows, const v1::PartHeader& header = {}) {
    return StageBatch(call_, Part(id, rows, header));
  }
  auto Audit(const std::string& id) { return gate::Audit(call_, About<v1::AuditRequest>(id)); }
  auto Publish(const std::string& id, v1::PublishRequest request = {}) {
    request.MergeFrom(About<v1::PublishRequest>(id));
    return gate::Publish(call_, request);
  }
  auto Override(const std::string& id) {
    v1::PublishRequest request;
    request.set_override_reason("known");
    return Publish(id, request);
  }
  auto Rollback(const std::string& id) {
    return gate::Rollback(call_, About<v1::RollbackRequest>(id));
  }
  auto Discard(const std::string& id) {
    return gate::Discard(call_, About<v1::DiscardRequest>(id));
  }

  // Each of these throws if a call fails.
  v1::Batch Get(const std::string& id) {
    return GetBatch(call_, About<v1::GetBatchRequest>(id)).value().batch();
  }
  v1::Batch Audited(const std::string& id, const Memory::Rows& rows) {
    Stage(id, rows).value();
    return Audit(id).value().batch();
  }
  v1::Batch Published(const std::string& id, const Memory::Rows& rows) {
    Audited(id, rows);
    return Publish(id).value().batch();
  }

  static inline std::string folder;
  static inline std::unique_ptr<records::Embedded> database;
  static inline std::unique_ptr<records::Pool> pool;
  static inline int datasets = 0;

  const std::string dataset_ = fmt::format("d{}", ++datasets);
  Memory memory_;
  MemoryBackend backend_{memory_};
  MemoryLake lake_{memory_};
  const backends::Registry registry_{{&backend_, &lake_}};
  Options options_;
  int audits_ = 0;  // that the events have told of
  int publications_ = 0;
  const Events events_{[this](const v1::Batch&) { ++audits_; },
                       [this](const v1::Batch&) { ++publications_; }, [] {}};
  static constexpr auto kNever = [] { return false; };
  const Call call_{*pool, registry_, options_, events_, kNever, kNever, "tester"};
};

}  // namespace wapgate::gate
