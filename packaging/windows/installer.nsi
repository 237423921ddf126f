; Installs for the user alone, so it needs no administrator. package.cmake gives VERSION, FOLDER, REMOVALS and OUT.
Target amd64-unicode
Name AnnealScope
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\AnnealScope"

!include MUI2.nsh
!define MUI_ICON annealscope.ico
!define MUI_UNICON annealscope.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\annealscope.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
LangString experiment ${LANG_ENGLISH} "AnnealScope experiment"
LangString experiment ${LANG_JAPANESE} "AnnealScope の実験"
!define ENGLISH_PROMPT "AnnealScope Command Prompt"
!define JAPANESE_PROMPT "AnnealScope コマンドプロンプト"
LangString prompt ${LANG_ENGLISH} "${ENGLISH_PROMPT}"
LangString prompt ${LANG_JAPANESE} "${JAPANESE_PROMPT}"

!define TYPE "Software\Classes\AnnealScope.Experiment"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\AnnealScope"
!define ANNOUNCE_TYPES 'System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"'

Section
    SetOutPath $INSTDIR
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath $DOCUMENTS ; where the shortcuts start
    CreateDirectory "$SMPROGRAMS\AnnealScope"
    CreateShortcut "$SMPROGRAMS\AnnealScope\AnnealScope.lnk" "$INSTDIR\annealscope.exe"
    CreateShortcut "$SMPROGRAMS\AnnealScope\$(prompt).lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'

    WriteRegStr HKCU "Software\Classes\.anneal" "" AnnealScope.Experiment
    WriteRegStr HKCU "${TYPE}" "" "$(experiment)"
    WriteRegStr HKCU "${TYPE}\DefaultIcon" "" "$INSTDIR\annealscope.exe,0"
    WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"$INSTDIR\annealscope.exe" "%1"'
    ${ANNOUNCE_TYPES}

    WriteRegStr HKCU "${ENTRY}" DisplayName AnnealScope
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\annealscope.exe"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    ; Only what was installed goes, so that whatever the user has saved here stays.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\AnnealScope\AnnealScope.lnk"
    Delete "$SMPROGRAMS\AnnealScope\${ENGLISH_PROMPT}.lnk"
    Delete "$SMPROGRAMS\AnnealScope\${JAPANESE_PROMPT}.lnk"
    RMDir "$SMPROGRAMS\AnnealScope"
    DeleteRegKey HKCU "${ENTRY}"
    DeleteRegKey HKCU "${TYPE}"
    DeleteRegKey HKCU "Software\Classes\.anneal"
    ${ANNOUNCE_TYPES}
SectionEnd
