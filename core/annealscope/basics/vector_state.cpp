#include "annealscope/basics/vector_state.h"

namespace annealscope {

void clearVectorState()
{
#if defined(__GNUC__) && defined(__x86_64__) && !defined(__AVX__) // a build for AVX never mixes the two encodings
    if (__builtin_cpu_supports("avx"))
        asm volatile("vzeroupper");
#endif
}

} // namespace annealscope
