#include "model/text/mathematics.h"

#include "annealscope/kinds/ampl/tracing.h"
#include "io/kinds/problem_kind.h"
#include "io/reports/formulas.h"
#include "io/text/format.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

constexpr int mostTermsSet = 30;
constexpr std::size_t mostRowsSet = 3;
constexpr int mostPassagesSet = 40;

/// x1 and x[1] both get a subscript. A word joiner keeps a line from breaking inside it.
QString typesetName(const QString& name)
{
    static const QRegularExpression parts(QStringLiteral(R"(^([^\[]*?)(\d*)((?:\[.*\])?)$)"));
    const QRegularExpressionMatch match = parts.match(name);
    if (!match.hasMatch() || match.captured(1).endsWith(u':')) // a rule with no name of its own
        return name.toHtmlEscaped();
    const QString indices =
        match.captured(3).replace(QLatin1String("]["), QLatin1String(",")).mid(1, match.capturedLength(3) - 2);
    const QString stem = indices.isEmpty() ? match.captured(1) : match.captured(1) + match.captured(2);
    const QString below = indices.isEmpty() ? match.captured(2) : indices.endsWith(u']') ? indices.chopped(1) : indices;
    return "<i>" + stem.toHtmlEscaped() + "</i>"
           + (below.isEmpty() ? QString()
                              : "<sub>" + below.toHtmlEscaped().replace(u',', QStringLiteral(",\u2060")) + "</sub>");
}

/// A formula as it is typed, or as formulas.h writes it.
QString typeset(QString text)
{
    constexpr qsizetype longest = 240;
    static const QRegularExpression comment(QStringLiteral(R"(#[^\n]*|/\*.*?\*/)"),
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QList<std::pair<QRegularExpression, QString>> rules{
        {QRegularExpression(R"(\bsum ?\{([^{}]*)\})"), QStringLiteral(R"(Σ<sub>\1</sub>)")},
        {QRegularExpression(R"(\bprod ?\{([^{}]*)\})"), QStringLiteral(R"(Π<sub>\1</sub>)")},
        {QRegularExpression(R"( ?(?:\^|\*\*) ?(\w+))"), QStringLiteral(R"(<sup>\1</sup>)")},
        {QRegularExpression(R"(\b([A-Za-z])(\d+)\b(?!\[))"), QStringLiteral(R"(\1[\2])")},
        {QRegularExpression(R"(\b([A-Za-z_]\w*)\[([^\[\]<]*)\])"), QStringLiteral(R"(<i>\1</i><sub>\2</sub>)")},
        {QRegularExpression(R"( ?\* ?)"), QStringLiteral(" ")},
        {QRegularExpression(R"((\d) (\d))"), QStringLiteral(R"(\1·\2)")},
        {QRegularExpression(" in "), QStringLiteral("∈")},
        {QRegularExpression("&lt;="), QStringLiteral("≤")},
        {QRegularExpression("&gt;="), QStringLiteral("≥")},
        {QRegularExpression("&lt;&gt;|!="), QStringLiteral("≠")},
        {QRegularExpression("-"), QStringLiteral("−")}};
    text = text.left(4 * longest).replace(comment, QStringLiteral(" ")).simplified();
    text = (text.size() > longest ? text.first(longest) + u'…' : text).toHtmlEscaped();
    for (const auto& [pattern, replacement] : rules)
        text.replace(pattern, replacement);
    return text;
}

/// With its sign, and a space before that unless it is the first.
QString typesetTerm(double coefficient, const QString& product, bool isFirst)
{
    const QString size =
        std::abs(coefficient) == 1 && !product.isEmpty() ? QString() : format::value(std::abs(coefficient));
    const QString sign = isFirst ? (coefficient < 0 ? "−" : "") : coefficient < 0 ? " −&nbsp;" : " +&nbsp;";
    return sign + size + (size.isEmpty() || product.isEmpty() ? "" : "&nbsp;") + product;
}

/// Single letters stand side by side, as in print. Words would run together.
QString productOf(const QStringList& names)
{
    const bool areLetters = std::ranges::all_of(names, [](const QString& name) { return name.indexOf(u"</i>") == 4; });
    return names.join(areLetters ? QStringLiteral("\u2060") : QStringLiteral("&nbsp;"));
}

QString linked(const QString& target, const QString& content)
{
    return "<a href='" + target + "'>" + content + "</a>";
}

} // namespace

