#include "server/rpc/service.h"

#include <type_traits>

#include <absl/time/clock.h>
#include <grpc/grpc.h>
#include <grpcpp/impl/codegen/proto_utils.h>
#include <grpcpp/impl/service_type.h>
#include <grpcpp/server_context.h>
#include <grpcpp/support/method_handler.h>
#include <grpcpp/support/sync_stream.h>

#include "common/duration.h"
#include "common/utf8.h"
#include "server/gate/guards.h"
#include "server/gate/logged_error.h"
#include "server/gate/sensitive.h"
#include "server/gate/trial_log.h"
#include "server/gate/walls.h"
#include "server/log.h"
#include "server/rpc/message_watch.h"
#include "server/rpc/parsing.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::rpc {
namespace {

using google::protobuf::Message;
using grpc::ServerContext;
using Stream = grpc::ServerReaderWriter<Message, grpc::ByteBuffer>;

// An error travels in headers, twice, and clients take 8 KB of those.
constexpr size_t kMaxErrorBytes = 1500;
constexpr size_t kMaxLoggedNameBytes = 200;

grpc::Status ToGrpc(const absl::Status& status) {
  if (status.ok()) return grpc::Status::OK;
  const std::string message = Truncate(MessageOf(status), kMaxErrorBytes);
  const v1::ErrorReason reason = ReasonOf(status);
  const absl::Status error = MakeError(
      reason == v1::ERROR_REASON_UNSPECIFIED ? v1::ERROR_REASON_INTERNAL : reason, message);
  return {static_cast<grpc::StatusCode>(error.raw_code()), message, EncodeErrorDetails(error)};
}

template <typename Request>
void MoveToPiece(Request& message, v1::LoadRequest& piece) {
  piece.Clear();
  if (message.has_header()) piece.mutable_header()->Swap(message.mutable_header());
  if (message.has_data()) piece.mutable_data()->swap(*message.mutable_data());
  if (message.has_rows()) piece.mutable_rows()->Swap(message.mutable_rows());
  piece.set_last(message.last());
}

gate::Confinement ConfinementOf(const access::Caller& caller) {
  std::map<std::string, bool> schemas;  // whether each may be written
  for (const SchemaRight& right : caller.schemas) schemas[right.schema] |= right.writable;
  if (schemas.contains(std::string(kAnySchema))) return {};
  if (schemas.empty()) {
    if (std::ranges::count(caller.datasets, "*") > 0) return {};
    return {.datasets = [&caller](const std::string& dataset) { return caller.Covers(dataset); }};
  }
  v1::Wall wall;
  for (const auto& [schema, writable] : schemas) {
    v1::WallPart& part = *wall.add_schemas();
    part.set_schema(schema);
    part.set_writable(writable);
  }
  return {.schemas = wall};
}

// Whether a request leaves its dataset as it is.
template <typename Request>
constexpr bool kOnlyReads =
    std::is_same_v<Request, v1::GetBatchRequest> ||
    std::is_same_v<Request, v1::ListBatchesRequest> ||
    std::is_same_v<Request, v1::ListFailedRowsRequest> ||
    std::is_same_v<Request, v1::DiffRequest> || std::is_same_v<Request, v1::GetContractRequest> ||
    std::is_same_v<Request, v1::ListEventsRequest> ||
    std::is_same_v<Request, v1::WaitForSignalRequest> ||
    std::is_same_v<Request, v1::DescribeTableRequest> ||
    std::is_same_v<Request, v1::ListTablesRequest>;

// One call, from its admission on.
struct Visit {
  const access::Grants& grants;
  access::Caller& caller;  // the grant that permits the request, once `Permit` has chosen it
  gate::Call& call;
  LogFields& fields;
  std::function<bool(Message&)> read;  // the next request, within the limits
  std::function<void(const Message&)> answer;

