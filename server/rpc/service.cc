#include "server/rpc/service.h"

#include <absl/time/clock.h>
#include <grpc/grpc.h>

#include "common/duration.h"
#include "server/log.h"
#include "server/rpc/lists.h"
#include "wapgate/v1/gate.grpc.pb.h"

namespace wapgate::rpc {
namespace {

using grpc::ServerContext;
using grpc::ServerReader;

// An error travels in headers, twice, and clients take 8 KB of those.
constexpr size_t kMaxErrorBytes = 1500;
constexpr size_t kMaxLoggedNameBytes = 200;

std::string Cut(const std::string& text, size_t end) {
  if (text.size() <= end) return text;
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;  // not inside a character
  return text.substr(0, end) + "...";
}

grpc::Status ToGrpc(const absl::Status& status) {
  if (status.ok()) return grpc::Status::OK;
  const std::string message = Cut(MessageOf(status), kMaxErrorBytes);
  const v1::ErrorReason reason = ReasonOf(status);
  const absl::Status error = MakeError(
      reason == v1::ERROR_REASON_UNSPECIFIED ? v1::ERROR_REASON_INTERNAL : reason, message);
  return {static_cast<grpc::StatusCode>(error.raw_code()), message, EncodeErrorDetails(error)};
}

bool ReadPiece(ServerReader<v1::LoadRequest>& stream, v1::LoadRequest& piece) {
  return stream.Read(&piece);
}

template <typename Request>
void MoveToPiece(Request& message, v1::LoadRequest& piece) {
  piece.Clear();
  if (message.has_header()) piece.mutable_header()->Swap(message.mutable_header());
  if (message.has_data()) piece.mutable_data()->swap(*message.mutable_data());
  if (message.has_rows()) piece.mutable_rows()->Swap(message.mutable_rows());
  piece.set_last(message.last());
}

template <typename Request>
bool ReadPiece(ServerReader<Request>& stream, v1::LoadRequest& piece) {
  Request message;
  if (!stream.Read(&message)) return false;
  MoveToPiece(message, piece);
  return true;
}

// One call, from its admission on.
struct Visit {
  const access::Caller& caller;
  const gate::Call& call;
  LogFields& fields;
  std::function<bool(const std::function<bool()>&)> read;  // runs a read under the idle timeout

  // Notes what a request or header names, for the log, and tests the caller's right to it.
  template <typename Request>
  absl::Status Permit(const Request& request) const {
    if constexpr (requires { request.dataset(); }) {
      fields.emplace_back("dataset", Cut(request.dataset(), kMaxLoggedNameBytes));
    }
    if constexpr (requires { request.batch_id(); }) {
      fields.emplace_back("batch_id", Cut(request.batch_id(), kMaxLoggedNameBytes));
    }
    return access::Permit(caller, request);
  }
};

template <typename Request, typename Response, typename Method>
absl::Status Unary(const Visit& visit, grpc::ServerUnaryStreamer<Request, Response>& stream,
                   const Method& method) {
  Request request;
  if (!visit.read([&] { return stream.Read(&request); })) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST,
                 "the request is missing, too large, or not a valid message");
  }
  RETURN_IF_ERROR(visit.Permit(request));
  const auto run = [&](const Request& each) { return method(visit.call, each); };
  Response response;
  if constexpr (requires { Entries(response); }) {
    ASSIGN_OR_RETURN(response, VisiblePage(visit.caller, request, run));
  } else {
    ASSIGN_OR_RETURN(response, run(request));
  }
  if constexpr (requires { response.batch(); }) {
    access::Redact(visit.caller, *response.mutable_batch());
  } else if constexpr (requires { response.batches(); }) {
    for (v1::Batch& batch : *response.mutable_batches()) access::Redact(visit.caller, batch);
  }
  stream.Write(response, grpc::WriteOptions().set_last_message());
  return absl::OkStatus();
}

