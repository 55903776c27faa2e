#include "client/cpp/client.h"

#include <atomic>
#include <random>
#include <type_traits>
#include <utility>

#include <absl/time/clock.h>
#include <fmt/core.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>

#include "common/address.h"
#include "common/error.h"
#include "wapgate/v1/gate.grpc.pb.h"

namespace wapgate::client {
namespace {

// However often a call is repeated, its `retry` opens one attempt.
std::string NewRequestId() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}", random(), random(), random());
}

using Stub = v1::GateService::Stub;

std::shared_ptr<grpc::Channel> OpenChannel(const std::string& server, const Security& security) {
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(-1);
  arguments.SetUserAgentPrefix("wapgate-cpp/" WAPGATE_VERSION);
  arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);  // gRPC's own would buffer uploads.
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 1000);
  arguments.SetInt(GRPC_ARG_MIN_RECONNECT_BACKOFF_MS, 4000);  // In effect, the connect timeout.
  // Finds a server that vanished during a long call. gRPC servers forbid pings under 5 min apart.
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, 6 * 60 * 1000);
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  if (IsLoopback(server)) arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  const auto credentials =
      security.uses_tls() ? grpc::SslCredentials({security.ca, security.key, security.certificate})
                          : grpc::InsecureChannelCredentials();
  return grpc::CreateCustomChannel(server, credentials, arguments);
}

ClientOptions WithToken(ClientOptions options, std::string token, absl::Time deadline) {
  options.deadline = std::min(options.deadline, deadline);
  options.security.token = std::move(token);
  options.security.token_file = {};
  return options;
}

absl::Status FromGrpc(const grpc::Status& status) {
  if (status.ok()) return absl::OkStatus();
  // gRPC gives an oversized message the code of an overload, but no repeat can help it.
  if (status.error_code() == grpc::RESOURCE_EXHAUSTED && status.error_details().empty() &&
      status.error_message().find("larger than max") != std::string::npos) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST,
                 "the request is over the server's --max-message-mb: {}", status.error_message());
  }
  return DecodeError(status.error_code(), status.error_message(), status.error_details());
}

// gRPC puts the cause, such as "Connection refused", at the end of a long chain.
std::string LastClause(const std::string& message) {
  const size_t colon = message.rfind(": ");
  return colon == std::string::npos ? message : message.substr(colon + 2);
}

// Between half of `pause` and all of it, so that clients that collided do not collide again.
absl::Duration Jittered(absl::Duration pause) {
  std::random_device device;
  return pause * std::uniform_real_distribution(0.5, 1.0)(device);
}

// Writes `piece` to the stream. False if the call is over.
bool Send(grpc::ClientWriter<v1::StageBatchRequest>& writer, const v1::StageBatchRequest& piece) {
  grpc::WriteOptions options;
  if (piece.last()) options.set_last_message();
  return writer.Write(piece, options);
}

// Likewise for a stream that ends with its last part. `request` has the message's other fields. The
// payload is lent, not copied.
template <typename Request>
bool Send(grpc::ClientWriter<Request>& writer, v1::StageBatchRequest& piece, bool last_part,
          Request request) {
  if (piece.has_header()) *request.mutable_header() = piece.header();
  request.set_last(last_part && piece.last());
  const auto swap_payload = [&] {
    if (piece.has_data()) request.mutable_data()->swap(*piece.mutable_data());
    if (piece.has_rows()) request.mutable_rows()->Swap(piece.mutable_rows());
  };
  grpc::WriteOptions options;
  if (request.last()) options.set_last_message();
  swap_payload();
  const bool open = writer.Write(request, options);
  swap_payload();
  return open;
}

// Ends an upload without its last message, and waits until the gate has recorded the part as OPEN.
// A cancellation would not do, since it can overtake the header.
absl::Status BreakOff(grpc::ClientWriter<v1::StageBatchRequest>& writer) {
  writer.WritesDone();
  const absl::Status answer = FromGrpc(writer.Finish());
  return ReasonOf(answer) == v1::ERROR_REASON_UPLOAD_BROKEN ? absl::OkStatus() : answer;
}

}  // namespace

