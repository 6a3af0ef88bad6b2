"""A quick stand-in for `python -m MODULE`: a fork of a Python that has its libraries.

Importing takes most of the time of a tiny build, and of a student's notebook.

    python forks.py SOCKET serve LIBRARY...     imports those, and waits
    python forks.py SOCKET -m MODULE ARGUMENT...    runs that in a fork of the server

The fork takes the second command's folder, environment and streams, and the two end
together. Only the standard library is used, since the server may be Colab's Python.
"""

import atexit
import contextlib
import gc
import importlib
import json
import os
import runpy
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import traceback

STREAMS = [0, 1, 2]


@contextlib.contextmanager
def server(libraries, python=sys.executable, **variables):
    """Start a server, and give the command that takes the place of `python`."""
    with tempfile.TemporaryDirectory() as folder:
        address = f"{folder}/socket"
        command = [python, "-I", __file__, address, "serve", *libraries]
        options = {"stdout": subprocess.PIPE, "env": os.environ | variables}
        with subprocess.Popen(command, **options) as process:
            try:
                assert process.stdout.readline() == b"ready\n"
                yield [sys.executable, "-IS", __file__, address]
            finally:
                process.terminate()


def serve(address, libraries):
    for library in libraries:
        importlib.import_module(library)
    gc.freeze()  # or each fork's collector would go through every library
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # leave no zombies
    with socket.create_server(address, family=socket.AF_UNIX) as listener:
        print("ready", flush=True)
        while True:
            connection, _ = listener.accept()
            if os.fork() == 0:
                break
            connection.close()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    supervise(connection)


def supervise(connection):
    """Run the request in a fork, which dies with its caller, and report its status."""
    _, streams, _, _ = socket.recv_fds(connection, 1, len(STREAMS))
    request = json.loads(connection.makefile().readline())
    worker = os.fork()
    if worker == 0:
        threading.Thread(target=end_with, args=[connection], daemon=True).start()
        run(streams, **request)
    status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
    with contextlib.suppress(BrokenPipeError):
        connection.sendall(str(status).encode())
    os._exit(0)


def end_with(connection):
    connection.recv(1)  # which returns once the caller has gone
    os._exit(1)


def run(streams, folder, variables, arguments):
    for stream, number in zip(streams, STREAMS, strict=True):
        os.dup2(stream, number)
        os.close(stream)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    extra = filter(None, variables.get("PYTHONPATH", "").split(os.pathsep))
    sys.path[:0] = [folder, *extra]  # as `python -m` does
    sys.argv = arguments
    try:
        runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)
    except SystemExit as stop:
        leave(stop.code or 0)
    except Exception:
        traceback.print_exc()
        leave(1)
    leave(0)


def leave(status):
    """As sys.exit does, but without taking every library apart, which is slow."""
    if not isinstance(status, int):
        print(status, file=sys.stderr)
        status = 1
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


def call(address, arguments):
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Jupyter sends one before it stops
    request = {"folder": os.getcwd(), "variables": {**os.environ}}
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(address)
        socket.send_fds(connection, [b"."], STREAMS)
        connection.sendall(
            f"{json.dumps(request | {'arguments': arguments})}\n".encode()
        )
        return int(connection.recv(16))


if __name__ == "__main__":
    address, action, *rest = sys.argv[1:]
    sys.exit(serve(address, rest) if action == "serve" else call(address, rest))
