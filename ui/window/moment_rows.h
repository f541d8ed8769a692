#pragma once

#include "ui/common/table.h"
#include "ui/model/profile.h"

namespace ctop::ui {

/// Puts all that is known of one thread at one moment into rows of a name and a value.
class MomentRows {
    Q_DECLARE_TR_FUNCTIONS(MomentRows)

public:
    explicit MomentRows(const Moment& moment);
    [[nodiscard]] std::vector<TableRow> take() { return std::move(rows_); }

    /// The innermost function of the program's own, or else the innermost of all.
    [[nodiscard]] static QString placeOf(const Session& session, StackId stack);

private:
    void add(const QString& name, const QString& value, const QString& tooltip = {});
    void addHeading(const QString& name, const QString& value = {});
    void addStack(const QString& name, StackId stack);
    void addWait(const StateSpan& span);
    void addSample(const Sample& sample);
    void addCounters();
    void addFacts(const PolledFacts& facts);
    [[nodiscard]] QString threadName(std::int64_t thread) const;

    const Moment& moment_;
    const Session& session_;
    const Context& context_;
    std::vector<TableRow> rows_;
};

} // namespace ctop::ui
