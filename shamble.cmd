@echo off
rem Finds a Python that is new enough, and hands over to scripts\launch.py.
setlocal
for %%p in (py python python3) do (
  set "python=%%p"
  call %%p -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
  if not errorlevel 1 goto found
)
echo Shamble needs Python 3.11 or later, and found none. Get it from https://www.python.org. 1>&2
exit /b 1

:found
%python% "%~dp0scripts\launch.py" %*
exit /b %errorlevel%
