#include "annealscope/kinds/program/program_domain.h"
#include "io/kinds/graph_json.h"
#include "io/reading/formats.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"
#include "kinds/program/io/lp_draft.h"
#include "kinds/program/io/lp_tokens.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <map>

namespace annealscope {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

class LpReader {
public:
    LpReader(const Head& head, const ReadOptions& options)
        : m_tokens(
              head.text(), {options.stop, options.progress},
              [this](QStringView comment, int line) { m_draft.takeComment(comment, line); },
              [this](const QString& word) { return awaitsType(word); })
    {
    }

    Input read(const ReadOptions& options) &&
    {
        using enum LpToken::Section;
        if (m_tokens.peek().kind != Kind::Section)
            throw FileError(Tr::tr("The file has no line that starts with Minimize or Maximize."));
        if (m_tokens.peek().section != Rows) { // dimod leaves out an objective that is empty
            m_program.sense = m_tokens.take().section == Maximize ? Sense::Maximize : Sense::Minimize;
            readObjective();
        }
        for (LpToken heading = m_tokens.take(); heading.kind != Kind::Section || heading.section != End;
             heading = m_tokens.take()) {
            if (heading.kind == Kind::Finish)
                throw errorAt(heading.line, Tr::tr("The file stops before its End, and so may be cut short."));
            m_listsTypes = heading.section == Binaries || heading.section == Integers;
            while (!m_tokens.peek().endsSection()) {
                if (const LpToken& first = m_tokens.peek(); heading.section == Unsupported)
                    throw errorAt(first.line, Tr::tr("\"%1\" stands under %2, which is not supported.")
                                                  .arg(excerpt(first.text), heading.text));
                heading.section == Rows     ? readRow()
                : heading.section == Bounds ? readBound()
                                            : readType(heading.section == Binaries);
            }
        }
        std::ignore = m_tokens.peek(); // for what follows the end
        QStringList notes = m_tokens.notes();
        if (!m_renamed.isEmpty())
            notes << Tr::tr("Some rows share a name. The later ones were numbered, as in \"%1\".").arg(m_renamed);
        return std::move(m_draft).finish(notes, options);
    }

private:
    using Kind = LpToken::Kind;
    using Declaration = LpDraft::Declaration;

    struct Sum {
        std::map<int, double> terms;
        double constant = 0;
    };

    static FileError unexpected(const LpToken& token, const QString& wanted)
    {
        if (token.kind == Kind::Finish)
            return errorAt(token.line, Tr::tr("The file stops before its End, and so may be cut short."));
        const QString cause = wanted.contains(u", ") ? Tr::tr("Found \"%2\" in place of one of: %1")
                                                     : Tr::tr("Expected %1, but found \"%2\".");
        return errorAt(token.line,
                       cause.arg(wanted, excerpt(token.text))
                           + (token.kind == Kind::Label
                                  ? u' ' + Tr::tr("(A name cannot hold a space, and a row needs its comparison.)")
                                  : QString()));
    }

    [[nodiscard]] bool awaitsType(const QString& word) const
    {
        return m_listsTypes && m_places.contains(word) && !m_declarations[m_places[word]].isInteger;
    }

    bool takes(char16_t mark) { return m_tokens.peek().isMark(mark) && m_tokens.take().isMark(mark); }

    double sign()
    {
        double found = 1;
        while (m_tokens.peek().isSign())
            found *= m_tokens.take().isMark(u'-') ? -1 : 1;
        return found;
    }

    /// Writers spell an absent bound as 1e30 or so.
    double number(bool mayBeInfinite)
    {
        const double factor = sign();
        const LpToken token = m_tokens.take();
        if (token.kind != Kind::Number)
            throw unexpected(token, Tr::tr("a number"));
        if (mayBeInfinite && token.number >= 1e20)
            return factor * infinity;
        if (token.number > IntegerProgram::greatestCoefficient * (mayBeInfinite ? 10 : 1))
            throw errorAt(token.line, Tr::tr("The coefficient %1 is past the limit of %2.")
                                          .arg(excerpt(token.text), exactText(IntegerProgram::greatestCoefficient)));
        return factor * token.number;
    }

    int variable()
    {
        LpToken token = m_tokens.take();
        if (m_listsTypes && token.text.endsWith(u',') && !m_places.contains(token.text)
            && m_places.contains(token.text.chopped(1)))
            token.text.chop(1);
        if (token.kind != Kind::Name)
            throw unexpected(token, Tr::tr("a variable"));
        if (const auto known = m_places.constFind(token.text); known != m_places.constEnd())
            return *known;
        if (m_places.size() == IntegerProgram::mostBits)
            throw errorAt(token.line,
                          Tr::tr("The model has more than the limit of %1 variables.").arg(IntegerProgram::mostBits));
        m_declarations.push_back({token.line});
        m_program.variables.push_back({token.text.toStdString()});
        return *m_places.insert(token.text, static_cast<int>(m_places.size()));
    }

