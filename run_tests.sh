#!/bin/sh
# Runs every test. Needs only Go. Arguments go to go test, such as -short or -v.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
exec go test ./... "$@"
