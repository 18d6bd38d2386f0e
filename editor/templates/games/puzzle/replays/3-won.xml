<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="3" seed="0" result="won" frame="28">
  <keys>down left down*2 right*2 up left up*2 right down left*2 down right*4 up right*2 down left down left up*2</keys>
</replay>
