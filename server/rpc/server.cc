#include "server/rpc/server.h"

#include <absl/time/clock.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/impl/server_builder_option.h>
#include <grpcpp/impl/service_type.h>
#include <grpcpp/resource_quota.h>

#include "server/rpc/service.h"

namespace wapgate::rpc {
namespace {

// For polling, and for refusing calls while every lane is full.
constexpr int kSpareThreads = 64;
constexpr int kMaxMetadataBytes = 24 << 10;  // A token that lists many groups may take 16 KB.
constexpr int kPingTimeoutMs = 20'000;
constexpr int kLeastClientPingGapMs = 10'000;

// Reflection knows no tokens, and each of its streams holds a thread. Linking it turns it on.
class WithoutReflection : public grpc::ServerBuilderOption {
 public:
  void UpdateArguments(grpc::ChannelArguments* /*arguments*/) override {}
  void UpdatePlugins(std::vector<std::unique_ptr<grpc::ServerBuilderPlugin>>* plugins) override {
    std::erase_if(*plugins,
                  [](const auto& plugin) { return plugin->name() == "proto_server_reflection"; });
  }
};

std::shared_ptr<grpc::ServerCredentials> CredentialsOf(const access::Tls& tls) {
  if (tls.certificate.empty()) return grpc::InsecureServerCredentials();
  grpc::SslServerCredentialsOptions options(
      tls.client_ca.empty() ? GRPC_SSL_DONT_REQUEST_CLIENT_CERTIFICATE
                            : GRPC_SSL_REQUEST_AND_REQUIRE_CLIENT_CERTIFICATE_AND_VERIFY);
  options.pem_root_certs = tls.client_ca;
  options.pem_key_cert_pairs.push_back({tls.key, tls.certificate});
  return grpc::SslServerCredentials(options);
}

// gRPC takes an int.
int Milliseconds(absl::Duration duration) {
  return static_cast<int>(absl::ToInt64Milliseconds(std::min(duration, absl::Hours(24 * 20))));
}

void ApplyLimits(const Limits& limits, grpc::ServerBuilder& builder) {
  builder.SetMaxReceiveMessageSize(limits.message_mb << 20);
  grpc::ResourceQuota quota;
  quota.SetMaxThreads(limits.uploads + limits.waits + limits.calls + kSpareThreads);
  // Past this, gRPC cancels calls until it fits. MessageWatch stops an ordinary client long before.
  quota.Resize(limits.buffered_bytes());
  builder.SetResourceQuota(quota);
  builder.AddChannelArgument(GRPC_ARG_MAX_METADATA_SIZE, kMaxMetadataBytes);
  // gRPC would unpack a compressed message whole, whatever its size.
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_GZIP, false);
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_DEFLATE, false);
  builder.AddChannelArgument(GRPC_ARG_ENABLE_PER_MESSAGE_DECOMPRESSION, 0);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_STREAM_LOOKAHEAD_BYTES, kUploadWindowBytes);

  // A client that vanished is found by a ping, and its calls are cancelled.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, Milliseconds(limits.keepalive));
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, kPingTimeoutMs);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS,
                             kLeastClientPingGapMs);

  // The client is told to connect anew for its next call. Running calls get all the time they need.
  if (limits.connection_age != absl::InfiniteDuration()) {
    builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_AGE_MS, Milliseconds(limits.connection_age));
  }
}

}  // namespace

struct Server::Parts {
  std::atomic<bool> draining = false;
  std::unique_ptr<grpc::Service> service;
  std::unique_ptr<grpc::Server> server;
  int port = 0;
};

Server::Server(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Server::~Server() = default;

absl::StatusOr<std::unique_ptr<Server>> Server::Start(const std::string& address,
                                                      const access::Tls& tls, const Limits& limits,
                                                      const Dependencies& with) {
  auto parts = std::make_unique<Parts>();
  parts->service =
      MakeService(with, limits, [&draining = parts->draining] { return draining.load(); });
  grpc::EnableDefaultHealthCheckService(true);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  grpc::ServerBuilder builder;
  if (with.tokens != nullptr) builder.SetOption(std::make_unique<WithoutReflection>());
  builder.AddListeningPort(address, CredentialsOf(tls), &parts->port);
  builder.RegisterService(parts->service.get());
  // A second server must not share the port.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  ApplyLimits(limits, builder);
  parts->server = builder.BuildAndStart();
  if (parts->server == nullptr) {
    return absl::FailedPreconditionError(
        fmt::format("cannot listen on {}; is it in use? Give another --listen", address));
  }
  parts->server->GetHealthCheckService()->SetServingStatus("wapgate.v1.GateService", true);
  return std::unique_ptr<Server>(new Server(std::move(parts)));
}

int Server::port() const { return parts_->port; }

void Server::Drain(absl::Duration grace) {
  parts_->draining = true;
  parts_->server->GetHealthCheckService()->Shutdown();
  parts_->server->Shutdown(absl::ToChronoTime(absl::Now() + grace));
  parts_->server->Wait();
}

}  // namespace wapgate::rpc
