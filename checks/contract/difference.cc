#include "checks/contract/difference.h"

#include <map>

#include "checks/contract/settings.h"
#include "checks/contract/yaml_writer.h"

namespace wapgate::checks {
namespace {

class ContractComparison {
 public:
  std::vector<v1::Difference> Take() { return std::move(found_); }

  void Contracts(const v1::Contract& before, const v1::Contract& after) {
    Keys("", before, after);
    for (const v1::Table& table : before.tables()) {
      table_ = table.name();
      if (FindTable(after, table_) == nullptr) Note("table", table_, table.target(), "");
    }
    for (const v1::Table& table : after.tables()) {
      table_ = table.name();
      const v1::Table* old = FindTable(before, table_);
      if (old == nullptr) Note("table", table_, "", table.target());
      Tables(old == nullptr ? Unfilled(table) : *old, table);
    }
  }

 private:
  static v1::Table Unfilled(const v1::Table& table) {
    v1::Table empty;
    empty.set_name(table.name());
    empty.set_target(table.target());
    return empty;
  }

  void Tables(const v1::Table& before, const v1::Table& after) {
    Keys("", before, after);
    Named("input column", before.input().columns(), after.input().columns());
    Named("input check", before.input().checks(), after.input().checks());
    Named("column", before.columns(), after.columns());
    Named("check", before.checks(), after.checks());
  }

  // All but the lists of things that have names.
  void Keys(const std::string& prefix, const google::protobuf::Message& before,
            const google::protobuf::Message& after) {
    const auto* type = before.GetDescriptor();
    for (int i = 0; i < type->field_count(); ++i) {
      const auto& field = *type->field(i);
      const std::string key = prefix + std::string(field.name());
      const auto* inner = field.message_type();
      if (inner != nullptr && !field.is_repeated()) {
        const auto& of = *before.GetReflection();
        Keys(key + ".", of.GetMessage(before, &field), of.GetMessage(after, &field));
      } else if (key != "dataset" &&
                 (inner == nullptr || inner->FindFieldByName("name") == nullptr)) {
        Note("key", key, InlineYaml(before, field), InlineYaml(after, field));
      }
    }
  }

  template <typename Items>
  void Named(const std::string& subject, const Items& before, const Items& after) {
    const auto by_name = [](const Items& items) {
      std::map<std::string, std::string> texts;
      for (auto item : items) {
        const std::string name = item.name();
        item.clear_name();
        texts[name] = InlineYaml(item);
      }
      return texts;
    };
    std::map<std::string, std::string> old = by_name(before);
    std::map<std::string, std::string> now = by_name(after);
    Names old_order;
    Names order;
    for (const auto& item : before) {
      if (now.contains(item.name())) {
        old_order.push_back(item.name());
      } else {
        Note(subject, item.name(), old[item.name()], "");
      }
    }
    for (const auto& item : after) {
      if (old.contains(item.name())) order.push_back(item.name());
      Note(subject, item.name(), old[item.name()], now[item.name()]);
    }
    if (order != old_order)
      Note("key", "order of " + subject + "s", "[" + Join(old_order, ", ") + "]",
           "[" + Join(order, ", ") + "]");
  }

  void Note(const std::string& subject, const std::string& name, const std::string& before,
            const std::string& after) {
    if (before == after) return;
    v1::Difference& difference = found_.emplace_back();
    difference.set_kind(before.empty()  ? v1::DIFFERENCE_KIND_ADDED
                        : after.empty() ? v1::DIFFERENCE_KIND_REMOVED
                                        : v1::DIFFERENCE_KIND_CHANGED);
    difference.set_subject(subject);
    difference.set_table(table_);
    difference.set_name(name);
    difference.set_before(before);
    difference.set_after(after);
  }

  std::string table_;
  std::vector<v1::Difference> found_;
};

}  // namespace

std::vector<v1::Difference> Differences(const v1::Contract& before, const v1::Contract& after) {
  ContractComparison comparison;
  comparison.Contracts(before, after);
  return comparison.Take();
}

std::string FullName(const v1::Difference& difference) {
  const bool in_table = !difference.table().empty() && difference.subject() != "table";
  return in_table ? difference.table() + "." + difference.name() : difference.name();
}

}  // namespace wapgate::checks
