#pragma once

#include "io/qubo/model_terms.h"

#include <QStringList>

#include <optional>

namespace annealscope {

/// What a format has no syntax for, and so states in comments such as `offset : 1.5`.
class Remarks {
public:
    /// Which of them a format leaves open.
    enum class Scope : std::uint8_t {
        Offset,
        Vartype, ///< And the offset.
        All      ///< And labels, the scale and the sense.
    };

    explicit Remarks(Scope scope) : m_scope(scope) {}

    /// True if the text was applied. Throws FileError for a setting with a wrong value.
    bool take(QStringView text, int line);
    /// The same, with a note for what looks like a setting and was not applied.
    void takeComment(QStringView comment, int line);
    void stateVartype(Vartype vartype, int line);

    [[nodiscard]] std::optional<Vartype> vartype() const { return m_vartype; }
    /// Applies all but the variable type. Throws FileError.
    void applyTo(ModelTerms& model) const;
    /// For a model that was at last read so.
    [[nodiscard]] QStringList notes(Vartype vartype, Sense sense) const;

private:
    struct Label {
        int variable = 0;
        std::string json;
        int line = 0;
    };

    /// A comment that was not applied. One that agrees with how the model was read needs no note.
    struct Doubt {
        enum class About : std::uint8_t { Setting, Spins, Maximum };

        About about = About::Setting;
        int line = 0;
        QString text;
    };

    bool takeLabel(QStringView text, int line);
    bool takeSetting(const QString& key, const QString& value, bool hasSign, int line);
    bool takeVartype(const QString& value, bool isCertain, int line);
    void doubt(Doubt::About about, QStringView text, int line);

    Scope m_scope;
    std::optional<double> m_offset;
    int m_offsetLine = 0;
    double m_scale = 1;
    std::optional<Vartype> m_vartype;
    Sense m_sense = Sense::Minimize;
    std::vector<Label> m_labels;
    std::vector<Doubt> m_doubts;
};

} // namespace annealscope
