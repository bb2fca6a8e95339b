#!/bin/sh
# A small `make stress`: 20 players for 2 seconds, 45 kills of a player and of a racer, 12 logins at once, and 12 kills of the
# server or a worker.
exec "$BUILD/stress" "$BUILD" 20 2 45 12 12