  // Notes what a request or header names, for the log, and tests the caller's right to it.
  // Then it runs `act`. A refusal there must leave nothing done, since another grant may get a
  // turn.
  template <typename Request>
  absl::Status Permit(const Request& request,
                      const std::function<absl::Status()>& act = absl::OkStatus) const {
    if constexpr (requires { request.dataset(); }) {
      fields.emplace_back("dataset", Truncate(request.dataset(), kMaxLoggedNameBytes));
    }
    if constexpr (requires { request.batch_id(); }) {
      fields.emplace_back("batch_id", Truncate(request.batch_id(), kMaxLoggedNameBytes));
    }
    ASSIGN_OR_RETURN(caller, access::ChooseGrant(grants, request));
    const auto attempt = [&]() -> absl::Status {
      RETURN_IF_ERROR(Confine(request));
      return act();
    };
    absl::Status first = attempt();
    if (!absl::IsPermissionDenied(first)) return first;
    // A dataset or a contract may be outside that grant's wall, and inside a later one's.
    bool chosen = true;
    for (const access::Caller& grant : grants) {
      if (!access::Permit(grant, request).ok() || std::exchange(chosen, false)) continue;
      caller = grant;
      if (absl::Status status = attempt(); !absl::IsPermissionDenied(status)) return status;
    }
    return first;
  }

  // Puts the call behind the caller's wall, and tests that the request's dataset is inside.
  template <typename Request>
  absl::Status Confine(const Request& request) const {
    call.confinement = ConfinementOf(caller);
    if constexpr (requires { request.dataset(); }) {
      if (!call.confinement.schemas || request.dataset().empty()) return absl::OkStatus();
      RETURN_IF_ERROR(gate::RequireName("dataset", request.dataset()));
      return call.Transact([&](records::Connection& db) {
        return gate::RequireOwnDataset(
            call, db, request.dataset(),
            kOnlyReads<Request> ? backends::Access::kRead : backends::Access::kWrite);
      });
    }
    return absl::OkStatus();
  }
};

// A message that is used again keeps the memory of all that it has held, so each is a new one.
template <typename Request>
bool ReadPiece(const Visit& visit, v1::LoadRequest& piece) {
  piece = {};
  if constexpr (std::is_same_v<Request, v1::LoadRequest>) {
    return visit.read(piece);
  } else {
    Request message;
    if (!visit.read(message)) return false;
    MoveToPiece(message, piece);
    return true;
  }
}

template <typename Request, typename Response, typename Method>
absl::Status Unary(const Visit& visit, const Method& method) {
  Request request;
  if (!visit.read(request))
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "the request is missing or too large");
  Response response;
  RETURN_IF_ERROR(visit.Permit(request, [&]() -> absl::Status {
    ASSIGN_OR_RETURN(response, method(visit.call, request));
    return absl::OkStatus();
  }));
  RETURN_IF_ERROR(gate::MaskAnswer(visit.call, response));
  access::Redact(visit.caller, response);
  visit.answer(response);
  return absl::OkStatus();
}

template <typename Request, typename Response>
absl::Status Upload(const Visit& visit,
                    absl::StatusOr<Response> (*method)(const gate::Call&, const gate::Messages&)) {
  // The first header's dataset holds for the whole stream. The gate refuses a stream without one.
  bool first = true;
  absl::Status permitted;
  absl::StatusOr<Response> result = method(visit.call, [&](v1::LoadRequest& piece) {
    if (!permitted.ok() || !ReadPiece<Request>(visit, piece)) return false;
    if (std::exchange(first, false)) permitted = visit.Permit(piece.header());
    return permitted.ok();
  });
  RETURN_IF_ERROR(permitted);
  ASSIGN_OR_RETURN(Response response, std::move(result));
  RETURN_IF_ERROR(gate::MaskAnswer(visit.call, response));
  visit.answer(response);
  return absl::OkStatus();
}

absl::Status Check(const Visit& visit) {
  v1::CheckContractRequest first;
  if (!visit.read(first) || !first.has_trial())
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "the stream's first message must have a trial");
  absl::StatusOr<v1::CheckContractResponse> outcome;
  bool read_on = false;  // Then the stream cannot be read again, for another grant.
  const absl::Status status = visit.Permit(first.trial(), [&]() -> absl::Status {
    if (read_on) return outcome.status();
    bool at_first = true;
    outcome = gate::CheckContract(visit.call, first.trial(), [&](v1::LoadRequest& piece) {
      read_on = !std::exchange(at_first, false);
      if (read_on) return ReadPiece<v1::CheckContractRequest>(visit, piece);
      v1::CheckContractRequest copy;
      MoveToPiece(visit.grants.size() == 1 ? first : copy = first, piece);
      return true;
    });
    return outcome.status();
  });
  if (!status.ok()) outcome = status;
  RETURN_IF_ERROR(gate::LogTrial(visit.call, first.trial(), outcome));
  ASSIGN_OR_RETURN(const v1::CheckContractResponse response, std::move(outcome));
  visit.answer(response);
  return absl::OkStatus();
}

