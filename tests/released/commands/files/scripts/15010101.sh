leitai solve duel
