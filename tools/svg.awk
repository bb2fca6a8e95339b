# Turns a terminal's screen, with its colour sequences, into SVG. Run it in the C locale.

function colour(n) {
    if (n >= 232)
        return sprintf("#%02x%02x%02x", n * 10 - 2312, n * 10 - 2312, n * 10 - 2312)
    n -= 16
    return sprintf("#%02x%02x%02x", level(int(n / 36)), level(int(n / 6) % 6), level(n % 6))
}

function level(step) { return step ? 55 + 40 * step : 0 }

function obey(parameters,    code, count, i) {
    count = split(parameters, code, ";")
    for (i = 1; i <= count; i++) {
        if (code[i] == 38) ink = colour(code[i += 2])
        else if (code[i] == 48) paper = colour(code[i += 2])
        else if (code[i] == 39) ink = ""
        else if (code[i] == 49) paper = ""
        else if (code[i] == 1) style = " font-weight=\"bold\""
        else if (code[i] == 2) style = " opacity=\".6\""
        else ink = paper = style = ""
    }
}

# Each word is placed by itself, so that the columns hold in any font.
function draw(text,    letters, x) {
    letters = text
    gsub(/[\200-\277]/, "", letters)
    x = MARGIN + column * WIDTH
    column += length(letters)
    if (paper)
        body = body sprintf("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", x,
                            MARGIN + (NR - 1) * HEIGHT + 1, length(letters) * WIDTH, HEIGHT - 2, paper)
    if (text ~ /^ /)
        return
    gsub(/&/, "\\&amp;", text)
    gsub(/</, "\\&lt;", text)
    body = body sprintf("<text x=\"%d\" y=\"%d\"%s%s>%s</text>\n", x, MARGIN + NR * HEIGHT - 6,
                        ink ? " fill=\"" ink "\"" : "", style, text)
    rows = NR
}

BEGIN { WIDTH = 9; HEIGHT = 22; MARGIN = 16 }

{
    for (column = 0; match($0, /^(\033\[[0-9;]*m| +|[^ \033]+)/); $0 = rest) {
        piece = substr($0, 1, RLENGTH)
        rest = substr($0, RLENGTH + 1)
        if (piece ~ /^\033/)
            obey(substr(piece, 3, length(piece) - 3))
        else
            draw(piece)
    }
}

END {
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" font-size=\"15\"",
           80 * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN
    printf " font-family=\"DejaVu Sans Mono, monospace\" fill=\"%s\">\n", light ? "#1c1c1c" : "#e4e4e4"
    printf "<rect width=\"100%%\" height=\"100%%\" rx=\"8\" fill=\"%s\"/>\n%s</svg>\n", light ? "#fff" : "#1c1c1c", body
}
