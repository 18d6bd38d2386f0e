<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="12" seed="0" result="won" frame="28">
  <keys>down right left down right up right*2 up right down left*2 down left*2 down*2 right*3 up right up right*4</keys>
</replay>