    void countTerm()
    {
        if (++m_termCount > IntegerProgram::mostPairs)
            throw errorAt(
                m_tokens.peek().line,
                Tr::tr("The model has more than the limit of %1 terms.").arg(exactText(IntegerProgram::mostPairs)));
    }

    /// What stands in `[ ... ] / 2`.
    void readProducts(double factor)
    {
        for (bool isFirst = true; !takes(u']'); isFirst = false) {
            if (!isFirst && !m_tokens.peek().isSign())
                throw unexpected(m_tokens.peek(), QStringLiteral("+, -, ]"));
            countTerm();
            double coefficient = factor * sign() / 2;
            if (m_tokens.peek().kind == Kind::Number)
                coefficient *= number(false);
            const int first = variable();
            const LpToken operation = m_tokens.take();
            if (!operation.isMark(u'*') && (!operation.isMark(u'^') || m_tokens.take().number != 2))
                throw unexpected(operation, QStringLiteral("x * y, x ^ 2"));
            m_program.quadratic.push_back({first, operation.isMark(u'*') ? variable() : first, coefficient});
        }
        if (const LpToken next = m_tokens.peek(); !takes(u'/') || m_tokens.take().number != 2)
            throw unexpected(next, QStringLiteral("] / 2"));
    }

    /// `row` is empty for the objective.
    Sum readSum(const QString& row)
    {
        Sum sum;
        const auto startsTerm = [](const LpToken& token) {
            return token.kind == Kind::Number || token.kind == Kind::Name || token.isMark(u'[');
        };
        for (bool isFirst = true; m_tokens.peek().isSign() || (isFirst && startsTerm(m_tokens.peek()));
             isFirst = false) {
            countTerm();
            double coefficient = sign();
            if (const int line = m_tokens.peek().line; takes(u'[')) {
                if (!row.isEmpty())
                    throw errorAt(line,
                                  Tr::tr("The row \"%1\" is quadratic. Only the objective may be.").arg(excerpt(row)));
                readProducts(coefficient);
                continue;
            }
            const bool hasNumber = m_tokens.peek().kind == Kind::Number;
            if (hasNumber)
                coefficient *= number(!row.isEmpty() && isFirst && std::isinf(m_tokens.peek().number));
            if (hasNumber && !takes(u'*') && (m_tokens.peek().kind != Kind::Name || std::isinf(coefficient)))
                sum.constant += coefficient;
            else
                sum.terms[variable()] += coefficient;
        }
        return sum;
    }

    static std::vector<Coupling> termsOf(const Sum& sum)
    {
        std::vector<Coupling> terms;
        terms.reserve(sum.terms.size());
        for (const auto& [place, coefficient] : sum.terms)
            terms.push_back({place, coefficient});
        return terms;
    }

    void readObjective()
    {
        if (m_tokens.peek().kind == Kind::Label)
            m_tokens.take();
        const Sum sum = readSum({});
        m_program.linear = termsOf(sum);
        m_program.constant = sum.constant;
        if (!m_tokens.peek().endsSection())
            throw unexpected(m_tokens.peek(), QStringLiteral("+, -, Subject To"));
    }

    QChar relation()
    {
        const LpToken token = m_tokens.take();
        if (token.kind != Kind::Relation)
            throw unexpected(token, QStringLiteral("+, -, <=, >=, ="));
        return token.text.front();
    }

    /// For `instance relation value`, or if `isReversed` the other way round.
    static void bound(std::optional<double>& least, std::optional<double>& most, QChar relation, double value,
                      bool isReversed)
    {
        if (relation != (isReversed ? u'>' : u'<'))
            least = value;
        if (relation != (isReversed ? u'<' : u'>'))
            most = value;
    }

    /// Gurobi writes the rows of a loop under one name, if that is what they were given.
    QString readRowName()
    {
        const QString given = m_tokens.peek().kind == Kind::Label ? m_tokens.take().text : QString();
        const auto numbered = [&](qsizetype number) {
            return QStringLiteral("%1(%2)").arg(given.isEmpty() ? "row" : given, QString::number(number));
        };
        QString name = given.isEmpty() ? numbered(std::ssize(m_program.rows) + 1) : given;
        while (m_rowNames.contains(name))
            name = numbered(++m_repeats[given] + 1);
        if (m_renamed.isEmpty() && !given.isEmpty() && name != given)
            m_renamed = name;
        return name;
    }

