#include "ui/window/export_menu.h"

#include "engine/base/files.h"
#include "engine/session/session_writer.h"
#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/timeline/plot_image.h"

#include <QtWidgets>

#include <sstream>

namespace ctop::ui {
namespace {

Result<> writeUnlessStopped(const std::string& path, std::string_view bytes, const std::stop_token& stop) {
    return stop.stop_requested() ? Result<>() : writeWholeFile(path, bytes);
}

} // namespace

ExportMenu::ExportMenu(const Document& document, const Profile& profile, Banner& banner, QWidget* window)
    : QMenu(tr("Export the selection"), window), document_(document), profile_(profile), banner_(banner) {
    connect(this, &QMenu::aboutToShow, this, &ExportMenu::fill);
}

void ExportMenu::fill() {
    clear();
    const Snapshot& session = document_.session();
    const bool stacks = session && !costsOf(*session).empty();
    const bool counters = session && !session->counters.empty();
    addItem(tr("As a session…"), "ctop", session != nullptr, [this]() -> Work {
        return [whole = document_.session(), view = profile_.savedView()](const std::string& path,
                                                                          const std::stop_token& stop) {
            return excerptOf(withSavedView(*whole, view), view.selection, view.cost)
                .and_then([&](const Session& part) { return saveSession(part, path, stop); });
        };
    });
    addSeparator();
    addItem(tr("Interactive flame graph (SVG)…"), "svg", stacks,
            [this] { return exportAs(ExportFormat::Svg); });
    addItem(tr("Folded stacks…"), "folded", stacks, [this] { return exportAs(ExportFormat::Folded); });
    addItem(tr("For pprof…"), "gz", stacks, [this] { return exportAs(ExportFormat::Pprof); });
    addItem(tr("For the Firefox Profiler…"), "json", stacks,
            [this] { return exportAs(ExportFormat::Firefox); });
    addSeparator();
    addItem(tr("Counters as CSV…"), "csv", counters, [this] { return exportAs(ExportFormat::Csv); });
    addItem(tr("Counters as JSON…"), "json", counters, [this] { return exportAs(ExportFormat::Json); });
    addItem(tr("Plots as PNG…"), "png", counters, [this] { return exportPlots(false); });
    addItem(tr("Plots as PDF…"), "pdf", counters, [this] { return exportPlots(true); });
}

void ExportMenu::addItem(const QString& text, const char* suffix, bool enabled,
                         const std::function<Work()>& prepare) {
    const auto write = [=, this](const QString& path) {
        banner_.showWork(tr("Writing %1…").arg(path), [this] { jobs_.cancel(); });
        jobs_.run(
            [work = prepare(), name = QFile::encodeName(path).toStdString()](const std::stop_token& stop) {
                return work(name, stop);
            },
            [this, path](const Result<>& written) {
                banner_.tell(written ? theme::Tone::Good : theme::Tone::Bad,
                             written ? tr("Exported to %1.").arg(path) : translated(written.error().message));
            });
    };
    addAction(text, this, [=, this] {
        askForFile(parentWidget(), title(), QStringLiteral("*.") + QLatin1String(suffix),
                   QLatin1String(suffix), write);
    })->setEnabled(enabled);
}

ExportMenu::Work ExportMenu::exportAs(ExportFormat format) const {
    const StackRequest& shown = profile_.request();
    const ExportRequest request{format, profile_.selection(), shown.cost, shown.grouping,
                                shown.order == FlameOrder::Inverted};
    return [session = document_.session(), request](const std::string& path, const std::stop_token& stop) {
        std::ostringstream output;
        writeExport(*session, request, output, stop);
        return writeUnlessStopped(path, output.view(), stop);
    };
}

ExportMenu::Work ExportMenu::exportPlots(bool asPdf) const {
    return
        [image = imageOfPlots(*parentWidget()), asPdf](const std::string& path, const std::stop_token& stop) {
            return writeUnlessStopped(path, encodeImage(image, asPdf), stop);
        };
}

} // namespace ctop::ui
