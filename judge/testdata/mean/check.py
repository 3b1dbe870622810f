"""A checker in testlib's protocol: check.py INPUT OUTPUT ANSWER."""
import sys

want = float(open(sys.argv[3]).read())
try:
    got = float(open(sys.argv[2]).read())
except ValueError:
    sys.exit("expected one number")
if not abs(got - want) < 0.01:
    sys.exit("%s is not within 0.01 of %s" % (got, want))
