// A version of a dataset's contract.
#include "checks/contract/difference.h"
#include "checks/contract/yaml_writer.h"
#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/cpp/flows.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

absl::StatusOr<Markup> ChangesIn(client::Client& gate, const v1::StoredContract& stored) {
  if (stored.version() == 1) return Nothing("This is the first version.");
  v1::GetContractRequest request;
  request.set_dataset(stored.contract().dataset());
  request.set_version(stored.version() - 1);
  ASSIGN_OR_RETURN(const v1::GetContractResponse before, gate.GetContract(request));
  Markup rows;
  for (const v1::Difference& difference :
       checks::Differences(before.stored().contract(), stored.contract())) {
    const auto cell = [](const char* label, const std::string& yaml) {
      return yaml.empty() ? Markup::Of("<td></td>")
                          : Markup::Of(R"(<td class="words" data-label="{}"><code>{}</code></td>)",
                                       label, yaml);
    };
    rows.Add("<tr><td class=\"fit\">{}</td><th scope=\"row\">{} {}</th>{}{}</tr>\n",
             Pill("skipped", reports::EnumWord(v1::DifferenceKind_Name(difference.kind()),
                                               "DIFFERENCE_KIND_")),
             difference.subject(), checks::FullName(difference),
             cell("before", difference.before()), cell("after", difference.after()));
  }
  return rows.empty() ? Nothing("No table, column, check or key has changed.")
                      : Listing({"change", "of", "before", "after"}, rows);
}

}  // namespace

Markup ContractText(const v1::StoredContract& stored, uint32_t current_version) {
  const auto version = [&](uint32_t number) -> Place {
    if (number == 0 || number > current_version) return {};
    return {fmt::format("Version {}", number), ContractLink(stored.contract().dataset(), number)};
  };
  return Markup::Of(
      "<p class=\"dim\">{}{}, {} at {}{}.</p>\n"
      "<pre class=\"card\" tabindex=\"0\">{}</pre>\n{}",
      Anchor(version(stored.version()).link, version(stored.version()).label),
      stored.version() == current_version ? "" : ", which is not the current one",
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
  const v1::StoredContract& stored = asked.stored();
  const std::string title = fmt::format("Contract of {}, version {}", dataset, stored.version());
  const Markup body = Markup::Of(
      "<h1>{}</h1>\n{}{}{}", title,
      Section("changes", "What changed", OrWhyNot(visit, ChangesIn(*visit.gate, stored))),
      Section("contract", "Contract", ContractText(stored, current.version())),
      Section("log", "Published under this version",
              OrWhyNot(visit, PublishedUnder(visit, dataset, stored.version()))));
  return Render({.title = title, .trail = TrailTo(dataset), .body = body}, &visit);
}

}  // namespace wapgate::console
