#include "io/text/terminal.h"

#include <cstdio>
#include <initializer_list>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace annealscope {

#ifdef _WIN32

Terminal::Terminal()
{
    if (!isHeard() && AttachConsole(ATTACH_PARENT_PROCESS))
        std::freopen("CONOUT$", "w", stderr);
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    m_codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode))
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

Terminal::~Terminal()
{
    std::fflush(nullptr);
    SetConsoleOutputCP(m_codePage);
}

bool Terminal::isHeard()
{
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

bool Terminal::isWatched()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

#else

Terminal::Terminal() = default;

Terminal::~Terminal()
{
    std::fflush(nullptr);
}

bool Terminal::isHeard()
{
    return true;
}

bool Terminal::isWatched()
{
    return isatty(STDERR_FILENO) != 0;
}

#endif

} // namespace annealscope
