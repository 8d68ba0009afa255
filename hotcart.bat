@echo off
rem Runs Hotcart from a checkout, after building whatever is missing or stale.
setlocal
set "HOTCART_CHECKOUT=%~sdp0."
call "%HOTCART_CHECKOUT%\distribution\src\main\launchers\find-java.bat"
if defined TROUBLE (
  echo hotcart: %TROUBLE%; install a JDK, 17 or newer, or set JAVA_HOME to one 1>&2
  exit /b 1
)

pushd "%HOTCART_CHECKOUT%"
"%JAVA%" -XX:TieredStopAtLevel=1 distribution\src\checkout\BuildCheckout.java <nul
set "STATUS=%ERRORLEVEL%"
popd
if %STATUS% neq 0 exit /b 1

rem Without "call" the other launcher takes over, and the arguments are not expanded a second time.
"%HOTCART_CHECKOUT%\distribution\target\quick\hotcart\bin\hotcart.bat" %*
