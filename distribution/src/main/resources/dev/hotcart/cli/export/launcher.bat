@echo off
rem Starts the game, on the Java runtime beside this file if there is one.
setlocal
set "STATUS=1"
rem Java cannot read an argument with letters outside the code page, so every path that it gets is relative.
set "HOTCART_STARTED_IN=%CD%"
pushd "%~dp0"
if not exist lib\find-java.bat goto incomplete
if exist runtime\bin\java.exe goto own
call lib\find-java.bat
if not defined TROUBLE goto play
echo This game needs Java 17 or newer, and %TROUBLE%. Install it, or set JAVA_HOME to it. 1>&2
goto end

:own
set "JAVA_HOME=%~sdp0runtime"
call lib\find-java.bat
if not defined TROUBLE goto play
rem Nor can Java start from such a path, and not every disk has short names. A copy among the player's files can.
set "COPY=%LOCALAPPDATA%\hotcart\runtime-{{runtime}}"
if not exist "%COPY%\copied" xcopy /e /i /q /y runtime "%COPY%" >nul && echo.>"%COPY%\copied"
for %%F in ("%COPY%") do set "JAVA_HOME=%%~sF"
call lib\find-java.bat
if not defined TROUBLE goto play
echo The game's own Java does not start. Unpack the whole zip again, to a folder such as C:\Games. 1>&2
goto end

:incomplete
echo The game's files are missing. Unpack the whole zip, and start the game from that folder. 1>&2
goto end

:play
"%JAVA%" @lib\jvm.options @lib\game.options @lib\window.options ^
  -Dhotcart.home=. -cp "lib\*" dev.hotcart.player.ExportedGame %*
set "STATUS=%ERRORLEVEL%"

:end
popd
rem After a double click the console would close before anyone could read it.
if %STATUS% neq 0 if "%~1"=="" pause
exit /b %STATUS%
