import random
def choose(turn,mine,theirs,their_last):
  if mine==0 and theirs==0:
    return "IQ"
  if mine==0:
    return random.choice(["IQ","DEFEND1","DEFEND1"])
  if mine==1:
    return random.choice(["IQ","ATTACK1","DEFEND1"])
  return "ATTACK2"
