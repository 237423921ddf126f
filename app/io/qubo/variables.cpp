#include "io/qubo/variables.h"

#include "io/text/json.h"
#include "io/text/limits.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <algorithm>

namespace annealscope {

int Variables::add(std::string label)
{
    if (std::ssize(m_labels) == maxVariables)
        throw FileError(Tr::tr("The model has more than the limit of %1 variables.").arg(maxVariables));
    m_labels.push_back(std::move(label));
    return static_cast<int>(m_labels.size()) - 1;
}

int Variables::of(std::int64_t number)
{
    const bool isSmall = number >= 0 && number <= maxVariables;
    if (isSmall && number >= std::ssize(m_bySmallNumber))
        m_bySmallNumber.resize(number + 1, -1);
    int& variable = isSmall ? m_bySmallNumber[number] : m_byNumber.try_emplace(number, -1).first->second;
    if (variable < 0) {
        variable = add(std::to_string(number));
        m_numbered.emplace_back(number, variable);
    }
    return variable;
}

int Variables::of(const QJsonValue& label)
{
    if (label.isDouble() && static_cast<double>(label.toInteger()) == label.toDouble())
        return of(std::int64_t{label.toInteger()});
    int& variable = label.isString() ? *m_byText.insert(label.toString(), m_byText.value(label.toString(), -1))
                                     : m_byJson.try_emplace(compactJson(label), -1).first->second;
    if (variable < 0)
        variable = add(compactJson(label));
    return variable;
}

void Variables::applyTo(ModelTerms& model, const std::stop_token& stop) &&
{
    if (m_numbered.size() < m_labels.size()) {
        model.labels = std::move(m_labels);
        return;
    }
    std::ranges::sort(m_numbered);
    std::vector<int> positions(m_labels.size());
    for (const auto& [number, variable] : m_numbered) {
        throwIfStopped(stop);
        positions[variable] = static_cast<int>(model.labels.size());
        model.labels.push_back(std::move(m_labels[variable]));
    }
    for (ModelTerms::Term& term : model.terms) {
        throwIfStopped(stop);
        term = {positions[term.first], positions[term.second], term.coefficient};
    }
}

QJsonValue labelIn(const Field& field)
{
    constexpr double maxExact = 9e15;
    if (field.value == std::floor(field.value) && std::abs(field.value) < maxExact)
        return static_cast<qint64>(field.value);
    return field.text.toString().replace(QStringLiteral("\"\""), QStringLiteral("\""));
}

} // namespace annealscope
