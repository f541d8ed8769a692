#pragma once

#pragma once

#include "engine/formats/export.h"
#include "ui/common/banner.h"
#include "ui/model/document.h"
#include "ui/model/profile.h"

#include <QMenu>

namespace ctop::ui {

/// Writes the selection for other tools, or as a smaller session.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(const Document& document, const Profile& profile, Banner& banner, QWidget* window);

private:
    using Work = std::function<Result<>(const std::string& path, const std::stop_token&)>;

    void fill();
    /// `prepare` runs once the file is chosen, and gives the worker's part.
    void addItem(const QString& text, const char* suffix, bool enabled, const std::function<Work()>& prepare);
    [[nodiscard]] Work exportAs(ExportFormat format) const;
    [[nodiscard]] Work exportPlots(bool asPdf) const;

    const Document& document_;
    const Profile& profile_;
    Banner& banner_;
    Jobs jobs_;
};

} // namespace ctop::ui
