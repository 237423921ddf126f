#include "io/qubo/model_draft.h"
#include "io/qubo/python_literals.h"
#include "io/qubo/variables.h"
#include "io/reading/formats.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <map>

// Q as tutorials write it, h and J, and what Python prints for dimod's to_qubo(), to_ising() or a model.

namespace annealscope {
namespace {

Fit fitPythonDict(const Head& head)
{
    static const QRegularExpression dict(
        R"(^[^#%\n{]*+(?:\{\},\s*+)?\{(?:\s|#.*+)*+(?:\([^:{}]*+:|(?:-?\d++|'[^'\n]*+'|np\.\w++\([^()]*+\))\s*+:))"
        R"(|^\h*+\w++\h*+=\h*+\{\s*+["}]|^\h*+\w++\[[^\]\n]*+\]\h*+[-+]?=\h*+[^\s{\[])",
        QRegularExpression::MultilineOption);
    return !head.start().trimmed().startsWith(u"{\"") && dict.match(head.start()).hasMatch() ? Fit::Heading : Fit::No;
}

class DictReader {
public:
    DictReader(const Head& head, const ReadOptions& options)
        : m_options(options), m_draft(options, Remarks::Scope::Vartype), m_isTyped(head.text().size() < maxLineBytes),
          m_literals(head.text(), {options.stop, options.progress},
                     [this](QStringView comment, int line) { m_draft.remarks.takeComment(comment, line); })
    {
    }

    Input read() &&
    {
        constexpr int maxPartsOfCode = 1000;
        QString before;
        for (int parts = 0; !m_literals.peek().isNull(); ++parts) {
            if (parts > maxPartsOfCode || before.size() > maxPartsOfCode)
                throw endlessText(m_literals.line());
            if (m_literals.take(u'{')) {
                readDict(std::exchange(before, {}));
            } else {
                before = m_literals.takeUpToBrace();
                takeCode(before);
            }
        }
        if (!m_hasPairs && !m_hasBiases)
            expectRow(nullptr);
        std::move(m_variables).applyTo(m_draft.model, m_options.stop);
        m_draft.notes << m_passed.notes();
        if (m_draft.model.vartype == Vartype::Spin && !m_draft.remarks.vartype() && !m_options.vartype)
            m_draft.notes << Tr::tr("The variables were taken as spins, since the dict is named h or J.");
        m_draft.isOftenSpins = m_hasBiases && m_draft.model.vartype == Vartype::Binary;
        return std::move(m_draft).finish();
    }

private:
    using Term = ModelTerms::Term;

    /// What stands around the dicts.
    void takeCode(const QString& code)
    {
        static const QRegularExpression wrapping(
            R"(^(?:[\w, ]++=\s*+)?[(,\s]*+(?:(?:\w++\.)*+(?:defaultdict\([^{]*,|dict\(|BinaryQuadraticModel\(|\w*BQM\())?$)");
        static const QRegularExpression tail(
            R"(^[\s,)]*+([-+]?[\d.]++(?:e[-+]?\d++)?)?[\s,]*+(?:'(SPIN|BINARY)')?[\s,);]*+$)");
        static const QRegularExpression change(R"(^\w++(?:\[.*\]\s*+[-+*/]?=|\.update\())");
        const int line = m_literals.line();
        if (change.match(code).hasMatch())
            throw m_literals.error(
                Tr::tr("This line changes the dict. Code is not run: print the dict, and save that."));
        if (const QRegularExpressionMatch match = tail.match(code); match.hasMatch() && m_hasPairs) {
            if (match.hasCaptured(1))
                m_draft.remarks.take(QString("offset = " + match.captured(1)), line);
            if (match.hasCaptured(2))
                m_draft.remarks.stateVartype(match.captured(2) == u"SPIN" ? Vartype::Spin : Vartype::Binary, line);
        } else if (!wrapping.match(code).hasMatch() && !m_draft.remarks.take(code, line)) {
            m_passed.add(line);
        }
    }

    void readDict(const QString& before)
    {
        const QString name = before.section(u'=', 0, 0).trimmed();
        if (name == u"h" || name == u"J")
            m_draft.model.vartype = Vartype::Spin;
        // With tuples for labels, only the name tells a variable from a pair.
        const bool isLinear = name == u"h" || name == u"linear"
                              || (m_literals.peek() != u'(' && m_literals.peek() != u'}')
                              || (name.endsWith(u"BinaryQuadraticModel(") && !m_hasBiases);
        const bool isEmpty = m_literals.peek() == u'}';
        if (!isEmpty && (isLinear ? m_hasBiases : m_hasPairs && m_pairsHaveTerms))
            throw m_literals.error(Tr::tr("This is a second dict of the same kind. Keep one model in a file."));
        (isLinear ? m_hasBiases : m_hasPairs) = true;
        m_pairsHaveTerms = m_pairsHaveTerms || (!isLinear && !isEmpty);

        std::map<std::pair<int, int>, std::size_t> positions;
        for (bool more = true; more && m_literals.peek() != u'}'; more = m_literals.take(u',')) {
            const Term term = readEntry(isLinear);
            // Python keeps the last of a key's values. What it prints, and so any long text, has each key once.
            std::vector<Term>& terms = m_draft.model.terms;
            const std::size_t position =
                m_isTyped ? positions.try_emplace({term.first, term.second}, terms.size()).first->second : terms.size();
            if (position == terms.size()) {
                m_draft.add(term);
            } else {
                terms[position] = term;
                if (!std::exchange(m_hasRepeatedKey, true))
                    m_draft.notes
                        << Tr::tr("Line %1 repeats a key. As in Python, its last value counts.").arg(m_literals.line());
            }
        }
        m_literals.expect(u'}');
    }

    Term readEntry(bool isLinear)
    {
        throwIfStopped(m_options.stop);
        const QJsonValue key = m_literals.value();
        const QJsonArray pair = key.toArray();
        if (!isLinear && pair.size() != 2)
            throw m_literals.error(Tr::tr("Each key must be a pair of variables, such as (0, 1)."));
        const int first = m_variables.of(isLinear ? key : pair[0]);
        const int second = isLinear ? first : m_variables.of(pair[1]);
        m_literals.expect(u':');
        const double value = m_literals.value().toDouble(NAN);
        if (!(std::abs(value) <= greatestCoefficient))
            throw m_literals.error(
                Tr::tr("Expected a number from %1 to %2.").arg(-greatestCoefficient).arg(greatestCoefficient));
        return {first, second, value};
    }

    const ReadOptions& m_options;
    ModelDraft m_draft;
    bool m_isTyped;
    PythonLiterals m_literals;
    Variables m_variables;
    PassedLines m_passed;
    bool m_hasBiases = false;
    bool m_hasPairs = false;
    bool m_pairsHaveTerms = false;
    bool m_hasRepeatedKey = false;
};

Input readPythonDict(const Head& head, const ReadOptions& options)
{
    // Counting keys is much quicker than reading them.
    const QByteArrayView text = head.text();
    qsizetype keys = 0;
    for (qsizetype colon = text.indexOf(':', 1); colon > 0; colon = text.indexOf(':', colon + 1)) {
        throwIfStopped(options.stop);
        keys += text[colon - 1] == ')';
        if (keys > maxTerms + maxVariables)
            throw tooManyTerms();
    }
    return DictReader(head, options).read();
}

} // namespace

extern const Format pythonDictFormat{"python", [] { return Tr::tr("Python dict {(i, j): value}: minimise"); },
                                     fitPythonDict, readPythonDict};

} // namespace annealscope