template <typename Request, typename Response>
absl::Status Upload(const Visit& visit, ServerReader<Request>& stream, Response& response,
                    absl::StatusOr<Response> (*method)(const gate::Call&, const gate::Messages&)) {
  // The first header's dataset holds for the whole stream. The gate refuses a stream without one.
  bool first = true;
  absl::Status permitted;
  absl::StatusOr<Response> result = method(visit.call, [&](v1::LoadRequest& piece) {
    if (!permitted.ok() || !visit.read([&] { return ReadPiece(stream, piece); })) return false;
    if (std::exchange(first, false)) permitted = visit.Permit(piece.header());
    return permitted.ok();
  });
  RETURN_IF_ERROR(permitted);
  ASSIGN_OR_RETURN(response, std::move(result));
  return absl::OkStatus();
}

absl::Status Check(const Visit& visit, ServerReader<v1::CheckContractRequest>& stream,
                   v1::CheckContractResponse& response) {
  v1::CheckContractRequest first;
  if (!visit.read([&] { return stream.Read(&first); }) || !first.has_trial())
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "the stream's first message must have a trial");
  RETURN_IF_ERROR(visit.Permit(first.trial()));
  bool at_first = true;
  ASSIGN_OR_RETURN(response,
                   gate::CheckContract(visit.call, first.trial(), [&](v1::LoadRequest& piece) {
                     if (!std::exchange(at_first, false))
                       return visit.read([&] { return ReadPiece(stream, piece); });
                     MoveToPiece(first, piece);
                     return true;
                   }));
  return absl::OkStatus();
}

// Unary methods are served as streams, so that no request is parsed before its call is admitted.
class Service final : public v1::GateService::StreamedUnaryService {
 public:
  Service(const Dependencies& with, const Limits& limits, std::function<bool()> draining)
      : with_(with),
        draining_(std::move(draining)),
        idle_message_(fmt::format("the client sent nothing for {} (--idle-timeout); send it again",
                                  wapgate::FormatDuration(limits.idle_timeout))),
        idle_(limits.idle_timeout),
        uploads_(limits.uploads, "uploads", "--max-uploads"),
        waits_(limits.waits, "waits", "--max-waits"),
        calls_(limits.calls, "calls", "--max-calls") {}

#define WAPGATE_UNARY(Method, lane)                                                            \
  grpc::Status Streamed##Method(                                                               \
      ServerContext* context,                                                                  \
      grpc::ServerUnaryStreamer<v1::Method##Request, v1::Method##Response>* stream) override { \
    return Handle(#Method, lane, *context,                                                     \
                  [&](const Visit& visit) { return Unary(visit, *stream, gate::Method); });    \
  }
#define WAPGATE_UPLOAD(Method)                                                           \
  grpc::Status Method(ServerContext* context, ServerReader<v1::Method##Request>* stream, \
                      v1::Method##Response* response) override {                         \
    return Handle(#Method, uploads_, *context, [&](const Visit& visit) {                 \
      return Upload(visit, *stream, *response, gate::Method);                            \
    });                                                                                  \
  }
  WAPGATE_UPLOAD(StageBatch)
  WAPGATE_UPLOAD(Load)
  WAPGATE_UNARY(Audit, calls_)
  WAPGATE_UNARY(Publish, calls_)
  WAPGATE_UNARY(Rollback, calls_)
  WAPGATE_UNARY(Discard, calls_)
  WAPGATE_UNARY(GetBatch, calls_)
  WAPGATE_UNARY(ListBatches, calls_)
  WAPGATE_UNARY(ListFailedRows, calls_)
  WAPGATE_UNARY(WaitForSignal, waits_)
  WAPGATE_UNARY(ApplyContract, calls_)
  WAPGATE_UNARY(DescribeTable, calls_)
  WAPGATE_UNARY(ListTables, calls_)
  WAPGATE_UNARY(GetContract, calls_)
  WAPGATE_UNARY(ListContracts, calls_)
  WAPGATE_UNARY(ApplyContracts, calls_)
  WAPGATE_UNARY(DropDataset, calls_)
  WAPGATE_UNARY(ListDatasets, calls_)
  WAPGATE_UNARY(ListEvents, calls_)
