#pragma once

#include "ui/model/queries.h"

#include <QColor>

namespace ctop::ui {

/// How the frames of a result are named, coloured and explained.
class FlameContent {
    Q_DECLARE_TR_FUNCTIONS(FlameContent)
public:
    std::shared_ptr<const SelectionResult> result;
    bool byModule = false;

    [[nodiscard]] const CallTree& tree() const { return result->tree(); }
    [[nodiscard]] QString nameAt(std::size_t node) const;
    [[nodiscard]] QString tooltipAt(std::size_t node) const;
    /// A line for each frame from the node up to the root.
    [[nodiscard]] QString stackAt(std::size_t node) const;
    [[nodiscard]] QColor colourAt(std::size_t node) const;
    /// Rich text that says what the colours mean.
    [[nodiscard]] QString legend() const;
    [[nodiscard]] QString whyEmpty(bool live) const;

    [[nodiscard]] static QString nameOfMetric(const FrameMetric& metric);
    /// A function's full name and its module, and what a marker frame stands for.
    [[nodiscard]] static QStringList describe(const Session& session, const PseudoNames& names,
                                              FunctionId function);
    [[nodiscard]] QStringList costLines(std::size_t node) const;

private:
    [[nodiscard]] bool isDifferential() const { return result->comparison.has_value(); }
    [[nodiscard]] bool isChart() const {
        return result->request.order == FlameOrder::Time && !isDifferential();
    }
    [[nodiscard]] QColor ownColour(std::size_t node) const;
};

} // namespace ctop::ui
