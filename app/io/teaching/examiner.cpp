#include "io/teaching/examiner.h"

#include "annealscope/kinds/ampl/ampl_domain.h"
#include "annealscope/mathprog/rewriting.h"
#include "annealscope/run/exact_check.h"
#include "io/reading/input.h"
#include "io/sheets/xml_cursor.h"
#include "io/teaching/assessment_text.h"
#include "io/text/messages.h"
#include "io/text/source.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

std::shared_ptr<const Problem> withoutPenalties(const SharedDomain& domain, const std::stop_token& stop)
{
    Formulation bare = formulationOfRun(*domain, withConstrainedMethod({}));
    // A counterexample may go against a bit that the rules settle, and a guessed group is no rule.
    bare.fix = bare.infersGroups = false;
    return std::make_shared<const Problem>(domain, bare, stop);
}

/// Throws FileError, with the place in the text that results.
SharedDomain underData(const QString& model, const Exercise& exercise, int dataSet, const std::stop_token& stop)
{
    std::string text;
    try {
        text = mathprog::withData(model.toStdString(), exercise.data[dataSet].text.toStdString(),
                                  exercise.reference.toStdString());
        return translateWithVariables(text, stop);
    } catch (const mathprog::Mistake& mistake) {
        // The line would be that of a text which nobody sees, so what stands there is quoted instead.
        const auto begin = static_cast<std::size_t>(mistake.remark.span.begin);
        const QString rest =
            begin < text.size() ? QString::fromStdString(text.substr(begin)).section(u'\n', 0, 0) : QString();
        const QString cause = describe(mistake.remark, {});
        throw FileError(rest.isEmpty() ? cause : Tr::tr("%1 (at “%2”)").arg(cause, excerpt(rest)));
    }
}

int declaredConstraints(const Domain& model)
{
    return static_cast<int>(std::ssize(model.statement.constraints) - std::ssize(model.products()));
}

} // namespace

SharedDomain problemInText(const QString& text, const std::stop_token& stop)
{
    return readText(text, {.stop = stop}).problemAt(0);
}

Examiner::Examiner(const SharedDomain& reference, const std::stop_token& stop)
    : m_references{withoutPenalties(reference, stop)}
{
}

Examiner::Examiner(std::shared_ptr<const Exercise> exercise, const std::stop_token& stop)
    : m_exercise(std::move(exercise))
{
    const std::vector<Exercise::Data>& data = m_exercise->data;
    for (int set = 0; set < std::max<int>(static_cast<int>(data.size()), 1); ++set) {
        try {
            m_references.push_back(withoutPenalties(data.empty()
                                                        ? problemInText(m_exercise->reference, stop)
                                                        : underData(m_exercise->reference, *m_exercise, set, stop),
                                                    stop));
        } catch (const FileError& error) {
            throw errorAt(data.empty() ? m_exercise->line : data[set].line,
                          Tr::tr("The reference cannot be read. %1").arg(error.message()));
        }
    }
}

Assessment Examiner::assess(const Setup& setup, double seconds, const std::stop_token& stop) const
{
    using Ruling = Assessment::Ruling;
    const auto dataSets = static_cast<int>(m_exercise->data.size());
    SharedDomain model = setup.domain;
    try {
        if (setup.typed)
            model = translateWithVariables(setup.typed->toStdString(), stop);
    } catch (const mathprog::Mistake& mistake) {
        // Data that the student has deleted is no mistake, as the exercise brings its own.
        if (dataSets == 0 || std::string_view(mistake.remark.text) != mathprog::say::noData)
            return {Ruling::Mistake, describe(mistake.remark, setup.typed->toStdString())};
    }
    const AmplDomain* written = model ? asWritten(*model) : nullptr;
    if (dataSets > 0 && !written && !setup.typed)
        return {Ruling::OtherData, Tr::tr("Only a model that is written as text can take other data."), 0, dataSets};
    const QString text = setup.typed.value_or(written ? QString::fromStdString(written->text()) : QString());
    Assessment found;
    for (int set = 0; set == 0 || (set < dataSets && found.ruling == Ruling::Right); ++set) {
        SharedDomain instance = model;
        try {
            if (dataSets > 0)
                instance = underData(text, *m_exercise, set, stop);
        } catch (const FileError& error) {
            return {Ruling::OtherData, error.message(), set, dataSets};
        }
        found = assessOn(set, instance, seconds, stop);
        found.detail = set > 0 ? m_exercise->data[set].text : QString();
    }
    return found;
}

Assessment Examiner::assessOn(int dataSet, const SharedDomain& model, double seconds, const std::stop_token& stop) const
{
    using Ruling = Assessment::Ruling;
    const Exercise& exercise = *m_exercise;
    Assessment found{
        .dataSet = dataSet, .dataSets = static_cast<int>(exercise.data.size()), .reference = m_references[dataSet]};
    const auto failing = [&](Ruling ruling) {
        found.ruling = ruling;
        return found;
    };
    if (exercise.form != Exercise::Form::Any && declaredConstraints(*model) > 0)
        return failing(Ruling::Constraints);
    if (exercise.form == Exercise::Form::Qubo && !model->products().empty())
        return failing(Ruling::Degree);

    found.verification = verifyModel(model, found.reference->source(), seconds, stop);
    const Verification& verified = found.verification;
    if (!verified.missing.empty() && verified.missing.size() == found.reference->domain().namedVariables().size()) {
        found.verification = {.missing = verified.missing}; // its counterexample would say nothing of the model
        return failing(Ruling::OtherNames);
    }
    if (verified.reason)
        return failing(std::array{Ruling::BreaksRule, Ruling::NotOptimal, Ruling::MissesOptimum}.at(
            static_cast<std::size_t>(*verified.reason)));

    found.addedBits = verified.ownBits + static_cast<int>(model->products().size());
    const std::optional<int> cap = !exercise.data.empty() && exercise.data[dataSet].addedBits
                                       ? exercise.data[dataSet].addedBits
                                       : exercise.addedBits;
    if (cap && declaredConstraints(*model) > 0) {
        const Encoding encoding(model, {});
        found.addedBits += encoding.size() - encoding.ownBits();
    }
    found.mostAddedBits = cap.value_or(found.addedBits);
    return failing(found.addedBits > found.mostAddedBits              ? Ruling::AddedBits
                   : verified.verdict == Verification::Verdict::Right ? Ruling::Right
                                                                      : Ruling::Unknown);
}

void checkExercises(const Sheet& sheet, const std::stop_token& stop)
{
    for (const Step& step : sheet.steps) {
        for (const Task& task : step.tasks) {
            if (!task.exercise)
                continue;
            const Examiner examiner(task.exercise, stop);
            QStringList families;
            for (const std::string& family : examiner.firstReference().statement.families)
                families << QString::fromStdString(family);
            for (const Hint& hint : task.hints) {
                for (const Clause& clause : hint.when) {
                    if (clause.left.name == u"broken" && !families.contains(clause.left.argument))
                        throw unknownName(clause.left.line, clause.left.argument, families);
                }
            }
            if (task.exercise->answer.isEmpty())
                continue;
            const Assessment found =
                examiner.assess({.name = {}, .typed = task.exercise->withFirstData(task.exercise->answer)},
                                Examiner::secondsForExercise, stop);
            if (found.ruling != Assessment::Ruling::Right) {
                throw errorAt(task.exercise->line,
                              Tr::tr("The model answer does not pass. %1").arg(AssessmentText::explanation(found)));
            }
        }
    }
}

} // namespace annealscope
