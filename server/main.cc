#include <csignal>
#include <optional>

#include "server/backends/iceberg/backend.h"
#include "server/backends/postgres/backend.h"
#include "server/backends/postgres/routines.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/backends/registry.h"
#include "server/flags.h"
#include "server/gate/janitor.h"
#include "server/log.h"
#include "server/records/db/embedded.h"
#include "server/records/db/migrate.h"
#include "server/rpc/server.h"
#include "server/webhooks/dispatcher.h"

namespace wapgate {
namespace {

std::string WithPort(const std::string& address, int port) {
  return fmt::format("{}:{}", address.substr(0, address.rfind(':')), port);
}

absl::Status Serve(const Flags& flags, const sigset_t& stop_signals) {
  ASSIGN_OR_RETURN(const access::Tls tls,
                   access::ReadTls(flags.tls_cert, flags.tls_key, flags.tls_client_ca));
  ASSIGN_OR_RETURN(const auto tokens,
                   access::Authenticator::Open(flags.tokens_file, flags.oidc_file));
  RETURN_IF_ERROR(access::CheckExposure({.listen = flags.listen,
                                         .tls = !tls.certificate.empty(),
                                         .tokens = tokens != nullptr,
                                         .allow_insecure = flags.allow_insecure}));
  RETURN_IF_ERROR(access::CheckDatabaseUrl(flags.database_url));

  iceberg::Lakes lakes;
  if (!flags.lakes_file.empty()) {
    ASSIGN_OR_RETURN(lakes, iceberg::ReadLakes(flags.lakes_file));
  }

  std::vector<webhooks::Webhook> hooks;
  if (!flags.webhooks_file.empty()) {
    ASSIGN_OR_RETURN(hooks, webhooks::ReadWebhooks(flags.webhooks_file));
  }

  std::unique_ptr<records::Embedded> embedded;
  if (flags.database_url.empty()) {
    ASSIGN_OR_RETURN(embedded, records::Embedded::Start(flags.data_dir, flags.postgres_bin));
  }
  records::Pool pool(embedded ? embedded->url() : flags.database_url, flags.pool_size,
                     flags.lock_wait);
  RETURN_IF_ERROR(records::Migrate(pool, postgres::RoutinesScript()));
  RETURN_IF_ERROR(postgres::PrepareStaging(pool));

  std::optional<access::OwnUser> own_user;
  if (!tokens && !flags.allow_insecure) own_user.emplace(flags.listen);
  const metrics::ValuesFor values_for = tokens     ? metrics::ValuesFor::kNobody
                                        : own_user ? metrics::ValuesFor::kOwnUser
                                                   : metrics::ValuesFor::kEveryone;
  ASSIGN_OR_RETURN(const auto metrics,
                   metrics::Metrics::Serve(flags.metrics_listen, pool, values_for));
  for (const webhooks::Webhook& hook : hooks) metrics->AddWebhook(hook.subscription.name);
  ASSIGN_OR_RETURN(
      const auto dispatcher,
      webhooks::Dispatcher::Start(pool, std::move(hooks),
                                  {.console_url = flags.console_url,
                                   .sweep_interval = flags.sweep_interval,
                                   .attempted = [&](const std::string& webhook, bool delivered) {
                                     metrics->CountWebhookAttempt(webhook, delivered);
                                   }}));
  const auto in_database = postgres::MakeBackend(
      {flags.check_timeout, flags.swap_wait, [&] { metrics->CountLockRetry(); }});
  const auto in_lakes = iceberg::MakeBackend(std::move(lakes), flags.check_timeout);
  const backends::Registry registry({in_database.get(), in_lakes.get()});
  gate::Janitor janitor(
      pool, registry,
      {.published = [&](const v1::Batch& batch) { metrics->CountPublication(batch); }},
      flags.sweep_interval);
  const gate::Options options{flags.max_open_batches, flags.direct_appends};
  const gate::Events events{
      .audited = [&](const v1::Batch& batch) { metrics->CountAudit(batch); },
      .published =
          [&](const v1::Batch& batch) {
            metrics->CountPublication(batch);
            janitor.Wake();
          },
      .sweep_due = [&] { janitor.Wake(); },
  };
  ASSIGN_OR_RETURN(const auto server,
                   rpc::Server::Start(flags.listen, tls, flags.limits,
                                      {pool, registry, options, events, *metrics, tokens.get(),
                                       own_user ? &*own_user : nullptr}));
  if (own_user) own_user->Listening(server->port());

  metrics->SetServing(true);
  const std::string address = WithPort(flags.listen, server->port());
  Log(LogLevel::kInfo, "started",
      {{"version", WAPGATE_VERSION},
       {"listen", address},
       {"tls", tls.certificate.empty() ? "off"
               : tls.client_ca.empty() ? "on"
                                       : "mutual"},
       {"tokens", tokens ? "on" : "off"}});
  if (embedded) fmt::print("database: {}\n", embedded->url());
  fmt::print("metrics: http://{}/metrics\nlistening: {}\n",
             WithPort(flags.metrics_listen, metrics->port()), address);
  std::fflush(stdout);

  int signal = 0;
  sigwait(&stop_signals, &signal);
  Log(LogLevel::kInfo, "draining");
  metrics->SetServing(false);
  server->Drain(flags.drain_timeout);
  dispatcher->Stop();  // It winds down while the janitor does.
  return absl::OkStatus();
}

}  // namespace
}  // namespace wapgate

int main(int argc, char** argv) {
  const auto parsed = wapgate::ParseFlags(argc, argv);
  if (const int* exit_code = std::get_if<int>(&parsed)) return *exit_code;
  const auto& flags = std::get<wapgate::Flags>(parsed);
  wapgate::SetOwnSchema(flags.schema);
  wapgate::StartLogging(flags.log_level);

  // Before any thread starts, so that only sigwait sees them.
  sigset_t stop_signals;
  sigemptyset(&stop_signals);
  sigaddset(&stop_signals, SIGINT);
  sigaddset(&stop_signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);
  std::signal(SIGPIPE, SIG_IGN);

  const absl::Status status = wapgate::Serve(flags, stop_signals);
  if (status.ok()) return 0;
  wapgate::Log(wapgate::LogLevel::kError, "cannot start", {{"error", wapgate::MessageOf(status)}});
  return 1;
}
