@echo off
rem Sets "options" as launch.sh does, from the program's first argument.
set "options=-XX:+UseParallelGC"
rem Java refuses to start with two collectors, so one that the user has chosen stands.
set "chosen=- %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS% "
set "chosen=%chosen:"=%"
if not "%chosen:GC =%"=="%chosen%" set "options="
set "first=%~1"
if not defined first set "first=serve"
if "%first:~0,1%"=="-" set "first=serve"
if "%first%"=="serve" set "options=%options% -XX:+ExitOnOutOfMemoryError"
