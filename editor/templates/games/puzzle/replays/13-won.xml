<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="13" seed="0" result="won" frame="40">
  <keys>up right down right down up left*3 down*2 right up right up right*2 down left*3 right up*2 left down left down up right*2 down left down left*2 up*2 right down</keys>
</replay>
