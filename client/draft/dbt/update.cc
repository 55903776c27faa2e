#include "client/draft/dbt/update.h"

#include <optional>

#include "checks/contract/settings.h"
#include "checks/sql.h"
#include "client/draft/dbt/contract_text.h"
#include "client/draft/dbt/footer.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using google::protobuf::RepeatedPtrField;

// The place of the item with this name.
template <typename Item>
std::optional<int> PlaceOf(const RepeatedPtrField<Item>& items, const std::string& name) {
  for (int i = 0; i < items.size(); ++i) {
    if (items[i].name() == name) return i;
  }
  return std::nullopt;
}

// A table's columns or checks, in the three versions that a merge compares.
template <typename Item>
struct ListVersions {
  std::string noun;  // "column" or "check"
  const RepeatedPtrField<Item>& own;
  const RepeatedPtrField<Item>& fresh;
  const dbt::Fingerprints* last;  // Null if no import is on record for the table.
};

// Makes each edit twice: to the text, and to the message that the text must then spell.
class Merger {
 public:
  Merger(dbt::ContractText own, dbt::ContractText fresh, dbt::ImportedTables record)
      : own_(std::move(own)),
        fresh_(std::move(fresh)),
        record_(std::move(record)),
        merged_(own_.contract()) {}

  absl::StatusOr<DbtUpdate> Merge(const std::vector<std::string>& untranslated) {
    for (int i = 0; i < fresh_.contract().tables_size(); ++i) MergeTable(i);
    for (const v1::Table& table : own_.contract().tables()) {
      if (PlaceOf(fresh_.contract().tables(), table.name())) continue;
      update_.warnings.push_back(fmt::format("dbt has no table {}", table.name()));
    }
    update_.yaml = own_.Edited() + dbt::FooterOf(record_, untranslated);
    const absl::StatusOr<dbt::ContractText> result = dbt::ContractText::Read(update_.yaml);
    if (result.ok() && result->contract().SerializeAsString() == merged_.SerializeAsString()) {
      return update_;
    }
    return ingest::Unfit(
        "it cannot be edited as it is laid out; start each table, column and check on a line of "
        "its own, with a dash, and without YAML's aliases");
  }

 private:
  void MergeTable(int fresh_place) {
    const v1::Table& fresh = fresh_.contract().tables(fresh_place);
    table_ = fresh.name();
    fresh_path_ = checks::Element("tables", fresh_place);
    dbt::ImportedTable prints = dbt::FingerprintsOf(fresh);
    const dbt::ImportedTable* last = record_.contains(table_) ? &record_.at(table_) : nullptr;
    if (const std::optional<int> place = PlaceOf(own_.contract().tables(), table_)) {
      const v1::Table& own = own_.contract().tables(*place);
      v1::Table& merged = *merged_.mutable_tables(*place);
      own_path_ = checks::Element("tables", *place);
      if (!fresh.columns().empty()) {
        *merged.mutable_columns() = MergeList<v1::Column>(
            {"column", own.columns(), fresh.columns(), last != nullptr ? &last->columns : nullptr});
      } else if (last != nullptr) {
        prints.columns = last->columns;  // The catalog lacks the table, which says nothing of them.
      }
      *merged.mutable_checks() = MergeList<v1::Check>(
          {"check", own.checks(), fresh.checks(), last != nullptr ? &last->checks : nullptr});
      if (fresh.prefill() && !own.prefill()) {
        update_.warnings.push_back(fmt::format(
            "{} lacks `prefill: true`, so dbt builds it from nothing in each batch", table_));
      }
    } else {
      own_.AppendTable(fresh_.Item(fresh_path_));
      *merged_.add_tables() = fresh;
      update_.changes.push_back("add table " + table_);
    }
    record_[table_] = std::move(prints);
  }

  template <typename Item>
  RepeatedPtrField<Item> MergeList(const ListVersions<Item>& list) {
    RepeatedPtrField<Item> merged;
    for (int i = 0; i < list.own.size(); ++i) {
      if (const Item* item = MergeItem(list, i)) *merged.Add() = *item;
    }
    const std::string key = list.noun + "s";
    for (int i = 0; i < list.fresh.size(); ++i) {
      const std::string& name = list.fresh[i].name();
      const bool removed_by_hand = list.last != nullptr && list.last->contains(name);
      if (PlaceOf(list.own, name) || removed_by_hand) continue;
      own_.Append(own_path_, key, list.own.size(),
                  fresh_.Item(checks::Element(fresh_path_ + "." + key, i)));
      *merged.Add() = list.fresh[i];
      update_.changes.push_back(fmt::format("add {} {}.{}", list.noun, table_, name));
    }
    return merged;
  }

