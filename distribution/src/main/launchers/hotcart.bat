@echo off
rem Starts Hotcart from the folder above this one. HOTCART_OPTS holds extra options for the JVM.
setlocal
rem Java cannot read an argument with letters outside the code page, and a folder's short name has none.
for %%F in ("%~sdp0..") do set "HOTCART_HOME=%%~fF"
call "%~sdp0find-java.bat"
if defined TROUBLE (
  echo hotcart: %TROUBLE%; install a JDK, 17 or newer, or set JAVA_HOME to one 1>&2
  exit /b 1
)
set "CHECKOUT="
if defined HOTCART_CHECKOUT set CHECKOUT="-Dhotcart.checkout=%HOTCART_CHECKOUT%"
set "PLAYS="
for %%C in (demo play) do if "%~1"=="%%C" set PLAYS="@%HOTCART_HOME%\bin\game.options" "@%HOTCART_HOME%\bin\window.options"

"%JAVA%" "@%HOTCART_HOME%\bin\jvm.options" %PLAYS% %HOTCART_OPTS% ^
  "-Dhotcart.home=%HOTCART_HOME%" %CHECKOUT% -cp "%HOTCART_HOME%\tools\*;%HOTCART_HOME%\lib\*" dev.hotcart.cli.Main %*
exit /b %ERRORLEVEL%
