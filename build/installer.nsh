# Keeps the command line's folder on the PATH of the user, or with /allusers of the computer.
!include LogicLib.nsh
!include WordFunc.nsh
!include WinMessages.nsh

!define COMMAND_FOLDER "$INSTDIR\resources\bin"

!macro editPath ROOT HANDLE KEY ACTION
  # NSIS reads a value that is too long for it as empty. Writing that back would wipe the PATH.
  System::Call 'advapi32::RegGetValueW(p ${HANDLE}, w "${KEY}", w "Path", i 0x10000006, p 0, p 0, *i 0 R1) i .R2'
  StrLen $R0 "${COMMAND_FOLDER}"
  IntOp $R1 $R1 / 2
  IntOp $R1 $R1 + $R0
  IntOp $R1 $R1 + 4
  # 2 says that there is no such value yet.
  ${If} $R2 = 0
  ${OrIf} $R2 = 2
    ${If} $R1 < ${NSIS_MAX_STRLEN}
      ReadRegStr $R0 ${ROOT} "${KEY}" Path
      ${WordReplace} ";$R0;" ";${COMMAND_FOLDER};" ";" "+" $R0
      StrCpy $R0 $R0 "" 1
      !if ${ACTION} == add
        ${If} $R0 == ";"
          StrCpy $R0 ""
        ${EndIf}
        StrCpy $R0 "$R0${COMMAND_FOLDER}"
      !else
        StrCpy $R0 $R0 -1
      !endif
      WriteRegExpandStr ${ROOT} "${KEY}" Path $R0
      SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
    ${EndIf}
  ${EndIf}
  ClearErrors
!macroend

!macro commandOnPath ACTION
  Push $R0
  Push $R1
  Push $R2
  ${If} $installMode == "all"
    !insertmacro editPath HKLM 0x80000002 "SYSTEM\CurrentControlSet\Control\Session Manager\Environment" ${ACTION}
  ${Else}
    !insertmacro editPath HKCU 0x80000001 "Environment" ${ACTION}
  ${EndIf}
  Pop $R2
  Pop $R1
  Pop $R0
!macroend

!macro customInstall
  !insertmacro commandOnPath add
!macroend

!macro customUnInstall
  !insertmacro commandOnPath remove
!macroend
