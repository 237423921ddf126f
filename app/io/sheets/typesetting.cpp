#include "io/sheets/typesetting.h"

#include "io/text/source.h"
#include "io/text/tr.h"

#include <QMap>

namespace annealscope {
namespace {

enum class Spacing : std::uint8_t { None, Operator, Relation };

struct Glyph {
    QString markup;
    Spacing spacing = Spacing::None;
};

const QMap<QString, Glyph>& glyphsOfCommands()
{
    static const QMap<QString, Glyph> table = [] {
        QMap<QString, Glyph> all{{"sum", {"<big>Σ</big>"}},
                                 {"prod", {"<big>Π</big>"}},
                                 {"le", {"≤", Spacing::Relation}},
                                 {"ge", {"≥", Spacing::Relation}},
                                 {"ne", {"≠", Spacing::Relation}},
                                 {"in", {"∈", Spacing::Relation}},
                                 {"to", {"→", Spacing::Relation}},
                                 {"cdot", {"·", Spacing::Operator}},
                                 {"times", {"×", Spacing::Operator}},
                                 {"pm", {"±", Spacing::Operator}},
                                 {"dots", {"…"}},
                                 {"infty", {"∞"}},
                                 {"forall", {"∀"}},
                                 {"min", {"min&nbsp;"}},
                                 {"max", {"max&nbsp;"}},
                                 {"exp", {"exp"}},
                                 {"left", {}},
                                 {"right", {}},
                                 {"quad", {"&nbsp; &nbsp;"}},
                                 {",", {"&nbsp;"}},
                                 {"\\", {"<br>"}},
                                 {"{", {"&#123;"}},
                                 {"}", {"&#125;"}},
                                 {"Delta", {"Δ"}},
                                 {"Gamma", {"Γ"}}};
        for (const auto& [name, letter] : {std::pair{"alpha", u'α'},
                                           {"beta", u'β'},
                                           {"gamma", u'γ'},
                                           {"delta", u'δ'},
                                           {"lambda", u'λ'},
                                           {"mu", u'μ'},
                                           {"pi", u'π'},
                                           {"sigma", u'σ'},
                                           {"tau", u'τ'}})
            all.insert(name, {QStringLiteral("<i>%1</i>").arg(QChar(letter))});
        for (const auto& [other, name] :
             {std::pair{"leq", "le"}, {"geq", "ge"}, {"neq", "ne"}, {"ldots", "dots"}, {"cdots", "dots"}})
            all.insert(other, all.value(name));
        return all;
    }();
    return table;
}

class Typesetter {
public:
    Typesetter(QStringView formula, int line) : m_rest(formula), m_line(line) {}

    QString whole()
    {
        QString markup = sequence(0, false);
        if (!m_rest.isEmpty())
            throw unbalanced();
        return markup;
    }

private:
    [[nodiscard]] FileError unbalanced() const
    {
        return errorAt(m_line, Tr::tr("In this formula a brace has no partner, or something lacks its argument."));
    }

    bool accept(QChar wanted)
    {
        m_rest = m_rest.trimmed();
        const bool isThere = m_rest.startsWith(wanted);
        m_rest = m_rest.sliced(isThere ? 1 : 0);
        return isThere;
    }

    /// Up to a closing brace. An index is set tight, and a line breaks only after a relation or an operator.
    QString sequence(int depth, bool isTight)
    {
        QString markup;
        bool followsOperand = false;
        for (m_rest = m_rest.trimmed(); !m_rest.isEmpty() && m_rest.front() != u'}'; m_rest = m_rest.trimmed()) {
            if (accept(u'^')) {
                markup += "<sup>" + item(depth + 1, true).markup + "</sup>";
            } else if (accept(u'_')) {
                markup += "<sub>" + item(depth + 1, true).markup + "</sub>";
            } else {
                const auto [text, spacing] = item(depth + 1, isTight);
                const bool isSpaced =
                    !isTight && (spacing == Spacing::Relation || (spacing == Spacing::Operator && followsOperand));
                markup += isSpaced ? "&nbsp;" + text + u' ' : text;
                followsOperand = spacing == Spacing::None && text != u"(";
            }
        }
        return markup;
    }

    Glyph item(int depth, bool isTight)
    {
        constexpr int deepest = 20;
        if (depth > deepest)
            throw errorAt(m_line, Tr::tr("Tags are nested deeper than the limit of %1.").arg(deepest));
        if (accept(u'{')) {
            QString markup = sequence(depth, isTight);
            if (!accept(u'}'))
                throw unbalanced();
            return {std::move(markup)};
        }
        if (m_rest.isEmpty() || m_rest.front() == u'}')
            throw unbalanced();
        const QChar first = take(1).front();
        if (first == u'\\')
            return command(depth, isTight);
        if (first.isLetter() && first.unicode() < 0x3000) // Japanese has no italics
            return {QStringLiteral("<i>%1</i>").arg(first)};
        if (first == u',' && !isTight)
            return {", "};
        return {first == u'-' ? QStringLiteral("−") : QString(first).toHtmlEscaped(),
                QStringView(u"=<>≤≥≠").contains(first) ? Spacing::Relation
                : QStringView(u"+-−").contains(first)  ? Spacing::Operator
                                                       : Spacing::None};
    }

    QStringView take(qsizetype count)
    {
        const QStringView taken = m_rest.first(count);
        m_rest = m_rest.sliced(count);
        return taken;
    }

    Glyph command(int depth, bool isTight)
    {
        const auto letters =
            std::ranges::find_if_not(m_rest, [](QChar each) { return each.isLetter() && each.unicode() < 0x80; })
            - m_rest.begin();
        const QString name = take(std::min<qsizetype>(std::max<qsizetype>(letters, 1), m_rest.size())).toString();
        if (name == u"text" || name == u"mathrm") {
            if (!m_rest.startsWith(u'{') || !m_rest.contains(u'}'))
                throw unbalanced();
            return {take(m_rest.indexOf(u'}') + 1).sliced(1).chopped(1).toString().toHtmlEscaped()};
        }
        if (name == u"frac") {
            const auto part = [&] {
                const qsizetype before = m_rest.trimmed().size();
                const QString markup = item(depth + 1, isTight).markup;
                return before - m_rest.size() > 3 && markup.toDouble() == 0 ? u'(' + markup + u')' : markup;
            };
            const QString above = part();
            return {above + u'/' + part()};
        }
        if (!glyphsOfCommands().contains(name)) {
            throw errorAt(m_line,
                          Tr::tr("“%1” means nothing here. Expected one of %2.")
                              .arg(u'\\' + excerpt(name),
                                   u'\\' + (glyphsOfCommands().keys() << "frac" << "mathrm" << "text").join(u" \\")));
        }
        return glyphsOfCommands()[name];
    }

    QStringView m_rest;
    int m_line;
};

} // namespace

QString typeset(QStringView formula, int line)
{
    return Typesetter(formula, line).whole();
}

} // namespace annealscope
