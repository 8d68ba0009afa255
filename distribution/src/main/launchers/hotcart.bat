@echo off
rem Starts Hotcart from the folder above this one. HOTCART_OPTS holds extra options for the JVM.
setlocal
for %%F in ("%~dp0..") do set "HOTCART_HOME=%%~fF"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow ^
  -XX:-OmitStackTraceInFastThrow -Djava.awt.headless=true -Dfile.encoding=UTF-8 -Djdk.console=java.base %HOTCART_OPTS% ^
  "-Dhotcart.home=%HOTCART_HOME%" -cp "%HOTCART_HOME%\tools\*;%HOTCART_HOME%\lib\*" dev.hotcart.cli.Main %*
if %ERRORLEVEL% equ 9009 (
  echo hotcart: a JDK, 17 or newer, is needed; install one, or set JAVA_HOME 1>&2
  exit /b 1
)
exit /b %ERRORLEVEL%
