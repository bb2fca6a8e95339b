#!/usr/bin/env bash
# Follows docs/hosting.md with the real sshd on loopback. A private mount namespace gives it a
# passwd file with the account `play`, so the machine's own accounts are not touched.
if [ -z "${IN_NAMESPACE:-}" ] && [ "$(id -u)" = 0 ] && unshare -m true 2>/dev/null; then
    IN_NAMESPACE=1 exec unshare -m "$0"
fi
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/../terminal/lib.sh"
if [ -z "${IN_NAMESPACE:-}" ] || [ ! -x /usr/sbin/sshd ] || ! command -v ssh >/dev/null || ! command -v sudo >/dev/null; then
    [ -z "${CI:-}" ] || fail 'CI must run this test, as root with sshd installed'
    skip 'hosting needs root, and the packages openssh-server, openssh-client and sudo'
fi

! grep -q __gcov "$PROGRAM" || skip 'another user cannot write the coverage counts'

{ cat /etc/passwd && echo "play:x:61234:61234::$SCRATCH/play:/bin/sh"; } >passwd
lines 'root:*:19000::::::' 'play:!:19000::::::' >shadow
{ mount --bind passwd /etc/passwd && mount --bind shadow /etc/shadow && mount -t tmpfs none /run; } || fail 'cannot mount'
{ cp -a /etc/pam.d pam.d && mount --bind pam.d /etc/pam.d && mount -t tmpfs -o mode=755 none /etc/ssh/sshd_config.d; } || fail 'cannot mount'
echo LANG=es_ES.UTF-8 >./locale && touch /etc/default/locale && mount --bind locale /etc/default/locale
mkdir /run/sshd play && chown 61234 play && chmod 755 .

# The manual's alias finds the program in either place, leaves its words alone, and uses the
# account's own database, whatever the teacher's environment says.
shopt -s expand_aliases
eval "$(grep '^ *alias club=.* -Hu play ' "$ROOT/docs/hosting.md")"
teacher() { club "$@"; }
{ mount -t tmpfs -o mode=755 none /usr/local/bin && mount -t tmpfs -o mode=755 none /usr/games; } || fail 'cannot mount'
for folder in /usr/local/bin /usr/games; do
    rm -f /usr/local/bin/mastermind
    cp -r "$PROGRAM" "$BUILD/locale" $folder
    # shellcheck disable=SC2016 # nothing may expand them
    for title in 'Win $5 & more' '' '`id` "a" \ * ~'; do
        same "$title" "$(XDG_DATA_HOME=$SCRATCH teacher --json admin set title "$title" | jq -r '.error // .settings.title // ""')"
    done
    same bad_name "$(teacher --json register '' | jq -r .error)"
done
teacher admin backup copy.db >/dev/null
same 'play/.local/share/mastermind/mastermind.db play/copy.db' "$(find . -name '*.db' -printf '%P\n' | sort | xargs)"

lines name,password 'Ann,ann-secret' 'Bob,bob-secret' >class.csv
teacher admin roster - <class.csv >/dev/null
teacher admin set signup open >/dev/null
block=/etc/ssh/sshd_config.d/mastermind.conf
let_play_in() { eval "$(sed -n '/^sudo sshd -T/,/pam.d\/sshd$/p' "$ROOT/docs/hosting.md")"; }
! let_play_in || fail 'the account was opened before its block was there'
teacher admin sshd-config >$block
let_play_in || fail 'the recipe failed'
! setpriv --reuid 65534 --regid 65534 --clear-groups su play -c true </dev/null 2>/dev/null || fail 'su was let in'
ssh-keygen -q -t ed25519 -N '' -f host_key
for _ in {1..5}; do
    port=$((20000 + RANDOM % 10000))
    # Laid out as Debian's is: the block is included first, and PAM is on.
    lines "Include $block" "ListenAddress 127.0.0.1:$port" "HostKey $SCRATCH/host_key" \
        "PidFile $SCRATCH/sshd.pid" 'KbdInteractiveAuthentication no' 'UsePAM yes' 'Subsystem sftp internal-sftp' >sshd_config
    /usr/sbin/sshd -f "$SCRATCH/sshd_config" -E "$SCRATCH/sshd.log" && sleep 0.3 && [ -s sshd.pid ] && break
done
CLEANUP+="; kill $(cat sshd.pid)"
lines 'Host club' 'HostName 127.0.0.1' "Port $port" 'User play' 'BatchMode yes' 'LogLevel ERROR' \
    'StrictHostKeyChecking no' 'UserKnownHostsFile /dev/null' 'SendEnv MASTERMIND_PASSWORD LANG' >ssh_config
remote() { ssh -F ssh_config -- club "$@"; }

# Without a terminal: a command, a piped shell, a bot.
same Ann "$(MASTERMIND_PASSWORD=ann-secret remote --player Ann whoami)"
same 'bad_login Bob open' "$(lines 'login Bob' 'login Bob --password-stdin' bob-secret play | remote --json | jq -r '.error // .player // .game.state' | xargs)"
MASTERMIND_PASSWORD=robo-secret "$ROOT/examples/bot.sh" Robo 1 ssh -F ssh_config -- club | grep -q 'won in' || fail 'the bot did not win'
for words in 'admin check' 'admin export /tmp/x' 'players --db other.db' 'strategy classic knuth'; do
    same forbidden "$(remote --json "$words" | jq -r .error)"
done
same unknown_command "$(remote --json 'sh -c id' | jq -r .error)"
! sftp -q -F ssh_config -b /dev/null club 2>/dev/null || fail 'sftp was let in'
! ssh -F ssh_config -W "127.0.0.1:$port" club </dev/null >/dev/null 2>&1 || fail 'a port was forwarded'

# The client's language comes before the server's.
LANG=ca_ES.UTF-8 remote rules | grep -q ordinador || fail 'the language was lost'

# Without its block the account does not open at all, not even to a shell.
mv $block kept.conf
! remote rules >/dev/null 2>&1 || fail 'the account opened without its block'
mv kept.conf $block

# With a terminal.
PROGRAM=$(command -v ssh) start ann -F ssh_config club
reply 'Press Enter' ''
prompt 'What is your name?'
enter Ann
reply 'Password of Ann:' ann-secret
reply 'Ann · classic>' 'play --secret 6543'
reply '1/10>' 1122
prompt 'Ann · classic practice 2/10>'
write 'admin roster clu'
press Tab Tab M-= M-* Space '~' 'M-&' C-M-j C-x C-r
prompt 'Ann · classic practice 2/10> admin roster clu ~'
never_see club.db
press C-u
enter 'login Bob'
reply 'Password of Bob:' bob-secret
prompt 'Bob · classic 1/10>'
press Up Up
write help
prompt 'Bob · classic 1/10> help'
teacher admin ban Bob >/dev/null
see 'Bob is banned'
see 'terminal restored'

PROGRAM=$(command -v ssh) start new -F ssh_config club
reply 'Press Enter' ''
reply 'What is your name?' Cy
reply 'Register?' y
reply '8 characters or more' short
reply 'The same again' short
see 'This club needs a password of 8'
press C-d
see 'terminal restored'
same '[]' "$(teacher --json admin check | jq -c .problems)"
