#pragma once

#include "engine/analysis/call_tree.h"

#include <ostream>

namespace ctop {

/// One line "root;...;leaf WEIGHT" for each distinct stack of names.
void writeFolded(const Session& session, const CallTree& tree, std::ostream& output);

} // namespace ctop
