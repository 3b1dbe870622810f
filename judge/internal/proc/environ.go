package proc

import (
	"os"
	"os/exec"
	"slices"
	"strings"
)

// plainPython keeps the user's settings from changing a verdict; an empty one counts as unset.
// Those that say where modules lie, such as PYTHONPATH, stay. So does PYTHONHASHSEED, which
// only picks one of the orders that a judge might. The lines are, in turn:
//   - text in UTF-8 whatever the code page, and a traceback without colour;
//   - what changes a program's meaning, as PYTHONOPTIMIZE drops each assert;
//   - what changes its cost, as PYTHONUNBUFFERED makes each print a system call;
//   - one thread for numpy's BLAS, whose idle threads count as CPU time.
var plainPython = strings.Fields(`
	PYTHONUTF8=1 PYTHONIOENCODING= PYTHONLEGACYWINDOWSSTDIO= PYTHONLEGACYWINDOWSFSENCODING= PYTHON_COLORS=0
	PYTHONOPTIMIZE= PYTHONWARNINGS= PYTHONINSPECT= PYTHONINTMAXSTRDIGITS= PYTHONSAFEPATH= PYTHONBREAKPOINT=
	PYTHONUNBUFFERED= PYTHONDEVMODE= PYTHONMALLOC= PYTHONTRACEMALLOC= PYTHONVERBOSE= PYTHONPROFILEIMPORTTIME= PYTHON_JIT=
	OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1 VECLIB_MAXIMUM_THREADS=1`)

// Environ returns the environment for a process, with the given NAME=value in force.
func Environ(settings ...string) []string {
	return (&exec.Cmd{Env: slices.Concat(os.Environ(), plainPython, settings)}).Environ()
}
