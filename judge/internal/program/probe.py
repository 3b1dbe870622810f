"""Runs the script named in its argument, and reports each error that nothing catches.

Python's own traceback will not do: a program can print the very same text for an
error that it has caught.

It imports little, since a module that is loaded here hides a user's file of that name.
"""


def trace():
    import os
    import signal
    import sys
    import threading

    def place(frame, line):
        return '  File "%s", line %s' % (frame.f_code.co_filename, line)

    def write(lines):
        os.write(2, "\n".join([""] + lines + ["\n"]).encode(errors="replace"))

    def distinct(frames):
        """Keeps their order, as a dict does not in Python 3.5."""
        seen = set()
        kept = []
        for frame in frames:
            if frame not in seen:
                seen.add(frame)
                kept.append(frame)
        return kept

    def report(thread, error):
        frames = []
        step = error.__traceback__
        while step:
            frames.append(place(step.tb_frame, step.tb_lineno))
            step = step.tb_next
        words = ": ".join([type(error).__name__] + str(error).splitlines()[:1])
        # A million frames are more than the judge keeps.
        write(["Uncaught in %s: %s" % (thread, words)] + distinct(reversed(frames)))

    def stack(frame):
        frames = []
        while frame:
            frames.append(place(frame, frame.f_lineno))
            frame = frame.f_back
        return frames

    def dump_deepest(*_):
        """Stands in for faulthandler, which stops at a hundred frames."""
        sys.setrecursionlimit(sys.getrecursionlimit() + 10)
        write(["Current thread (the deepest)"] + max(map(stack, sys._current_frames().values()), key=len))
        os._exit(1)

    def in_thread(event):
        if not isinstance(event.exc_value, SystemExit):
            report("thread", event.exc_value)

    sys.excepthook = lambda kind, error, traceback: report("main", error)
    threading.excepthook = in_thread
    if "whole_stack" in sys._xoptions:
        signal.signal(signal.SIGABRT, dump_deepest)

    del sys.argv[0]
    script = sys.argv[0]
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = script
    main.__builtins__ = __builtins__
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec")
    exec(code, vars(main))


trace()
