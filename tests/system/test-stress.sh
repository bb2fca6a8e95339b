#!/bin/sh
# A small `make stress`: 20 players for 2 seconds, 45 kills, and 12 logins at once.
exec "$BUILD/stress" "$BUILD" 20 2 45 12
