@echo off
rem Part of every Windows launcher. It sets JAVA to the program to run. If that is missing or older than 17, it sets
rem TROUBLE to the cause.
set "TROUBLE="
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
rem This option came with Java 17.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if %ERRORLEVEL% equ 0 exit /b 0
set "TROUBLE=no Java was found"
"%JAVA%" -version >nul 2>&1
if %ERRORLEVEL% equ 0 set "TROUBLE=the Java that was found is too old"
if defined JAVA_HOME set "TROUBLE=%TROUBLE% in JAVA_HOME"
exit /b 1
