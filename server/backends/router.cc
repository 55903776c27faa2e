#include "server/backends/router.h"

namespace wapgate::backends {
namespace {

class Router final : public Backend {
 public:
  Router(std::unique_ptr<Backend> database, std::unique_ptr<Backend> lakes)
      : database_(std::move(database)), lakes_(std::move(lakes)) {}

  absl::StatusOr<ContractEffects> ApplyContract(const Session& session,
                                                const v1::Contract& contract,
                                                Apply apply) const override {
    return For(contract).ApplyContract(session, contract, apply);
  }

  absl::Status TryChecks(const Session& session, const v1::Contract& contract,
                         ContractEffects& effects) const override {
    return For(contract).TryChecks(session, contract, effects);
  }

  absl::Status FinishApplying(const Session& session, const v1::Contract& contract) const override {
    return For(contract).FinishApplying(session, contract);
  }

  absl::StatusOr<records::Audit> Try(const Session& session, const v1::StoredContract& contract,
                                     const TrialOrder& order, BatchRecord& trial) const override {
    return For(contract.contract()).Try(session, contract, order, trial);
  }

  absl::StatusOr<std::unique_ptr<Workspace>> Bind(
      const Session& session, const v1::StoredContract& contract) const override {
    return For(contract.contract()).Bind(session, contract);
  }

  absl::StatusOr<v1::TableFacts> DescribeTable(const Session& session,
                                               const std::string& table) const override {
    return database_->DescribeTable(session, table);
  }

  absl::StatusOr<checks::Names> ListTables(const Session& session,
                                           const std::string& schema) const override {
    return database_->ListTables(session, schema);
  }

  absl::StatusOr<RowListing> ListRows(const Session& session, const v1::Contract& contract,
                                      const BatchRecord& batch,
                                      const v1::ListFailedRowsRequest& request,
                                      RowCursor from) const override {
    return For(batch).ListRows(session, contract, batch, request, from);
  }

  absl::StatusOr<std::optional<std::string>> Undo(const Session& session,
                                                  const BatchRecord& batch) const override {
    return For(batch).Undo(session, batch);
  }

  absl::StatusOr<Settlement> Settle(const Session& session, const BatchRecord& batch,
                                    const std::string& plan) const override {
    return For(batch).Settle(session, batch, plan);
  }

  absl::Status Drop(const Session& session, const BatchRecord& batch,
                    Visibility rows) const override {
    return For(batch).Drop(session, batch, rows);
  }

 private:
  const Backend& For(const v1::Contract& contract) const {
    return contract.lake().empty() ? *database_ : *lakes_;
  }
  const Backend& For(const BatchRecord& batch) const {
    return batch.batch.branch().empty() ? *database_ : *lakes_;
  }

  const std::unique_ptr<Backend> database_;
  const std::unique_ptr<Backend> lakes_;
};

}  // namespace

std::unique_ptr<Backend> Route(std::unique_ptr<Backend> database, std::unique_ptr<Backend> lakes) {
  return std::make_unique<Router>(std::move(database), std::move(lakes));
}

}  // namespace wapgate::backends
