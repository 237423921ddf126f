#include "annealscope/kinds/clauses/clause_domain.h"
#include "io/kinds/graph_json.h"
#include "io/reading/formats.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

class CnfReader {
public:
    CnfReader(const Head& head, const ReadOptions& options) : m_lines(head.text(), {options.stop, options.progress}) {}

    Input read(const ReadOptions& options) &&
    {
        bool hasEnded = false;
        while (m_lines.next()) {
            const QString text = m_lines.text().toString().simplified();
            const bool isComment = text.startsWith(u'c', Qt::CaseInsensitive) || text.startsWith(u'#');
            if (text.isEmpty() || isComment || (hasEnded && text == u"0"))
                continue;
            // SATLIB's files end with a percent sign and a 0.
            if (text == u"%" && m_headerLine > 0)
                hasEnded = true;
            else if (hasEnded || (m_headerLine == 0 && !text.startsWith(u"p ", Qt::CaseInsensitive)))
                m_passed.add(m_lines.number());
            else if (m_headerLine == 0)
                readHeader(text.split(u' '));
            else
                readLiterals(text);
        }
        if (m_headerLine == 0)
            throw errorAt(1, Tr::tr("Expected \"%1\".").arg(headerForm));
        if (!m_open.empty())
            throw errorAt(m_lines.number(), Tr::tr("The last clause does not end with 0, and so may be cut short."));
        if (std::ssize(m_formula.clauses) != m_promised)
            throw errorAt(m_headerLine, Tr::tr("The header promises %1 clauses, but the file has %2.")
                                            .arg(m_promised)
                                            .arg(m_formula.clauses.size()));
        return problemInput(makeDomain<ClauseDomain>(std::move(m_formula)), m_passed.notes(), options);
    }

private:
    static constexpr const char* headerForm = "p cnf variables clauses";

    void readHeader(const QStringList& words)
    {
        m_headerLine = m_lines.number();
        const std::int64_t variables = parseWholeNumber(words.value(2)).value_or(0);
        m_promised = parseWholeNumber(words.value(3)).value_or(0);
        if (words.size() != 4 || words[1].compare(u"cnf", Qt::CaseInsensitive) != 0 || variables < 1 || m_promised < 1)
            throw errorAt(m_headerLine, Tr::tr("Expected \"%1\".").arg(headerForm));
        if (variables > Clauses::mostVariables)
            throw errorAt(
                m_headerLine,
                pastLimit(Tr::tr("Variables"), static_cast<double>(variables), Clauses::mostVariables).message());
        if (m_promised > Clauses::mostClauses)
            throw errorAt(
                m_headerLine,
                pastLimit(Tr::tr("Clauses"), static_cast<double>(m_promised), Clauses::mostClauses).message());
        m_formula.variables = static_cast<int>(variables);
    }

    void readLiterals(const QString& text)
    {
        if (m_lines.isCut())
            throw lineTooLong(m_lines.number());
        for (const QStringView word : QStringView(text).split(u' ')) {
            const std::optional<std::int64_t> literal = parseWholeNumber(word);
            if (!literal || *literal > m_formula.variables || *literal < -m_formula.variables)
                throw errorAt(m_lines.number(), Tr::tr("\"%1\" is not a whole number from %2 to %3.")
                                                    .arg(excerpt(word), QString::number(-m_formula.variables),
                                                         QString::number(m_formula.variables)));
            if (++m_literals > maxTerms)
                throw errorAt(m_lines.number(), pastLimit(Tr::tr("Literals"), m_literals, maxTerms).message());
            if (*literal != 0)
                m_open.push_back(static_cast<int>(*literal));
            else
                m_formula.clauses.push_back(std::exchange(m_open, {}));
            if (std::ssize(m_formula.clauses) > m_promised)
                throw errorAt(m_lines.number(), Tr::tr("The header promises only %1 clauses.").arg(m_promised));
        }
    }

    Lines m_lines;
    Clauses m_formula;
    std::vector<int> m_open;
    int m_headerLine = 0;
    std::int64_t m_promised = 0;
    int m_literals = 0;
    PassedLines m_passed;
};

Fit fitCnf(const Head& head)
{
    static const QRegularExpression header(R"((^|[\r\n])\s*p\s+cnf\s+\d)", QRegularExpression::CaseInsensitiveOption);
    // The header may stand below pages of comments.
    const QString firstRow = head.rows().empty() ? QString() : head.rows().front().text.left(40);
    return header.match(head.start()).hasMatch() || header.match(firstRow).hasMatch() ? Fit::Banner : Fit::No;
}

} // namespace

extern const Format cnfFormat{
    "cnf", [] { return Tr::tr("DIMACS CNF: clauses to satisfy"); }, fitCnf,
    [](const Head& head, const ReadOptions& options) { return CnfReader(head, options).read(options); }};

} // namespace annealscope
