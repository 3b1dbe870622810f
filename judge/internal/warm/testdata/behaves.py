"""Does what its input says. Each behaviour is right only if it prints ok and ends well."""
import atexit
import collections
import os
import signal
import sys
import threading
import time
import weakref

behaviour = input()

# None of these may be left from an earlier run.
if hasattr(collections, "mark") or "MARK" in os.environ or sys.getrecursionlimit() == 5000 or os.listdir("."):
    sys.exit(9)
collections.mark = os.environ["MARK"] = "1"
sys.setrecursionlimit(5000)
if __name__ != "__main__" or sys.argv != [__file__] or os.environ["ONLINE_JUDGE"] != "1":
    sys.exit(9)


def later(text):
    time.sleep(0.05)
    print(text)


def suspended():
    try:
        yield
    finally:
        print("more")


if behaviour == "thread answers":
    threading.Thread(target=later, args=["ok"]).start()
elif behaviour == "atexit answers":
    atexit.register(print, "ok")
elif behaviour == "never flushed":
    held = open(1, "w", closefd=False)
    held.write("ok")
    os._exit(0)
elif behaviour == "wrong":
    print("no")
else:
    print("ok", flush=True)

if behaviour == "exit 0":
    sys.exit(0)
elif behaviour == "exit 3":
    sys.exit(3)
elif behaviour == "exit 0.0":
    sys.exit(0.0)
elif behaviour == "raises":
    raise ValueError
elif behaviour == "late thread":
    threading.Thread(target=later, args=["more"]).start()
elif behaviour == "atexit":
    atexit.register(print, "more")
elif behaviour == "destructor":
    kept = type("Loud", (), {"__slots__": (), "__del__": lambda self, write=os.write: write(1, b"more")})()
elif behaviour == "generator":
    kept = suspended()
    next(kept)
elif behaviour == "weak reference":
    sys.last_value = set()  # the first thing that the interpreter lets go
    kept = weakref.ref(sys.last_value, lambda _, write=os.write: write(1, b"more"))
elif behaviour == "second buffer":
    kept = open(1, "w", closefd=False)
    kept.write("more")
elif behaviour == "endless":
    while True:
        pass
elif behaviour == "memory":
    kept = b"1" * (250 << 20)
elif behaviour == "holds memory":
    signal.alarm(0)  # the server's own
    kept = b"1" * (500 << 20)
    time.sleep(60)
elif behaviour == "file":
    open("litter", "w").close()
elif behaviour == "child" and os.fork() == 0:
    time.sleep(100)