QString Mathematics::sumOf(const Problem& problem, const Qubo& terms)
{
    std::array<int, 3> counts{terms.offset() != 0 ? 1 : 0, 0, 0}; // by degree
    const auto forEachTerm = [&](const std::function<void(double, std::initializer_list<int>)>& visit) {
        for (int bit = 0; bit < terms.size(); ++bit)
            visit(terms.linear(bit), {bit});
        terms.forEachPair([&](int first, int second, double coefficient) { visit(coefficient, {first, second}); });
    };
    forEachTerm(
        [&](double coefficient, std::initializer_list<int> bits) { counts[bits.size()] += coefficient != 0 ? 1 : 0; });
    const int count = counts[0] + counts[1] + counts[2];
    // Of a long sum, the first few terms of each degree show its pattern.
    const int mostOfDegree = count > mostTermsSet ? 3 : count;
    counts = {};
    QString sum = terms.offset() != 0 ? typesetTerm(terms.offset(), {}, true) : QString();
    forEachTerm([&](double coefficient, std::initializer_list<int> bits) {
        const int place = coefficient != 0 ? counts[bits.size()]++ : count + 1;
        if (place == mostOfDegree)
            sum += QStringLiteral(" +&nbsp;…");
        if (place >= mostOfDegree)
            return;
        QStringList numbers;
        QStringList names;
        for (const int bit : bits) {
            numbers << QString::number(bit);
            names << typesetName(bitName(problem.encoding(), bit));
        }
        sum += linked("term:" + numbers.join(u','), typesetTerm(coefficient, productOf(names), sum.isEmpty()));
    });
    if (count > mostTermsSet)
        sum += " <span>" + tr("(%1 terms)").arg(format::count(count)) + "</span>";
    return sum.isEmpty() ? QStringLiteral("0") : sum;
}

QStringList Mathematics::linesOfSummand(const Problem& problem, int passage)
{
    const auto& model = as<AmplDomain>(problem.domain());
    const bool isNegated = model.statement.sense == Sense::Maximize;
    QStringList lines;
    QString withSquares;
    for (const auto& [factors, coefficient] : model.expansion().passages[passage].multipliedOut) {
        const auto nameOf = [&](char32_t factor) {
            return typesetName(QString::fromStdString(model.expansion().variables[factor].name));
        };
        QStringList names;
        std::ranges::transform(factors, std::back_inserter(names), nameOf);
        const QString product =
            factors.size() == 2 && factors[0] == factors[1] ? names.front() + "<sup>2</sup>" : productOf(names);
        withSquares += typesetTerm(isNegated ? -coefficient : coefficient, product, withSquares.isEmpty());
    }
    if (!withSquares.isEmpty())
        lines << "= " + withSquares;
    lines << "= " + sumOf(problem, summandOf(model, passage).value());
    if (!withSquares.isEmpty())
        lines.insert(1, "<span>" + tr("A bit is its own square: <i>x</i><sup>2</sup> = <i>x</i>.") + "</span>");
    return lines;
}

QStringList Mathematics::linesOfRows(const Problem& problem, std::span<const int> rows)
{
    constexpr std::size_t mostMultiplied = 60;
    constexpr std::size_t mostInSquare = 6;
    QStringList lines;
    for (const int row : rows.first(std::min(rows.size(), rows.size() > mostRowsSet ? 1 : mostRowsSet))) {
        const Constraint& constraint = problem.domain().statement.constraints[row];
        const Penalty& penalty = problem.penalties()[row];
        lines << typesetName(QString::fromStdString(problem.domain().constraintName(row))) + ": "
                     + (penalty.form == Penalty::Form::None
                            ? "<span>" + tr("No state breaks it, so it adds nothing.") + "</span>"
                            : typeset(penaltyText(problem, row, mostInSquare)));
        if (penalty.form != Penalty::Form::None && constraint.members.size() <= mostMultiplied) {
            QuboBuilder builder(problem.encoding().size());
            penalty.addTo(builder, constraint);
            lines << "= " + sumOf(problem, std::move(builder).build());
        }
    }
    if (rows.size() > mostRowsSet)
        lines << "<span>" + tr("and %1 more like it").arg(format::count(std::ssize(rows) - 1)) + "</span>";
    return lines;
}

