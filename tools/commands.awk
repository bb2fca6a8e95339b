# Turns the entries of the command table, in src/commands, into the enum CommandId. The shell and the
# pages switch on it, so the compiler says if either has left a command out.

BEGIN { print "#pragma once\ntypedef enum {" }
match($0, /[.]id = COMMAND_[A-Z_]+/) { print "    " substr($0, RSTART + 6, RLENGTH - 6) "," }
END { print "} CommandId;" }