// A trial is logged also if the caller's role may not run one.
absl::Status RefuseCheck(const Visit& visit, const absl::Status& refusal) {
  if (v1::CheckContractRequest first; visit.read(first) && first.has_trial())
    RETURN_IF_ERROR(gate::LogTrial(visit.call, first.trial(), refusal));
  return refusal;
}

absl::Status GetCaller(const Visit& visit) {
  return Unary<v1::GetCallerRequest, v1::GetCallerResponse>(
      visit, [&](const gate::Call&, const v1::GetCallerRequest&) {
        return absl::StatusOr<v1::GetCallerResponse>(access::Describe(visit.grants));
      });
}

// Each method is served as a stream of unparsed messages, so that no request is parsed before its
// call is admitted and its cost is known.
class Service final : public grpc::Service {
 public:
  Service(const Dependencies& with, const Limits& limits, std::function<bool()> draining)
      : with_(with),
        draining_(std::move(draining)),
        idle_message_(fmt::format("the client sent nothing for {} (--idle-timeout); send it again",
                                  wapgate::FormatDuration(limits.idle_timeout))),
        oversize_message_(fmt::format("a message on this connection is larger than max ({} MB, "
                                      "--max-message-mb), and was broken off",
                                      limits.message_mb)),
        parsed_bytes_(limits.parsed_bytes()),
        idle_(limits.idle_timeout),
        oversize_(limits.message_bytes() + kUploadWindowBytes),
        uploads_(limits.uploads, "uploads", "--max-uploads"),
        waits_(limits.waits, "waits", "--max-waits"),
        calls_(limits.calls, "calls", "--max-calls") {
#define WAPGATE_SERVE(Method, lane, ...) \
  Serve("/wapgate.v1.GateService/" #Method, #Method, lane, __VA_ARGS__);
#define WAPGATE_UNARY(Method, lane)                                               \
  WAPGATE_SERVE(Method, lane, [](const Visit& visit) {                            \
    return Unary<v1::Method##Request, v1::Method##Response>(visit, gate::Method); \
  })
#define WAPGATE_UPLOAD(Method)                               \
  WAPGATE_SERVE(Method, uploads_, [](const Visit& visit) {   \
    return Upload<v1::Method##Request>(visit, gate::Method); \
  })
    WAPGATE_UPLOAD(StageBatch)
    WAPGATE_UPLOAD(Load)
    WAPGATE_UNARY(Audit, calls_)
    WAPGATE_UNARY(Publish, calls_)
    WAPGATE_UNARY(Approve, calls_)
    WAPGATE_UNARY(Rollback, calls_)
    WAPGATE_UNARY(Discard, calls_)
    WAPGATE_UNARY(Erase, calls_)
    WAPGATE_UNARY(GetBatch, calls_)
    WAPGATE_UNARY(ListBatches, calls_)
    WAPGATE_UNARY(ListFailedRows, calls_)
    WAPGATE_UNARY(Diff, calls_)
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
    WAPGATE_SERVE(CheckContract, uploads_, Check)
    WAPGATE_SERVE(GetCaller, calls_, GetCaller)
#undef WAPGATE_UNARY
#undef WAPGATE_UPLOAD
#undef WAPGATE_SERVE
  }

 private:
  using Body = std::function<absl::Status(const Visit&)>;

  void Serve(const char* path, const char* method, Lane& lane, const Body& body) {
    const auto handle = [method, &lane, body](Service* self, ServerContext* context,
                                              Stream* stream) {
      return self->Handle(method, lane, *context, *stream, body);
    };
    AddMethod(new grpc::internal::RpcServiceMethod(
        path, grpc::internal::RpcMethod::BIDI_STREAMING,
        new grpc::internal::BidiStreamingHandler<Service, grpc::ByteBuffer, Message>(handle,
                                                                                     this)));
  }

  // Every call passes through here.
  grpc::Status Handle(const char* method, Lane& lane, ServerContext& context, Stream& stream,
                      const Body& body) {
    const absl::Time started = absl::Now();
    LogFields fields;
    const absl::Status status = Admit(method, lane, context, stream, fields, body);
    grpc::Status answer = ToGrpc(status);
    const std::string code =
        absl::StatusCodeToString(static_cast<absl::StatusCode>(answer.error_code()));
    const absl::Duration took = absl::Now() - started;
    with_.metrics.CountCall(method, code, took);

    fields.insert(fields.end(), {{"method", method},
                                 {"code", code},
                                 {"ms", fmt::format("{:.1f}", absl::ToDoubleMilliseconds(took))}});
    if (!status.ok()) {
      fields = gate::WithError(std::move(fields), status);
      fields.back().second = Truncate(fields.back().second, kMaxErrorBytes);
    }
    const bool denied = absl::IsUnauthenticated(status) || absl::IsPermissionDenied(status);
    if (denied) fields.emplace_back("peer", context.peer());
    Log(answer.error_code() == grpc::INTERNAL   ? LogLevel::kError
        : denied || absl::IsUnavailable(status) ? LogLevel::kWarn
                                                : LogLevel::kInfo,
        "call", fields);
    return answer;
  }

  absl::Status Admit(const char* method, Lane& lane, ServerContext& context, Stream& stream,
                     LogFields& fields, const Body& body) {
    ASSIGN_OR_RETURN(access::Grants grants, Identify(context));
    access::Caller caller{.name = grants.front().name};
    if (!caller.name.empty()) fields.emplace_back("actor", caller.name);
    const absl::StatusOr<access::Grants> allowed = access::GrantsFor(std::move(grants), method);
    if (!allowed.ok() && std::string_view(method) != "CheckContract") return allowed.status();
    // Only those who may upload can take an upload's place.
    ASSIGN_OR_RETURN(const Lane::Place place, (allowed.ok() ? lane : calls_).Enter());
    grants = allowed.value_or(access::Grants());

    gate::Call call{with_.pool,
                    with_.registry,
                    with_.options,
                    with_.events,
                    [&context] { return context.IsCancelled(); },
                    draining_,
                    caller.name};
    if (!access::SeesAll(grants)) call.sees = std::bind_front(access::Sees, std::cref(grants));
    // Only cancelling ends a blocked read. Unlike TryCancel, this tells the client why.
    std::atomic<bool> idle = false;
    std::atomic<bool> oversize = false;
    const std::function<void()> on_idle = [&] {
      idle = true;
      grpc_call_cancel_with_status(context.c_call(), GRPC_STATUS_ABORTED, idle_message_.c_str(),
                                   nullptr);
    };
    const std::function<void()> on_oversize = [&] {
      oversize = true;
      grpc_call_cancel_with_status(context.c_call(), GRPC_STATUS_RESOURCE_EXHAUSTED,
                                   oversize_message_.c_str(), nullptr);
    };
    MessageWatch::Call watched(oversize_, context.peer());
    absl::Status parsed;
    const auto read = [&](Message& request) {
      grpc::ByteBuffer bytes;
      const auto receive = [&] {
        return watched.Read([&] { return stream.Read(&bytes); }, on_oversize);
      };
      if (!parsed.ok() || !idle_.Read(receive, on_idle)) return false;
      parsed = ParseRequest(bytes, parsed_bytes_, request);
      return parsed.ok();
    };
    const auto answer = [&](const Message& response) {
      stream.Write(response, grpc::WriteOptions().set_last_message());
    };
    const Visit visit{grants, caller, call, fields, read, answer};
    const absl::Status status = allowed.ok() ? body(visit) : RefuseCheck(visit, allowed.status());
    if (idle) return MakeError(v1::ERROR_REASON_UPLOAD_BROKEN, idle_message_);
    if (oversize) return MakeError(v1::ERROR_REASON_INVALID_REQUEST, oversize_message_);
    return parsed.ok() ? status : parsed;
  }

  absl::StatusOr<access::Grants> Identify(const ServerContext& context) const {
    if (with_.own_user != nullptr) {
      ASSIGN_OR_RETURN(access::Caller own, with_.own_user->Identify(context.peer()));
      return access::Grants{std::move(own)};
    }
    if (with_.tokens == nullptr) return access::Grants{access::Caller::Unrestricted()};
    const auto header = context.client_metadata().find("authorization");
    if (header == context.client_metadata().end()) return with_.tokens->Authenticate("");
    return with_.tokens->Authenticate({header->second.data(), header->second.size()});
  }

  const Dependencies with_;
  const std::function<bool()> draining_;
  const std::string idle_message_;
  const std::string oversize_message_;
  const size_t parsed_bytes_;
  IdleWatch idle_;
  MessageWatch oversize_;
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
