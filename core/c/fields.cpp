// The field table, as C reads it.
#include "look/fields.hpp"

#include <deque>

#include "c/structs.hpp"

namespace scrim::c {
namespace {

/// It points into its own deques, whose items never move.
class FieldList {
public:
    FieldList() {
        for (const look::Section& section : look::sections()) {
            for (const look::Field& field : section.fields) add(section, field);
        }
    }

    const ScrimField* at(std::size_t index) const { return index < fields_.size() ? &fields_[index] : nullptr; }

private:
    const char* keep(std::string_view text) { return texts_.emplace_back(text).c_str(); }

    void add(const look::Section& section, const look::Field& field) {
        std::vector<const char*>& choices = choices_.emplace_back();
        for (const look::Choice& choice : field.choices) choices.push_back(keep(choice.key));
        choices.push_back(nullptr);

        ScrimField& given = fields_.emplace_back(started<ScrimField>());
        given.kind = static_cast<std::int32_t>(field.kind);
        given.per_group = field.perGroup;
        given.min = field.valid.min;
        given.max = field.valid.max;
        given.path = keep(look::Key{&section, &field}.path());
        given.label = keep(field.label);
        given.help = keep(field.help);
        given.unit = keep(field.unit);
        given.choices = choices.data();
    }

    std::deque<std::string> texts_;
    std::deque<std::vector<const char*>> choices_;
    std::vector<ScrimField> fields_;
};

}  // namespace
}  // namespace scrim::c

const ScrimField* scrim_field(uint32_t index) {
    const ScrimField* field = nullptr;
    scrim::c::Call::run(__func__, [&](scrim::c::Call& /*call*/) {
        static const scrim::c::FieldList list;
        field = list.at(index);
    });
    return field;
}
