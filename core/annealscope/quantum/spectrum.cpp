#include "annealscope/quantum/spectrum.h"

#include "annealscope/basics/stopping.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <random>
#include <stdexcept>
#include <utility>

#include <Eigen/Eigenvalues>
#include <span>

// Finds the lowest eigenvalues of H(s), and the least gap between them.
//
// H has 2^n rows, too many for a dense solver beyond a few variables, but applying it to a vector is cheap. LOBPCG
// needs no more than that. It keeps a block of vectors, and at each iteration takes the best ones from the span of that
// block, its residuals and its last moves. A block is needed because symmetry makes eigenvalues coincide, and a method
// with one vector would find only one of those. The gap is computed on a grid of s, and each dip in it is then narrowed
// by a golden-section search.
//
// The vectors are the columns of an Eigen matrix, with a row for each state.
//
// Source: Knyazev, "Toward the optimal preconditioned eigensolver: locally optimal block preconditioned conjugate
// gradient method" (2001).

namespace annealscope {
namespace {

using Matrix = Eigen::MatrixXd;

/// Finds the lowest eigenvalues at one s after another. Each search starts from the vectors that the last one found.
class LevelSolver {
public:
    LevelSolver(const StateSpace& space, std::stop_token stop)
        : m_space(space), m_wanted(std::min(space.statesAt(0) + 2, space.size())), m_excess(space.size()),
          m_stop(std::move(stop))
    {
        for (int state = 0; state < space.size(); ++state)
            m_excess[state] = space.excess(state);
    }

    /// The lowest eigenvalues of H(s) in ascending order, less the lowest.
    std::vector<double> levelsAt(double s)
    {
        assert(s >= 0 && s <= 1 && m_wanted > m_space.statesAt(0));
        Eigen::VectorXd values;
        if (s == 1) {
            values = m_excess;
            std::ranges::sort(std::span(values.data(), values.size()));
        } else if (m_space.size() <= std::max(32, 4 * (m_wanted + spare))) {
            values = Eigen::SelfAdjointEigenSolver<Matrix>(applied(s, Matrix::Identity(m_space.size(), m_space.size())))
                         .eigenvalues();
        } else {
            values = iterate(s);
        }
        std::vector<double> levels(m_wanted);
        for (int level = 0; level < m_wanted; ++level)
            levels[level] = values[level] - values[0];
        return levels;
    }

private:
    static constexpr int spare = 2; // further vectors in the block, which make the last wanted ones converge sooner

    /// H(s) times each column.
    [[nodiscard]] Matrix applied(double s, const Matrix& vectors) const
    {
        Matrix flipped = Matrix::Zero(vectors.rows(), vectors.cols());
        for (Eigen::Index column = 0; column < vectors.cols(); ++column) {
            const double* const from = vectors.col(column).data();
            double* const to = flipped.col(column).data();
            for (int bit = 1; bit < m_space.size(); bit *= 2) {
                for (int off = 0; off < m_space.size(); off += 2 * bit) {
                    for (int state = off; state < off + bit; ++state) {
                        to[state] += from[state + bit];
                        to[state + bit] += from[state];
                    }
                }
            }
        }
        return s * (m_excess.asDiagonal() * vectors) - (1 - s) * flipped;
    }

    /// Makes the columns orthonormal, and orthogonal to `basis`. Directions that are lost in rounding are dropped.
    static Matrix orthonormalised(Matrix vectors, const Matrix& basis)
    {
        for (int pass = 0; pass < 2 && vectors.cols() > 0; ++pass) {
            const Eigen::VectorXd scales = (vectors.colwise().norm().array() + 1e-150).inverse();
            vectors = vectors * scales.asDiagonal();
            vectors.noalias() -= basis * Matrix(basis.transpose() * vectors);
            const Eigen::SelfAdjointEigenSolver<Matrix> overlaps(vectors.transpose() * vectors);
            const Eigen::Index kept = (overlaps.eigenvalues().array() > 1e-12).count();
            vectors = vectors
                      * Matrix(overlaps.eigenvectors().rightCols(kept)
                               * overlaps.eigenvalues().tail(kept).cwiseSqrt().cwiseInverse().asDiagonal());
            if (overlaps.eigenvalues()[0] > 1e-5)
                break;
        }
        return vectors;
    }

