<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="15" seed="0" result="won" frame="54">
  <keys>right up right up*2 right*2 down*2 left down left*2 down left right up*3 left*2 down*2 right down right up right up*3 left right down*3 left up down left*2 up*2 right*2 down right up left up right left up*2</keys>
</replay>