    void readRow()
    {
        const int line = m_tokens.peek().line;
        const QString name = readRowName();
        if ((m_rowNames << name).size() > IntegerProgram::mostRows)
            throw errorAt(line, Tr::tr("The model has more than the limit of %1 rows.").arg(IntegerProgram::mostRows));
        std::optional<double> least;
        std::optional<double> most;
        Sum sum = readSum(name);
        QChar mark = relation();
        const bool startsWithBound = sum.terms.empty();
        if (startsWithBound) {
            bound(least, most, mark, sum.constant, true);
            sum = readSum(name);
        }
        if (!startsWithBound || m_tokens.peek().kind == Kind::Relation) {
            mark = startsWithBound ? relation() : mark;
            const int last = m_tokens.peek().line;
            const auto misplaced = [&] {
                return errorAt(
                    last,
                    Tr::tr("In the row \"%1\", only a number may stand right of the comparison.").arg(excerpt(name)));
            };
            if (m_tokens.peek().kind == Kind::Name)
                throw misplaced();
            bound(least, most, mark, number(true), false);
            if (m_tokens.peek().kind == Kind::Arrow)
                throw errorAt(
                    line,
                    Tr::tr("The row \"%1\" is an indicator constraint, which is not supported.").arg(excerpt(name)));
            if (const LpToken& next = m_tokens.peek();
                next.line == last && next.kind != Kind::Label && !next.endsSection())
                throw misplaced();
        }
        const IntegerProgram::Row& row = m_program.rows.emplace_back(
            IntegerProgram::Row{name.toStdString(), termsOf(sum), least.value_or(-infinity) - sum.constant,
                                most.value_or(infinity) - sum.constant});
        const auto isUsable = [](double end, double open) {
            return end == open || std::abs(end) <= IntegerProgram::greatestCoefficient;
        };
        if (!(row.least <= row.most) || !isUsable(row.least, -infinity) || !isUsable(row.most, infinity))
            throw errorAt(line, Tr::tr("The bounds of \"%1\" leave it no value.").arg(excerpt(name)));
    }

    void readBound()
    {
        const bool startsWithValue = m_tokens.peek().kind != Kind::Name;
        const double value = startsWithValue ? number(true) : 0;
        const QChar first = startsWithValue ? relation() : QChar();
        const int place = variable();
        Declaration& declared = m_declarations[place];
        if (startsWithValue)
            bound(declared.least, declared.most, first, value, true);
        if (!startsWithValue && m_tokens.peek().text.compare(u"free", Qt::CaseInsensitive) == 0) {
            m_tokens.take();
            declared.least = -infinity;
            declared.most = infinity;
        } else if (!startsWithValue || m_tokens.peek().kind == Kind::Relation) {
            const QChar second = relation();
            bound(declared.least, declared.most, second, number(true), false);
        }
    }

    void readType(bool isBinary)
    {
        const int place = variable();
        m_declarations[place].isInteger = true;
        m_declarations[place].isBinary |= isBinary;
    }

    LpDraft m_draft;
    LpTokens m_tokens;
    IntegerProgram& m_program = m_draft.program;
    QHash<QString, int> m_places;
    QSet<QString> m_rowNames;
    std::vector<Declaration>& m_declarations = m_draft.declarations;
    QHash<QString, int> m_repeats;
    QString m_renamed;
    double m_termCount = 0;
    bool m_listsTypes = false;
};

/// A matrix may have the title Maximize, so it takes two signs.
Fit fitLp(const Head& head)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression opening(R"((^|[\r\n])\s*((min|max)(imi[sz]e|imum)?[\s:]|subject to\s|\\))",
                                            anyCase);
    static const QRegularExpression later(
        R"([\r\n]\s*(subject\s+to|such\s+that|s\.t\.|st|bounds?|binary|binaries|generals?|end)\s*:?\s*([\r\n]|$))",
        anyCase);
    static const QRegularExpression algebra(
        R"(<=|>=|=<|=>|[≤≥≦≧]|[\r\n]\s*(binary|binaries|generals?)\s+[^\s\d.+-]|[a-z_]\S*\s*[-+=]\s*\d*\s*[a-z_\d])",
        anyCase);
    if (!opening.match(head.start()).hasMatch() || formatOf(InputFormat::Mps).fit(head) == Fit::Banner
        || formatOf(InputFormat::Ampl).fit(head) == Fit::Banner)
        return Fit::No;
    const QString ends =
        head.start() + u'\n' + QString::fromUtf8(head.text().last(std::min<qsizetype>(head.text().size(), 400)));
    return later.match(ends).hasMatch() && algebra.match(ends).hasMatch() ? Fit::Banner : Fit::No;
}

} // namespace

extern const Format lpFormat{
    "lp", [] { return Tr::tr("CPLEX LP: integers, an objective and rows"); }, fitLp,
    [](const Head& head, const ReadOptions& options) { return LpReader(head, options).read(options); }};

} // namespace annealscope
