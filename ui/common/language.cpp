#include "ui/common/language.h"

#include "ui/common/format.h"

#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTranslator>

#include <clocale>

// A static library's resources are linked only if something names them, from outside all namespaces.
static void linkResources() { // NOLINT(misc-use-anonymous-namespace)
    Q_INIT_RESOURCE(resources);
}

namespace ctop::ui {
namespace {

constexpr auto engineSentences = std::to_array<const char*>({
#include "translations/engine_sentences.inc"
});

struct Sentence {
    QRegularExpression pattern;
    QString translation;
    qsizetype fixedLetters = 0;
};

/// The most particular first; none in English.
std::vector<Sentence> sentences;
QHash<QString, QString> translatedLately;

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(QStringLiteral("%(L?)(\\d)"));
    return pattern;
}

void learnSentences() {
    for (const char* source : engineSentences) {
        const QStringList fixed = QString::fromUtf8(source).split(placeholder());
        QStringList escaped;
        std::ranges::transform(fixed, std::back_inserter(escaped),
                               [](const QString& part) { return QRegularExpression::escape(part); });
        sentences.push_back(
            {QRegularExpression(QRegularExpression::anchoredPattern(escaped.join(QStringLiteral("(.*?)")))),
             QCoreApplication::translate("Engine", source), fixed.join(QString()).size()});
    }
    std::ranges::stable_sort(sentences, std::greater(), &Sentence::fixedLetters);
}

/// What fills a gap may be a clause of its own, and is shorter than the text.
QString translatedSentence(const QString& text) { // NOLINT(misc-no-recursion)
    if (text.startsWith(u' ')) {
        return u' ' + translatedSentence(text.mid(1));
    }
    for (const Sentence& sentence : sentences) {
        const QRegularExpressionMatch match = sentence.pattern.match(text);
        if (!match.hasMatch()) {
            continue;
        }
        QString filled;
        bool hasWords = sentence.fixedLetters > 2; // Punctuation alone shows no message of ours.
        qsizetype done = 0;
        for (const QRegularExpressionMatch& gap : placeholder().globalMatch(sentence.translation)) {
            const QString given = match.captured(gap.captured(2).toInt());
            const QString filling = gap.captured(1).isEmpty()
                                        ? translatedSentence(given)
                                        : QString(given).replace(u'.', QLocale().decimalPoint());
            hasWords = hasWords || filling != given;
            filled += sentence.translation.mid(done, gap.capturedStart() - done) + filling;
            done = gap.capturedEnd();
        }
        return hasWords ? filled + sentence.translation.mid(done) : text;
    }
    return text;
}

} // namespace

void useLocale(const QLocale& locale) {
    linkResources();
    // Qt has set the C library's locale, which would reach into files through numbers and system errors.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_MESSAGES, "C");
    QLocale::setDefault(locale);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    sentences.clear();
    translatedLately.clear();
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        // Qt would go on to the user's second language, since English needs no file.
        return !locale.uiLanguages().value(0).startsWith(u"en") &&
               translator->load(locale, name, QStringLiteral("_"), folder) &&
               QCoreApplication::installTranslator(translator);
    };
    if (install(QStringLiteral("countertop"), QStringLiteral(":/"))) {
        install(QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        learnSentences();
    }
}

QString translated(std::string_view message) {
    constexpr std::size_t longest = 4000;
    constexpr qsizetype mostKept = 2000;
    QString text = toQt(message);
    if (sentences.empty() || message.size() > longest) {
        return text;
    }
    if (translatedLately.size() > mostKept) {
        translatedLately.clear();
    }
    QString& known = translatedLately[text];
    if (known.isNull()) {
        static const QRegularExpression betweenSentences(QStringLiteral("(?<=[.?]) "));
        const QString ended = QCoreApplication::translate("Engine", "%1. ", "ends a sentence");
        for (const QString& part : text.split(betweenSentences)) {
            const QString bare = part.chopped(part.endsWith(u'.') ? 1 : 0);
            const QString words = translatedSentence(bare);
            known += words == bare ? part + u' ' : bare == part ? words + u' ' : ended.arg(words);
        }
        known = known.trimmed();
    }
    return known;
}

} // namespace ctop::ui
