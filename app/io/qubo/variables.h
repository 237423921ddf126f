#pragma once

#include "io/qubo/model_terms.h"
#include "io/reading/row.h"

#include <QHash>
#include <QJsonValue>

#include <unordered_map>

namespace annealscope {

/// Numbers a model's variables as their labels turn up. Throws FileError past the limit.
class Variables {
public:
    [[nodiscard]] int of(std::int64_t number);
    [[nodiscard]] int of(const QJsonValue& label);

    /// Labels the model's variables. If all the labels are whole numbers, it puts them in ascending order.
    void applyTo(ModelTerms& model, const std::stop_token& stop) &&;

private:
    int add(std::string label);

    std::vector<std::string> m_labels;
    std::vector<std::pair<std::int64_t, int>> m_numbered; ///< A number, and its variable.
    std::vector<int> m_bySmallNumber;                     ///< Much quicker than a hash. -1 if not yet seen.
    std::unordered_map<std::int64_t, int> m_byNumber;
    QHash<QString, int> m_byText;
    std::unordered_map<std::string, int> m_byJson;
};

/// A whole number stays one. Anything else is text.
[[nodiscard]] QJsonValue labelIn(const Field& field);

} // namespace annealscope
