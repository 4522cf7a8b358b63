printf "leitai-rules 1\ngame: duel\nwall: turn-first\n" > rules
leitai solve duel in.txt --rules rules --id 15010102 > /dev/null
