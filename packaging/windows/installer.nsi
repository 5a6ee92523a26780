; Installs Shudu for one user, with no administrator. build-windows gives VERSION, FILES and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Shudu.Puzzle"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Shudu"

Name "Shudu"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Shudu"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Shudu ${VERSION}"

; There is nothing to choose, so a double click installs and one more plays.
!define MUI_ICON shudu.ico
!define MUI_UNICON shudu.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\shudu.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KeepsGames)"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language picks one, and otherwise the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Spanish

!macro Words name english chinese japanese spanish
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
  LangString ${name} ${LANG_JAPANESE} "${japanese}"
  LangString ${name} ${LANG_SPANISH} "${spanish}"
!macroend
!insertmacro Words MenuEntry "Shudu Sudoku" "Shudu 数独游戏" "Shudu 数独" "Shudu Sudoku"
!insertmacro Words Puzzle "Sudoku puzzle" "数独题目" "数独の問題" "Sudoku"
!insertmacro Words KeepsGames \
  "Shudu will be removed. Your games, statistics and settings are kept." \
  "即将卸载 Shudu。你的游戏、统计和设置都会保留。" \
  "Shudu をアンインストールします。ゲーム、統計、設定は残ります。" \
  "Se desinstalará Shudu. Se conservan tus partidas, estadísticas y ajustes."
!insertmacro Words StillRunning \
  "Shudu is still running. Close it and try again." \
  "Shudu 仍在运行。请先关闭，然后重试。" \
  "Shudu が実行中です。終了してから再試行してください。" \
  "Shudu sigue abierto. Ciérralo y vuelve a intentarlo."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Shudu"
VIAddVersionKey /LANG=0 FileDescription "Shudu setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; Scheme source is .ss too, and a crossword .ipuz: for those the game is only offered.
!macro ForEachExtension action
  !insertmacro ${action} .sdk claim
  !insertmacro ${action} .sdm claim
  !insertmacro ${action} .sdx claim
  !insertmacro ${action} .opensudoku claim
  !insertmacro ${action} .ss offer
  !insertmacro ${action} .ipuz offer
!macroend

!macro Associate extension how
  WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}" ""
  !if ${how} == claim
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ReadRegStr $1 HKLM "${CLASSES}\${extension}" ""
    ${If} "$0$1" == ""
      WriteRegStr HKCU "${CLASSES}\${extension}" "" "${FILE_TYPE}"
    ${EndIf}
  !endif
!macroend

!macro Dissociate extension how
  DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
  ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${extension}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro TellExplorer
  ; SHCNE_ASSOCCHANGED
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; A running program cannot be opened for writing. Nothing is touched until it has ended.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${ElseIfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Its name is in the language of the time when it was made.
!macro RemoveMenuEntry
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" MenuEntry
  ${If} $0 != ""
    Delete $0
  ${EndIf}
!macroend

Section
  !insertmacro WaitUntilClosed shudu.exe
  !insertmacro WaitUntilClosed shudu-cli.exe
  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  !insertmacro RemoveMenuEntry
  CreateShortcut "$SMPROGRAMS\$(MenuEntry).lnk" "$INSTDIR\shudu.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" MenuEntry "$SMPROGRAMS\$(MenuEntry).lnk"

  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Puzzle)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\shudu.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\shudu.exe" "%1"'
  !insertmacro ForEachExtension Associate
  !insertmacro TellExplorer

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(MenuEntry)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\shudu.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

; Only what was installed goes. The games are in %APPDATA%\shudu.
Section Uninstall
  !insertmacro WaitUntilClosed shudu.exe
  !insertmacro WaitUntilClosed shudu-cli.exe
  !insertmacro RemoveMenuEntry
  !insertmacro ForEachExtension Dissociate
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorer

  Delete "$INSTDIR\shudu.exe"
  Delete "$INSTDIR\shudu-cli.exe"
  Delete "$INSTDIR\uninstall.exe"
  Delete "$INSTDIR\licences\Shudu.txt"
  Delete "$INSTDIR\licences\fonts.txt"
  Delete "$INSTDIR\licences\libraries.txt"
  Delete "$INSTDIR\licences\MinGW-w64.txt"
  Delete "$INSTDIR\licences\NSIS.txt"
  RMDir "$INSTDIR\licences"
  RMDir $INSTDIR
SectionEnd
