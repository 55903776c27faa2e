// A version of a dataset's contract.
#include "checks/contract/yaml_writer.h"
#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/cpp/flows.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {

Markup ContractText(const v1::StoredContract& stored, uint32_t current_version) {
  const auto version = [&](uint32_t number) -> Place {
    if (number == 0 || number > current_version) return {};
    return {fmt::format("Version {}", number), ContractLink(stored.contract().dataset(), number)};
  };
  return Markup::Of(
      "<p class=\"dim\">Version {}{}, {} at {}{}.</p>\n"
      "<pre class=\"card\" tabindex=\"0\">{}</pre>\n{}",
      stored.version(), stored.version() == current_version ? "" : ", which is not the current one",
      stored.dropped() ? "dropped" : "applied", reports::Moment(stored.applied_at()),
      stored.applied_by().empty() ? "" : " by " + stored.applied_by(),
      Markup::Lines(stored.yaml().empty() ? checks::ContractYaml(stored.contract())
                                          : stored.yaml()),
      Pager(version(stored.version() - 1), version(stored.version() + 1)));
}

absl::StatusOr<Response> ContractPage(const Visit& visit) {
  ASSIGN_OR_RETURN(const std::string dataset, visit.request.Required("dataset"));
  ASSIGN_OR_RETURN(const uint32_t version, visit.request.Number("version"));
  ASSIGN_OR_RETURN(const v1::StoredContract current, client::FetchContract(*visit.gate, dataset));
  v1::GetContractRequest request;
  request.set_dataset(dataset);
  request.set_version(version == 0 ? current.version() : version);
  ASSIGN_OR_RETURN(const v1::GetContractResponse asked, visit.gate->GetContract(request));
  return Render(PageOfOneSection("contract", "Contract of " + dataset, TrailTo(dataset),
                                 ContractText(asked.stored(), current.version())),
                &visit);
}

}  // namespace wapgate::console
