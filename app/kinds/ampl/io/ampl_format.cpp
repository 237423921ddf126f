#include "annealscope/kinds/ampl/ampl_domain.h"
#include "annealscope/mathprog/rewriting.h"
#include "annealscope/mathprog/script.h"
#include "io/disk/loading.h"
#include "io/reading/formats.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

using mathprog::Token;

/// With the line breaks that an editor has.
std::string plainLines(QByteArrayView text)
{
    return text.toByteArray().replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

/// The first few, each as one character: n for a name, 0 for a number, s for a string, S for a sum, k for an opening
/// `minimize` or the like, or a mark's own first. A character that starts no token ends it with ?.
QString shapeOfStart(std::string_view text, std::string& firstWord)
{
    constexpr int mostTokens = 400;
    QString shape;
    try {
        mathprog::Lexer lexer(text);
        for (Token token = lexer.next(); token.kind != Token::Kind::End && shape.size() < mostTokens;
             token = lexer.next()) {
            if (token.kind == Token::Kind::Comment)
                continue;
            firstWord = shape.isEmpty() ? token.text : firstWord;
            const bool isSense = shape.isEmpty()
                                 && QStringList{"min", "max", "minimize", "maximize", "minimise", "maximise"}.contains(
                                     QLatin1String(token.text.c_str()));
            shape += QLatin1Char(isSense                               ? 'k'
                                 : token.is("sum") || token.is("prod") ? 'S'
                                 : token.kind == Token::Kind::Mark     ? token.text.front()
                                                                       : "n0s"[static_cast<int>(token.kind)]);
        }
    } catch (const mathprog::Mistake&) {
        shape += u'?';
    }
    return shape;
}

bool isWellFormed(QByteArrayView text)
try {
    std::ignore = mathprog::parse(plainLines(text));
    return true;
} catch (const mathprog::Mistake&) {
    return false;
}

Fit fitModel(const Head& head)
{
    static const QRegularExpression declaration(QStringLiteral(R"(^nn(s?[{;,<>=n]|:=?).*[;{]|^nn[;{])"));
    static const QRegularExpression statement(QStringLiteral(R"(^[kn][^;:,].*;)"));
    static const QRegularExpression opensLikeFormula(
        QStringLiteral(R"(^(n[=:]|k(n?:)?)?[-+(]*(S\{|[n0]([-+*/^\[()]|n[-+*])))"));
    static const QRegularExpression algebra(QStringLiteral(R"(\)\^|n\^0|[0n)\]]\*[n(]|[n\]]\+[n0(]|0\+n|S\{)"));
    static const QRegularExpression table(QStringLiteral(R"(00|n0|\*\*|--|\+\+|^[^\[({]*,)"));
    static const QRegularExpression joinsName(QStringLiteral(R"([n\]][-+*/^<>=]|[-+*/][n(]|S\{)"));
    // One line of a large Sudoku has letters too, and may have - or * for its empty cells.
    static const QRegularExpression cells(QStringLiteral(R"(\A\s*[-*0-9A-Pa-px]{16,}\s*\z)"));
    const QByteArrayView start = head.text().first(std::min<qsizetype>(head.text().size(), 200'000));
    std::string first;
    const QString shape = shapeOfStart({start.data(), static_cast<std::size_t>(start.size())}, first);
    const QString keyword = QString::fromStdString(first);
    // An LP file starts with `minimize` too, but has no semicolon.
    if (QStringList{"set", "param", "var", "table", "option"}.contains(keyword)
            ? shape.contains(declaration)
            : QStringList{"minimize", "maximize", "s.t.", "subject", "printf", "display", "check"}.contains(keyword)
                  && shape.contains(statement))
        return Fit::Banner;
    if (!shape.contains(opensLikeFormula) || !shape.contains(joinsName) || head.start().contains(cells))
        return Fit::No;
    const bool hasFormulasOperators = shape.contains(algebra) && (shape.contains(u"S{") || !shape.contains(table));
    return hasFormulasOperators || (head.text().size() == start.size() && isWellFormed(start)) ? Fit::Heading : Fit::No;
}

/// The text of the model with all that the options ask for written into it.
class Composition {
public:
    explicit Composition(QByteArrayView text) : m_text(plainLines(text)) {}

    [[nodiscard]] const std::string& text() const { return m_text; }

    void follow(const ReadOptions& options)
    {
        if (!options.dataPath.isEmpty()) {
            m_text = mathprog::withoutData(m_text);
            m_linesOfModel = std::ranges::count(m_text, '\n');
            m_dataPath = options.dataPath;
            try {
                m_text += plainLines(loadText(m_dataPath, options.stop));
            } catch (const FileError& error) {
                throw FileError(messageIn(m_dataPath, error));
            }
        }
        for (const auto& [name, value] : options.parameters)
            m_text = mathprog::withParameter(m_text, name.toStdString(), value.toStdString());
        for (const auto& [name, weight] : options.softRows) {
            const mathprog::Script script = mathprog::parse(m_text);
            m_text.insert(script.endOfData,
                          QString("\n# soft: " + name.simplified() + u' ' + exactText(weight) + u'\n').toStdString());
        }
    }

    /// With its place in the file that it is about.
    [[nodiscard]] QString describe(mathprog::Remark remark) const
    {
        std::size_t start = 0;
        for (auto lines = m_linesOfModel; lines > 0; --lines)
            start = m_text.find('\n', start) + 1;
        if (m_dataPath.isEmpty() || static_cast<std::size_t>(remark.span.begin) < start)
            return annealscope::describe(remark, m_text);
        remark.span.begin -= static_cast<int>(start);
        return m_dataPath + ": " + annealscope::describe(remark, std::string_view(m_text).substr(start));
    }

private:
    std::string m_text;
    QString m_dataPath;
    std::ptrdiff_t m_linesOfModel = 0;
};

Input readModel(const Head& head, const ReadOptions& options)
{
    if (head.text().size() > mathprog::most::bytes)
        throw FileError(describe({{}, mathprog::say::tooLong, {std::to_string(mathprog::most::bytes)}}, {}));
    Composition composed(head.text());
    try {
        composed.follow(options);
        const std::shared_ptr<const AmplDomain> model = translateWithVariables(composed.text(), options.stop);
        QStringList notes;
        for (const mathprog::Remark& note : model->expansion().notes)
            notes << composed.describe(note);
        return problemInput(model, notes, options);
    } catch (const mathprog::Mistake& mistake) {
        throw MistakenModel(composed.describe(mistake.remark), QString::fromStdString(composed.text()));
    } catch (const Stopped&) {
        throwIfStopped(options.stop);
        throw;
    }
}

} // namespace

extern const Format amplFormat{"ampl", [] { return Tr::tr("MathProg or AMPL: a model as text, or a formula"); },
                               fitModel, readModel};

} // namespace annealscope
