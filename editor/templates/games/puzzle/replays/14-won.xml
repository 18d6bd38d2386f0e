<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="14" seed="0" result="won" frame="44">
  <keys>left down*2 right*2 down right up right up left*2 down*3 left up right up*3 left*2 down right left down right up right up right down right down up left down*2 right*3 up*2</keys>
</replay>
