#!/usr/bin/env bash
# The example for those who write bots plays through a pipe and through /api.
# shellcheck source=tests/web/lib.sh
. "$(dirname "$0")/lib.sh"
bot() { MASTERMIND_PASSWORD='open sesame' "$ROOT/examples/bot.py" "$@"; }

# It goes on with a ranked game that it had left open.
bot --command "$PROGRAM" --games 1 --board bulls | grep -c '^Skill .* over 1 games: number 1' >/dev/null || fail 'no skill'
MASTERMIND_PASSWORD='open sesame' as Robo 'play easy' 1122 >/dev/null
start_server
bot --url "$URL/api" --games 3 --board easy >/dev/null
same '["Robo",4]' "$(json '[.rows[0] | .player, .games]' - 'ranking easy --bots')"

# Its own rule for clues is the club's, or it would run out of codes.
for board in 3x3 3x4+unique 3x3+positional; do
    piped=$(bot --command "$PROGRAM" --all --board $board) || fail "the bot on $board"
    same "$piped" "$(bot --url "$URL" --all --board $board)"
done
same '4 secrets in 8 guesses: 2.0000 on average, and 3 at worst' "$(bot --url "$URL" --all --board 2x2 | sed -n 1p)"
same "The name or the password is wrong. A teacher or the club's owner can give you a new password. If Robo is not yours, give another --name." \
    "$(MASTERMIND_PASSWORD='another one' "$ROOT/examples/bot.py" --url "$URL" 2>&1)"
stop_server

# The totals that it quotes are ours.
for board in classic easy; do
    grep -q "($(json .total - "strategy $board optimal"), True)" "$ROOT/examples/bot.py" || fail "the best on $board"
done
for book in bulls super; do
    grep -q "($(grep -oP 'takes \K\d+' "$ROOT/data/books/$book.txt"), " "$ROOT/examples/bot.py" || fail "the best on $book"
done