QStringList Mathematics::linesOfTies(const Problem& problem, std::span<const int> rows)
{
    const auto& model = as<AmplDomain>(problem.domain());
    const auto nameOf = [&](int variable) {
        return typesetName(bitName(problem.encoding(), model.firstBit(variable)));
    };
    QStringList lines;
    for (const int row : rows.first(std::min(rows.size(), mostRowsSet))) {
        const Lowering::Tie& tie = *model.tieOfRow(row);
        const QString first = nameOf(tie.first);
        const QString second = nameOf(tie.second);
        const QString added = nameOf(tie.bit);
        lines << linked("term:" + QString::number(model.firstBit(tie.bit)), added + " = " + productOf({first, second}))
                     + ": &nbsp;" + format::value(problem.penalties()[row].weight)
                     + QStringLiteral(
                           " (%1&nbsp;%2 −&nbsp;2&nbsp;%1&nbsp;%3 −&nbsp;2&nbsp;%2&nbsp;%3 +&nbsp;3&nbsp;%3)")
                           .arg(first, second, added);
        if (row == rows.front())
            lines << "<span>"
                         + (tie.weight ? tr("A QUBO has no product of three, so an added bit stands for a pair. The "
                                            "bracket is 0 if it "
                                            "is right, and at least 1 if not. The weight exceeds %1, the most that "
                                            "cheating on it could gain.")
                                             .arg(format::value(tie.atStake))
                                       : tr("A constraint must be linear, so an added bit stands for a pair. The "
                                            "bracket is 0 if it is "
                                            "right, and at least 1 if not. It is weighted like the constraints."))
                         + "</span>";
    }
    if (rows.size() > mostRowsSet)
        lines << "<span>"
                     + tr("and %1 more added bits").arg(format::count(std::ssize(rows) - static_cast<int>(mostRowsSet)))
                     + "</span>";
    return lines;
}

QString Mathematics::expansion(const Problem& problem, std::optional<int> lit, const QString& background,
                               const QString& muted)
{
    using Role = mathprog::Passage::Role;
    const auto& model = as<AmplDomain>(problem.domain());
    const std::vector<mathprog::Passage>& passages = model.expansion().passages;
    std::vector<std::array<std::vector<int>, 2>> rowsAndTies(passages.size());
    for (int row = 0; row < std::ssize(problem.penalties()); ++row)
        rowsAndTies[model.passageOfRow(row)][model.tieOfRow(row) ? 1 : 0].push_back(row);

    QString html = "<style>a { text-decoration: none } p { margin: 0 } span { color: " + muted + " }</style>";
    const auto addBlock = [&](const QString& head, const QStringList& lines, bool isLit) {
        html += "<table width='100%' cellpadding='3'" + (isLit ? " bgcolor='" + background + u'\'' : QString())
                + "><tr><td><p>" + head + "</p>";
        for (const QString& line : lines)
            html += "<p style='margin-left: 14px'>" + line + "</p>";
        html += "</td></tr></table>";
    };
    int shown = 0;
    for (int index = 0; index < std::ssize(passages); ++index) {
        const auto& [role, span, multipliedOut] = passages[index];
        if (role == Role::Variables || (shown >= mostPassagesSet && index != lit))
            continue;
        ++shown;
        QString source =
            typeset(QString::fromUtf8(QByteArrayView(model.text()).sliced(span.begin, span.end - span.begin)));
        if (role == Role::Objective && model.statement.sense == Sense::Maximize)
            source = "−(" + source + ") &nbsp;<span>" + tr("negated, as energy is minimised") + "</span>";
        const auto& [rows, ties] = rowsAndTies[index];
        addBlock(QStringLiteral("<a name='p%1' href='passage:%1'>").arg(index) + source + "</a>",
                 (role == Role::Objective ? linesOfSummand(problem, index) : linesOfRows(problem, rows))
                     + linesOfTies(problem, ties),
                 index == lit);
    }
    if (shown > 1 || problem.domain().hasConstraints())
        addBlock("<b><i>E</i></b> = " + sumOf(problem, problem.full()), {}, false);
    return shown > 0 ? html
                     : html + "<span>" + tr("There is no objective or constraint yet, so every state has energy 0.")
                           + "</span>";
}

} // namespace annealscope
