# Turns sql/queries/*.sql into C. With -v part=header it prints the Query enum, else the texts.
#
#   -- query: NAME      starts a statement, which C knows as Q_NAME
#   -- fragment: NAME   starts a piece of SQL that later ones, in order of file, include as {NAME}

/^-- (query|fragment): / {
    name = $3
    if ($2 == "query:")
        queries[++count] = name
    next
}

/^[ \t]*(--|$)/ { next }

{
    line = $0
    sub(/^[ \t]+/, "", line)
    gsub(/"/, "\\\"", line)
    while (match(line, /[{][a-z_]+[}]/)) {
        fragment = substr(line, RSTART + 1, RLENGTH - 2)
        if (!(fragment in text)) {
            print FILENAME ":" FNR ": no fragment " fragment > "/dev/stderr"
            exit 1
        }
        line = substr(line, 1, RSTART - 1) text[fragment] substr(line, RSTART + RLENGTH)
    }
    text[name] = text[name] line "\\n"
}

END {
    if (part == "header") {
        print "#pragma once\ntypedef enum {"
        for (i = 1; i <= count; i++)
            print "    Q_" toupper(queries[i]) ","
        print "    QUERY_COUNT\n} Query;\nextern const char *const QUERY_TEXTS[QUERY_COUNT];"
    } else {
        print "#include \"queries.h\"\nconst char *const QUERY_TEXTS[QUERY_COUNT] = {"
        for (i = 1; i <= count; i++)
            print "    \"" text[queries[i]] "\","
        print "};"
    }
}
