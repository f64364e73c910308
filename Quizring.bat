@echo off
rem Double-click this on Windows. It sets Quizring up the first time, and opens the game.
setlocal
title Quizring
if exist "%~dp0python\python.exe" goto bundled
if not exist "%~dp0launch\start.py" goto packed

set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul
if "%errorlevel%"=="0" goto start
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul
if "%errorlevel%"=="0" goto start
echo Quizring needs Python 3.11 or later, which is free.
echo Get it from https://www.python.org/downloads/ and install it. Then start Quizring again.
goto failed

:packed
echo Unpack the download first: right-click it, choose Extract All, and start Quizring in the new folder.
goto failed

:bundled
set "PATH=%~dp0python\Library\bin;%PATH%"
"%~dp0python\python.exe" -m pi_app %*
goto ended

:start
%PYTHON% "%~dp0launch\start.py" %*

:ended
if "%errorlevel%"=="0" exit /b 0
:failed
if "%~1"=="" pause
exit /b 1