#undef WAPGATE_UNARY
#undef WAPGATE_UPLOAD

  grpc::Status CheckContract(ServerContext* context, ServerReader<v1::CheckContractRequest>* stream,
                             v1::CheckContractResponse* response) override {
    return Handle("CheckContract", uploads_, *context,
                  [&](const Visit& visit) { return Check(visit, *stream, *response); });
  }

  grpc::Status StreamedGetCaller(
      ServerContext* context,
      grpc::ServerUnaryStreamer<v1::GetCallerRequest, v1::GetCallerResponse>* stream) override {
    return Handle("GetCaller", calls_, *context, [&](const Visit& visit) {
      return Unary(visit, *stream, [&](const gate::Call&, const v1::GetCallerRequest&) {
        return absl::StatusOr<v1::GetCallerResponse>(access::Describe(visit.caller));
      });
    });
  }

 private:
  using Body = std::function<absl::Status(const Visit&)>;

  // Every call passes through here.
  grpc::Status Handle(const char* method, Lane& lane, ServerContext& context, const Body& body) {
    const absl::Time started = absl::Now();
    LogFields fields;
    const absl::Status status = Admit(method, lane, context, fields, body);
    grpc::Status answer = ToGrpc(status);
    const std::string code =
        absl::StatusCodeToString(static_cast<absl::StatusCode>(answer.error_code()));
    const absl::Duration took = absl::Now() - started;
    with_.metrics.CountCall(method, code, took);

    fields.insert(fields.end(), {{"method", method},
                                 {"code", code},
                                 {"ms", fmt::format("{:.1f}", absl::ToDoubleMilliseconds(took))}});
    if (!status.ok()) {
      fields.insert(fields.end(),
                    {{"reason", ReasonName(status)}, {"error", answer.error_message()}});
    }
    const bool denied = absl::IsUnauthenticated(status) || absl::IsPermissionDenied(status);
    if (denied) fields.emplace_back("peer", context.peer());
    Log(answer.error_code() == grpc::INTERNAL   ? LogLevel::kError
        : denied || absl::IsUnavailable(status) ? LogLevel::kWarn
                                                : LogLevel::kInfo,
        "call", fields);
    return answer;
  }

  absl::Status Admit(const char* method, Lane& lane, ServerContext& context, LogFields& fields,
                     const Body& body) {
    ASSIGN_OR_RETURN(const access::Caller caller, Identify(context));
    if (!caller.name.empty()) fields.emplace_back("actor", caller.name);
    RETURN_IF_ERROR(access::PermitMethod(caller, method));
    ASSIGN_OR_RETURN(const Lane::Place place, lane.Enter());

    const gate::Call call{with_.pool,
                          with_.backend,
                          with_.options,
                          with_.events,
                          [&context] { return context.IsCancelled(); },
                          draining_,
                          caller.name};
    // Only cancelling ends a blocked read. Unlike TryCancel, this tells the client why.
    std::atomic<bool> idle = false;
    const std::function<void()> interrupt = [&] {
      idle = true;
      grpc_call_cancel_with_status(context.c_call(), GRPC_STATUS_ABORTED, idle_message_.c_str(),
                                   nullptr);
    };
    const auto watched = [&](const std::function<bool()>& read) {
      return idle_.Read(read, interrupt);
    };
    const absl::Status status = body({caller, call, fields, watched});
    return idle ? MakeError(v1::ERROR_REASON_UPLOAD_BROKEN, idle_message_) : status;
  }

  absl::StatusOr<access::Caller> Identify(const ServerContext& context) const {
    if (with_.tokens == nullptr) return access::Caller::Unrestricted();
    const auto header = context.client_metadata().find("authorization");
    if (header == context.client_metadata().end()) return with_.tokens->Authenticate("");
    return with_.tokens->Authenticate({header->second.data(), header->second.size()});
  }

  const Dependencies with_;
  const std::function<bool()> draining_;
  const std::string idle_message_;
  IdleWatch idle_;
  Lane uploads_;
  Lane waits_;
  Lane calls_;
};

}  // namespace

std::unique_ptr<grpc::Service> MakeService(const Dependencies& with, const Limits& limits,
                                           std::function<bool()> draining) {
  return std::make_unique<Service>(with, limits, std::move(draining));
}

}  // namespace wapgate::rpc
