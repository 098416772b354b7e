"""Starting a program, and ending it with all that it started. Windows and POSIX differ here."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from subprocess import PIPE
from threading import Lock

CommandLine = str | list[str]  # A line as the user typed it, or its words.


class Child:
    """A program that does not get our Ctrl-C. It ends when we do, even if we are killed.

    Its input and its two outputs are pipes. Raises OSError if the program cannot start, and
    ValueError if the command cannot be read.
    """

    def __init__(self, command: CommandLine, environment: dict[str, str]) -> None:
        self._lock = Lock()
        with ExitStack() as cleanup:
            self.process = _start(command, environment, cleanup)
            self._cleanup = cleanup.pop_all()

    def end(self, grace_seconds: float = 0) -> None:
        """Give it time to exit, then kill it and its descendants. Any thread may call this."""
        try:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(grace_seconds)
        finally:
            with self._lock:
                self._cleanup.close()


def _start_with_pipes(
    command: CommandLine,
    environment: dict[str, str],
    *,
    creationflags: int = 0,
    start_new_session: bool = False,
) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command,
        bufsize=0,
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        env=environment,
        creationflags=creationflags,
        start_new_session=start_new_session,
    )


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    CREATE_SUSPENDED = 0x4
    EXTENDED_LIMIT_INFORMATION = 9
    KILL_ON_JOB_CLOSE = 0x2000

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which we set only the flags."""

        _fields_ = (
            ("time_limits", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set_limits", ctypes.c_size_t * 2),
            ("process_limit", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("priorities", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory_limits", ctypes.c_size_t * 4),
        )

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = wintypes.HANDLE

    def _checked(result: int) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    def _start(
        command: CommandLine, environment: dict[str, str], cleanup: ExitStack
    ) -> subprocess.Popen[bytes]:
        # Windows kills all that is in this job when we close it, or when we end in any way.
        job = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
        with ExitStack() as job_owner:
            job_owner.callback(_kernel.CloseHandle, job)
            limits = _JobLimits(flags=KILL_ON_JOB_CLOSE)
            _checked(
                _kernel.SetInformationJobObject(
                    job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
                )
            )
            # It starts suspended, so that it cannot start others before it is in the job.
            # A typed line is passed on as it is: each Windows program splits its own.
            flags = CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
            process = _start_with_pipes(command, environment, creationflags=flags)
            cleanup.callback(_kill, process)
            cleanup.push(job_owner.pop_all())
        # Popen has no public handle, and keeps none of the thread that ResumeThread would need.
        handle = wintypes.HANDLE(process._handle)  # type: ignore[attr-defined]
        _checked(_kernel.AssignProcessToJobObject(job, handle))
        ctypes.WinDLL("ntdll").NtResumeProcess(handle)
        return process

else:
    # If we are killed, no code of ours runs, but the system still closes our pipes.
    # This small program waits for that, and kills the child's process group.
    WATCHDOG = "import os, sys; os.read(0, 1); os.killpg(int(sys.argv[1]), 9)"

    def _start(
        command: CommandLine, environment: dict[str, str], cleanup: ExitStack
    ) -> subprocess.Popen[bytes]:
        words = shlex.split(command) if isinstance(command, str) else command
        process = _start_with_pipes(words, environment, start_new_session=True)
        cleanup.callback(_kill, process)
        watchdog = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", WATCHDOG, str(process.pid)],
            stdin=PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        cleanup.enter_context(watchdog)
        cleanup.callback(watchdog.kill)
        cleanup.callback(_kill_group, process.pid)
        return process

    def _kill_group(group: int) -> None:
        with suppress(ProcessLookupError, PermissionError):  # They have all exited already.
            os.killpg(group, signal.SIGKILL)


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(PermissionError):  # Windows says this of a process that is already ending.
        process.kill()
    process.wait()
