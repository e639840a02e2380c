@echo off
rem Finds a Python that is new enough, and hands over to scripts\launch.py.
setlocal
set "python="
call :try py
call :try python
call :try python3
if defined python goto found
echo Shamble needs Python 3.11 or later, and found none. Get it from https://www.python.org. 1>&2
exit /b 1

:found
%python% "%~dp0scripts\launch.py" %*
exit /b %errorlevel%

:try
if defined python exit /b
call %1 -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 set "python=%1"
exit /b
