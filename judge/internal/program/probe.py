"""Runs the script named in its argument, and reports each error that nothing catches.

Python's own traceback will not do: a program can print the very same text for an
error that it has caught.
"""


def trace():
    import os
    import sys
    import threading

    def report(thread, error):
        frames = []
        step = error.__traceback__
        while step:
            frames.append('  File "%s", line %s' % (step.tb_frame.f_code.co_filename, step.tb_lineno))
            step = step.tb_next
        words = ": ".join([type(error).__name__] + str(error).splitlines()[:1])
        lines = ["", "Uncaught in %s: %s" % (thread, words)] + frames[::-1]
        os.write(2, "\n".join(lines + ["\n"]).encode(errors="replace"))

    def in_thread(event):
        if not isinstance(event.exc_value, SystemExit):
            report("thread", event.exc_value)

    sys.excepthook = lambda kind, error, traceback: report("main", error)
    threading.excepthook = in_thread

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
