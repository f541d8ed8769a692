#include "ui/timeline/plot_image.h"

#include "ui/timeline/timeline.h"

#include <QtWidgets>

namespace ctop::ui {

QImage imageOfPlots(const QWidget& holder) {
    constexpr int sharpness = 2;
    auto* plots = holder.findChild<QWidget*>(QStringLiteral("plots"));
    auto* axis = holder.findChild<QWidget*>(QStringLiteral("timeAxis"));
    QImage image(QSize(plots->width(), plots->height() + axis->height()) * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(plots->palette().color(QPalette::Base));
    plots->render(&image);
    axis->render(&image, {0, plots->height()}, {}, {});
    return image;
}

QImage imageOfPlots(const Snapshot& session) {
    Profile profile;
    Timeline timeline(profile);
    timeline.resize(1200, 200 + 110 * static_cast<int>(session->counters.size() + session->metrics.size()));
    timeline.show();
    SavedView view = savedViewOf(*session);
    const TimeRange time = std::exchange(view.selection.time, {});
    profile.reset(view);
    profile.setSession(session, false);
    profile.setView({time.begin, std::min(time.end, session->duration)});
    // A result can ask for the next query, or for a repaint.
    for (int quiet = 0; quiet < 3; quiet = workerPool().activeThreadCount() == 0 ? quiet + 1 : 0) {
        workerPool().waitForDone();
        QApplication::processEvents();
    }
    return imageOfPlots(timeline);
}

std::string encodeImage(const QImage& image, bool asPdf) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (asPdf) {
        QPdfWriter pdf(&buffer);
        pdf.setPageSize(QPageSize(image.deviceIndependentSize().toSize(), {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QPainter painter(&pdf);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawImage(painter.viewport(), image);
    } else {
        image.save(&buffer, "PNG");
    }
    return buffer.data().toStdString();
}

} // namespace ctop::ui
