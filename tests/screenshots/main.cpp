// Takes the pictures in the docs or, given a folder, one of every stop of the tour in both colour schemes.
#include "engine/events/pfm.h"
#include "tests/driver/tour.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"

int main(int count, char** arguments) { // NOLINT(bugprone-exception-escape)
    using namespace ctop;
    using namespace Qt::StringLiterals;
    using ui::theme::Scheme;
    pfm::initialize();
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", u"offscreen"_s).toUtf8());
    const QApplication application(count, arguments);
    QApplication::setOrganizationName(u"Countertop"_s);
    const QString folder = QApplication::arguments().value(1);
    ui::useLocale(folder.isEmpty() ? QLocale(QLocale::English) : QLocale::system());
    const test::TemporaryFolder scratch;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, ui::toQt(scratch / ""));
    test::recordDemo(scratch / "demo.ctop", 9);
    const QStringList inDocs{u"light-flame"_s, u"light-counters"_s, u"dark-compare"_s};
    for (const Scheme scheme : {Scheme::Light, Scheme::Dark}) {
        ui::theme::chooseScheme(scheme);
        test::Tour::take(scratch / "demo.ctop", folder.isEmpty() ? QSize(1320, 820) : QSize(1280, 680),
                         [&](const QString& stop, QWidget& front) {
                             const QString name = (scheme == Scheme::Light ? u"light-"_s : u"dark-"_s) + stop;
                             if (!folder.isEmpty()) {
                                 front.grab().save(folder + u'/' + name + u".png"_s);
                             } else if (inDocs.contains(name)) {
                                 front.grab().save(QStringLiteral(DOCS "/images/") + stop + u".png"_s);
                             }
                         });
    }
}
