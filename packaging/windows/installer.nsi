; The Windows installer. It installs for one user, and so needs no administrator.
; installers/windows.py defines the names that this file does not.

Target ${TARGET}
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS all

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include path.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${PROGRAM}"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\${PROGRAM}.exe"
!define RECORD_CLASS "KnockAndPeg.Record"
!define CLASS_KEY "Software\Classes\${RECORD_CLASS}"
!define SUFFIX_KEY "Software\Classes\.${RECORD_SUFFIX}"
!define EXE "$INSTDIR\${PROGRAM}.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!searchreplace LABEL "${NAME}" "&" "&&" ; in a label, a lone & marks a shortcut key

Name "${NAME}" "${LABEL}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${PROGRAM}"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
BrandingText "${LABEL} ${VERSION}"

VIProductVersion ${VERSION_NUMBERS}
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey CompanyName "${AUTHORS}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICONS}\icon.ico"
!define MUI_UNICON "${ICONS}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\panel.bmp"
!define MUI_WELCOMEPAGE_TEXT "${SUMMARY}.$\n$\nThis installs ${LABEL} ${VERSION} for you alone, \
    and needs no administrator. Any games and settings that you have are kept."
!define MUI_FINISHPAGE_RUN "${EXE}"
!define MUI_FINISHPAGE_RUN_TEXT "&Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${LABEL} will be removed. Your games and settings are kept."

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
                "${NAME} is running. Close it, and then choose Retry." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Abort "${LABEL} is running, so nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

; Only what is ours, since the player may have chosen a folder that holds other things.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${EXE}"
    !insertmacro WaitUntilClosed "$INSTDIR\${PROGRAM}.com"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\${PROGRAM}.com"
    Delete "${EXE}"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "${NAME} needs a 64-bit Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    ${If} ${FileExists} "${EXE}"
        !insertmacro RemoveProgram ; an older version's libraries must not mix with these
    ${ElseIf} ${FileExists} "$INSTDIR\_internal"
    ${OrIf} ${FileExists} "$INSTDIR\licences"
        MessageBox MB_ICONSTOP "$INSTDIR holds another program. Choose another folder." /SD IDOK
        SetErrorLevel 2
        Abort "Nothing was changed."
    ${EndIf}
    SetOutPath "$INSTDIR"
    File "${APP}\${PROGRAM}.exe" ; first, so that even half an installation is known as ours
    File /r /x "${PROGRAM}.exe" "${APP}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${EXE}" "" "${EXE}" 0 SW_SHOWNORMAL "" "${SUMMARY}"

    WriteRegStr HKCU "${SUFFIX_KEY}" "" "${RECORD_CLASS}"
    WriteRegStr HKCU "${SUFFIX_KEY}\OpenWithProgids" "${RECORD_CLASS}" ""
    WriteRegStr HKCU "${CLASS_KEY}" "" "${RECORD_NAME}"
    WriteRegStr HKCU "${CLASS_KEY}\DefaultIcon" "" "${EXE},0"
    WriteRegStr HKCU "${CLASS_KEY}\shell\open\command" "" '"${EXE}" --from-desktop "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${RUN_KEY}" "" "${EXE}"
    Call AddToPath

    WriteRegStr HKCU "${APPS_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${EXE},0"
    WriteRegStr HKCU "${APPS_KEY}" Publisher "${AUTHORS}"
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "${SHORTCUT}"

    ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
    ${If} $0 == "${RECORD_CLASS}"
        DeleteRegKey HKCU "${SUFFIX_KEY}"
    ${Else} ; another program has taken the suffix since
        DeleteRegValue HKCU "${SUFFIX_KEY}\OpenWithProgids" "${RECORD_CLASS}"
    ${EndIf}
    DeleteRegKey HKCU "${CLASS_KEY}"
    ${RefreshShellIcons}

    DeleteRegKey HKCU "${RUN_KEY}"
    Call un.RemoveFromPath
    DeleteRegKey HKCU "${APPS_KEY}"

    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
