#!/usr/bin/env bash
# In each language: yes and no, and help that fits one screen at 80 columns and at 40.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"

BEFORE='env LANG=es_ES.UTF-8' start first
reply 'Pulsa Intro' ''
reply '¿Cómo te llamas?' Íñigo
reply '[S/n]' SI
reply 'Íñigo · classic>' 'play --secret 1234'
reply 'práctica 1/10>' resign
reply '[s/N]' no
reply 'práctica 1/10>' resign
reply '[s/N]' sí
see 'El secreto era'

for language in en es ca; do
    for COLS in 80 40; do
        start "$language$COLS" --player Íñigo --lang $language
        eventually asks '>'
        press C-l
        enter help
        see 'Tab'
        prompt 'Íñigo · classic>'
        see 'classic> help'
    done
done