  // What becomes of one of the file's items. Null if it is removed.
  template <typename Item>
  const Item* MergeItem(const ListVersions<Item>& list, int place) {
    const Item& own = list.own[place];
    const std::string label = fmt::format("{} {}.{}", list.noun, table_, own.name());
    const std::string path = checks::Element(own_path_ + "." + list.noun + "s", place);
    const bool on_record = list.last != nullptr && list.last->contains(own.name());
    const std::string last = on_record ? list.last->at(own.name()) : "";
    const bool untouched = dbt::FingerprintOf(own) == last;

    const std::optional<int> fresh_place = PlaceOf(list.fresh, own.name());
    if (!fresh_place && untouched) {
      own_.Remove(path);
      update_.changes.push_back("remove " + label);
      if (list.noun == "column") {
        update_.warnings.push_back(fmt::format(
            "dbt no longer builds {}; drop it from the served table, or list it as optional",
            label));
      }
      return nullptr;
    }
    if (!fresh_place) {
      const bool maybe_imported = on_record || (list.last == nullptr && !own.name().empty());
      if (maybe_imported) update_.warnings.push_back("dbt has no " + label);
      return &own;
    }

    const Item& fresh = list.fresh[*fresh_place];
    const std::string print = dbt::FingerprintOf(fresh);
    if (print == last || print == dbt::FingerprintOf(own)) return &own;
    const std::string text =
        fresh_.Item(checks::Element(fresh_path_ + "." + list.noun + "s", *fresh_place));
    if (untouched) {
      own_.Replace(path, text);
      update_.changes.push_back("change " + label);
      return &fresh;
    }
    (on_record ? update_.conflicts : update_.warnings)
        .push_back(fmt::format("{} differs from dbt's, which is:\n{}", label,
                               text.substr(0, text.size() - 1)));
    return &own;
  }

  dbt::ContractText own_;
  const dbt::ContractText fresh_;
  dbt::ImportedTables record_;
  v1::Contract merged_;
  DbtUpdate update_;

  // Of the table that is being merged.
  std::string table_;
  std::string own_path_;
  std::string fresh_path_;
};

absl::StatusOr<dbt::ContractText> ReadToUpdate(const std::string& yaml) {
  ASSIGN_OR_RETURN(dbt::ContractText text, dbt::ContractText::Read(yaml));
  if (text.contract().tables().empty()) return ingest::Unfit("the contract has no tables");
  return text;
}

}  // namespace

absl::StatusOr<DbtOptions> OptionsToUpdate(std::string yaml, DbtOptions options) {
  ASSIGN_OR_RETURN(const dbt::ContractText text, ReadToUpdate(yaml));
  ASSIGN_OR_RETURN(const dbt::ImportedTables record, dbt::TakeFooter(yaml));
  const v1::Contract& contract = text.contract();
  if (!options.dataset.empty() && options.dataset != contract.dataset()) {
    return ingest::Unfit("its dataset is not {}; edit it, or leave out --dataset", options.dataset);
  }
  if (!options.writer_role.empty() && options.writer_role != contract.writer_role()) {
    return ingest::Unfit("its writer_role is not {}; edit it, or leave out --writer-role",
                         options.writer_role);
  }
  options.dataset = contract.dataset();
  options.writer_role = contract.writer_role();
  for (const v1::Table& table : contract.tables()) {
    const absl::StatusOr<checks::TableName> target = checks::TableName::Parse(table.target());
    if (!target.ok())
      return ingest::Unfit("table {}: {}", table.name(), MessageOf(target.status()));
    options.present_targets.insert(target->Sql());
  }
  for (const auto& [name, table] : record) {
    if (checks::FindTable(contract, name) == nullptr) options.removed_tables.insert(name);
  }
  return options;
}

absl::StatusOr<DbtUpdate> UpdateContract(std::string yaml, const DbtImport& import) {
  ASSIGN_OR_RETURN(dbt::ImportedTables record, dbt::TakeFooter(yaml));
  ASSIGN_OR_RETURN(dbt::ContractText own, ReadToUpdate(yaml));
  ASSIGN_OR_RETURN(dbt::ContractText fresh, dbt::ContractText::Read(import.yaml));
  return Merger(std::move(own), std::move(fresh), std::move(record)).Merge(import.untranslated);
}

}  // namespace wapgate::draft
