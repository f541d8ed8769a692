#pragma once

#include <QLocale>
#include <QString>

namespace ctop::ui {

/// For the words and numbers of all widgets that are made from now on.
void useLocale(const QLocale& locale);

/// The engine speaks English, so that sessions, the helper and other hosts are the same for everyone. This
/// finds each sentence of such a message among those that have a translation. For the GUI thread only.
[[nodiscard]] QString translated(std::string_view message);

} // namespace ctop::ui
