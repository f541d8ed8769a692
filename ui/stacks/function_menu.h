#pragma once

#include "ui/model/profile.h"

class QMenu;

namespace ctop::ui {

/// What can be done with a function, wherever it is shown. The menu deletes itself once it is closed.
class FunctionMenu {
    Q_DECLARE_TR_FUNCTIONS(FunctionMenu)
public:
    /// It is empty for a frame that is no function.
    [[nodiscard]] static QMenu* create(Profile& profile, const Session& session, FunctionId function,
                                       QWidget* parent);
    /// A filter in a few words.
    [[nodiscard]] static QString describe(const StackFilter& filter);
};

} // namespace ctop::ui