class Client::Connection {
 public:
  explicit Connection(ClientOptions options)
      : options_(std::move(options)),
        usable_(CheckSecurity(options_.security, options_.server)),
        channel_(OpenChannel(options_.server, usable_.ok() ? options_.security : Security())),
        stub_(channel_) {}

  Connection(const Connection& other, std::string token, absl::Time deadline)
      : options_(WithToken(other.options_, std::move(token), deadline)),
        usable_(other.usable_.ok() ? CheckSecurity(options_.security, options_.server)
                                   : other.usable_),
        channel_(other.channel_),
        stub_(channel_) {}

  template <typename Request, typename Response>
  absl::StatusOr<Response> Call(grpc::Status (Stub::*rpc)(grpc::ClientContext*, const Request&,
                                                          Response*),
                                const Request& request) {
    Response response;
    RETURN_IF_ERROR(Repeat(
        [&](grpc::ClientContext& context) {
          return FromGrpc((stub_.*rpc)(&context, request, &response));
        },
        [] { return true; }));
    return response;
  }

  // Sends the parts from `begin` up to `end` in one stream. The first message also has the fields
  // of `opening`.
  template <typename Request, typename Response>
  absl::StatusOr<Response> Upload(
      std::unique_ptr<grpc::ClientWriter<Request>> (Stub::*rpc)(grpc::ClientContext*, Response*),
      Delivery& delivery, size_t begin, size_t end, const Request& opening = {}) {
    if (begin >= end || end > delivery.parts.size()) {
      return absl::InvalidArgumentError("the delivery has no such part");
    }
    const auto rewind = [&] {
      for (size_t index = begin; index < end; ++index) {
        if (!delivery.parts[index].data->Rewind()) return false;
      }
      return true;
    };
    if (!rewind()) return absl::InvalidArgumentError("a part's source cannot be read again");

    constexpr bool kLoads = !std::is_same_v<Request, v1::StageBatchRequest>;
    const auto header_of = kLoads ? HeaderOf : StageHeaderOf;
    const std::string request_id = NewRequestId();
    Response response;
    absl::Status read;
    bool unregistered = false;  // The source has failed, and the gate may not know of its part.
    const auto attempt = [&](grpc::ClientContext& context) {
      // With the metadata held back for the first message, a small part is a single write.
      context.set_initial_metadata_corked(true);
      std::unique_ptr<grpc::ClientWriter<Request>> writer;
      const auto send = [&](v1::StageBatchRequest& piece, size_t index) {
        if (!writer) writer = (stub_.*rpc)(&context, &response);
        if (piece.header().retry()) piece.mutable_header()->set_request_id(request_id);
        if constexpr (kLoads) {
          const bool first = index == begin && piece.has_header();
          return Send(*writer, piece, index + 1 == end, first ? opening : Request());
        } else {
          return Send(*writer, piece);
        }
      };
      if (!unregistered) read = Pump(delivery, begin, end, header_of, send);
      if (read.ok()) return FromGrpc(writer->Finish());
      if constexpr (kLoads) {
        context.TryCancel();
        if (writer) writer->Finish();
        return read;
      } else {
        // The gate must learn of the part, or the batch could be published without it.
        if (!writer) {
          v1::StageBatchRequest only_header;
          *only_header.mutable_header() = header_of(delivery, begin);
          send(only_header, begin);
        }
        const absl::Status registered = BreakOff(*writer);
        unregistered = !registered.ok();
        return unregistered ? registered : read;
      }
    };
    const absl::Status answer = Repeat(attempt, [&] { return unregistered || rewind(); });
    RETURN_IF_ERROR(read);
    RETURN_IF_ERROR(answer);
    return response;
  }

  // A stream of one message.
  template <typename Request, typename Response>
  absl::StatusOr<Response> SendOne(
      std::unique_ptr<grpc::ClientWriter<Request>> (Stub::*rpc)(grpc::ClientContext*, Response*),
      const Request& request) {
    Response response;
    const auto attempt = [&](grpc::ClientContext& context) {
      const auto writer = (stub_.*rpc)(&context, &response);
      writer->WriteLast(request, {});
      return FromGrpc(writer->Finish());
    };
    RETURN_IF_ERROR(Repeat(attempt, [] { return true; }));
    return response;
  }

