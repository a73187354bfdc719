@echo off
rem The command line of the installed app. A batch file waits for a windowed program, as a prompt does not.
"%~dp0..\..\Wholesale.exe" --log-level=3 --cli -- %*
exit /b %ERRORLEVEL%
