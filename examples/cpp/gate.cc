// Gates a good and a bad CSV file: gate-cpp GOOD BAD. See docs/clients.md.
#include <cstdlib>
#include <string>

#include <absl/time/civil_time.h>
#include <absl/time/time.h>
#include <fmt/core.h>

#include "client/cpp/flows.h"
#include "common/error.h"

namespace {

namespace client = wapgate::client;
namespace v1 = wapgate::v1;

constexpr char kDataset[] = "orders";

// Stages, audits and publishes one file. A rejection is an answer, not an error.
absl::Status Deliver(client::Client& gate, const std::string& id, absl::CivilDay as_of,
                     const std::string& path) {
  client::Delivery delivery{
      .dataset = kDataset, .batch_id = id, .as_of = absl::FromCivil(as_of, absl::UTCTimeZone())};
  ASSIGN_OR_RETURN(auto file, client::OpenFile(path));
  delivery.parts.push_back({.data = std::move(file), .label = path});

  ASSIGN_OR_RETURN(const client::Outcome outcome, client::Run(gate, delivery));
  if (outcome.waiting()) {
    fmt::print("{}: waits for approval\n", id);
    return absl::OkStatus();
  }
  if (!outcome.rejected()) {
    fmt::print("{}: {} as generation {}\n", id,
               outcome.repeated ? "already published" : "published",
               outcome.batch.publication().generation());
    return absl::OkStatus();
  }
  fmt::print("{}: rejected\n", id);
  for (const v1::CheckResult& result : outcome.batch.audit().results()) {
    if (result.status() == v1::CHECK_STATUS_FAILED || result.status() == v1::CHECK_STATUS_ERRORED) {
      fmt::print("  {}: {}\n", result.name(), result.message());
    }
  }
  return absl::OkStatus();
}

absl::Status Run(const std::string& good, const std::string& bad) {
  client::ClientOptions options;
  if (const char* server = std::getenv("WAPGATE_SERVER")) options.server = server;
  ASSIGN_OR_RETURN(options.security, client::LoadSecurity());  // WAPGATE_TOKEN, WAPGATE_TLS_CA
  client::Client gate(options);

  RETURN_IF_ERROR(Deliver(gate, "monday", absl::CivilDay(2025, 3, 11), good));
  // What a scheduler's retry would send. It changes nothing.
  RETURN_IF_ERROR(Deliver(gate, "monday", absl::CivilDay(2025, 3, 11), good));
  RETURN_IF_ERROR(Deliver(gate, "tuesday", absl::CivilDay(2025, 3, 12), bad));

  options.security.token.clear();
  client::Client anonymous(options);
  if (const absl::Status status = client::FetchContract(anonymous, kDataset).status();
      !status.ok()) {
    fmt::print("without a token: {}\n", wapgate::ReasonName(status));
  }
  return absl::OkStatus();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    fmt::print(stderr, "usage: gate-cpp GOOD.csv BAD.csv\n");
    return 1;
  }
  const absl::Status status = Run(argv[1], argv[2]);
  if (status.ok()) return 0;
  const std::string reason = wapgate::ReasonName(status);
  fmt::print(stderr, "{}: {}\n", reason.empty() ? absl::StatusCodeToString(status.code()) : reason,
             wapgate::MessageOf(status));
  return 1;
}
