@echo off
rem Starts the game, on the Java runtime beside this file if there is one.
setlocal
for %%F in ("%~dp0.") do set "GAME_HOME=%%~fF"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%GAME_HOME%\runtime\bin\java.exe" set "JAVA=%GAME_HOME%\runtime\bin\java.exe"

"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow ^
  -XX:-OmitStackTraceInFastThrow -Djava.awt.headless=true -Dfile.encoding=UTF-8 ^
  "-Dhotcart.home=%GAME_HOME%" -cp "%GAME_HOME%\lib\*" dev.hotcart.player.ExportedGame %*
if %ERRORLEVEL% equ 9009 (
  echo This game needs Java 17 or newer. Install it, or set JAVA_HOME. 1>&2
  pause
  exit /b 1
)
exit /b %ERRORLEVEL%
