#include "json/value.hpp"

#include <utility>

#include "json/keys.hpp"

namespace scrim::json {

Value::Value() noexcept = default;
Value::Value(std::nullptr_t) {}
Value::Value(double value) : kind_(Kind::Number), number_(value) {}
Value::Value(std::string value) : kind_(Kind::String), string_(std::move(value)) {}
Value::Value(std::string_view value) : Value(std::string(value)) {}
Value::Value(const char* value) : Value(std::string(value)) {}

Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

Value Value::spelt(double number, std::string_view spelling) {
    Value value(number);
    value.string_ = spelling;
    return value;
}

Value Value::array(std::initializer_list<Value> items) {
    Value value;
    value.kind_ = Kind::Array;
    for (const Value& item : items) value.push(item);
    return value;
}

Value Value::object() {
    Value value;
    value.kind_ = Kind::Object;
    return value;
}

Value Value::object(std::initializer_list<Member> members) {
    Value value = object();
    for (const Member& member : members) value.members_.push_back(Member(member));
    return value;
}

const std::string& Value::string() const {
    static const std::string none;
    return isString() ? string_ : none;
}

const Value* Value::find(std::string_view key) const {
    for (const Member& member : members_) {
        if (sameKey(member.key, key)) return &member.value;
    }
    return nullptr;
}

Value* Value::find(std::string_view key) {
    return const_cast<Value*>(std::as_const(*this).find(key));
}

Value& Value::set(std::string_view key, Value value) {
    if (!isObject()) *this = object();
    if (Value* existing = find(key)) return *existing = std::move(value);
    members_.push_back({std::string(key), std::move(value)});
    return members_.back().value;
}

bool Value::erase(std::string_view key) {
    return std::erase_if(members_, [key](const Member& member) { return sameKey(member.key, key); }) > 0;
}

Value& Value::push(Value item) {
    if (!isArray()) *this = array();
    items_.push_back(std::move(item));
    return items_.back();
}

bool Value::operator==(const Value& other) const {
    const bool sameText = string_ == other.string_ || (isNumber() && (string_.empty() || other.string_.empty()));
    return kind_ == other.kind_ && number_ == other.number_ && sameText && items_ == other.items_ &&
           members_ == other.members_;
}

}  // namespace scrim::json