    Eigen::VectorXd iterate(double s)
    {
        constexpr int mostIterations = 300;
        constexpr double tolerance = 1e-3; // of the residual; a level's error goes with its square
        const int width = m_wanted + spare;
        // The start gets some noise. Without it the search would keep to the symmetries of the last vectors, and miss
        // an eigenvalue of another symmetry that has come down from above.
        Matrix start = Matrix::NullaryExpr(m_space.size(), width,
                                           [this] { return static_cast<double>(m_random()) * 0x1p-32 - 0.5; });
        start = (1 + s * m_excess.array()).inverse().matrix().asDiagonal() * start;
        if (m_vectors.size() > 0)
            start = m_vectors + start * (0.02 / start.col(0).norm());
        Matrix basis = orthonormalised(start, Matrix(m_space.size(), 0));
        Matrix images = applied(s, basis);
        for (int iteration = 0;; ++iteration) {
            abandonIfStopped(m_stop);
            const Eigen::SelfAdjointEigenSolver<Matrix> ritz(basis.transpose() * images);
            const Matrix mixes = ritz.eigenvectors().leftCols(width);
            const Eigen::Index added = basis.cols() - width;
            const Matrix moves = basis.rightCols(added) * mixes.bottomRows(added);
            m_vectors = basis.leftCols(width) * mixes.topRows(width) + moves;
            const Matrix moved = images * mixes;
            const Matrix residuals = moved - m_vectors * ritz.eigenvalues().head(width).asDiagonal();
            if (residuals.leftCols(m_wanted - 1).colwise().norm().maxCoeff() < tolerance || iteration == mostIterations)
                return ritz.eigenvalues();
            Matrix directions(m_space.size(), added > 0 ? 2 * width : width);
            directions.leftCols(width) =
                (s * m_excess.array() + (1 - s) * m_space.variables() / 2 + 0.1 * s * m_space.excessOfLevel(1))
                    .inverse()
                    .matrix()
                    .asDiagonal()
                * residuals;
            if (added > 0)
                directions.rightCols(width) = moves;
            directions = orthonormalised(std::move(directions), m_vectors);
            basis.resize(m_space.size(), width + directions.cols());
            images.resizeLike(basis);
            basis.leftCols(width) = m_vectors;
            basis.rightCols(directions.cols()) = directions;
            images.leftCols(width) = moved;
            images.rightCols(directions.cols()) = applied(s, directions);
        }
    }

    const StateSpace& m_space;
    int m_wanted;
    Eigen::VectorXd m_excess;
    Matrix m_vectors;
    std::mt19937 m_random;
    std::stop_token m_stop;
};

} // namespace

bool hasGap(const StateSpace& space)
{
    return space.levels().size() > 1 && space.statesAt(0) <= Spectrum::mostGroundStates;
}

std::optional<Spectrum> spectrumOf(const StateSpace& space, const std::stop_token& stop)
try {
    if (!hasGap(space))
        throw std::invalid_argument("the model has no gap to look for");
    LevelSolver solver(space, stop);
    std::map<double, std::vector<double>> known;
    const auto gapAt = [&](double s) {
        std::vector<double>& levels = known[s];
        if (levels.empty())
            levels = solver.levelsAt(s);
        return levels[space.statesAt(0)];
    };
    // With large coefficients the energy outweighs the field at a small s already, so the grid is made denser there.
    constexpr int steps = 25;
    const double scale = std::max(1.0, space.steepestFlip() / 16);
    std::vector<double> grid;
    for (int step = 0; step <= steps; ++step) {
        grid.push_back(step / (step + scale * (steps - step)));
        gapAt(grid.back());
    }
    Spectrum spectrum{.minimumGap = INFINITY};
    for (int step = 0; step <= steps; ++step) {
        double low = grid[std::max(step - 1, 0)];
        double best = grid[step];
        double high = grid[std::min(step + 1, steps)];
        if (gapAt(best) > gapAt(low) || gapAt(best) > gapAt(high))
            continue;
        // A golden-section search, until the gap at both ends of the bracket is nearly that at its best point.
        while (std::max(gapAt(low), gapAt(high)) - gapAt(best) > 1e-4 && high - low > 1e-9) {
            const bool isAbove = high - best > best - low;
            const double tried = std::lerp(best, isAbove ? high : low, 0.381966);
            if (gapAt(tried) < gapAt(best))
                (isAbove ? low : high) = std::exchange(best, tried);
            else
                (isAbove ? high : low) = tried;
        }
        if (gapAt(best) < spectrum.minimumGap)
            spectrum = {{}, gapAt(best), best};
    }
    for (auto& [s, levels] : known)
        spectrum.points.push_back({s, std::move(levels)});
    return spectrum;
} catch (const Stopped&) {
    return std::nullopt;
}

} // namespace annealscope
