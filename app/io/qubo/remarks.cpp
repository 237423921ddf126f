#include "io/qubo/remarks.h"

#include "io/text/json.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace annealscope {
namespace {

constexpr int maxRemarkSize = 500;

QRegularExpression anyCase(const char* pattern)
{
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption);
}

FileError invalidSetting(const QString& key, const QString& value, int line)
{
    return errorAt(line, Tr::tr("\"%1\" is not a valid %2.").arg(excerpt(value), key));
}

} // namespace

bool Remarks::take(QStringView text, int line)
{
    if (m_scope == Scope::All && takeLabel(text, line))
        return true;
    // A key counts only at the start of a clause: an "index offset" or a "coupling constant" is something else.
    static const QRegularExpression setting = anyCase(
        R"((?:^[#%\s]*+|[,;(]\s*+|(?<=\d|spin|binary)\s++)(?:(?:objective|energy|constant)[ _]?)?)"
        R"((offset|constant|const|scale|annealscope_sense|定数項?|オフセット)(?:[ _]term)?(?:\s*+([:=])\s*+|[\s,;]++))"
        R"(([^\s;()]+?)(?=[,;\s]*+$|[,;]\s|\s*+[()]|\s++\w++=))");
    static const QRegularExpression vartype =
        anyCase(R"((?:\bvar(?:iable)?[ _]?type(?:\s*+([:=])|\s++is\b|[\s,;])\s*+|^[#%\s]*+(?=(?:spin|binary)s?\s*+$)))"
                R"(['"]?(?:dimod\.)?(?:Vartype\.)?(\w++))");
    const QString plain = text.left(maxRemarkSize).toString().normalized(QString::NormalizationForm_KC);
    bool isApplied = false;
    for (const QRegularExpressionMatch& match : setting.globalMatch(plain))
        isApplied |= takeSetting(match.captured(1).toLower(), match.captured(3), match.hasCaptured(2), line);
    if (const QRegularExpressionMatch match = vartype.match(plain); match.hasMatch() && m_scope != Scope::Offset)
        isApplied |= takeVartype(match.captured(2), match.hasCaptured(1), line);
    return isApplied;
}

void Remarks::takeComment(QStringView comment, int line)
{
    const bool isApplied = take(comment, line);
    if (isApplied && !m_labels.empty() && m_labels.back().line == line)
        return;
    static const QRegularExpression offset = anyCase(R"((offset|\bconst(ant)?\b|定数|オフセット)(\s*[:=]|.*\d))");
    static const QRegularExpression setting =
        anyCase(R"(\bscale\s*([:=]|[-\d.]+\s*$)|\bvar(iable)?[ _]?type\b|^\s*label \d+\s*[:=]|annealscope_sense)");
    static const QRegularExpression spins = anyCase(R"(\b(spins?|ising)\b|スピン|イジング)");
    static const QRegularExpression maximum = anyCase(R"(\bmaximi[sz]|\bsense\s*[:=]\s*max|最大化)");
    const QString plain = comment.left(maxRemarkSize).toString();
    if ((m_offsetLine != line && offset.match(plain).hasMatch()) || (!isApplied && setting.match(plain).hasMatch()))
        doubt(Doubt::About::Setting, comment, line);
    else if (!isApplied && spins.match(plain).hasMatch())
        doubt(Doubt::About::Spins, comment, line);
    else if (maximum.match(plain).hasMatch())
        doubt(Doubt::About::Maximum, comment, line);
}

bool Remarks::takeLabel(QStringView text, int line)
{
    if (!text.trimmed().startsWith(u"label ", Qt::CaseInsensitive))
        return false;
    static const QRegularExpression form = anyCase(R"(^\s*label (\d{1,9})\s*[:=]\s*(\S.*)$)");
    const QRegularExpressionMatch match = form.match(text.toString());
    const QJsonValue label = jsonValueOf(match.captured(2).toStdString());
    if (label.isUndefined())
        return false;
    m_labels.push_back({match.captured(1).toInt(), compactJson(label), line});
    return true;
}

bool Remarks::takeSetting(const QString& key, const QString& value, bool hasSign, int line)
{
    const bool isSense = key == u"annealscope_sense";
    if ((isSense || key == u"scale") && (m_scope != Scope::All || !hasSign))
        return false;
    if (isSense) {
        const std::optional<Sense> sense = fromName<Sense>(value);
        if (!sense)
            throw invalidSetting(key, value, line);
        m_sense = *sense;
        return true;
    }
    // Words are prose, as in "scale: small". A spoilt number is a fault.
    static const QRegularExpression numeric = anyCase(R"(^[-+]?([\d.,]+(e[-+]?\d+)?|nan|inf)$)");
    const std::optional<double> number = parseNumber(value);
    if (!number && !(hasSign && numeric.match(value).hasMatch()))
        return false;
    if (!number || std::abs(*number) > greatestCoefficient)
        throw invalidSetting(key, value, line);
    if (key == u"scale") {
        m_scale = *number;
        return true;
    }
    if (m_offset.value_or(*number) != *number)
        throw errorAt(line, Tr::tr("Line %1 gives another constant. Keep one of the two.").arg(m_offsetLine));
    m_offset = number;
    m_offsetLine = line;
    return true;
}

bool Remarks::takeVartype(const QString& value, bool isCertain, int line)
{
    const auto isAmong = [&](const QStringList& names) { return names.contains(value, Qt::CaseInsensitive); };
    const bool isSpin = isAmong({"spin", "spins", "ising"});
    if (isSpin || isAmong({"binary", "qubo", "bool", "boolean", "bits"})) {
        stateVartype(isSpin ? Vartype::Spin : Vartype::Binary, line);
        return true;
    }
    if (isCertain && isAmong({"integer", "discrete", "real"}))
        throw invalidSetting(QStringLiteral("vartype"), value, line);
    return false;
}

void Remarks::stateVartype(Vartype vartype, int line)
{
    if (m_vartype.value_or(vartype) != vartype)
        throw errorAt(line, Tr::tr("The file says both that its variables are spins and that they are bits."));
    m_vartype = vartype;
}

void Remarks::doubt(Doubt::About about, QStringView text, int line)
{
    constexpr int maxOfAKind = 5;
    if (std::ranges::count(m_doubts, about, &Doubt::about) < maxOfAKind)
        m_doubts.push_back({about, line, excerpt(text.trimmed())});
}

void Remarks::applyTo(ModelTerms& model) const
{
    for (const auto& [variable, json, line] : m_labels) {
        if (variable >= std::ssize(model.labels))
            throw errorAt(line, Tr::tr("The model has no variable %1 to label.").arg(variable));
        model.labels[variable] = json;
    }
    model.offset += m_offset.value_or(0);
    if (m_sense == Sense::Maximize)
        model.sense = Sense::Maximize;
    if (m_scale != 1)
        model.scale(m_scale);
}

QStringList Remarks::notes(Vartype vartype, Sense sense) const
{
    QStringList notes;
    for (const auto& [about, line, text] : m_doubts) {
        const bool agrees = (about == Doubt::About::Spins && (vartype == Vartype::Spin || m_vartype))
                            || (about == Doubt::About::Maximum && sense == Sense::Maximize);
        if (!agrees)
            notes << Tr::tr("The comment on line %1, \"%2\", was not applied to the model.").arg(line).arg(text);
    }
    if (m_scale != 1)
        notes << Tr::tr("The model was multiplied by %1, the scale that its comment gives.").arg(exactText(m_scale));
    return notes;
}

} // namespace annealscope
