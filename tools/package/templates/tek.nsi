; The Windows installer. tools/package/windows.py defines the names in capitals.
; It writes only to the user's own folders and registry, so it needs no administrator.

; Debian's NSIS can make a 64-bit installer, the only kind that its 64-bit Wine runs. NSIS for Windows cannot.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\tek"
!define EXTENSION_KEY "Software\Classes\.${EXTENSION}"
!define FILE_TYPE "tek.game"
!define FILE_TYPE_KEY "Software\Classes\${FILE_TYPE}"
!define SHCNE_ASSOCCHANGED 0x08000000

Name "tek"
OutFile "${INSTALLER}"
; There is no page for choosing the folder: replacing and removing whole subfolders is safe only in one of our own.
; Saves are in $LOCALAPPDATA\tek, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\tek"
BrandingText "tek ${VERSION}"

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey CompanyName "${AUTHOR}"
VIAddVersionKey FileDescription "tek installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"
VIAddVersionKey ProductName "tek"
VIAddVersionKey ProductVersion "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tek.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE TradChinese

LangString Welcome ${LANG_ENGLISH} "tek is an unofficial edition of the board game Tiny Epic Kingdoms.$\n$\nVersion ${VERSION} will be installed for you alone, and put in the Start menu. Any saved games and settings are kept."
LangString Welcome ${LANG_TRADCHINESE} "tek 是桌遊《史詩小帝國》的非官方電腦版。$\n$\n即將為目前的使用者安裝 ${VERSION} 版，並加入「開始」功能表。原有的存檔與設定都會保留。"
LangString SavesStay ${LANG_ENGLISH} "tek will be removed. Your saved games, settings and mods are kept."
LangString SavesStay ${LANG_TRADCHINESE} "即將移除 tek。你的存檔、設定與模組都會保留。"
LangString Running ${LANG_ENGLISH} "tek is running. Close it, then try again."
LangString Running ${LANG_TRADCHINESE} "tek 正在執行。請先關閉遊戲，再試一次。"
LangString TooOld ${LANG_ENGLISH} "tek needs a 64-bit Windows 10 or later."
LangString TooOld ${LANG_TRADCHINESE} "tek 需要 64 位元的 Windows 10 或更新的版本。"
LangString GameFile ${LANG_ENGLISH} "tek game"
LangString GameFile ${LANG_TRADCHINESE} "tek 遊戲檔"

; A running program cannot be opened for writing. Going on would leave it with half of its files.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      Abort "$(Running)"
    ${EndIf}
  ${Loop}
!macroend

; An upgrade does this too, or a card that the new version has dropped would still be loaded.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "$INSTDIR\tek.exe"
  !insertmacro WaitUntilClosed "$INSTDIR\tek.com"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\tek.com"
  Delete "$INSTDIR\tek.exe"
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section Install
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM_FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\tek.lnk" "$INSTDIR\tek.exe"

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "$(GameFile)"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "$INSTDIR\tek.exe,0"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"$INSTDIR\tek.exe" "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "tek"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\tek.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${AUTHOR}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\tek.lnk"

  ; Another program may have taken the extension since.
  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${EXTENSION_KEY}" ""
    DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${FILE_TYPE_KEY}"
  !insertmacro RefreshFileTypes

  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
