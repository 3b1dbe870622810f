#!/bin/sh
# Runs every test. Needs only Go. Arguments go to go test, such as -short or -v.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
# Many tests only wait for a limit to pass, so more run at once than there are
# cores. .ci/run vets, so go test need not. A slow machine may take its time.
exec go test -parallel 4 -vet=off -timeout 1h ./... "$@"