 private:
  // Hands each piece of each part to `send`, until it returns false. Errors are the sources'.
  static absl::Status Pump(Delivery& delivery, size_t begin, size_t end,
                           v1::PartHeader (*header_of)(const Delivery&, size_t),
                           const std::function<bool(v1::StageBatchRequest&, size_t)>& send) {
    v1::StageBatchRequest piece;
    for (size_t index = begin; index < end; ++index) {
      Source& source = *delivery.parts[index].data;
      for (bool first = true; first || !piece.last(); first = false) {
        RETURN_IF_ERROR(source.Next(piece));
        if (first) *piece.mutable_header() = header_of(delivery, index);
        if (!send(piece, index)) return absl::OkStatus();
        piece.clear_header();
        if (delivery.on_progress) delivery.on_progress(index, source.position());
      }
    }
    if (end == delivery.parts.size() && delivery.on_step) delivery.on_step("Finishing the upload");
    return absl::OkStatus();
  }

  // Runs `attempt` until it succeeds, the policy gives up, or `prepare_again` returns false.
  absl::Status Repeat(const std::function<absl::Status(grpc::ClientContext&)>& attempt,
                      const std::function<bool()>& prepare_again) {
    RETURN_IF_ERROR(usable_);
    const absl::Time start = absl::Now();
    for (int count = 1;; ++count) {
      grpc::ClientContext context;
      if (const std::string token = token_.Get(); !token.empty()) {
        context.AddMetadata("authorization", "Bearer " + token);
      }
      const absl::Time deadline = std::min(options_.deadline, absl::Now() + options_.timeout);
      if (deadline != absl::InfiniteFuture()) context.set_deadline(absl::ToChronoTime(deadline));
      absl::Status status = attempt(context);
      if (IsUnreachable(status)) {
        status = absl::UnavailableError(fmt::format(
            "no answer from a server at {}: {}", options_.server, LastClause(MessageOf(status))));
      } else {
        ever_answered_ = true;
      }
      const std::optional<absl::Duration> pause =
          PauseBeforeRetry(options_.retry, status, {count, absl::Now() - start, ever_answered_});
      if (!pause || !prepare_again()) return status;
      if (options_.on_retry) options_.on_retry(status);
      absl::SleepFor(Jittered(*pause));
    }
  }

  const ClientOptions options_;
  const absl::Status usable_;
  const std::shared_ptr<grpc::Channel> channel_;
  Stub stub_;
  CurrentToken token_{options_.security};
  std::atomic<bool> ever_answered_ = false;
};

Client::Client(ClientOptions options)
    : connection_(std::make_unique<Connection>(std::move(options))) {}

Client::Client(const Client& other, std::string token, absl::Time deadline)
    : connection_(std::make_unique<Connection>(*other.connection_, std::move(token), deadline)) {}

Client::~Client() = default;

absl::StatusOr<v1::StageBatchResponse> Client::StageBatch(Delivery& delivery, size_t part) {
  return connection_->Upload(&Stub::StageBatch, delivery, part, part + 1);
}

absl::StatusOr<v1::LoadResponse> Client::Load(Delivery& delivery) {
  v1::LoadRequest opening;
  opening.set_rebase(delivery.rebase);
  return connection_->Upload(&Stub::Load, delivery, 0, delivery.parts.size(), opening);
}

absl::StatusOr<v1::CheckContractResponse> Client::CheckContract(const v1::Trial& trial,
                                                                Delivery& delivery) {
  v1::CheckContractRequest opening;
  *opening.mutable_trial() = trial;
  if (delivery.as_of) *opening.mutable_trial()->mutable_as_of() = BatchHeaderOf(delivery).as_of();
  if (!delivery.parts.empty())
    return connection_->Upload(&Stub::CheckContract, delivery, 0, delivery.parts.size(), opening);
  opening.set_last(true);
  return connection_->SendOne(&Stub::CheckContract, opening);
}

absl::StatusOr<v1::StageBatchResponse> Client::OpenSchema(const v1::PartHeader& header) {
  v1::StageBatchRequest request;
  *request.mutable_header() = header;
  request.mutable_header()->set_open_schema(true);
  if (header.retry()) request.mutable_header()->set_request_id(NewRequestId());
  request.set_last(true);
  return connection_->SendOne(&Stub::StageBatch, request);
}

