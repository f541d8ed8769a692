#include "ui/stacks/flame_content.h"

#include "engine/symbols/demangle.h"
#include "ui/common/theme.h"

namespace ctop::ui {

QString FlameContent::nameOfMetric(const FrameMetric& metric) {
    return (!metric.column          ? tr("%1")
            : metric.perMillisecond ? tr("%1 per millisecond")
                                    : tr("%1 per 1,000"))
        .arg(toQt(metric.name));
}

QString FlameContent::nameAt(std::size_t node) const {
    if (node != 0) {
        return toQt(shortName(nameOf(*result->session, tree(), tree().nodes[node])));
    }
    if (const auto thread = result->chartedThread) {
        return tr("%1 over %2")
            .arg(result->cast.nameOf(*result->session, Breakdown::Thread, static_cast<std::int64_t>(*thread)),
                 Format::duration(static_cast<double>(tree().total())));
    }
    return tr("All: %1").arg(Format::amount(static_cast<double>(tree().total()), result->unit));
}

QStringList FlameContent::describe(const Session& session, const PseudoNames& names, FunctionId function) {
    constexpr int longest = 600;
    const QString name = toQt(nameOf(session, names, function));
    if (!isRealFunction(function)) {
        return function == unsampledFunction
                   ? QStringList{name, tr("What was counted, but that no sample covers: kernel mode without "
                                          "full access, "
                                          "threads shorter than the sampling period, or lost samples.")}
               : function == hiddenFunction
                   ? QStringList{name, tr("Filters have hidden every frame of these stacks.")}
                   : QStringList{name.left(longest)};
    }
    const Module& module = session.modules[session.functions[function].module];
    return {(name + toQt(session.functions[function].parameters)).left(longest),
            module.kind != CodeKind::Marker ? toQt(module.path)
            : module.path == "[truncated]"
                ? tr("These stacks did not reach their root. The inspector says why.")
                : tr("No stack was taken here. For a stack at every wait, choose the Scheduling preset.")};
}

QStringList FlameContent::costLines(std::size_t node) const {
    const CallTree::Node& frame = tree().nodes[node];
    if (isChart()) {
        const Nanos begin = result->selection.time.begin + static_cast<Nanos>(frame.start);
        return {tr("About %1, from %2")
                    .arg(Format::duration(static_cast<double>(frame.total)),
                         Format::moment(toSeconds(begin), 0.001))};
    }
    if (isDifferential()) {
        const Noise& noise = result->comparison->noise;
        const auto line = [&](const QString& text, const std::vector<Amounts>& columns) {
            const auto before = static_cast<double>(columns[1][node]);
            const auto after = static_cast<double>(columns[0][node]);
            return text.arg(Format::amount(before * noise.before.scale, result->unit),
                            Format::amount(after * noise.after.scale, result->unit),
                            noise.isSignificant(before, after)
                                ? Format::change(before * noise.before.scale, after * noise.after.scale)
                                : tr("within noise"));
        };
        return {line(tr("Total: from %1 to %2, %3"), tree().totals),
                line(tr("Self: from %1 to %2, %3"), tree().selfs)};
    }
    const auto cost = [&](std::uint64_t amount, std::size_t column) {
        return Format::amountAndShare(amount, result->wholes[column],
                                      unitOf(*result->session, result->costs[column].cost));
    };
    QStringList lines{tr("Total: %1").arg(cost(frame.total, 0))};
    if (result->request.order != FlameOrder::Inverted) {
        lines << tr("Self: %1").arg(cost(frame.self, 0));
    }
    for (std::size_t column = 1; column < result->costs.size(); ++column) {
        lines << tr("%1: %2").arg(toQt(result->costs[column].name),
                                  cost(tree().totals[column][node], column));
    }
    for (const FrameMetric& metric : frameMetricsOf(*result->session, result->costs)) {
        const double value =
            metric.column && metric != result->request.metric
                ? std::nan("")
                : FrameMetricEvaluator(*result->session, result->costs, metric).valueAt(tree(), node);
        if (!std::isnan(value)) {
            lines << tr("%1: %2").arg(nameOfMetric(metric), Format::count(value));
        }
    }
    return lines;
}

QString FlameContent::tooltipAt(std::size_t node) const {
    const CallTree::Node& frame = tree().nodes[node];
    QStringList lines =
        node == 0 ? QStringList{nameAt(0)} : describe(*result->session, tree().names, frame.function);
    if (frame.inlined) {
        lines << tr("Inlined into its caller");
    }
    return Format::tooltip((lines + costLines(node)).join(u'\n'));
}

QString FlameContent::stackAt(std::size_t node) const {
    QString text;
    for (; node != 0; node = tree().nodes[node].parent) {
        const CallTree::Node& frame = tree().nodes[node];
        text += (frame.inlined ? tr("%1 (inlined)") : tr("%1"))
                    .arg(toQt(nameOf(*result->session, tree(), frame))) +
                u'\n';
    }
    return text;
}

QColor FlameContent::ownColour(std::size_t node) const {
    const CallTree::Node& frame = tree().nodes[node];
    if (isDifferential()) {
        const Noise& noise = result->comparison->noise;
        const auto before = static_cast<double>(tree().totals[1][node]);
        const auto after = static_cast<double>(frame.total);
        const double change = 1 - before * noise.before.scale / (after * noise.after.scale);
        return theme::divergingColour(
            noise.isSignificant(before, after) ? std::copysign(0.35, change) + 0.65 * change : 0);
    }
    if (!result->frameValues.empty()) {
        // Four times the whole selection's value, or a quarter of it, gets the full colour.
        const double ratio = result->frameValues[node] / result->frameValues.front();
        return theme::divergingColour(std::isnan(ratio) ? 0 : std::log2(std::max(ratio, 1e-9)) / 2);
    }
    if (!frame.isCall()) {
        const bool isGroup =
            row(frame.function) >= firstNamedPseudoFunction && result->request.grouping != Grouping::Label;
        const auto key = static_cast<std::int64_t>(row(frame.function) - firstNamedPseudoFunction) -
                         (result->request.grouping == Grouping::Cpu ? 1 : 0);
        return isGroup ? theme::withAlpha(theme::seriesColour(key), 110)
                       : theme::frameColour(CodeKind::Marker, 170);
    }
    const Function& function = result->session->functions[frame.function];
    const CodeKind kind = result->session->modules[function.module].kind;
    return byModule && kind != CodeKind::Marker
               ? theme::moduleColour(row(function.module))
               : theme::frameColour(kind, std::hash<std::string>()(function.name));
}

QColor FlameContent::colourAt(std::size_t node) const {
    if (!result->isSearching()) {
        return ownColour(node);
    }
    return result->isMatch(tree().nodes[node].function) ? theme::matchColour()
                                                        : theme::withAlpha(ownColour(node), 90);
}

QString FlameContent::legend() const {
    QStringList keys;
    const auto add = [&](const QColor& colour, const QString& text) {
        keys << QStringLiteral("<font color='%1'>■</font>&nbsp;%2").arg(colour.name(), text.toHtmlEscaped());
    };
    if (isDifferential()) {
        add(theme::divergingColour(1), tr("more"));
        add(theme::divergingColour(-1), tr("less"));
        add(theme::divergingColour(0), tr("within noise"));
    } else if (!result->frameValues.empty() && result->request.metric) {
        const double overall = std::fmax(result->frameValues.front(), 0);
        add(theme::divergingColour(-1), tr("≤ %1").arg(Format::count(overall / 4)));
        add(theme::divergingColour(0), Format::count(overall));
        add(theme::divergingColour(1),
            tr("≥ %1 %2").arg(Format::count(overall * 4), nameOfMetric(*result->request.metric)));
    } else if (byModule) {
        constexpr std::size_t mostListed = 4;
        std::map<ModuleId, std::uint64_t> selfs;
        for (const CallTree::Node& node : tree().nodes) {
            if (node.isCall()) {
                selfs[result->session->functions[node.function].module] += node.self;
            }
        }
        while (!selfs.empty() && std::cmp_less(keys.size(), mostListed)) {
            const ModuleId busiest =
                selfs.extract(std::ranges::max_element(selfs, {}, &decltype(selfs)::value_type::second))
                    .key();
            add(theme::moduleColour(row(busiest)),
                toQt(result->session->modules[busiest].fileName()).left(20));
        }
    } else {
        for (const auto& [kind, text] : {std::pair{CodeKind::Program, tr("program")},
                                         {CodeKind::Library, tr("library")},
                                         {CodeKind::Kernel, tr("kernel")},
                                         {CodeKind::Jit, tr("JIT")}}) {
            add(theme::frameColour(kind, 6), text);
        }
        keys << QStringLiteral("<i>%1</i>").arg(tr("inlined"));
    }
    return keys.join(QStringLiteral(" &nbsp;"));
}

QString FlameContent::whyEmpty(bool live) const {
    if (!result) {
        return tr("Waiting for the first samples…");
    }
    if (result->request.cost.hasWaits() && !isChart()) {
        return tr("No waits here. Widen the selection, or show more causes.");
    }
    if (result->session->sources.empty()) {
        return tr("This session only counts. For call stacks, choose an event to sample under Counters.");
    }
    if (result->selection != Selection()) {
        return tr("No samples in this selection. Widen it, or remove a filter above.");
    }
    return live ? tr("No samples yet. They come when the target runs.")
                : tr("No samples: the target was idle, or ended too soon. Record for longer, or at a higher "
                     "frequency.");
}

} // namespace ctop::ui
