#include "client/draft/dbt/plan.h"

#include <algorithm>

#include "checks/contract/settings.h"

namespace wapgate::draft::dbt {
namespace {

class Planner {
 public:
  Planner(const Project& project, const std::string& schema, const Selection& selection,
          const v1::Contract& contract)
      : project_(project), schema_(schema), selection_(selection), contract_(contract) {}

  BatchPlan Plan() {
    for (const auto& [id, relation] : project_.relations) {
      if (relation.Is("source") || relation.form == Relation::Form::kEphemeral) continue;
      const bool selected = IsSelected(relation);
      if (selected) Supply(relation.node);
      if (selected && relation.form == Relation::Form::kView)
        plan_.views.push_back(relation.Label());
      const v1::Table* table = TableOf(relation);
      if (table == nullptr) continue;
      plan_.delivers |= selected;
      if (!selected) plan_.tables.keep.push_back(table->name());
      // dbt would take an empty copy for an earlier build, and add only what is newer than NULL.
      if (selected && table->prefill()) plan_.tables.create_if_empty.push_back(table->name());
    }
    for (const auto& [id, test] : project_.tests) {
      if (selection_.ids.contains(id)) Supply(test);
    }
    return plan_;
  }

 private:
  bool IsSelected(const Relation& relation) const {
    return relation.form != Relation::Form::kEphemeral &&
           selection_.ids.contains(relation.node["unique_id"].text);
  }

  // Null unless the contract takes the relation from the batch's schema.
  const v1::Table* TableOf(const Relation& relation) const {
    return IsBuiltFor(relation, schema_) && relation.schema == schema_
               ? checks::FindTable(contract_, relation.identifier)
               : nullptr;
  }

  // Whether the batch's schema lacks it, and building it afresh loses no history.
  bool NeedsBuilding(const Relation& relation) const {
    const std::string& materialized = relation.node["config"]["materialized"].text;
    return IsBuiltFor(relation, schema_) && !IsSelected(relation) && TableOf(relation) == nullptr &&
           (relation.form == Relation::Form::kView || materialized == "table" ||
            materialized == "seed");
  }

  // Whether it reads the selection, directly or through what is neither served nor selected.
  bool ReadsSelection(const Relation& relation) {
    if (const auto known = reads_selection_.find(&relation); known != reads_selection_.end()) {
      return known->second;
    }
    const auto leads_there = [&](const Relation* parent) {
      const bool passes = parent->form == Relation::Form::kEphemeral || NeedsBuilding(*parent);
      return passes ? ReadsSelection(*parent) : IsSelected(*parent);
    };
    const bool reads = std::ranges::any_of(project_.ParentsOf(relation.node), leads_there);
    return reads_selection_[&relation] = reads;
  }

  // Plans all that a model or a test reads.
  void Supply(const Json& node) {
    for (const Relation* parent : project_.ParentsOf(node)) {
      const bool ephemeral = parent->form == Relation::Form::kEphemeral;
      if ((!ephemeral && !NeedsBuilding(*parent)) || !supplied_.insert(parent).second) continue;
      Supply(parent->node);
      if (ephemeral) continue;
      const bool along = ReadsSelection(*parent);
      (along ? plan_.build_along : plan_.build_before).push_back(SelectorOf(*parent));
      if (along && selection_.brings_tests) SupplyTestsOf(parent);
    }
  }

  void SupplyTestsOf(const Relation* relation) {
    for (const auto& [id, test] : project_.tests) {
      if (std::ranges::count(project_.ParentsOf(test), relation) > 0) Supply(test);
    }
  }

  const Project& project_;
  const std::string& schema_;
  const Selection& selection_;
  const v1::Contract& contract_;
  std::set<const Relation*> supplied_;
  std::map<const Relation*, bool> reads_selection_;
  BatchPlan plan_;
};

}  // namespace

bool IsBuiltFor(const Relation& relation, const std::string& schema) {
  return !relation.Is("source") && relation.form != Relation::Form::kEphemeral &&
         relation.schema.find(schema) != std::string::npos;
}

std::string SelectorOf(const Relation& relation) {
  // A qualified name also matches the models in a folder of that name, so the file narrows it.
  std::string name;
  for (const Json& part : relation.node["fqn"].children)
    name += (name.empty() ? "" : ".") + part.text;
  const std::string& path = relation.node["original_file_path"].text;
  std::string file = path.substr(path.rfind('/') + 1);
  for (std::string* text : {&name, &file}) {
    std::ranges::replace_if(
        *text, [](char c) { return c == ' ' || c == ',' || c == '['; }, '?');
  }
  return "fqn:" + name + ",file:" + file;
}

BatchPlan PlanBatch(const Project& project, const std::string& schema, const Selection& selection,
                    const v1::Contract& contract) {
  return Planner(project, schema, selection, contract).Plan();
}

}  // namespace wapgate::draft::dbt
