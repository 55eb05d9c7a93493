#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace scrim::json {

struct Member;

/// Where a value was read from; zeros for one made in code. An object's member stands where its key does.
struct Position {
    int line = 0;
    int column = 0;
};

struct Comment {
    enum class Place {
        Above,    ///< On a line before the value, or before its key.
        Opening,  ///< On the line of its opening bracket.
        Closing,  ///< On a line before its closing bracket.
        Beside,   ///< After it, on its last line.
        Below,    ///< On a line after the root.
    };

    Place place = Place::Above;
    std::string text;  ///< With its slashes and stars.

    bool isInside() const { return place == Place::Opening || place == Place::Closing; }
    bool operator==(const Comment&) const = default;
};

/// A JSON value whose objects keep their order. Reading it as another kind gives false, 0 or nothing.
class Value {
public:
    enum class Kind { Null, Bool, Number, String, Array, Object };

    // Member is incomplete here, so only the templates have their bodies in the class.
    Value() noexcept;
    Value(std::nullptr_t);
    template <std::same_as<bool> Bool>  // A template, so that pointers do not convert.
    Value(Bool value) : kind_(Kind::Bool), number_(value ? 1 : 0) {}
    template <std::integral Whole>
    Value(Whole value) requires(!std::same_as<Whole, bool>) : Value(static_cast<double>(value)) {}
    Value(double value);
    /// Takes the shortest decimal that gives the float back: 0.55F is 0.55, not 0.550000011920929.
    Value(float value);
    Value(std::string value);
    Value(std::string_view value);
    Value(const char* value);

    Value(const Value&);
    Value(Value&&) noexcept;
    Value& operator=(const Value&);
    Value& operator=(Value&&) noexcept;
    ~Value();

    /// A number as a file has it, which may hold more digits than a double.
    static Value spelt(double number, std::string_view spelling);
    /// Value::array({1, 2, 3})
    static Value array(std::initializer_list<Value> items = {});
    /// Value::object({{"name", "hero"}, {"shown", true}})
    static Value object(std::initializer_list<Member> members);
    static Value object();

    bool isNull() const { return kind_ == Kind::Null; }
    bool isBool() const { return kind_ == Kind::Bool; }
    bool isNumber() const { return kind_ == Kind::Number; }
    bool isString() const { return kind_ == Kind::String; }
    bool isArray() const { return kind_ == Kind::Array; }
    bool isObject() const { return kind_ == Kind::Object; }

    bool boolean() const { return isBool() && number_ != 0; }
    double number() const { return isNumber() ? number_ : 0; }
    const std::string& string() const;
    /// Of a number that was read; else empty.
    std::string spelling() const { return isNumber() ? string_ : std::string(); }
    const std::vector<Value>& items() const { return items_; }
    std::vector<Value>& items() { return items_; }
    const std::vector<Member>& members() const { return members_; }
    std::vector<Member>& members() { return members_; }

    /// The member whose key is sameKey() as `key`, or null.
    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);
    /// Replaces that member or appends one, and returns it. Any other kind of value first becomes an empty object.
    Value& set(std::string_view key, Value value);
    bool erase(std::string_view key);
    /// Appends an item, and returns it. Any other kind of value first becomes an empty array.
    Value& push(Value item);

    Position position() const { return position_; }
    void setPosition(Position position) { position_ = position; }

    const std::vector<Comment>& comments() const { return comments_; }
    std::vector<Comment>& comments() { return comments_; }

    /// The order of members counts, and so does the spelling of two numbers that were read. Positions and comments do
    /// not.
    bool operator==(const Value& other) const;

private:
    Kind kind_ = Kind::Null;
    Position position_;
    double number_ = 0;
    std::string string_;
    std::vector<Value> items_;
    std::vector<Member> members_;
    std::vector<Comment> comments_;
};

struct Member {
    std::string key;
    Value value;

    bool operator==(const Member&) const = default;
};

}  // namespace scrim::json
