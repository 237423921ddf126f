#include "io/teaching/assessment_text.h"

#include "io/text/format.h"
#include "io/text/numbers.h"

namespace annealscope {
namespace {

QString firstFewOf(const QStringList& names)
{
    constexpr int mostNamed = 6;
    return names.mid(0, mostNamed).join(u", ") + (names.size() > mostNamed ? QStringLiteral(", …") : QString());
}

QString missingNames(const Verification& verification)
{
    QStringList names;
    for (const std::string& name : verification.missing)
        names << QString::fromStdString(name);
    return firstFewOf(names);
}

QString nameOutOfRange(const Assessment& assessment)
{
    return QString::fromStdString(
        assessment.reference->domain().namedVariables().at(assessment.verification.variableOutOfRange.value()).name);
}

void addWitness(Report& report, const QString& key, const Domain& reference,
                const std::optional<Verification::Witness>& witness)
{
    // Each insertion into a QJsonObject moves the keys after it, so they go in sorted.
    QVariantMap values;
    QStringList written;
    for (std::size_t index = 0;
         const NamedVariable& variable : witness ? reference.namedVariables() : std::vector<NamedVariable>()) {
        const double count = witness->values[index++];
        const double value = reference.statement.vartype == Vartype::Spin ? 2 * count - 1 : count;
        values.insert(QString::fromStdString(variable.name), value);
        written << QString::fromStdString(variable.name) + u'=' + exactText(value);
    }
    report.add(key, witness ? QJsonObject::fromVariantMap(values) : QJsonValue(), written.join(u' '));
    report.add(key + "_energy", witness && witness->energy ? *witness->energy : QJsonValue());
    report.add(key + "_objective", witness && witness->objective ? *witness->objective : QJsonValue());
}

} // namespace

QString AssessmentText::headline(const Assessment& assessment)
{
    using Ruling = Assessment::Ruling;
    switch (assessment.ruling) {
    case Ruling::Right: return tr("Right");
    case Ruling::Unknown: return tr("Unknown");
    case Ruling::BreaksRule:
        if (!assessment.verification.rule)
            return tr("Wrong: it goes past a bound");
        return (assessment.verification.isTie ? tr("Wrong: breaking “%1” ties with a right answer")
                                              : tr("Wrong: it breaks “%1”"))
            .arg(assessment.brokenFamily());
    case Ruling::NotOptimal: return tr("Wrong: its best is not optimal");
    case Ruling::MissesOptimum: return tr("Wrong: it shuts a right answer out");
    case Ruling::Mistake: return tr("The text has a mistake");
    case Ruling::OtherNames: return tr("Its variables have other names");
    case Ruling::OtherData: return tr("It does not take other data");
    case Ruling::Constraints: return tr("It declares constraints");
    case Ruling::Degree: return tr("It is not quadratic");
    case Ruling::AddedBits: return tr("It adds too many bits");
    }
    Q_UNREACHABLE();
}

QString AssessmentText::brokenRule(const Assessment& assessment)
{
    const Verification& verified = assessment.verification;
    if (!verified.rule) {
        return tr("It gives %1 the value %2, which the problem does not allow.")
            .arg(nameOutOfRange(assessment),
                 format::value(verified.counterexample->values[*verified.variableOutOfRange]));
    }
    const Domain& domain = assessment.reference->domain();
    const Wording& wording = kindOf(domain).wording();
    const std::vector<int>& members = domain.statement.constraints[*verified.rule].members;
    QStringList values;
    for (std::size_t index = 0; const NamedVariable& variable : domain.namedVariables()) {
        const double value = verified.counterexample->values[index++];
        if (value != 0 && !variable.bits.empty() && std::ranges::count(members, variable.bits.front().variable) > 0)
            values << QString::fromStdString(variable.name) + u'=' + format::value(value);
    }
    const QString name = wording.constraintName(domain, *verified.rule);
    return values.isEmpty() ? tr("It breaks “%1”.").arg(name)
                            : tr("It breaks “%1”, with %2.").arg(name, firstFewOf(values));
}

QString AssessmentText::energies(const Verification& verification)
{
    const std::optional<double> right = verification.rightAnswer ? verification.rightAnswer->energy : std::nullopt;
    if (!verification.rightAnswer)
        return tr("The problem itself has no feasible answer.");
    if (!right)
        return tr("The model forbids the right answer beside it.");
    const QString own = format::value(verification.counterexample->energy.value());
    return verification.isTie
               ? tr("Its energy is %1, the same as that of a right answer.").arg(own)
               : tr("Its energy is %1, and that of a right answer is %2.").arg(own, format::value(*right));
}

QString AssessmentText::finding(const Assessment& assessment)
{
    using Ruling = Assessment::Ruling;
    const Verification& verified = assessment.verification;
    const auto ofStray = [&](const QString& fault) {
        return QStringList{verified.isOfBestState
                               ? tr("One of the model's best states is no right answer.")
                               : tr("Sampling found a wrong state that the model rates as highly as a right "
                                    "answer, or more so. That proves it wrong."),
                           fault, energies(verified)}
            .join(u' ');
    };
    switch (assessment.ruling) {
    case Ruling::Right:
        return assessment.dataSets > 1
                   ? tr("Proved: with each of %1 sets of data, the model's best states are exactly the right answers.")
                         .arg(assessment.dataSets)
                   : tr("Proved: the model's best states are exactly the right answers.");
    case Ruling::Unknown:
        return tr("It is too large to decide in the time allowed, and sampling found no counterexample.");
    case Ruling::BreaksRule: return ofStray(brokenRule(assessment));
    case Ruling::NotOptimal:
        return ofStray(tr("It keeps every rule, but is worth %1, and the optimum is %2.")
                           .arg(format::value(verified.counterexample->objective.value_or(0)),
                                format::value(verified.rightAnswer->objective.value_or(0))));
    case Ruling::MissesOptimum:
        if (!verified.counterexample->energy || !verified.rightAnswer)
            return tr("This is a right answer, but the model forbids it.");
        return tr("This is a right answer, but not one of the model's best states. Its energy is %1, and that of "
                  "another is %2.")
            .arg(format::value(*verified.counterexample->energy), format::value(verified.rightAnswer->energy.value()));
    case Ruling::Mistake:
    case Ruling::OtherData: return assessment.detail;
    case Ruling::OtherNames:
        return tr("The model has none of the problem's variables: %1.").arg(missingNames(verified));
    case Ruling::Constraints:
        return tr("Here each rule is to be written as a penalty in the objective, and not with “s.t.”.");
    case Ruling::Degree:
        return tr("A QUBO has no product of three bits. Add a bit that stands for a product of two, and tie it with a "
                  "penalty.");
    case Ruling::AddedBits:
        return tr("It adds %1 bits to the problem's own, and %2 are allowed.")
            .arg(assessment.addedBits)
            .arg(assessment.mostAddedBits);
    }
    Q_UNREACHABLE();
}

QString AssessmentText::explanation(const Assessment& assessment)
{
    QStringList sentences;
    if (assessment.dataSet > 0 && assessment.ruling != Assessment::Ruling::Right)
        sentences << tr("With other data (set %1 of %2):").arg(assessment.dataSet + 1).arg(assessment.dataSets);
    sentences << finding(assessment);
    if (!assessment.verification.missing.empty() && assessment.ruling != Assessment::Ruling::OtherNames)
        sentences << tr("The model does not have %1, and so allows any value there.")
                         .arg(missingNames(assessment.verification));
    return sentences.join(u' ');
}

Report reportOf(const Assessment& assessment)
{
    const Verification& verified = assessment.verification;
    const Domain& reference = assessment.reference->domain();
    const QString outcome = rulingNames()[static_cast<int>(assessment.ruling)];
    Report report;
    report.add("verdict", verified.reason ? "wrong" : outcome);
    report.add("reason", verified.reason ? outcome : QJsonValue());
    report.add("rule", verified.rule                 ? QString::fromStdString(reference.constraintName(*verified.rule))
                       : verified.variableOutOfRange ? "bounds of " + nameOutOfRange(assessment)
                                                     : QJsonValue());
    addWitness(report, "counterexample", reference, verified.counterexample);
    addWitness(report, "right_answer", reference, verified.rightAnswer);
    report.add("proved_by", assessment.ruling == Assessment::Ruling::Unknown ? QJsonValue()
                            : verified.isOfBestState                         ? "best_states"
                                                                             : "comparison");
    return report;
}

} // namespace annealscope
