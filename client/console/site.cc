#include "client/console/site.h"

#include <unistd.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "client/console/actions.h"
#include "client/console/diff_page.h"
#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/other_sites.h"
#include "client/console/pages.h"
#include "client/console/sign_in.h"
#include "client/console/unsent_form.h"
#include "client/console/web_server.h"
#include "client/reports/wording/text.h"
#include "common/error.h"
#include "common/local_user.h"

namespace wapgate::console {
namespace {

// A publication or an audit takes as long as its rows need, and ends if its call is given up.
constexpr absl::Duration kReadTimeout = absl::Minutes(2);
constexpr absl::Duration kActionTimeout = absl::Hours(1);
constexpr int kAttemptsAtACall = 4;

constexpr std::pair<std::string_view, absl::StatusOr<Response> (*)(const Visit&)> kPages[] = {
    {"/", OverviewPage},         {"/dataset", DatasetPage},   {"/batches", BatchesPage},
    {"/contract", ContractPage}, {"/log", LogPage},           {"/batch", BatchPage},
    {"/rows", RowsPage},         {"/rows.csv", DownloadRows}, {"/measures", MeasuresPage},
    {"/diff", DiffPage},         {"/diff.csv", DownloadDiff},
};

client::ClientOptions WithTimeout(client::ClientOptions options, absl::Duration timeout) {
  options.timeout = timeout;
  options.retry.max_attempts = kAttemptsAtACall;
  return options;
}

// The API's strings must be UTF-8.
absl::Status RequireText(const Request& request) {
  const auto is_text = [](const auto& field) { return reports::IsUtf8(field.second); };
  if (std::ranges::all_of(request.query, is_text) && std::ranges::all_of(request.form, is_text)) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError("the link or the form is not UTF-8");
}

// Thread-safe.
class Site {
 public:
  Site(Exposure exposure, std::unique_ptr<Provider> provider, const client::ClientOptions& gate,
       Log log)
      : exposure_(std::move(exposure)),
        sign_in_(exposure_, std::move(provider)),
        reading_(WithTimeout(gate, kReadTimeout)),
        acting_(WithTimeout(gate, kActionTimeout)),
        log_(std::move(log)) {}

  Response Answer(const Request& request) {
    Visit visit{.request = request, .log = log_};
    absl::StatusOr<Response> response = Dispatch(visit);
    if (absl::IsUnauthenticated(response.status())) {
      response = request.Form("reason").empty() ? AskToSignIn(visit) : SignInToSendAgain(request);
    }
    if (!response.ok()) {
      const absl::Status status = response.status();
      LogIfFault(visit, status);
      Page page = FailurePage(HttpStatusOf(status), PlainWords(status));
      if (page.status == 503 && request.post && ActionAt(request.path) != nullptr)
        page.body += FormToSendAgain(request);
      // Most failures that are about a batch can be understood from its page.
      const std::string dataset = request.Query("dataset");
      const std::string id = request.Query("id");
      if (!visit.caller.role().empty() && !dataset.empty()) {
        page.trail = TrailTo(dataset);
        if (!id.empty()) page.trail.push_back({id, BatchLink(dataset, id)});
      }
      response = Render(page, &visit);
    }
    Protect(*response);
    return *std::move(response);
  }

  Response Refuse(int status, const std::string& why) const {
    if (status >= 500) log_(why);
    Response response = Render(FailurePage(status, why));
    Protect(response);
    return response;
  }

 private:
  absl::StatusOr<Response> Dispatch(Visit& visit) {
    const Request& request = visit.request;
    // A probe names the console by any address, and learns nothing.
    if (request.path == "/livez") return Response{.content_type = "text/plain", .body = "ok\n"};
    RETURN_IF_ERROR(RefuseOtherSites(request, exposure_));
    RETURN_IF_ERROR(RequireText(request));
    if (request.path == "/favicon.ico") return Response{.status = 204};
    if (request.post && request.path == "/sign-out") return sign_in_.SignOut(request);

    visit.token = sign_in_.TokenOf(visit);
    visit.Connect(reading_);
    if (sign_in_.Takes(request)) return sign_in_.Answer(visit);
    ASSIGN_OR_RETURN(visit.caller, Identify(visit));

    if (const Action* action = ActionAt(request.path)) {
      if (!request.post) return ConfirmationPage(visit, *action);
      client::Client patient(acting_, visit.token);
      return TakeAction(visit, *action, patient);
    }
    for (const auto& [path, page] : kPages) {
      if (path == request.path && !request.post) return page(visit);
    }
    return absl::NotFoundError("the console has no such page");
  }

  // Asked for each request, since a gate can be restarted without its tokens.
  absl::StatusOr<v1::GetCallerResponse> Identify(const Visit& visit) const {
    const Request& request = visit.request;
    absl::StatusOr<v1::GetCallerResponse> caller = visit.gate->GetCaller({});
    if (visit.IsTurnedAway(caller.status())) return absl::UnauthenticatedError("not signed in");
    if (caller.ok() && caller->name().empty() && !exposure_.is_local() &&
        !exposure_.allow_anonymous) {
      return absl::PermissionDeniedError(
          "the gate has no tokens, so whoever reaches this console would be an admin. Its "
          "operator must give the gate a --tokens-file, or the console --allow-anonymous");
    }
    // The gate sees only this process, which must not lend its way in to another user.
    if (caller.ok() && caller->has_only_uid()) {
      RETURN_IF_ERROR(
          RequireUser(geteuid() == 0 ? caller->only_uid() : geteuid(), request.peer, request.own));
    }
    return caller;
  }

  const Exposure exposure_;
  SignIn sign_in_;
  const client::Client reading_;  // These two only lend their connections.
  const client::Client acting_;
  const Log log_;
};

}  // namespace

absl::Status RunConsole(const std::string& module_path, const Exposure& exposure,
                        const ProviderSettings& provider, client::ClientOptions gate,
                        const Log& log,
                        const std::function<absl::Status(const std::string& url)>& listening) {
  ASSIGN_OR_RETURN(const Exposure checked, Checked(exposure));
  RETURN_IF_ERROR(CheckProvider(provider));
  gate.security.token.clear();
  RETURN_IF_ERROR(client::CheckSecurity(gate.security, gate.server));
  const sigset_t stop = HoldStopSignals();
  ASSIGN_OR_RETURN(const WebModule* web, LoadWebModule(module_path));
  Site site(checked, provider.issuer.empty() ? nullptr : std::make_unique<Provider>(provider, *web),
            gate, log);
  return web->serve(stop, checked,
                    {.listening = listening,
                     .answer = std::bind_front(&Site::Answer, &site),
                     .refuse = std::bind_front(&Site::Refuse, &site)});
}

}  // namespace wapgate::console
