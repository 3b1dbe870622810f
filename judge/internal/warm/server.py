"""Runs the script named in its argument once for each request, each time in a fork of
this interpreter. server.go describes the protocol.

It imports next to nothing, so that the script finds the interpreter as a fresh one is.
"""
import _ast
import _signal
import _thread
import _weakref
import atexit
import gc
import os
import sys

REQUESTS, REPLIES = 3, 4
ORPHAN_SECONDS = 5  # after which a run ends itself, in case the judge has been killed
SITE_EXIT_HOOKS = atexit._ncallbacks()
PLAIN_KINDS = {list, tuple, dict, set, type(len), type(lambda: 0)}  # of objects that do nothing when they go


def import_ahead(tree, own_folder):
    """Imports the standard modules that the script imports at its top level.

    Any other module may read the input or keep some state, and so is left to each run.
    """
    standard_folder = os.path.dirname(os.__file__)
    own_names = {name.split(".")[0] for name in os.listdir(own_folder)}
    for statement in tree.body:
        if isinstance(statement, _ast.Import):
            names = [alias.name for alias in statement.names]
        elif isinstance(statement, _ast.ImportFrom) and statement.level == 0:
            names = [statement.module]
        else:
            continue
        for name in names:
            package = name.split(".")[0]
            place = os.path.join(standard_folder, package)
            is_standard = os.path.isdir(place) or os.path.isfile(place + ".py")
            if package not in own_names and (is_standard or package in ("math", "array", "itertools", "time")):
                __import__(name)


def load(script):
    """Returns the script's code, and a __main__ module for it such as Python would make."""
    sys.argv = [script]
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    with open(script, "rb") as file:
        source = file.read()
    import_ahead(compile(source, script, "exec", _ast.PyCF_ONLY_AST), sys.path[0])
    main = type(sys)("__main__")
    main.__file__ = script
    main.__builtins__ = __builtins__
    return compile(source, script, "exec"), main


def serve():
    """Forks for each request. It returns only in the fork."""
    os.write(REPLIES, b"ready\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            _signal.alarm(ORPHAN_SECONDS)
            return
        _, status, usage = os.wait4(child, 0)
        if status != 0:
            break
        os.write(REPLIES, b"plain %d %d\n" % ((usage.ru_utime + usage.ru_stime) * 1e6, usage.ru_maxrss))
    os._exit(1)


def has_more_to_do():
    """Reports whether the interpreter's normal end could still run code of the script's, or print.

    That end takes several times as long as a small run, so it is skipped where it would do nothing.
    """
    if _thread._count() > 0 or atexit._ncallbacks() != SITE_EXIT_HOOKS:
        return True
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return True
    objects = gc.get_objects()  # only those of this run: the others are frozen
    kinds = set(map(type, objects)) - PLAIN_KINDS
    if not kinds:
        return False
    if any(issubclass(kind, (type, _weakref.ref)) for kind in kinds):
        if any(isinstance(o, _weakref.ref) and o.__callback__ is not None for o in objects):
            return True
        kinds.update(o for o in objects if isinstance(o, type))
    return any(hasattr(kind, "__del__") for kind in kinds)  # as open files and generators have


code, main = load(sys.argv[1])
server = sys.modules["__main__"]  # keeps this module alive
sys.modules["__main__"] = main
gc.freeze()
del gc.freeze  # a script that called it would hide its objects from has_more_to_do
serve()
try:
    exec(code, vars(main))
except SystemExit as ending:
    if ending.code is not None and not (type(ending.code) is int and ending.code == 0):
        raise
if not has_more_to_do():
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)
