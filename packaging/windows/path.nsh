; Putting the app's folder on the user's PATH, and taking it off.
; NSIS cuts long strings short, so a PATH that might not fit in one is left exactly as it is.

!include LogicLib.nsh
!include WinMessages.nsh
!include WordFunc.nsh

; Sets $0 to the PATH between two more semicolons, and $1 to the same without our folder.
; If there is no room to work in, it returns from the function that it is in.
!macro ReadPath
    ClearErrors
    ReadRegStr $0 HKCU Environment Path
    ${If} ${Errors} ; either there is none, or it is too long to read
        StrCpy $1 0
        ${Do}
            EnumRegValue $2 HKCU Environment $1
            ${IfThen} $2 == "Path" ${|} Return ${|}
            IntOp $1 $1 + 1
        ${LoopUntil} $2 == ""
    ${EndIf}
    StrCpy $0 ";$0;"
    StrLen $2 $0
    IntOp $2 $2 + 1
    ${IfThen} $2 >= ${NSIS_MAX_STRLEN} ${|} Return ${|}
    ${WordReplace} $0 ";$INSTDIR;" ";" "+" $1
!macroend

!macro AnnouncePath
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

Function AddToPath
    !insertmacro ReadPath
    StrLen $2 "$0$INSTDIR;"
    IntOp $2 $2 + 1
    ${If} $0 == $1
    ${AndIf} $2 < ${NSIS_MAX_STRLEN}
        StrCpy $0 $0 "" 1
        ${IfThen} $0 == ";" ${|} StrCpy $0 "" ${|}
        WriteRegExpandStr HKCU Environment Path "$0$INSTDIR"
        !insertmacro AnnouncePath
    ${EndIf}
FunctionEnd

Function un.RemoveFromPath
    !insertmacro ReadPath
    ${If} $1 == ";"
        DeleteRegValue HKCU Environment Path
    ${ElseIf} $0 != $1
        StrCpy $1 $1 -1 1
        WriteRegExpandStr HKCU Environment Path $1
    ${EndIf}
    !insertmacro AnnouncePath
FunctionEnd
