#pragma once

#include "engine/session/schema.h"

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

#include <bit>
#include <vector>

/// Turns rows into a block's payload and back, one field after the other.
namespace ctop::schema {

/// The state of one field's coding. Its arithmetic wraps, so every 64-bit value survives.
template <Coding How>
class Predictor {
public:
    [[nodiscard]] std::uint64_t expected() const { return How == Coding::SecondStep ? last_ + step_ : last_; }
    void saw(std::uint64_t value) {
        if constexpr (How != Coding::Plain) {
            step_ = value - last_;
            last_ = value;
        }
    }

private:
    std::uint64_t last_ = 0;
    std::uint64_t step_ = 0;
};

template <Coding How, class Value>
inline constexpr bool mayBeNegative = How != Coding::Plain || std::is_signed_v<Value>;

template <Coding How, class Row, class Value>
void encodeField(std::span<const Row> rows, Field<How, Row, Value> field, std::string& payload) {
    Predictor<How> predictor;
    for (const Row& entry : rows) {
        const Value& value = entry.*field.member;
        if constexpr (std::is_same_v<Value, std::string>) {
            protozero::add_varint_to_buffer(&payload, value.size());
            payload += value;
        } else if constexpr (std::is_same_v<Value, double>) {
            protozero::add_varint_to_buffer(&payload, std::bit_cast<std::uint64_t>(value));
        } else {
            std::uint64_t stored = static_cast<std::uint64_t>(value) - predictor.expected();
            predictor.saw(static_cast<std::uint64_t>(value));
            if constexpr (mayBeNegative<How, Value>) {
                stored = protozero::encode_zigzag64(static_cast<std::int64_t>(stored));
            }
            protozero::add_varint_to_buffer(&payload, stored);
        }
    }
}

/// Throws protozero::exception if the payload ends too soon.
template <Coding How, class Row, class Value>
void decodeField(std::span<Row> rows, Field<How, Row, Value> field, const char*& next, const char* end) {
    Predictor<How> predictor;
    for (Row& entry : rows) {
        std::uint64_t stored = protozero::decode_varint(&next, end);
        if constexpr (std::is_same_v<Value, std::string>) {
            if (stored > static_cast<std::uint64_t>(end - next)) {
                throw protozero::end_of_buffer_exception();
            }
            (entry.*field.member).assign(next, stored);
            next += stored;
        } else if constexpr (std::is_same_v<Value, double>) {
            entry.*field.member = std::bit_cast<double>(stored);
        } else {
            if constexpr (mayBeNegative<How, Value>) {
                stored = static_cast<std::uint64_t>(protozero::decode_zigzag64(stored));
            }
            stored += predictor.expected();
            predictor.saw(stored);
            entry.*field.member = static_cast<Value>(stored);
        }
    }
}

template <class Row, class Fields>
[[nodiscard]] std::string encodeRows(std::span<const Row> rows, const Fields& fields) {
    std::string payload;
    protozero::add_varint_to_buffer(&payload, rows.size());
    std::apply([&](auto... field) { (encodeField(rows, field, payload), ...); }, fields);
    return payload;
}

/// Fields that a later version has added after the known ones are ignored.
template <class Row, class Fields>
[[nodiscard]] bool decodeRows(std::string_view payload, const Fields& fields, std::vector<Row>& rows) {
    const char* next = payload.data();
    const char* end = next + payload.size();
    try {
        const std::uint64_t count = protozero::decode_varint(&next, end);
        if (count > std::min(largestBlockRows, payload.size())) {
            return false;
        }
        rows.resize(count);
        std::apply([&](auto... field) { (decodeField(std::span(rows), field, next, end), ...); }, fields);
        return true;
    } catch (const protozero::exception&) {
        return false;
    }
}

} // namespace ctop::schema