absl::StatusOr<v1::AuditResponse> Client::Audit(const v1::AuditRequest& request) {
  return connection_->Call(&Stub::Audit, request);
}

absl::StatusOr<v1::PublishResponse> Client::Publish(const v1::PublishRequest& request) {
  v1::PublishRequest pinned = request;
  if (!request.override_reason().empty() && request.attempt() == 0) {
    // A repeat must not reach a later attempt. The gate itself keeps it to its audit.
    v1::GetBatchRequest latest;
    latest.set_dataset(request.dataset());
    latest.set_batch_id(request.batch_id());
    ASSIGN_OR_RETURN(const v1::GetBatchResponse now, GetBatch(latest));
    pinned.set_attempt(now.batch().attempt());
  }
  return connection_->Call(&Stub::Publish, pinned);
}

absl::StatusOr<v1::ApproveResponse> Client::Approve(const v1::ApproveRequest& request) {
  return connection_->Call(&Stub::Approve, request);
}

absl::StatusOr<v1::RollbackResponse> Client::Rollback(const v1::RollbackRequest& request) {
  return connection_->Call(&Stub::Rollback, request);
}

absl::StatusOr<v1::DiscardResponse> Client::Discard(const v1::DiscardRequest& request) {
  return connection_->Call(&Stub::Discard, request);
}

absl::StatusOr<v1::GetBatchResponse> Client::GetBatch(const v1::GetBatchRequest& request) {
  return connection_->Call(&Stub::GetBatch, request);
}

absl::StatusOr<v1::ListBatchesResponse> Client::ListBatches(const v1::ListBatchesRequest& request) {
  return connection_->Call(&Stub::ListBatches, request);
}

absl::StatusOr<v1::ListFailedRowsResponse> Client::ListFailedRows(
    const v1::ListFailedRowsRequest& request) {
  return connection_->Call(&Stub::ListFailedRows, request);
}

absl::StatusOr<v1::DiffResponse> Client::Diff(const v1::DiffRequest& request) {
  return connection_->Call(&Stub::Diff, request);
}

absl::StatusOr<v1::WaitForSignalResponse> Client::WaitForSignal(
    const v1::WaitForSignalRequest& request) {
  return connection_->Call(&Stub::WaitForSignal, request);
}

absl::StatusOr<v1::ApplyContractResponse> Client::ApplyContract(
    const v1::ApplyContractRequest& request) {
  return connection_->Call(&Stub::ApplyContract, request);
}

absl::StatusOr<v1::ApplyContractsResponse> Client::ApplyContracts(
    const v1::ApplyContractsRequest& request) {
  return connection_->Call(&Stub::ApplyContracts, request);
}

absl::StatusOr<v1::EraseResponse> Client::Erase(const v1::EraseRequest& request) {
  return connection_->Call(&Stub::Erase, request);
}

absl::StatusOr<v1::DropDatasetResponse> Client::DropDataset(const v1::DropDatasetRequest& request) {
  return connection_->Call(&Stub::DropDataset, request);
}

absl::StatusOr<v1::DescribeTableResponse> Client::DescribeTable(
    const v1::DescribeTableRequest& request) {
  return connection_->Call(&Stub::DescribeTable, request);
}

absl::StatusOr<v1::ListTablesResponse> Client::ListTables(const v1::ListTablesRequest& request) {
  return connection_->Call(&Stub::ListTables, request);
}

absl::StatusOr<v1::GetContractResponse> Client::GetContract(const v1::GetContractRequest& request) {
  return connection_->Call(&Stub::GetContract, request);
}

absl::StatusOr<v1::ListContractsResponse> Client::ListContracts(
    const v1::ListContractsRequest& request) {
  return connection_->Call(&Stub::ListContracts, request);
}

absl::StatusOr<v1::ListDatasetsResponse> Client::ListDatasets(
    const v1::ListDatasetsRequest& request) {
  return connection_->Call(&Stub::ListDatasets, request);
}

absl::StatusOr<v1::ListEventsResponse> Client::ListEvents(const v1::ListEventsRequest& request) {
  return connection_->Call(&Stub::ListEvents, request);
}

absl::StatusOr<v1::GetCallerResponse> Client::GetCaller(const v1::GetCallerRequest& request) {
  return connection_->Call(&Stub::GetCaller, request);
}

}  // namespace wapgate::client
