#pragma once

#include "tests/support/generated.h"
#include "tests/support/support.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace ctop::test {

using testing::ElementsAre;
using testing::HasSubstr;

/// A number below `limit`, evenly spread however small the test's size is.
template <class Number = std::size_t>
Number anyBelow(Number limit) {
    return *rc::gen::resize(100, rc::gen::inRange<Number>(0, limit));
}

inline Selection anySelection(const Session& session) {
    const Nanos begin = anyBelow(session.duration);
    Selection selection{{begin, begin + 1 + anyBelow(session.duration)}};
    if (const int kind = anyBelow(3); kind == 1) {
        selection.threads = {{ThreadId{0}, ThreadId{2}}};
    } else if (kind == 2) {
        selection.cpus = {{3}};
    }
    return selection;
}

template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

} // namespace ctop::test
